"""Cards that can never move, because each waits for a card that one of them covers.

None of them can be the first to go, however freely all the other cards move. That needs every way
out to be counted: no cell, no space that fills, no group move and no redeal.
"""

from collections.abc import Sequence
from itertools import combinations

from ...core.cards import Card
from ...core.work import Work
from ...rules import DealTo, Foundations, Game, Reserves, Role, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from . import rings
from .loss import Loss
from .ways import Ways

_TRIED_IN_FULL = 3
"""Up to this size the smallest knot is found. A larger one merely has no card to spare."""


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
    barred = ways.barred(cards)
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
    return (rings.told(ways, knot) if len(knot) > 1 else None) or (
        yield from rings.or_one_card(ways, knot)
    )
