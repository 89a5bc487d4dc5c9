"""From a survey: the fewest cards of which one always stays where it is."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from operator import and_

from ...core.cards import Card, label, rank
from ...core.work import Work
from ...messages import mark, say
from .loss import Loss, listed, loss
from .one_card import plainest
from .ways import Ways, bits, members

_MOST_NAMED = 4


def explain(ways: Ways, in_place: set[int]) -> Work[Loss | None]:
    """`in_place` has the set of cards that have not moved, for every position that can arise."""
    least: list[int] = []
    for tried, cards in enumerate(sorted(in_place, key=int.bit_count)):
        if all(other & ~cards for other in least):
            least.append(cards)
        if tried % 50 == 49:
            yield
    always = reduce(and_, least)
    if ways.roomy:
        # A run that moves to a space looks the same afterwards.
        always &= ~ways.loose
    return (
        plainest(ways, [card for card in members(always) if ways.under.get(card)])
        or (yield from _rivals(ways, least, 2))
        or _dug_out(ways, least, 2)
        or (yield from _rivals(ways, least, 3))
        or _dug_out(ways, least, _MOST_NAMED)
        or (yield from _rivals(ways, least, 4))
    )


def _one_stays(least: list[int], cards: Iterable[Card]) -> bool:
    return all(map(bits(cards).__and__, least))


def _rivals(ways: Ways, least: list[int], size: int) -> Work[Loss | None]:
    """Cards that cover lower ones, and can't all move. A loose one could move and come back."""
    victims = {
        card: victim
        for card in ways.under
        if not ways.loose >> card & 1 and (victim := ways.victim(card)) is not None
    }
    found = []
    for tried, cards in enumerate(combinations(victims, size)):
        if _one_stays(least, cards) and not any(
            _one_stays(least, fewer) for fewer in combinations(cards, size - 1)
        ):
            depth = sum(len(ways.over[card]) for card in cards)
            found.append((depth + sum(ways.wait(victims[card]) for card in cards), cards))
        if tried % 200 == 199:
            yield
    if not found:
        return None
    cards = min(found)[1]
    buried = [victims[card] for card in cards]
    if size == 2:
        text = say(
            "No line moves both the {card} and the {other}, so the {one} or the {two} stays buried.",
            card=label(cards[0]),
            other=label(cards[1]),
            one=label(buried[0]),
            two=label(buried[1]),
        )
    else:
        text = say(
            "No line moves all of the {cards} and {last}. One always stays on a lower card.",
            **listed(cards),
        )
    return loss("rivals", [text], [*cards, *buried])


def _coverers(ways: Ways) -> dict[Card, Card]:
    """For each card, the highest above its rank that lies over it or is to be dealt over it."""
    layout, position = ways.game.layout, ways.position
    piles = [position[i] for i in layout.tableau]
    coming = b"" if ways.game.hides_cards else layout.stock(position)[::-1]
    piles += [
        position[i] + coming[n :: len(layout.reserves)] for n, i in enumerate(layout.reserves)
    ]
    highest = {
        card: max(pile[at:], key=rank)
        for pile in piles
        for at, card in enumerate(pile)
        if card in ways.under or card in coming
    }
    return {card: other for card, other in highest.items() if other != card}


def _dug_out(ways: Ways, least: list[int], most: int) -> Loss | None:
    """The lowest of the covered cards that can't all be dug out."""
    coverers = _coverers(ways)
    cards: Sequence[Card] = sorted(coverers, key=ways.wait)
    for size in range(1, len(cards) + 1):
        if _one_stays(least, cards[:size]):
            break
    else:
        return None
    cards = [card for card in cards if ways.wait(card) <= ways.wait(cards[size - 1])]
    for card in cards:
        if _one_stays(least, fewer := [other for other in cards if other != card]):
            cards = fewer
    lit = [*(coverers[card] for card in cards), *cards]
    if len(cards) == 1:
        return None if ways.tableau >> cards[0] & 1 else _in_reserve(ways, *lit)
    if len(cards) == 2:
        text = say("No line gets both the {cards} and the {last} home.", **listed(cards))
        return loss("low cards", [text, *(_how(ways, coverers[card], card) for card in cards)], lit)
    if len(cards) > most or ways.wait(cards[-1]) > ways.wait(cards[0]) + 1:
        return None
    text = say(
        "No line gets the {cards} and {last} all home. Higher cards get in their way.",
        **listed(cards),
    )
    return loss("low cards", [text], lit)


def _how(ways: Ways, coverer: Card, card: Card) -> str:
    if coverer in ways.under:
        return say("The {other} covers the {card}.", other=label(coverer), card=label(card))
    return say(
        "A deal can bury the {card} under the {other}.", other=label(coverer), card=label(card)
    )


def _in_reserve(ways: Ways, coverer: Card, card: Card) -> Loss:
    message = (
        mark("No line gets the {card} out of its reserve, where it lies under the {other}.")
        if coverer in ways.under
        else mark(
            "No line plays the {card} before the {other} is dealt over it, or digs it out after."
        )
    )
    return loss("reserve", [say(message, card=label(card), other=label(coverer))], [coverer, card])
