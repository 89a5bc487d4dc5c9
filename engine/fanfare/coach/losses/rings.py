"""Saying how some cards wait for each other, once it is proven that none of them ever moves."""

from collections.abc import Sequence
from itertools import combinations

from ...core.cards import Card, label
from ...core.work import Work
from ...messages import say
from .loss import Loss, listed, loss
from .one_card import plainest
from .ways import Ways, members

_MOST_NAMED, _MOST_LIT = 6, 12


def told(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    """For two cards or more that hold each other. None if that can't be put shortly."""
    return _rank(ways, knot) or _equals(ways, knot) or _ring(ways, knot)


def or_one_card(ways: Ways, stuck: Sequence[Card]) -> Work[Loss | None]:
    """A card that bars its own way home, or else a small ring, or else any that buries another."""
    found = plainest(ways, stuck)
    if ways.roomy or (found and ways.lacks(found.cards[0], ways.under[found.cards[0]])):
        return found
    highest = [card for card in stuck if not any(other in stuck for other in ways.over[card])]
    for size in 2, 3:
        for tried, cards in enumerate(combinations(highest, size)):
            if ring := _ring(ways, cards):
                return ring
            if tried % 30 == 29:
                yield
    return found


def _rank(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    """Every card of the knot waits for the same rank."""
    buried = ways.buried(knot)
    lacking, *others = {ways.lacks(card, buried) for card in knot}
    if others or not all(ways.under[card] & lacking for card in knot):
        return None
    text = say(
        "Higher cards cover the {cards} and {last}, "
        "and can't move until a card of that rank goes home.",
        **listed(members(lacking)),
    )
    return loss("rank", [text], [*knot, *members(lacking)])


def _equals(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    """Cards of one rank that lie on all their own hosts."""
    hosts, buried = ways.places(knot[0]), ways.buried(knot)
    if hosts & ~buried or not all(ways.under[card] & hosts for card in knot):
        return None
    if any(ways.hosts[card] != ways.hosts[knot[0]] for card in knot):
        return None
    text = say(
        "The {cards} and {last} cover every card that they could go on, and none can get home.",
        **listed(sorted(knot)),
    )
    return loss("equals", [text], [*knot, *members(hosts)])


def _ring(ways: Ways, knot: Sequence[Card]) -> Loss | None:
    if len(knot) > _MOST_NAMED:
        return None
    buried, barred, waits = ways.buried(knot), ways.barred(knot), []
    for card in knot:
        # Only a way out that these cards close by themselves is worth naming.
        hosts = 0 if ways.may_build(card, barred) else ways.places(card)
        elsewhere = buried & ~ways.under[card]
        waits.append(members(hosts & elsewhere or ways.lacks(card, buried) & elsewhere))
    lit = [*knot, *(card for each in waits for card in each)]
    if not all(waits) or len(set(lit)) > _MOST_LIT:
        return None
    if len(knot) == 2:
        text = say(
            "Two cards are stuck: the {card} waits for the {wanted} under the {other}, "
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
