"""Give a position up when its piles cannot be cleared even with the stock's cards to hand.

With no building, placing a card only limits when it, and what it covers, can be played. So a
position that is lost with some cards playable at any time is lost.
"""

from collections import Counter
from contextlib import suppress

from ...core.cards import rank
from ...core.work import Work
from ...play.clearing import GaveUp, clearing_order, unclearable
from ...rules import Foundations, Game, Shows, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of

_ROUNDS, _CHOICES_A_ROUND = 400, 120


def holds(game: Game) -> bool:
    return game.one_deck and made_of(
        game,
        Like(Tableau, build=(None,), takes_stock=ANY),
        Like(Foundations, same_suit=(False,), wait_for_stock=ANY),
        Like(Stock, shows=(Shows.TOP,)),
    )


def tangle(pile: bytes) -> bytes:
    """The pile without the cards that neither cover a lower card nor lie under a higher one."""
    ranks = [rank(card) for card in pile]
    return bytes(
        card
        for i, card in enumerate(pile)
        if min(ranks[: i + 1]) < ranks[i] or max(ranks[i:]) > ranks[i]
    )


def hopeless(tangles: list[bytes], heights: bytes, ranks: int) -> bool:
    """A brief search, with every card outside the tangles taken as loose."""
    loose = Counter(value * 4 for height in heights for value in range(height, ranks))
    loose.subtract(card & ~3 for pile in tangles for card in pile)
    return unclearable(tangles, heights, bytes(loose.elements()))


def hopeless_at_length(piles: list[bytes], heights: bytes, stock: bytes) -> Work[bool]:
    """The same with far more node_budget, which the position that was asked about is worth."""
    failed: set[tuple[int, ...]] = set()
    for _ in range(_ROUNDS):
        yield
        with suppress(GaveUp):
            return clearing_order(piles, heights, False, _CHOICES_A_ROUND, stock, failed) is None
    return False
