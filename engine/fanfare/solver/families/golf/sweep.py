"""Breadth-first search on whole sets of tableaus, each set being one big integer.

The cards are split into chains, in which each blocks the one before: Golf's piles, or the diagonals
of TriPeaks. A tableau is the chains' heights, read as the digits of a number, and a set has that
bit. Golf has 6^7 of them. To play a card in every tableau of a set at once, mask out those where it
is not free, and shift the rest down by the value of its chain's digit.

The stock is taken in order. As in `runs`, a rank is tried on a tableau only at the first deal that
allows it, so a win has the fewest deals possible.
"""

from ....core.work import Work
from ...blocking import members
from .board import Board

_MOST_TABLEAUS = 1_000_000
"""With more, one step would take too long."""
_BITS_PER_STEP = 1_500_000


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
        chains: list[list[int]] = []
        for card in range(len(board.ranks)):
            if chain := next((each for each in chains if board.above[each[-1]] >> card & 1), None):
                chain.append(card)
            else:
                chains.append([card])
        self._chains: list[tuple[list[int], int]] = []
        """Each with the value of its digit."""
        self._tableaus = 1
        for chain in chains:
            self._chains.append((chain, self._tableaus))
            self._tableaus *= len(chain) + 1
        self.fits = self._tableaus <= _MOST_TABLEAUS
        self._tried: list[list[int]] = []
        """By deals and rank, the tableaus at which that rank fits, after that many or fewer."""

    def _plays(self) -> Work[list[list[tuple[int, int]]]]:
        """For each card of each rank: the tableaus where it is free, and its digit's value."""
        board, with_card = self.board, {}
        for chain, digit in self._chains:
            period = digit * (len(chain) + 1)
            for height, card in enumerate(chain, 1):
                one_period = (1 << period) - (1 << digit * height)
                with_card[card] = _repeated(one_period, period, self._tableaus)
            yield
        plays: list[list[tuple[int, int]]] = [[] for _ in range(board.size)]
        for chain, digit in self._chains:
            for card in chain:
                free = with_card[card]
                for other in members(board.above[card]):
                    free ^= free & with_card[other]
                plays[board.ranks[card]].append((free, digit))
            yield
        return plays

    def work(self) -> Work[None]:
        plays = yield from self._plays()
        board, ranks = self.board, range(self.board.size)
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
                    for free, digit in plays[rank]:
                        after |= (fresh & free) >> digit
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
        """The card that each chain gave last, with the tableau that still had it."""
        return [
            (chain[height], tableau + digit)
            for chain, digit in self._chains
            if (height := tableau // digit % (len(chain) + 1)) < len(chain)
        ]
