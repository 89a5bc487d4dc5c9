"""Cards that can never move, because each waits for a card that one of them covers.

None of them can be the first to go, however freely all the other cards move. That needs every way
out to be counted: no cell, no space that fills, no group move and no redeal.
"""

from collections.abc import Sequence
from itertools import combinations

from ...core.cards import Card, label
from ...core.work import Work
from ...messages import say
from ...rules import DealTo, Foundations, Game, Reserves, Role, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from .loss import Loss, listed, loss
from .one_card import plainest
from .ways import Ways, bits, members

_TRIED_IN_FULL = 3
"""Up to this size the smallest knot is found. A larger one merely has no card to spare."""
_MOST_NAMED, _MOST_LIT = 6, 12


def holds(game: Game) -> bool:
    return made_of(
        game,
        Like(Tableau, build=ANY, limit=ANY, takes_stock=ANY),
        Like(Foundations, same_suit=ANY, wait_for_stock=ANY),
        Like(Foundations, give_back=ANY, wait_for_stock=ANY),
        Like(Reserves),
        Like(Stock, shows=ANY),
        Like(DealTo, role=(Role.RESERVE,)),
    )


def _held(ways: Ways, cards: Sequence[Card]) -> list[Card]:
    """Those that can't move while all the others stay."""
    buried = ways.buried(cards)
    barred = buried | bits(cards) & (ways.full | ~ways.tableau)
    return [card for card in cards if ways.lacks(card, buried) and not ways.may_build(card, barred)]


def _largest(ways: Ways, cards: list[Card]) -> list[Card]:
    while len(held := _held(ways, cards)) < len(cards):
        cards = held
    return cards


def _smallest(ways: Ways, stuck: list[Card]) -> Work[Sequence[Card]]:
    for size in range(1, _TRIED_IN_FULL + 1):
        for tried, cards in enumerate(combinations(stuck, size)):
            if ways.lacks(cards[0], ways.buried(cards)) and len(_held(ways, cards)) == size:
                return cards
            if tried % 200 == 199:
                yield
    for card in reversed(stuck):
        stuck = _largest(ways, [other for other in stuck if other != card]) or stuck
        yield
    return stuck


def explain(ways: Ways) -> Work[Loss | None]:
    """By the fewest cards that hold each other, and of those the nearest to the top."""
    stuck = _largest(ways, sorted(ways.under, key=lambda card: len(ways.over[card])))
    knot = yield from _smallest(ways, stuck)
    if not knot:
        return None
    return _rank(ways, knot) or _equals(ways, knot) or _ring(ways, knot) or plainest(ways, knot)


def _rank(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    """Every card of the knot waits for the same rank."""
    buried = ways.buried(knot)
    lacking, *others = {ways.lacks(card, buried) for card in knot}
    if others or len(knot) == 1 or not all(ways.under[card] & lacking for card in knot):
        return None
    text = say(
        "Higher cards cover the {cards} and {last}, "
        "and can't move until a card of that rank goes home.",
        **listed(members(lacking)),
    )
    return loss("rank", [text], [*knot, *members(lacking)])


def _equals(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    """Cards of one rank that lie on all their own hosts."""
    hosts, buried = ways.hosts[knot[0]] & ~ways.home, ways.buried(knot)
    if len(knot) == 1 or hosts & ~buried or not all(ways.under[card] & hosts for card in knot):
        return None
    if any(ways.hosts[card] != ways.hosts[knot[0]] for card in knot):
        return None
    text = say(
        "The {cards} and {last} cover every card that they could go on, and none can get home.",
        **listed(sorted(knot)),
    )
    return loss("equals", [text], [*knot, *members(hosts)])


def _ring(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    if not 1 < len(knot) <= _MOST_NAMED:
        return None
    buried = ways.buried(knot)
    waits = []
    for card in knot:
        elsewhere = buried & ~ways.under[card]
        waits.append(members(ways.places(card) & elsewhere or ways.lacks(card, buried) & elsewhere))
    lit = [*knot, *(card for each in waits for card in each)]
    if not all(waits) or len(set(lit)) > _MOST_LIT:
        return None
    if len(knot) == 2:
        text = say(
            "Neither can ever move: the {card} waits for the {wanted} under the {other}, "
            "which waits for the {needed} under the {card}.",
            card=label(knot[0]),
            other=label(knot[1]),
            wanted=label(waits[0][0]),
            needed=label(waits[1][0]),
        )
        return loss("pair", [text], lit)
    text = say(
        "The {cards} and {last} can never move. Each waits for a card under another of them.",
        **listed(knot),
    )
    return loss("ring", [text], lit)
