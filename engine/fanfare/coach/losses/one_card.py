"""Wording why one card can never move, once that is proven."""

from collections.abc import Sequence

from ...core.cards import KING, Card, label, rank
from ...messages import mark, say
from .blocking import BlockingGraph, members
from .loss import Loss, listed, loss

ONLY_HOME = mark("The {card} can only move to a foundation.")
PARENTS_BURIED = mark("Every place for the {card} is buried for good.")
NO_PLACE = mark("The {card} never has a place while uncovered.")
_NONE_LEFT = {
    KING - 1: mark("The {card} has no king left to go on."),
    KING - 2: mark("The {card} has no queen left to go on."),
    KING - 3: mark("The {card} has no jack left to go on."),
}
_PLAINEST_FIRST = ("only home", "own parent", "no parent", "buried parents", "no room", "no place")


def plainest(graph: BlockingGraph, stuck: Sequence[Card]) -> Loss | None:
    """The words for whichever of the stuck cards has the case that is easiest to see.

    It must cover a lower card, or its staying would be no news.
    """
    found = []
    for card in stuck:
        buried_card = graph.worst_buried(card)
        if buried_card is None or any(other in stuck for other in graph.over[card]):
            continue
        kind, message, shown = _no_place(graph, card, stuck)
        names = dict(zip(("card", "parent", "other"), map(label, [card, *shown]), strict=False))
        first = [] if graph.can_park else members(graph.prerequisites(card, graph.under[card]))
        if len(first) > 1:
            home = say(
                "It covers the {cards} and {last}, and a foundation needs one first.",
                **listed(first),
            )
        elif first:
            home = say(
                "It covers the {card}, which a foundation needs first.", card=label(buried_card)
            )
        elif graph.can_park:
            home = say("So the {card} under it stays buried.", card=label(buried_card))
        else:
            home = say(
                "It can’t reach a foundation, so the {card} stays buried.",
                card=label(buried_card),
            )
        told = loss(kind, [say(message, **names), home], [card, buried_card, *first, *shown])
        order = (
            graph.distance(buried_card) + 2 * _PLAINEST_FIRST.index(kind) + len(graph.over[card])
        )
        found.append((not first, order, told))
    return min(found)[-1] if found else None


def _no_place(
    graph: BlockingGraph, card: Card, stuck: Sequence[Card]
) -> tuple[str, str, list[Card]]:
    """The kind of loss, why the card goes nowhere on the table, and the cards that show it.

    In the message, `parent` and `other` are the first two of those.
    """
    if graph.can_park:
        return "no room", mark("No line makes enough room to move the {card}."), []
    if not graph.parents[card]:
        return "only home", ONLY_HOME, []
    places, under = graph.possible_parents(card), graph.under[card]
    parents = [parent for parent in members(places) if parent in graph.under]
    if not places:
        only_higher = all(parent > card for parent in graph.relations.parents(card))
        by_rank = _NONE_LEFT if only_higher else {}
        return (
            "no parent",
            by_rank.get(rank(card), mark("The {card} has no card left to go on.")),
            [],
        )
    if places.bit_count() == 1:
        if places & under and graph.over[parents[0]][0] == card and graph.on_parent >> card & 1:
            return (
                "own parent",
                mark("The {card} can only leave the {parent} for a foundation."),
                parents,
            )
        if places & under:
            return (
                "own parent",
                mark("The {card} lies over its only place, the {parent}."),
                parents,
            )
        for other in stuck:
            if graph.under[other] & places:
                message = mark("The {card} needs the {parent}, stuck under the {other}.")
                return "buried parents", message, [*parents, other]
    if not places & ~under:
        return "own parent", mark("The {card} lies over every card it could go on."), parents
    if not places & ~graph.buried(stuck):
        return (
            "buried parents",
            PARENTS_BURIED,
            parents,
        )
    # Each may happen in some line. All that is proven is that they never happen together.
    return "no place", NO_PLACE, parents
