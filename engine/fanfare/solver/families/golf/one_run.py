"""The search for a game with no stock, as Black Hole is: all the cards must go in one run.

A state is dropped unless `euler` allows the run to end on the rank of a card that blocks nothing.

Dominance: a free card that blocks nothing is not played while another of its rank is free. A win
that plays it first still wins with the two exchanged, as nothing waits for it.
"""

from functools import partial

from ....core.moves import Move
from ...beam import PARENT_BITS, BeamSearch, Layer, Numbered, State
from ...blocking import members
from .board import Board
from .euler import EdgeCounts

_TOP_BITS = 4
_TOP = (1 << _TOP_BITS) - 1
_UNEVEN = 2
"""The heuristic charges this for the square of each rank's number of cards, so that none runs out
early, and 1 for each card that a card left is blocking."""


class OneRunSearch(BeamSearch):
    """A state is the cards left, then the foundation's top rank, and then the `EdgeCounts`."""

    def __init__(self, board: Board) -> None:
        self.board, self._edges = board, EdgeCounts(board)
        cards, degree = len(board.ranks), self._edges.degree
        self._card = [2 * each << _TOP_BITS + cards for each in degree]
        """What a card of each rank adds to a state, apart from its own bit."""
        self._top = [(each << _TOP_BITS) + rank << cards for rank, each in enumerate(degree)]
        self._top.append(board.size << cards)
        root = board.all + (self._edges.zero << _TOP_BITS + cards) + self._top[board.tops[0]]
        cost = sum(board.beneath) + _UNEVEN * sum(each.bit_count() ** 2 for each in board.of_rank)
        super().__init__(root + sum(self._card[rank] for rank in board.ranks), cards, cost)
        self._lowest = sum(1 << card for card, count in enumerate(board.beneath) if not count)
        self._last_cards = self.memo(self._last_cards_of, 130)
        self._plays = [
            self.memo(partial(self._plays_from, top), 600) for top in range(board.size + 1)
        ]
        self._matters = [0] * (board.size + 1)
        """By the top rank: the cards that fit, and those that block them."""
        for top, ranks in enumerate(board.neighbours):
            for card in members(sum(board.of_rank[rank] for rank in ranks)):
                self._matters[top] |= 1 << card | board.above[card]

    def _last_cards_of(self, ranks: int) -> int:
        """The cards that the run may end on, from the part of a state above its cards."""
        lasts = self._edges.last_ranks(ranks >> _TOP_BITS, ranks & _TOP)
        return sum(map(self.board.of_rank.__getitem__, lasts)) & self._lowest

    def _plays_from(self, top: int, cards: int) -> list[tuple[int, int]]:
        """For each card worth playing, what it adds to a state and takes off a way."""
        board, plays = self.board, []
        for rank in board.neighbours[top]:
            left = cards & board.of_rank[rank]
            free = [card for card in members(left) if not cards & board.above[card]]
            change = self._top[rank] - self._top[top] - self._card[rank]
            gain = _UNEVEN * (2 * left.bit_count() - 1)
            for card in [card for card in free if board.beneath[card]] or free[:1]:
                plays.append((change - (1 << card), gain + board.beneath[card] << PARENT_BITS))
        return plays

    def expand(self, states: Numbered, layers: list[Layer], left: int) -> None:
        layer, cards, last_cards = layers[left - 1], self.cards, self._last_cards
        plays, matters = self._plays, self._matters
        for number, (state, way) in states:
            top, here = state >> cards & _TOP, way >> PARENT_BITS << PARENT_BITS | number
            for change, gain in plays[top][state & matters[top]]:
                child = state + change
                if child not in layer and (child & last_cards[child >> cards] or left == 1):
                    layer[child] = here - gain

    def moves(self, path: list[tuple[State, int]]) -> list[Move]:
        return self.board.moves(self.board.order_along(state for state, _ in path))
