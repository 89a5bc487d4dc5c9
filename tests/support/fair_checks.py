"""What each kind of fair reason and goal claims, checked by playing moves through the rules."""

import re
from itertools import accumulate, combinations

from fanfare.core.cards import DOWN, FACE_UP, TURNED, UNKNOWN, label, rank, suit
from fanfare.core.moves import DEAL, REDEAL
from fanfare.rules.relations import relations
from fanfare.rules.unknown import unseen_cards


def hidden(pile):
    return sum(card >= DOWN for card in pile)


class Step:
    """One move, with the plain facts of its two piles."""

    def __init__(self, game, before, move):
        layout = game.layout
        self.game, self.move, self.before = game, move, before
        self.after = game.apply(before, move)
        self.card = self.onto = self.source = self.target = None
        self.left = self.base = b""
        if move.target:
            self.source, self.target = layout.index[move.source], layout.index[move.target]
            self.left, self.base = before[self.source][: -move.cards], before[self.target]
            self.card = before[self.source][-move.cards]
            self.onto = self.base[-1] if self.base else None
        table = (*layout.tableau, *layout.reserves)
        self.turns = any(hidden(self.after[i]) < hidden(before[i]) for i in table)
        self.to_space = self.target in layout.tableau and not self.base
        self.empties = self.source in layout.tableau and not self.after[self.source]
        self.scores = layout.home(self.after) > layout.home(before)
        self.in_suit = self.onto is not None and self.onto == self.card + 4
        self.spaces = sum(not self.after[i] for i in layout.tableau)
        self.shows = any(TURNED in pile for pile in self.after)


class Told:
    """One sentence about a plan."""

    def __init__(self, game, seen, plan, reason, length):
        self.game, self.seen, self.layout, self.length = game, seen, game.layout, length
        positions = accumulate(plan, game.apply, initial=seen)
        self.steps = [Step(game, *each) for each in zip(positions, plan, strict=False)]
        self.first, self.later = self.steps[0], self.steps[1:]
        self.dealt, self.cards = not plan[0].target, relations(game, seen)
        numbers = re.findall(r"\b\d+\b(?![♣♦♥♠])", reason.text)
        self.count = int(numbers[0]) if numbers else None

    @property
    def others(self):
        moves = (move for move in self.game.moves(self.seen) if move != self.first.move)
        return [Step(self.game, self.seen, move) for move in moves if move.target]

    def uses(self, card, holds):
        """Whether the plan uses that card of the stock so, after as many deals as it says."""
        return card in [each & ~DOWN for each in self.talon] and any(
            card in (step.card, step.onto)
            and holds(step)
            and sum(each.move == DEAL for each in self.steps[:at]) == (self.count or 0)
            for at, step in enumerate(self.steps)
        )

    @property
    def talon(self):
        return self.layout.stock(self.seen) + self.layout.waste(self.seen)

    def passes(self, card, holds=lambda step: True):
        return _could(self, card, holds) and not self.first.move.target

    def moves(self, card, holds=lambda step: True):
        return any(step.card == card and holds(step) for step in self.later)

    def lands(self, card, pile, holds):
        """Whether the next card to go on that pile is this one."""
        step = next(step for step in self.later if step.target == pile)
        return step.card == card and holds(step)

    def comes_up(self, card, position, but=None):
        """Whether the line's cards of the waste, as far as that one, can be dealt to in turn."""
        game, waste = self.game, self.layout.index["w"]
        for wanted in (s.card for s in self.steps if s.source == waste and s.card != but):
            for _ in range(2 * len(self.talon) + 2):
                if position[waste].endswith(bytes([wanted])):
                    break
                position = game.apply(position, DEAL if self.layout.stock(position) else REDEAL)
            else:
                return False
            if wanted == card:
                break
            position = (*position[:waste], position[waste][:-1], *position[waste + 1 :])
        return True

    def rivals(self):
        return [step for step in self.others if step.turns and step.source != self.first.source]

    def unseen(self, *cards):
        return {*cards} <= {*unseen_cards(self.game, self.seen)}

    def over(self, card):
        """What lies under each such card on the table."""
        piles = (self.seen[i] for i in (*self.layout.tableau, *self.layout.reserves))
        return [pile[:at] for pile in piles for at, each in enumerate(pile) if each == card]

    def from_play(self):
        """The same, from the line's first move of a card, which the reason for a deal is about."""
        at = next(
            at for at, step in enumerate(self.steps) if step.move.source == "w" or not self.dealt
        )
        self.first, self.later = self.steps[at], self.steps[at + 1 :]
        return self


def _most(t):
    depths = sorted(hidden(t.seen[i]) for i in t.layout.tableau)
    return t.count == hidden(t.first.left) == depths[-1] > depths[-2]


def _splits(step):
    return step.left[-1:] == bytes([step.card + 4])


def _rival(t, other, holds):
    return any(step.card == other and holds(step) for step in t.rivals())


_TURNS = {
    "turn-any": lambda t: True,
    "turn-known": lambda t, card: t.first.left[-1] == card | DOWN,
    "turn-final": lambda t: not any(hidden(t.first.after[i]) for i in t.layout.tableau),
    "turn-last": lambda t: len(t.first.left) == 1,
    "turn-most": _most,
    "turn-deeper": lambda t, other: (
        t.count == hidden(t.first.left) and _rival(t, other, lambda s: hidden(s.left) < t.count)
    ),
    "turn-nearer": lambda t, other: (
        t.count == hidden(t.first.left) and _rival(t, other, lambda s: hidden(s.left) > t.count)
    ),
    "turn-both": lambda t, other, *onto: _rival(
        t, other, lambda s: not t.game.refusal(t.first.after, s.move) and {*onto} <= {s.onto}
    ),
    "turn-only": lambda t: not any(s.source in t.layout.tableau for s in t.rivals()),
    "turn-fills": lambda t: t.first.to_space,
    "turn-joins": lambda t: t.first.in_suit,
    "turn-suited": lambda t, other: (
        t.first.in_suit
        and _rival(t, other, lambda s: s.base)
        and not _rival(t, other, lambda s: s.in_suit)
    ),
    "turn-mixes": lambda t: not any(s.turns and s.in_suit for s in (t.first, *t.others)),
}


def _frees(t, card, holds):
    return card in t.first.left and t.moves(card, lambda s: s.source == t.first.source and holds(s))


_ALLOWS = {
    "frees": _frees,
    "base": lambda t, onto, card, holds: (
        t.first.left[-1] == onto and t.lands(card, t.first.source, holds)
    ),
    "place": lambda t, card, holds: t.lands(card, t.first.target, holds),
    "space": lambda t, card, holds: t.first.empties and t.lands(card, t.first.source, holds),
    "follows": lambda t, card, holds: t.first.scores and t.lands(card, t.first.target, holds),
    "shifts": lambda t, card, _: (
        t.moves(card) and not t.comes_up(card, t.first.before, t.first.card)
    ),
}
_AND_THEN = {
    "": lambda s: True,
    "-turns": lambda s: s.turns,
    "-home": lambda s: s.scores,
    "-waste": lambda s: s.move.source == "w",
    "-stock": lambda s: s.move.source == "w",
    "-joins": lambda s: s.in_suit,
}
_MERITS = {
    "escapes": lambda t: t.first.scores and t.layout.redeals_left(t.seen),
    "starts": lambda t: t.first.scores and not t.first.base,
    "safe": lambda t: all(
        child in b"".join(t.first.after[i] for i in t.layout.foundations)
        or t.cards.is_due(t.first.after, child)
        or rank(child) == rank(t.cards.lowest)
        for child in t.cards.children(t.first.card)
    ),
    "off-waste": lambda t: t.first.move.source == "w" and t.layout.stock(t.first.before),
    "no-regroup": lambda t: (
        {*_shown_in_a_pass(t.game, t.first.before)} - {t.first.card}
        == {*_shown_in_a_pass(t.game, t.first.after)}
    ),
    "into-play": lambda t: t.first.target in t.layout.tableau,
}


def _could(t, card, holds):
    return any(step.card == card and holds(step) for step in t.others)


def _stays_open(t, card, holds):
    end = t.steps[-1].after
    steps = (*t.later, *(Step(t.game, end, move) for move in t.game.moves(end) if move.target))
    return _could(t, card, holds) and any(s.card == card and holds(s) for s in steps)


def _goes_on(t, passed):
    """Whether each card of the plan can go where it did, with that play made first."""
    reached = {passed.after}
    for old in t.steps[: t.length]:
        if (old.source, old.card) != (passed.source, passed.card):
            steps = (Step(t.game, here, move) for here in reached for move in t.game.moves(here))
            alike = (s for s in steps if (s.card, s.onto) == (old.card, old.onto))
            reached = {s.after for s in alike if s.move.target[:1] == old.move.target[:1]}
    return bool(reached)


def _either_order(t, card):
    now = _could(t, card, lambda s: s.turns and _goes_on(t, s))
    return now and _stays_open(t, card, lambda s: s.turns)


def _turned(step):
    return hidden(b"".join(step.before)) - hidden(b"".join(step.after))


def _joins(t, high, low):
    return bytes(range(high, low - 1, -4)) in t.first.after[t.first.target]


def _watched(t, card, *parents):
    stuck = any(hidden(under[-1:]) for under in t.over(card))
    gone = t.cards.parents(card) & {*t.layout.waste(t.seen)}
    return stuck and not gone and t.unseen(*parents) and {*parents} <= t.cards.parents(card)


def _listed(allows):
    """The cards are played in that order, and the last but one allows the last one's move."""

    def check(t, *cards):
        tries = combinations([step for step in t.steps if step.card in cards], len(cards))
        return any(tuple(s.card for s in each) == cards and allows(*each[-2:]) for each in tries)

    return check


def _after_others(t, card):
    """Whether the card is taken from the waste in a later pass than two others."""
    moves = [step.move for step in t.steps[: [s.card for s in t.steps].index(card)]]
    return sum(move.source == "w" for move in moves) > 1 and REDEAL in moves


CHECKS = {
    **{
        kind: lambda t, *cards, check=check: t.first.turns and check(t, *cards)
        for kind, check in _TURNS.items()
    },
    **{
        how + then: lambda t, *cards, check=check, holds=holds: check(t.from_play(), *cards, holds)
        for how, check in _ALLOWS.items()
        for then, holds in _AND_THEN.items()
    },
    **{kind: lambda t, check=check: check(t.from_play()) for kind, check in _MERITS.items()},
    "regroups-for": lambda t, card: (
        card in _shown_in_a_pass(t.game, t.from_play().first.after)
        and card not in _shown_in_a_pass(t.game, t.first.before)
    ),
    **{
        f"holds-{where}": lambda t, card, where=where: (
            t.cards.builds_on(card, t.from_play().first.card)
            and card in getattr(t.layout, where)(t.seen).translate(FACE_UP)
            and not t.cards.is_due(t.first.after, card)
        )
        for where in ("stock", "waste")
    },
    "shifts-more": _after_others,
    "next-place": lambda t, card: t.moves(card, lambda s: t.moves(s.onto)),
    "next-follows": lambda t, card: t.moves(card, lambda s: s.scores and t.moves(s.onto)),
    "list-frees": _listed(lambda by, s: s.card in by.left and s.source == by.source),
    "list-base": _listed(lambda by, s: s.base and s.base == by.after[s.target]),
    "list-space": _listed(lambda by, s: by.empties and s.to_space and s.target == by.source),
    "list-follows": _listed(lambda by, s: s.scores and s.onto == by.card),
    "gain-turn": lambda t, card: t.moves(card, lambda s: s.turns),
    "gain-run": lambda t, card: t.moves(card, lambda s: s.scores),
    "gain-space": lambda t, card: t.moves(card, lambda s: s.empties),
    "gain-join": lambda t, card, onto: t.moves(card, lambda s: s.onto == onto and s.in_suit),
    "gain-onto": lambda t, card, onto: t.moves(card, lambda s: s.onto == onto),
    "gain-home": lambda t, card: t.moves(card, lambda s: s.scores),
    "gain-fills": lambda t, card: t.moves(card, lambda s: s.to_space),
    "which": lambda t, card: (
        card in (t.first.card, t.first.onto)
        and _could(t, t.first.card, lambda s: s.onto == t.first.onto)
    ),
    "run": lambda t: t.first.scores and t.first.after[t.first.target],
    "run-part": lambda t, card: t.first.scores and card == t.first.card and _splits(t.first),
    "run-space": lambda t: t.first.scores and not t.first.after[t.first.target],
    "space-suited": lambda t: t.first.empties and t.first.in_suit,
    "space-mixed": lambda t: t.first.empties and t.first.base and not t.first.in_suit,
    "joins": _joins,
    "space-any": lambda t: t.first.empties,
    "space-king": lambda t: t.first.empties,
    "moves-on": lambda t, card: t.first.left[-1] == card,
    "waits": lambda t, onto: t.moves(t.first.card, lambda s: s.onto == onto),
    "opens": lambda t, card: t.first.left[-1] == card,
    "shortens": lambda t, card: t.first.left[-1] == card and t.first.scores,
    "sorts": lambda t, card: t.first.left[-1] == card not in t.cards.parents(t.first.card),
    "uncovers-next-up": lambda t, card: t.cards.is_due(t.first.after, card),
    "reserve": lambda t: t.first.turns and t.count == len(t.first.left),
    "refills": lambda t, card: t.first.after[t.first.source] == bytes([card]),
    "fills": lambda t: t.first.to_space and DEAL in [step.move for step in t.later],
    "keeps-space": lambda t, card: t.first.spaces and rank(card) < rank(t.first.card),
    "keeps-high": lambda t, card: (
        rank(card) < rank(t.first.card)
        and any(rank(t.seen[i][-1]) >= rank(t.first.card) for i in t.layout.tableau)
    ),
    "away": lambda t, card: t.uses(card, lambda s: True),
    "away-round": lambda t, card: t.first.move == REDEAL and t.uses(card, lambda s: True),
    "away-home": lambda t, card: t.uses(card, lambda s: s.scores),
    "away-space": lambda t, card: t.uses(card, lambda s: s.to_space),
    "away-onto": lambda t, card, onto: t.uses(card, lambda s: s.onto == onto),
    "away-pair": lambda t, card, other: t.uses(card, lambda s: other in (s.card, s.onto)),
    "look-first": lambda t, card: t.passes(card) and UNKNOWN in t.talon,
    "watch-turn": _watched,
    "watch-home": lambda t, card, other: (
        t.unseen(card) and t.cards.is_due(t.seen, card) and other in t.cards.neighbours(card)
    ),
    "watch-dig": lambda t, card, other, onto: (
        t.unseen(onto) and any(under[-1:] == bytes([other]) for under in t.over(card))
    ),
    "watch-buried": lambda t, card: t.over(card) and t.cards.is_due(t.seen, card),
    "watch-partner": lambda t, card: any(map(t.unseen, t.cards.partners(card))),
    "watch-run": lambda t, card: _longest_run(t, card) >= t.count,
    "watch-fit": lambda t: (
        t.count
        == sum(
            any(move.target for move in t.game.moves(_with_top(t, card)))
            for card in unseen_cards(t.game, t.seen)
        )
    ),
    "only-move": lambda t: not t.others,
    "no-pair": lambda t: not t.others,
    "no-gain": lambda t: not any(s.scores or s.turns for s in t.others),
    "no-gain-runs": lambda t: (
        not any(
            s.turns or s.scores or (s.empties and s.base) or (s.in_suit and not _splits(s))
            for s in t.others
        )
    ),
    "left": lambda t, card: t.passes(card),
    "left-idle": lambda t, card: t.passes(card, lambda s: not s.turns) and not t.moves(card),
    "left-turns": _either_order,
    "left-blocks": lambda t, card: _could(t, card, lambda s: s.turns and not _goes_on(t, s)),
    "left-run-turns": lambda t, card: _could(
        t, card, lambda s: s.scores and any(o.scores and _turned(o) > _turned(s) for o in t.later)
    ),
    "safe-first": lambda t, card, other: (
        other == t.first.card and _MERITS["safe"](t) and _either_order(t, card)
    ),
    "left-two": lambda t, card, other: all(
        _turns_in_two(t.game, here, card, other) for here in (t.seen, t.steps[-1].after)
    ),
    "left-refill": lambda t, card: t.passes(
        card, lambda s: s.empties and t.game.refusal(s.after, DEAL)
    ),
    "left-run": lambda t, card: _stays_open(t, card, lambda s: s.scores),
    "left-turn-space": lambda t, card: _could(t, card, lambda s: s.turns and s.to_space),
    "left-turn-deeper": lambda t, card, other: _could(
        t, card, lambda s: s.turns and t.moves(other, lambda o: hidden(o.left) > hidden(s.left))
    ),
    "left-later": lambda t, card: t.passes(card) and t.moves(card),
    "left-both": lambda t, card, other: t.passes(card, lambda s: s.onto == other),
    "left-pair": lambda t, card, other: t.passes(card) and {card, other} <= {*t.talon},
    "left-shifts": lambda t, card, other: t.passes(
        card, lambda s: not t.comes_up(other, s.after, card)
    ),
    "left-holds": lambda t, card, other: (
        _could(t, card, lambda s: s.scores)
        and any((s.card, s.onto) == (other, card) for s in t.steps)
    ),
    "left-useful": lambda t, card: t.passes(card, lambda s: s.scores),
    "left-spare": lambda t, card: (
        t.passes(card, lambda s: s.move.source == "w") and not t.moves(card)
    ),
    "left-space": lambda t, card: t.passes(card, lambda s: s.to_space),
    "left-sooner": lambda t, card: t.passes(
        card, lambda could: any(s.base == could.base for s in t.later)
    ),
    "left-place": lambda t, card, other: _could(
        t, card, lambda could: any((s.card, s.base) == (other, could.base) for s in t.steps)
    ),
    "left-mixes": lambda t, card: t.passes(card) and not t.passes(card, lambda s: s.in_suit),
    "left-buries": lambda t, card, other: (
        suit(card) == suit(other) and t.passes(card, lambda s: other in s.base)
    ),
}
"""The kinds that proven hints share are checked with those."""


def _shown_in_a_pass(game, position):
    stock, shown = game.layout.stock, []
    while stock(position):
        position = game.apply(position, DEAL)
    position = game.apply(position, REDEAL)
    while stock(position):
        position = game.apply(position, DEAL)
        shown.append(game.layout.waste(position)[-1])
    return shown


def _turns_in_two(game, position, card, other):
    def plays(here, card):
        steps = (Step(game, here, move) for move in game.moves(here) if move.target)
        return [step for step in steps if step.card == card and step.scores]

    return any(then.turns for step in plays(position, card) for then in plays(step.after, other))


def _with_top(t, card):
    home = t.layout.foundations[0]
    return (*t.seen[:home], bytes([card]), *t.seen[home + 1 :])


def _longest_run(t, card):
    """From a play of that card, after the deal of any unseen one."""

    def length(position, first=None):
        steps = (Step(t.game, position, move) for move in t.game.moves(position) if move.target)
        return max((1 + length(s.after) for s in steps if first in (None, s.card)), default=0)

    dealt = (c for c in unseen_cards(t.game, t.seen) if card in t.cards.neighbours(c))
    return length(_with_top(t, next(dealt)), card)


def _spaces(layout, position):
    return sum(not position[i] for i in layout.tableau)


def _off_reserve(s, card):
    piles = ((s.before[i], s.after[i]) for i in s.game.layout.reserves)
    return any(len(new) < len(old) and label(old[-1]) == card for old, new in piles)


def _is(card, named):
    return card is not None and label(card) == named


_GOALS = {
    "Turn up the card under the ?": lambda s, card: _is(s.card, card) and s.turns,
    "Get the ? to a foundation": lambda s, card: _is(s.card, card) and s.scores,
    "Get the ? off the reserve": _off_reserve,
    "Bring the ? into play": lambda s, card: _is(s.card, card) and s.move.source == "w",
    "Join the ? to the ?": lambda s, card, onto: _is(s.card, card) and _is(s.onto, onto),
    "Move the ? off the ?": lambda s, card, under: _is(s.card, card) and _is(s.left[-1], under),
    "Move the ?": lambda s, card: _is(s.card, card),
    "Find a pile for the ?": lambda s, card: _is(s.card, card) and s.move.source == "s",
    "Clear the ?": lambda s, card: (_is(s.card, card) or _is(s.onto, card)) and s.scores,
    "Play a run as far as the ?": lambda s, card: _is(s.card, card) and s.scores,
    "Make a space": lambda s: s.empties,
    "Complete a run": lambda s: s.scores,
    "Finish the game": lambda s: s.game.won(s.after),
    "Get ready for the deal": lambda s: not s.game.refusal(s.after, DEAL),
    "See more of the stock": lambda s: s.move == DEAL and s.shows,
    "Get new cards to play with": lambda s: s.move == REDEAL or (s.move == DEAL and s.shows),
    "Move on through the stock": lambda s: not s.move.target,
}
_CARD = re.compile(r"\w+[♣♦♥♠]")


def goal_is_met(game, seen, plan, goal):
    """Whether a plan has as many moves as its goal says, and the last does what that says."""
    words, _, cost = goal.partition(": ")
    *_, before, after = accumulate(plan, game.apply, initial=seen)
    if words == "Make a space" and _spaces(game.layout, after) <= _spaces(game.layout, seen):
        return False
    holds = _GOALS[_CARD.sub("?", words)](Step(game, before, plan[-1]), *_CARD.findall(words))
    return holds and cost == (f"{len(plan)} moves" if plan[1:] else "")
