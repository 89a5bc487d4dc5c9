"""Explaining a loss by a hitting set: the fewest cards of which one is in place in every position.

An exhaustive search gives each reachable position's set of cards that have not moved. If a few
cards that cover lower ones hit every one of those sets, then no line moves them all.

    t1: 2C 9H      The one free 10 takes either 9, but then not the other. The sets are
    t2: 3D 9S      {9H, 9S}, {9S} and {9H}. No card is in all three, but the two 9s hit them all,
    t3: TC         so the 2C or the 3D stays buried, unless a 9 can go home.
"""

from functools import reduce
from itertools import combinations
from math import comb
from operator import or_

from ...core.cards import Card, label, rank
from ...core.work import Work
from ...messages import mark, say
from .blocking import BlockingGraph, members
from .cycles import describe_smallest
from .loss import Loss, listed, loss
from .reachable import IN_THE_WAY

_MOST_NAMED, _MOST_CHOICES = 6, 50_000
_FROM_STOCK = 8
"""At most this many of the stock's cards, the highest, are candidates."""


def minimal_sets(sets: set[int]) -> Work[list[int]]:
    """Those that contain no other. Whatever hits these hits them all."""
    minimal: list[int] = []
    for tried, cards in enumerate(sorted(sets, key=int.bit_count)):
        if all(other & ~cards for other in minimal):
            minimal.append(cards)
        if tried % 50 == 49:
            yield
    return minimal


def explain(graph: BlockingGraph, minimal: list[int], always: int) -> Work[Loss | None]:
    """The cause, given the minimal sets of cards still in place, and those that are in all."""
    if graph.can_park:
        # A run that has moved to a space looks the same as before.
        always &= ~graph.on_parent
    stuck = [card for card in members(always) if graph.under.get(card)]
    if found := (yield from describe_smallest(graph, stuck)):
        return found
    # A card on a parent could move and come back.
    culprits = yield from hitting_set(
        minimal, _candidates(graph, reduce(or_, minimal) & ~graph.on_parent)
    )
    if len(culprits) > 1 and graph.under.keys() >= set(culprits):
        return _rivals(graph, culprits)
    if len(culprits) != 2 and (found := _in_reserve(graph, always)):
        return found
    return _dealt(graph, culprits) if len(culprits) > 1 else None


def _candidates(graph: BlockingGraph, ever: int) -> dict[Card, tuple[int, int]]:
    """The cards that cover lower ones or may come to, each with its bit and its cost."""
    found = {}
    for card in members(ever):
        if card in graph.under and (buried_card := graph.worst_buried(card)) is not None:
            found[card] = 1 << card, len(graph.over[card]) + graph.distance(buried_card)
    for card in members(ever >> IN_THE_WAY)[::-1]:
        if card not in graph.under and len(found.keys() - graph.under.keys()) < _FROM_STOCK:
            found[card] = 1 << IN_THE_WAY + card, 100 - card
    return found


def hitting_set(minimal: list[int], candidates: dict[Card, tuple[int, int]]) -> Work[list[Card]]:
    """The cheapest of the smallest choices of candidates with one in each set, or else none."""
    found = []
    for size in range(1, _MOST_NAMED + 1):
        if comb(len(candidates), size) > _MOST_CHOICES:
            break
        for tried, chosen in enumerate(combinations(candidates.values(), size)):
            cards = sum([bit for bit, _ in chosen])
            if all(map(cards.__and__, minimal)):
                found.append((sum(cost for _, cost in chosen), cards))
            if tried % 500 == 499:
                yield
        if found:
            return [card for card, (bit, _) in candidates.items() if bit & min(found)[1]]
    return []


def _buried_cards(graph: BlockingGraph, cards: list[Card]) -> list[Card]:
    buried = [graph.worst_buried(card) for card in cards if card in graph.under]
    return [card for card in buried if card is not None]


def _rivals(graph: BlockingGraph, cards: list[Card]) -> Loss:
    buried = _buried_cards(graph, cards)
    if len(cards) == 2:
        text = say(
            "No line moves both the {card} and the {other}, "
            "so the {one} or the {two} stays buried.",
            **dict(zip(("card", "other", "one", "two"), map(label, cards + buried), strict=True)),
        )
    else:
        text = say(
            "No line moves all of the {cards} and {last}. One always stays on a lower card.",
            **listed(cards),
        )
    return loss("rivals", [text], cards + buried)


def _dealt(graph: BlockingGraph, cards: list[Card]) -> Loss:
    text = say(
        "However you play, the deals leave the {cards} or {last} stuck on a lower card.",
        **listed(cards),
    )
    return loss("dealt", [text], cards + _buried_cards(graph, cards))


def _in_reserve(graph: BlockingGraph, always: int) -> Loss | None:
    """The words for the lowest card that never leaves a reserve, and gets a higher one over it."""
    layout, position = graph.game.layout, graph.position
    coming = layout.stock(position)[::-1]
    found = [
        (card, highest)
        for n, i in enumerate(layout.reserves)
        for pile in [position[i] + coming[n :: len(layout.reserves)]]
        for at, card in enumerate(pile)
        if always >> card & 1 and (highest := max(pile[at:], key=rank)) != card
    ]
    if not found:
        return None
    card, other = min(found)
    if other in graph.under:
        message = mark(
            "No line gets the {card} out of its reserve, where it lies under the {other}."
        )
    else:
        message = mark("No line plays the {card}, before or after the {other} is dealt over it.")
    return loss("reserve", [say(message, card=label(card), other=label(other))], [other, card])
