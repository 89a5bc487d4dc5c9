"""The search for a game with a stock, as Golf and TriPeaks have.

Dominance: of two positions with the same tableau and top rank, the one with more stock is at least
as good. It can play whatever the other can, and deal down to the other's stock when that one deals.
So a step plays a card after the fewest deals that let it fit, and a state keeps only its fewest.
"""

from ....core.moves import Move
from ....core.work import Work
from ...beam import PARENT_BITS, BeamSearch, Layer, Numbered, State
from .board import Board
from .sweep import Sweep

_DEALT = 0xFF
"""The part of a cost that counts the deals. Above it is the heuristic."""
_PER_DEAL, _PER_BLOCKED = 2, 1
"""The heuristic charges for each deal made, and for each card that a card left is blocking."""


class RunsSearch(BeamSearch):
    """A state is the cards left, and above them the foundation's top rank."""

    first_width = 16

    def __init__(self, board: Board) -> None:
        cards = len(board.ranks)
        cost = _PER_BLOCKED * sum(board.beneath) << 8
        super().__init__(board.all | board.tops[0] << cards, cards, cost)
        self.board = board
        self._waits = [self._waits_for(rank) for rank in range(board.size)]
        self._plays = self.memo(self._plays_from, 1000)

    def _waits_for(self, rank: int) -> list[int | None]:
        """By the deals made: what it adds to a way to deal on until the rank fits, if ever."""
        board, deal = self.board, (_PER_DEAL << 8 | 1) << PARENT_BITS
        waits: list[int | None] = [None]
        for top in reversed(board.tops[1:]):
            later = waits[-1]
            waits.append(deal if rank in board.neighbours[top] else later and later + deal)
        return waits[::-1]

    def _plays_from(self, cards: int) -> list[tuple[State, int, int]]:
        """For each free card: the state after it, its rank, and what it takes off a way."""
        ranks, beneath = self.board.ranks, self.board.beneath
        return [
            (
                cards ^ 1 << card | ranks[card] << self.cards,
                ranks[card],
                _PER_BLOCKED * beneath[card] << 8 + PARENT_BITS,
            )
            for card in self.board.free(cards)
        ]

    def expand(self, states: Numbered, layers: list[Layer], left: int) -> None:
        board, layer, plays, waits = self.board, layers[left - 1], self._plays, self._waits
        for number, (state, way) in states:
            cost, fits = way >> PARENT_BITS, board.neighbours[state >> self.cards]
            here, dealt = cost << PARENT_BITS | number, cost & _DEALT
            for child, rank, gain in plays[state & board.all]:
                wait = 0 if rank in fits else waits[rank][dealt]
                if wait is not None and (way := here + wait - gain) <= layer.get(child, way):
                    layer[child] = way

    def moves(self, path: list[tuple[State, int]]) -> list[Move]:
        return self.board.moves(self.board.order_along(state for state, _ in path))

    def work(self) -> Work[list[Move] | None]:
        sweep = Sweep(self.board)
        if not sweep.fits:
            return (yield from super().work())
        # One narrow beam costs much less than a sweep, and is often enough.
        moves, complete = yield from self.search(self.first_width)
        if moves is not None or complete:
            return moves
        for _ in sweep.work():
            self.expanded += self.stride  # It takes about as long as that many states.
            yield
        return self.board.moves(sweep.order) if sweep.order else None
