"""A tighter form of the relaxation in `loose_runs`, in which each top belongs to one pile.

Ranks that are on top, with none missing between them, make an interval. Reversible moves pass tops
around within an interval and never out of it, so an interval has as many piles as tops. When the
last top of a rank goes, its interval is cut in two. `loose_runs` then lets every pile reach the
upper part. Here there is a child for each way to assign the piles to the parts, so that every top
has a pile whose foot is no lower. The real position is one of those, so every real win is a win. In

    game: bakers-dozen
    t1: KC 9C KS QC JC
    t2: KD TC
    t3: QS

the TC can only go on the jack, which cuts the interval from ten to queen. `loose_runs` lets both t1
and t3 reach the queen on top, and wins. Here one of them has to keep the ten, and the game is lost.

It needs what `loose_runs` needs.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

from ...core.position import Position
from ...rules import Game
from ..space import Space
from .loose_runs import LooseRuns, holds

__all__ = ["SharedTops", "holds", "relaxations"]


def relaxations(game: Game, position: Position) -> Iterator[Space]:
    """One for each low floor. With a stock it would prove no more than `loose_runs`."""
    if not game.stock:
        for floor in range(game.layout.king // 2, 0, -1):
            yield SharedTops(game, position, floor)


@lru_cache(maxsize=20_000)
def _shares(feet: bytes, tops: bytes, cut: int) -> list[tuple[bool, ...]]:
    """Each way to say which of the sorted feet get the sorted tops above the cut."""
    split = bisect_right(tops, cut)
    # Each foot in turn takes the lowest top that is left on one side of the cut or the other.
    ways: list[tuple[tuple[bool, ...], int, int]] = [((), 0, split)]
    for foot in feet:
        longer = []
        for share, low, high in ways:
            if low < split and tops[low] <= foot:
                longer.append(((*share, False), low + 1, high))
            if high < len(tops) and tops[high] <= foot:
                longer.append(((*share, True), low, high + 1))
        ways = longer
    return [share for share, _, _ in ways]


class SharedTops(LooseRuns):
    """The relaxation for one floor. A pile's reach says which interval it is in."""

    def _change_top(self, block: bytearray, lost: int, gained: int = 0) -> list[bytearray]:
        if block[lost] > 1:
            return super()._change_top(block, lost, gained)
        low, high = block.rindex(0, 0, lost) + 1, block.index(0, lost)
        block[lost] = 0
        tops = [value for value in range(low, high) for _ in range(block[value])]
        if gained:
            tops.append(gained)
            block[gained] += 1
        piles = sorted(
            (block[at] >> 4, at)
            for at in range(self.reaches, self.size)
            if low <= block[at] & 15 < high
        )
        blocks = []
        for share in _shares(bytes(foot for foot, _ in piles), bytes(sorted(tops)), lost):
            after = block.copy()
            for (foot, at), upper in zip(piles, share, strict=True):
                after[at] = foot * 16 + (lost + 1 if upper else min(foot, lost - 1))
            blocks.append(after)
        return blocks
