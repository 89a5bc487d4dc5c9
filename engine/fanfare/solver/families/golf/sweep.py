"""Breadth-first search of Golf on whole sets of tableaus, each set being one big integer.

A tableau is its piles' heights, read as the digits of a number, and a set has that bit. Golf has
6^7 of them. To play a card in every tableau of a set at once, mask out those where it is on top,
and shift them down by the value of its pile's digit.

The stock is taken in order. As in `runs`, a rank is tried on a tableau only at the first deal that
allows it, so a win has the fewest deals possible.
"""

from collections import Counter
from math import prod

from ....core.work import Work
from ...blocking import overlaps
from .board import Board

_MOST_TABLEAUS = 1_000_000
"""With more, one step would take too long."""
_BITS_PER_STEP = 1_500_000


def suits(board: Board) -> bool:
    """Whether the tableau is of separate piles, and small enough."""
    heights = Counter(board.places).values()
    return not any(overlaps(board.game)) and prod(h + 1 for h in heights) <= _MOST_TABLEAUS


def _repeated(pattern: int, period: int, length: int) -> int:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << length) - 1


class Sweep:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.order: list[int] = []
        """Once `work` has ended: the cards in a winning order, or none if the position is lost."""
        self._piles: list[tuple[int, int, int]] = []
        """Each pile's bottom card, its height, and the value of its digit."""
        self._tableaus = 1
        for place, height in Counter(board.places).items():
            self._piles.append((board.places.index(place), height, self._tableaus))
            self._tableaus *= height + 1
        self._tried: list[list[int]] = []
        """By deals and rank, the tableaus at which that rank fits, after that many or fewer."""

    def _plays(self) -> list[list[tuple[int, int]]]:
        """For each card of each rank: the tableaus where it is on top, and its digit's value."""
        plays: list[list[tuple[int, int]]] = [[] for _ in range(self.board.size)]
        for bottom, height, digit in self._piles:
            empty = _repeated((1 << digit) - 1, digit * (height + 1), self._tableaus)
            for i in range(height):
                plays[self.board.ranks[bottom + i]].append((empty << digit * (i + 1), digit))
        return plays

    def work(self) -> Work[None]:
        board, plays, ranks = self.board, self._plays(), range(self.board.size)
        reached, tried, bits = 1 << self._tableaus - 1, [0] * board.size, 0
        up_and_down = [*ranks, *reversed(ranks)]
        for top in board.tops:
            waiting = dict.fromkeys(board.neighbours[top], reached)
            while waiting:
                for rank in filter(waiting.__contains__, up_and_down):
                    before = tried[rank]
                    grown = before | waiting.pop(rank)
                    if grown == before:
                        continue
                    tried[rank], fresh, after = grown, grown ^ before, 0
                    for on_top, digit in plays[rank]:
                        after |= (fresh & on_top) >> digit
                    if after:
                        reached |= after
                        for other in board.neighbours[rank]:
                            waiting[other] = waiting[other] | after if other in waiting else after
                    if (bits := bits + self._tableaus) > _BITS_PER_STEP:
                        bits = 0
                        yield
            self._tried.append(tried.copy())
            if reached & 1:
                yield from self._trace_back()
                return

    def _trace_back(self) -> Work[None]:
        """Put the cards back one by one, each to a tableau at which its rank was tried."""
        board, tried = self.board, self._tried
        tableau, deals, fits, order = 0, len(tried) - 1, board.neighbours[board.size], []
        for _ in board.ranks:
            yield
            # The card before this one is its neighbour, or else a deal came between them.
            card, tableau, deals = next(
                (card, before, when)
                for when, ranks in ((deals, fits), (deals - 1, board.neighbours[board.size]))
                for card, before in self._last_taken(tableau)
                if board.ranks[card] in ranks and tried[when][board.ranks[card]] >> before & 1
            )
            rank = board.ranks[card]
            while deals and tried[deals - 1][rank] >> tableau & 1:
                deals -= 1
            fits = board.neighbours[rank]
            order.append(card)
        self.order = order[::-1]

    def _last_taken(self, tableau: int) -> list[tuple[int, int]]:
        """The card that each pile gave last, with the tableau that still had it."""
        return [
            (bottom + left, tableau + digit)
            for bottom, height, digit in self._piles
            if (left := tableau // digit % (height + 1)) < height
        ]
