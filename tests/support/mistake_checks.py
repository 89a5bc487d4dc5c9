"""Checks an explanation of a losing move against the rules, and every position that can follow.

It reads the words as a player would, and uses nothing of the coach.
"""

import re

from fanfare.core.cards import CARDS, label, rank
from fanfare.core.moves import REDEAL
from fanfare.rules import Role

NAMED = {label(card): card for card in CARDS}
CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"
NEEDS_PROOF = re.compile(r"\b(only|for good|never|ever|at most|nowhere|no other|no later)\b", re.I)


def _locked(case, card):
    return card == case.card and case.never_moves(card)


def _loop(case, *cards):
    """Each waits for a parent or a lower card, and the next never gets off that."""
    links = zip(cards[::2], cards[1::2], cards[2::2], strict=False)
    return cards[0] == cards[-1] == case.card and all(
        rank(wanted) <= rank(card) + 1 and case.always_under(wanted, cover)
        for card, wanted, cover in links
    )


def _stays(case, card, low):
    return card in case.over(case.after, low) and card in (case.over(case.played_up, low) or ())


def _digs(case, cards, child, low):
    return case.leads_to(cards, child) and child in case.over(case.before, low)


_WAITS = ", which waits for the C under the C"
CLAIMS = {
    f"The C waits for the C under the C{_WAITS}.": _loop,
    f"The C waits for the C under the C{_WAITS * 2}.": _loop,
    "Move the C away before you build there.": (
        lambda c, card: card in c.base and c.win_moves(card, line=c.win)
    ),
    "A win starts: .*; later, C.*": lambda c, card: c.win_moves(card, line=c.win),
    "A win starts: .*": lambda c: (
        not c.mistake.winning[0].target
        or label(c.game.card_moved(c.before, c.mistake.winning[0])) in c.mistake.instead
    ),
    "The C takes the only foundation open to the C.": lambda c, _, other: c.took_only_place(other),
    "The C takes the C, the only place open to the C.": (
        lambda c, _, base, other: c.base[-1] == base and c.took_only_place(other)
    ),
    "The C takes the C away from the C.": (
        lambda c, _, base, other: c.base[-1] == base and c.win_moves(other, base)
    ),
    "The C takes a foundation away from the C.": (
        lambda c, card, other: (
            rank(card) == rank(other) and c.win_moves(other, role=Role.FOUNDATION)
        )
    ),
    "The C takes a space away from the C.": (lambda c, _, other: not c.base and c.win_moves(other)),
    "(?:On a foundation|In a cell), the C is no longer a place for the C.": (
        lambda c, card, other: c.card == card and c.win_moves(other)
    ),
    "On the C, the C buries the C for good.": (
        lambda c, base, card, low: c.base[-1] == base and c.always_under(low, card)
    ),
    "The C has no other place, and can’t reach a foundation before the C.": (
        lambda c, card, low: _locked(c, card) and rank(low) < rank(card)
    ),
    "On the C, the C is stuck for good.": lambda c, _, card: _locked(c, card),
    "The C blocks the C, and can never move again.": lambda c, card, _: _locked(c, card),
    "The C blocks the C, and must wait there for the buried C.": (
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
    "So the C stays on the C.": lambda c, card, low: c.lies_on(card, low) and _stays(c, card, low),
    "So the C stays buried under the C.": lambda c, low, card: _stays(c, card, low),
    ".*no cell ever comes free again.": lambda c: c.cells_stay_full(),
    "The C empties its pile for good.*": (
        lambda c, _: not any(each[c.layout.index[c.move.source]] for each in c.later)
    ),
    "Redealing now (?:covers|leaves) the C (?:buried )?for good.": (
        lambda c, card: c.move == REDEAL and c.always_covered(card)
    ),
    "(?:The redeal|Redealing now) leaves the C on the C.": (
        lambda c, cover, card: c.over([c.after, *c.redealt(c.mistake.losing)][-1], card)[0] == cover
    ),
    "That buries the C for good.": lambda c, card: c.always_covered(card),
    "After that the C never comes free.": lambda c, card: c.always_covered(card),
    "Moving the C changes how the cards fall in each redeal.": (
        lambda c, _: c.order(c.before) != c.order(c.after)
    ),
    r"Moving the C shifts the C from card (\d+) of the redeal, a top card, to card (\d+).": (
        lambda c, _, card, old, new: (
            (c.number(c.before, card), c.number(c.after, card)) == (old, new)
            and c.comes_up_as(card, old)
        )
    ),
    r"Moving the C first shifts the C from card (\d+) to card (\d+), a top card.": (
        lambda c, _, card, old, new: (
            c.number(c.before, card) == old and c.comes_up_as(card, new) and abs(old - new) == 1
        )
    ),
    r"A win shifts the C from card (\d+) to (\d+), a top card, but moving the C makes it (\d+).": (
        lambda c, card, old, top, _, new: (
            (c.number(c.before, card), c.number(c.after, card)) == (old, new)
            and c.number(last := c.redealt(c.shown)[-1], card) == top
            and c.over(last, card) == []
        )
    ),
    "Every fourth card lands on top.": lambda c: all(
        c.over(c.game.apply(c.after, REDEAL), card) == [] for card in c.order(c.after)[3::4]
    ),
    r"The C covers (\d+) face-down cards, the C just (\d+).": (
        lambda c, other, count, card, own: (
            c.hidden_under(other) == count > own == c.hidden_under(card)
        )
    ),
    "A fair guess: it usually pays to dig where more cards are face down.": lambda c: (
        c.hidden_under(c.card)
        > c.hidden_under(NAMED[re.findall(f"-down {CARD}", c.mistake.harm)[0]])
    ),
    "The C uncovers the C, which can go to a foundation.": (
        lambda c, card, low: c.lies_on(card, low) and c.is_next(low)
    ),
    "The C uncovers the C, a new place for the C.": lambda c, other, low, card: (
        c.lies_on(other, low)
        and c.spot(low)[0] in c.places(c.game.apply(c.before, c.mistake.winning[0]), card)
    ),
    "The C needs a cell too, so the C leaves too little room to move the run C–C.": (
        lambda c, first, _, run, top: c.win_moves(first, role=Role.CELL) and c.leads_to(first, run)
    ),
    "With the C there instead, the C can come out and take the C.": (
        lambda c, card, freed, child: (
            c.win_moves(card, role=Role.CELL)
            and c.leads_to(card, freed)
            and c.win_moves(child, freed)
        )
    ),
    "The C takes the C, and the C and the C can’t both have the C.": (
        lambda c, _, base, rival, other, onto: (
            c.base[-1] == base and c.win_moves(other, onto) and c.leads_to(rival, other)
        )
    ),
    "Then the C, needed next, never comes free.": (
        lambda c, card: c.is_next(card) and c.always_covered(card)
    ),
    "After the redeal no card can move.": (
        lambda c: all(move == REDEAL for each in c.later for move in c.game.moves(each))
    ),
    "A win needs the C, then the C.": lambda c, first, card: c.leads_to(first, card),
    "Take just the C, and the C shows next pass; take the C too, and it is skipped.": (
        lambda c, first, card, taken: (
            taken == c.card
            and card in c.turned_up(c.without(c.before, first))
            and card not in c.turned_up(c.without(c.after, first))
        )
    ),
    "Their other places stay blocked.": lambda c: all(
        c.never_moves(NAMED[card]) for card in re.findall(f"under the {CARD}", c.mistake.harm)
    ),
    "The C needs the C to get off the C.": (
        lambda c, card, base, low: c.win_moves(card, base) and card in c.over(c.before, low)
    ),
    "The C can only move to a foundation.": lambda c, card: rank(card) == c.layout.king,
    "A foundation needs the C next.": lambda c, card: c.is_next(card) and not c.has_free_twin(card),
    "The C covers the C, which could have come back into play.": (
        lambda c, _, card: c.base[-1] == card and c.win_moves(card, role=Role.TABLEAU)
    ),
    "(?:The|You couldn’t have known, as the) C is (?:still )?face down.": (
        lambda c, card: c.is_face_down(card)
    ),
    "You couldn’t have known that.": lambda c: "face-down" in c.mistake.harm,
    "Moving the C would free the C.": lambda c, card, low: c.lies_on(card, low),
    "Moving the C would turn up the face-down C.": lambda c, card, low: c.lies_on(card, low, True),
    "Moving the C would help to free the C.": lambda c, card, low: card in c.over(c.before, low),
    "Moving the C would make a space.": lambda c, card: c.is_alone(card),
    "The C comes before the C in the stock, so taking it shifts the C to the top.": (
        lambda c, card, low, _: c.in_stock(card) < c.in_stock(low) and low in c.brought_up(card)
    ),
    "Taking the C out of the stock would bring new cards to the top.": (
        lambda c, card: c.win_moves(card) and c.brought_up(card)
    ),
    "Moving the C frees the C in the waste, to get the C off the face-down C.": (
        lambda c, card, place, child, low: (
            c.leads_to(card, place) and c.win_moves(child, place) and c.lies_on(child, low, True)
        )
    ),
    "Moving the (.*) would let the C get off the C.": (
        lambda c, cards, child, low: c.leads_to(cards, child) and c.lies_on(child, low)
    ),
    "Moving the (.*) would let the C get off the face-down C.": (
        lambda c, cards, child, low: c.leads_to(cards, child) and c.lies_on(child, low, True)
    ),
    "Moving the (.*) would let the C go on the C, and help to free the C.": (
        lambda c, cards, child, onto, low: _digs(c, cards, child, low) and c.win_moves(child, onto)
    ),
    "Moving the (.*) would let the C reach a foundation, and help to free the C.": (
        lambda c, cards, child, low: (
            _digs(c, cards, child, low) and c.win_moves(child, role=Role.FOUNDATION)
        )
    ),
    "Moving the (.*) would let the C go on the C and make a space.": (
        lambda c, cards, child, onto: (
            c.leads_to(cards, child) and c.is_alone(child) and c.win_moves(child, onto)
        )
    ),
    "Moving the (.*) would let the C leave its cell.": (
        lambda c, cards, child: c.leads_to(cards, child) and c.role_of(child) is Role.CELL
    ),
    "Moving the (.*) would let the C reach a foundation.": (
        lambda c, cards, child: (
            c.leads_to(cards, child) and c.win_moves(child, role=Role.FOUNDATION)
        )
    ),
    "With the C there instead, the C can get out of its cell.": (
        lambda c, card, freed: (
            c.win_moves(card, role=Role.CELL)
            and c.leads_to(card, freed)
            and label(freed) in c.mistake.instead
        )
    ),
    "Keep it for a card that helps to win a cell back, like the C.": (
        lambda c, card: c.win_moves(card, role=Role.CELL)
    ),
    "Freeing the C can wait.": lambda c, card: c.frees(card),
    r"The C is in the way of (\d+) cards?.": lambda c, card, count: c.in_the_way_of(card) == count,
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
    for sentence in re.split(r"(?<=\.) ", case.mistake.text):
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
