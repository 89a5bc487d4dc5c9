"""Wording a cycle in the blocking graph, once it is proven that none of its cards ever moves."""

from collections.abc import Sequence
from itertools import combinations

from ...core.cards import Card, label
from ...core.work import Work
from ...messages import mark, say
from .blocking import BlockingGraph, members
from .loss import Loss, listed, loss
from .one_card import plainest

_MOST_NAMED, _MOST_LIT = 6, 12
PAIR = mark(
    "The {card} waits for the {wanted} under the {other}, which waits for the {needed} "
    "under the {card}."
)


def describe(graph: BlockingGraph, deadlock: Sequence[Card]) -> Loss | None:
    """The words for a deadlock of two cards or more. None if it can't be put shortly."""
    return _rank(graph, deadlock) or _equals(graph, deadlock) or _cycle(graph, deadlock)


def describe_smallest(graph: BlockingGraph, stuck: Sequence[Card]) -> Work[Loss | None]:
    """The words for the plainest part of a set of stuck cards: one that covers its own
    prerequisite, or else a short cycle, or else any that buries a lower card."""
    found = plainest(graph, stuck)
    if graph.can_park or (
        found and graph.prerequisites(found.cards[0], graph.under[found.cards[0]])
    ):
        return found
    highest = [card for card in stuck if not any(other in stuck for other in graph.over[card])]
    for size in 2, 3:
        for tried, cards in enumerate(combinations(highest, size)):
            if cycle := _cycle(graph, cards):
                return cycle
            if tried % 30 == 29:
                yield
    return found


def _rank(graph: BlockingGraph, deadlock: Sequence[Card]) -> Loss | None:
    """The words for a deadlock in which every card waits for the same rank."""
    buried = graph.buried(deadlock)
    lacking, *others = {graph.prerequisites(card, buried) for card in deadlock}
    if others or not all(graph.under[card] & lacking for card in deadlock):
        return None
    text = say(
        "Higher cards cover the {cards} and {last}, and can’t move until that rank reaches a "
        "foundation.",
        **listed(members(lacking)),
    )
    return loss("rank", [text], [*deadlock, *members(lacking)])


def _equals(graph: BlockingGraph, deadlock: Sequence[Card]) -> Loss | None:
    """The words for cards of one rank that cover all their own parents."""
    parents, buried = graph.possible_parents(deadlock[0]), graph.buried(deadlock)
    if parents & ~buried or not all(graph.under[card] & parents for card in deadlock):
        return None
    if any(graph.parents[card] != graph.parents[deadlock[0]] for card in deadlock):
        return None
    text = say(
        "The {cards} and {last} cover every card they could go on, and none can reach a "
        "foundation.",
        **listed(sorted(deadlock)),
    )
    return loss("equals", [text], [*deadlock, *members(parents)])


def _cycle(graph: BlockingGraph, deadlock: Sequence[Card]) -> Loss | None:
    """The words for cards that each wait for a card under another of them."""
    if len(deadlock) > _MOST_NAMED:
        return None
    buried, unusable, waits = graph.buried(deadlock), graph.unusable(deadlock), []
    for card in deadlock:
        # Only a way out that these cards close by themselves is worth naming.
        parents = 0 if graph.may_build(card, unusable) else graph.possible_parents(card)
        elsewhere = buried & ~graph.under[card]
        waits.append(members(parents & elsewhere or graph.prerequisites(card, buried) & elsewhere))
    lit = [*deadlock, *(card for each in waits for card in each)]
    if not all(waits) or len(set(lit)) > _MOST_LIT:
        return None
    if len(deadlock) == 2:
        text = say(
            PAIR,
            card=label(deadlock[0]),
            other=label(deadlock[1]),
            wanted=label(waits[0][0]),
            needed=label(waits[1][0]),
        )
        return loss("pair", [text], lit)
    text = say(
        "The {cards} and {last} can never move. Each waits for a card under another of them.",
        **listed(deadlock),
    )
    return loss("cycle", [text], lit)
