"""A relaxation for games with no building, in which the stock's cards can go home at any time.

Placing a card only limits when it, and what it covers, can be played. So a position that is lost
with some cards playable at any time is lost. In

    game: strategy
    t1: 2C 2D 2H 2S 3C

the 3C needs a 2 on a foundation and covers all four, wherever the stock is placed.

It needs one deck, no building, foundations that ignore suits, and a stock that is played by hand.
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


def inversions(pile: bytes) -> bytes:
    """The cards of a pile that cover a lower card or lie under a higher one."""
    ranks = [rank(card) for card in pile]
    return bytes(
        card
        for i, card in enumerate(pile)
        if min(ranks[: i + 1]) < ranks[i] or max(ranks[i:]) > ranks[i]
    )


def lost(piles: list[bytes], heights: bytes, ranks: int) -> bool:
    """Whether a brief search proves a loss, with every card outside the piles always playable."""
    loose = Counter(value * 4 for height in heights for value in range(height, ranks))
    loose.subtract(card & ~3 for pile in piles for card in pile)
    return unclearable(piles, heights, bytes(loose.elements()))


def lost_at_length(piles: list[bytes], heights: bytes, stock: bytes) -> Work[bool]:
    """The same as `lost` with a far larger node budget, for the root of a search."""
    failed: set[tuple[int, ...]] = set()
    for _ in range(_ROUNDS):
        yield
        with suppress(GaveUp):
            return clearing_order(piles, heights, False, _CHOICES_A_ROUND, stock, failed) is None
    return False
