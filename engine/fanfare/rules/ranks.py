"""Rank order: which rank is lowest, and whether the highest and the lowest are neighbours."""

from dataclasses import dataclass
from typing import NamedTuple

from ..core.cards import ACE, RANKS, TURNED, Card, rank

_NO_RANK = rank(TURNED)
_NO_HEIGHT = 99
"""An unknown card's height, which is no neighbour of any other, however the ranks wrap."""


@dataclass(frozen=True)
class Ranking:
    """How a game orders its ranks. By default aces are low, and nothing wraps."""

    wraps: bool = False
    """The highest rank and the lowest are neighbours, wherever cards go up or down by one."""
    base_is_dealt: bool = False
    """The bottom card of the first foundation has the lowest rank, and the others count on from
    it, with the ace after the king."""


class RankOrder(NamedTuple):
    """The order of the ranks in one position, as `Layout.order` gives it."""

    base: int = ACE
    """The lowest rank, which starts a foundation."""
    size: int = len(RANKS)
    wraps: bool = False

    def height(self, card: Card) -> int:
        """How many ranks lie below the card's."""
        if (value := rank(card)) == _NO_RANK:
            return _NO_HEIGHT
        above = value - self.base
        return above + self.size if above < 0 else above

    def step(self, card: Card, onto: Card) -> int:
        """How many ranks the card is above the other: -1 and 1 are neighbours."""
        step = self.height(card) - self.height(onto)
        if self.wraps and abs(step) == self.size - 1:
            return -1 if step > 0 else 1
        return step


ACE_LOW = RankOrder()
