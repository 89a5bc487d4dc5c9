"""A relaxation for one unbroken run: ignore the piles, and ask whether the ranks alone allow it.

Put the ranks round a ring. The run is a walk that enters and leaves a rank once for each of its
cards, but also leaves the foundation's rank once, and does not leave the last card's. That gives
each rank's degree, which is the sum of the crossings of its two edges. On a ring of odd length
those equations have one solution. By Euler's theorem the walk exists only if no edge gets a
negative count, and the edges that are crossed are joined to the start.

From a 5, the cards 4 4 6 can't all be played: each 4 needs a 3 or a 5 just before it.

Ranks that don't wrap are parted by ranks with no cards. An even ring is not tested.
"""

from ...memo import Memo
from .board import Board


class EdgeCounts:
    """Packs twice each edge's count into one integer, which is linear in the ranks' degrees.

    Edge `i` joins ranks `i` and `i + 1`. A field's top bit is set unless it is negative.
    """

    def __init__(self, board: Board) -> None:
        self.ring = ring = board.size if board.game.ranking.wraps else board.size + 1 | 1
        self.holds = ring % 2 == 1 and ring > 1
        width = (2 * len(board.ranks) + 2).bit_length() + 1
        self._ones = [1 << width * edge for edge in range(ring)]
        self._all_ones = sum(self._ones)
        self.zero = self._all_ones << width - 1
        """The counts of a walk with no steps."""
        self._sign = width - 1
        self.degree = [
            sum(one * (-1) ** ((rank - edge - 1) % ring) for edge, one in enumerate(self._ones))
            for rank in range(board.size)
        ]
        """What one more of each rank's degree adds."""
        self._starts = Memo(self._starts_of)

    def _starts_of(self, crossed: int) -> set[int]:
        """The ranks from which all those edges, given by their fields' top bits, can be reached."""
        edges = {i for i, one in enumerate(self._ones) if crossed >> self._sign & one}
        if sum((edge + 1) % self.ring not in edges for edge in edges) > 1:
            return set()
        return edges | {(edge + 1) % self.ring for edge in edges}

    def last_ranks(self, counts: int, top: int) -> list[int]:
        """The ranks that a run from `top` may end on, from counts that assume no end."""
        if not self.holds:
            return list(range(len(self.degree)))
        zero, ones, starts = self.zero, self._all_ones, self._starts
        return [
            rank
            for rank, degree in enumerate(self.degree)
            if (edges := counts - degree) & zero == zero and top in starts[edges - ones & zero]
        ]
