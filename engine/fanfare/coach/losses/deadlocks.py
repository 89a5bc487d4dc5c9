"""Deadlocks: sets of cards that can never move, because each needs a card that one of them covers.

None of them can be the first to go, however freely all the other cards move. That needs every way
out to be counted: no cell, no space that fills, no group move and no redeal.

    t1: 3C 6C 8H      Building and foundations are in suit. The 8H needs the 9H, or the 2H home,
    t2: 2H 9H 5C      and both are under the 5C. That needs the 6C or the 3C, under the 8H.
"""

from collections.abc import Sequence
from itertools import combinations

from ...core.cards import Card
from ...core.work import Work
from ...rules import DealTo, Foundations, Game, Ranking, Reserves, Role, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from . import cycles
from .blocking import BlockingGraph
from .loss import Loss

_TRIED_IN_FULL = 3
"""Up to this size the smallest deadlock is found. A larger one merely has no card to spare."""


def holds(game: Game) -> bool:
    return made_of(
        game,
        Like(Tableau, build=ANY, limit=ANY, takes_stock=ANY),
        Like(Foundations, same_suit=ANY, wait_for_stock=ANY),
        Like(Foundations, give_back=ANY, wait_for_stock=ANY),
        Like(Reserves),
        Like(Ranking, wraps=ANY),
        Like(Stock, shows=ANY),
        Like(DealTo, role=(Role.RESERVE,)),
    )


def _stuck_among(graph: BlockingGraph, cards: Sequence[Card]) -> list[Card]:
    """Those of the cards that can't move while all the others stay."""
    buried = graph.buried(cards)
    unusable = graph.unusable(cards)
    return [
        card
        for card in cards
        if graph.prerequisites(card, buried) and not graph.may_build(card, unusable)
    ]


def largest(graph: BlockingGraph, cards: list[Card] | None = None) -> list[Card]:
    """The largest deadlock among the cards, found as a fixed point. It may be empty.

    By default they are all that lie face up, the nearest to the top first.
    """
    if cards is None:
        cards = sorted(graph.under, key=lambda card: len(graph.over[card]))
    while len(held := _stuck_among(graph, cards)) < len(cards):
        cards = held
    return cards


def _smallest(graph: BlockingGraph, stuck: list[Card]) -> Work[Sequence[Card]]:
    """A minimal deadlock within a larger one."""
    for size in range(1, _TRIED_IN_FULL + 1):
        for tried, cards in enumerate(combinations(stuck, size)):
            if (
                graph.prerequisites(cards[0], graph.buried(cards))
                and len(_stuck_among(graph, cards)) == size
            ):
                return cards
            if tried % 200 == 199:
                yield
    for card in reversed(stuck):
        stuck = largest(graph, [other for other in stuck if other != card]) or stuck
        yield
    return stuck


def explain(graph: BlockingGraph) -> Work[Loss | None]:
    """The cause from the smallest deadlock, and of those the nearest to the top."""
    deadlock = yield from _smallest(graph, largest(graph))
    return (cycles.describe(graph, deadlock) if len(deadlock) > 1 else None) or (
        yield from cycles.describe_smallest(graph, deadlock)
    )
