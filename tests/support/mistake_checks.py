"""Checks an explanation of a losing move against the rules, and every position that can follow.

It reads the words as a player would, and uses nothing of the coach.
"""

import re
from functools import cached_property

from fanfare.core.cards import CARDS, DOWN, label, rank
from fanfare.core.moves import DEAL, REDEAL
from fanfare.rules import Role
from fanfare.solver.solutions import positions_along

from .engine import brute_force
from .variants import alike

MOST_LATER = 700
NAMED = {label(card): card for card in CARDS}
CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"
NEEDS_PROOF = re.compile(r"\b(only|for good|never|ever|at most|nowhere|no other|no later)\b", re.I)


class Case:
    """A losing move and its explanation."""

    def __init__(self, game, position, move, mistake):
        self.game, self.layout, self.before = game, game.layout, position
        self.move, self.mistake, self.after = move, mistake, game.apply(position, move)
        self.card = game.card_moved(position, move) if move.target else None
        self.role = game.layout.role(move.target) if move.target else None
        self.base = position[game.layout.index[move.target]] if move.target else b""
        self.height = game.layout.order(position).height
        self.winning = positions_along(game, position, mistake.winning)

    @cached_property
    def later(self):
        """Every position that can follow the move."""
        verdicts = brute_force(self.game, alike(self.game, self.after), MOST_LATER, alike)
        if verdicts is None:
            raise OverflowError("Too many positions follow the move to check a claim.")
        assert not any(verdicts.values())
        return list(verdicts)

    def over(self, position, card):
        """The cards on one that is in play, or None."""
        for place, pile in enumerate(self.layout.piles(position)):
            faces = [each & ~DOWN for each in pile]
            if card in faces and place not in self.layout.foundations:
                return faces[faces.index(card) + 1 :]
        return None

    def lifts(self, position, card):
        """The legal moves of a card."""
        moves = (move for move in self.game.moves(position) if move.target)
        return [move for move in moves if self.game.card_moved(position, move) == card]

    def never_moves(self, card):
        return not any(self.lifts(position, card) for position in self.later)

    def always_under(self, low, cover):
        return all(cover in (self.over(position, low) or ()) for position in self.later)

    def always_covered(self, card):
        return all(self.over(position, card) for position in self.later)

    def places(self, position, card):
        """The piles that would take a card, were it free."""
        layout = self.layout
        spare = next(i for i in layout.tableau if card in position[i] or i == layout.tableau[-1])
        found = set()
        for source in {spare, layout.tableau[0]}:
            lifted = (*position[:source], bytes([card]), *position[source + 1 :])
            moves = self.game.moves(lifted, sources=[source])
            found |= {layout.index[move.target] for move in moves if move.target}
        return {i for i in found if i not in layout.cells}

    def took_only_place(self, other):
        target = self.layout.index[self.move.target]
        left = self.places(self.after, other)
        if self.role is Role.FOUNDATION:
            left &= set(self.layout.foundations)
        return target in self.places(self.before, other) and not left

    def cells_stay_full(self):
        return all(position[i] for position in self.later for i in self.layout.cells)

    def longest_run(self, position):
        plays = (move for move in self.game.moves(position) if move.target)
        return max((1 + self.longest_run(self.game.apply(position, m)) for m in plays), default=0)

    def turned_up(self, position):
        """The cards that deals alone bring to the top of the waste."""
        tops = set()
        for _ in range(60):
            tops.update(self.layout.waste(position)[-1:])
            move = DEAL if self.layout.stock(position) else REDEAL
            position = (
                position if self.game.refusal(position, move) else self.game.apply(position, move)
            )
        return tops

    def win_moves(self, card, onto=None, role=None):
        """Whether the winning line moves a card, onto that one or to that kind of pile."""
        return (
            any(
                move.target
                and self.game.card_moved(position, move) == card
                and (onto is None or position[self.layout.index[move.target]][-1:] == bytes([onto]))
                and role in (None, self.layout.role(move.target))
                for position, move in zip(self.winning, self.mistake.winning, strict=False)
            )
            or sum(bool(move.target) for move in self.mistake.winning) == 8
        )  # It was cut short.

    def stays_in_play(self, *cards):
        """Whether no line clears all of them."""
        return all(
            any(
                card in position[i] or card | DOWN in position[i]
                for card in cards
                for i in self.layout.tableau
            )
            for position in self.later
        )


def _locked(case, card):
    return card == case.card and case.never_moves(card)


CLAIMS = {
    "The C takes the only foundation open to the C.": lambda c, _, other: c.took_only_place(other),
    "The C takes the C, the only place open to the C.": (
        lambda c, _, base, other: c.base[-1] == base and c.took_only_place(other)
    ),
    "The C takes the C, a place that the winning line needs for the C.": (
        lambda c, _, base, other: c.base[-1] == base and c.win_moves(other, base)
    ),
    "The C takes a foundation that the winning line needs for the C.": (
        lambda c, card, other: (
            rank(card) == rank(other) and c.win_moves(other, role=Role.FOUNDATION)
        )
    ),
    "The C fills a space that the winning line needs for the C.": (
        lambda c, _, other: not c.base and c.win_moves(other)
    ),
    "(?:On a foundation|In a cell), the C is no longer a place for the C.": (
        lambda c, card, other: c.card == card and c.win_moves(other)
    ),
    "On the C, the C buries the C for good.": (
        lambda c, base, card, low: c.base[-1] == base and c.always_under(low, card)
    ),
    "It has no other place, and can’t reach a foundation before the C.": (
        lambda c, low: c.never_moves(c.card) and rank(low) < rank(c.card)
    ),
    "On the C, the C is stuck for good.": lambda c, _, card: _locked(c, card),
    "The C blocks the C, and can never move again.": lambda c, card, _: _locked(c, card),
    "The C blocks the C: it has no other place, and waits for the buried C.": (
        lambda c, card, other, low: c.always_under(other, card) and c.always_covered(low)
    ),
    "The C blocks the C, and has nowhere to go from there.": (
        lambda c, card, _: not c.lifts(c.after, card)
    ),
    "The deal covers the C with the C, which has nowhere to go.": (
        lambda c, _, cover: not c.lifts(c.after, cover)
    ),
    "So the C stays on the C for good.": lambda c, card, low: c.always_under(low, card),
    "So the C stays buried under the C for good.": lambda c, low, card: c.always_under(low, card),
    "So the C stays on the C.": lambda c, card, low: c.over(c.after, low)[0] == card,
    "So the C stays buried under the C.": lambda c, low, card: card in c.over(c.after, low),
    "So the C is buried for good.": lambda c, card: c.always_covered(card),
    ".*no cell ever comes free again.": lambda c: c.cells_stay_full(),
    "The C empties its pile for good.*": (
        lambda c, _: not any(each[c.layout.index[c.move.source]] for each in c.later)
    ),
    "This redeal leaves the C under the C for good.": lambda c, low, top: c.always_under(low, top),
    "Moving the C shifts the redeals, so the C stays under the C for good.": (
        lambda c, _, low, cover: c.always_under(low, cover)
    ),
    "The C needs the C, which stays buried too.": lambda c, _, parent: c.always_covered(parent),
    "The C can only move to a foundation, after the C.": (
        lambda c, card, low: rank(card) == c.layout.king and card > low and (card - low) % 4 == 0
    ),
    "No later move or redeal uncovers the C.": lambda c, card: c.always_covered(card),
    ".*(?:going round the stock|the next pass) skips the C.": (
        lambda c, card: card in c.turned_up(c.before) - c.turned_up(c.after)
    ),
    r"A run that starts with the C has (\d+) cards at most.": (
        lambda c, _, count: c.longest_run(c.after) + 1 == count
    ),
    "No free card can follow the C, so the run ends there.": lambda c, _: (
        not c.longest_run(c.after)
    ),
    "The C has (?:no|to follow a) (?:neighbour|partner).*": lambda c, card: c.stays_in_play(card),
    "Every partner that is left for the C .*": lambda c, card: c.stays_in_play(card),
    "The (.*) each need a (?:neighbour|partner).*": lambda c, cards: c.stays_in_play(*cards),
}
"""Each sentence that can be checked, with `C` for a card."""


def _value(word):
    if word.isdigit():
        return int(word)
    return NAMED[word] if word in NAMED else [NAMED[each] for each in re.findall(CARD, word)]


def check_claims(case):
    """Every sentence that claims a proof must be one of `CLAIMS`. Returns those that it met."""
    met = set()
    for sentence in re.split(r"(?<=\.) ", case.mistake.harm):
        patterns = (each for each in CLAIMS if re.fullmatch(each.replace("C", CARD), sentence))
        if pattern := next(patterns, None):
            words = re.fullmatch(pattern.replace("C", CARD), sentence).groups()
            assert CLAIMS[pattern](case, *map(_value, words)), sentence
            met.add(pattern)
        else:
            assert not NEEDS_PROOF.search(sentence), sentence
    return met


def _cells_left(case):
    return sum(not case.after[i] for i in case.layout.cells)


def _builds(case):
    return case.role is Role.TABLEAU and bool(case.base)


def _plays(case):
    return case.role is Role.FOUNDATION and len(case.layout.foundations) == 1


def _has_twin(case):
    """Whether the winning line plays another card of the same rank."""
    twins = (c for c in CARDS if rank(c) == rank(case.card))
    return any(case.win_moves(twin, role=Role.FOUNDATION) for twin in twins)


def _scored(case):
    return case.layout.home(case.after) - case.layout.home(case.before)


FITS = {
    "last-cell": lambda c: c.role is Role.CELL and not _cells_left(c),
    "cell": lambda c: c.role is Role.CELL,
    "no-room": lambda c: not c.base and any(move.cards > 1 for move in c.mistake.winning),
    "shifted": lambda c: _builds(c) and REDEAL in c.mistake.losing + c.mistake.winning,
    "redealt": lambda c: c.move == REDEAL,
    "buried": lambda c: _builds(c) and min(map(c.height, c.base)) < c.height(c.card),
    "blocked": _builds,
    "place": _builds,
    "full": lambda c: _builds(c) and len(c.base) + 1 == c.game.tableau.limit,
    "neighbour": _plays,
    "twin": lambda c: c.role is Role.FOUNDATION and _has_twin(c),
    "short-run": lambda c: _plays(c) and c.longest_run(c.after) + 1 < c.longest_run(c.before),
    "partner": lambda c: _scored(c) == 2,
    "early": lambda c: _scored(c) > 0,
    "space": lambda c: c.role is Role.TABLEAU and not c.base,
    "emptied": lambda c: not c.after[c.layout.index[c.move.source]],
    "regrouped": lambda c: c.move.source == "w",
    "dealt": lambda c: not c.move.target and c.layout.has_stock,
}
"""What a move must do, by the rules, to deserve each name."""
