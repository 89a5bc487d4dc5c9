"""A position as the searches see it: ranks, and the order in which cards block one another."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from ....core.cards import rank
from ....core.moves import DEAL, Move
from ....core.position import Position
from ....rules import Game
from ...blocking import Blocking


@cache
def neighbours(game: Game) -> list[tuple[int, ...]]:
    """For each rank, those that may go on it. One more entry is for an empty foundation."""
    order = game.layout.order(game.layout.empty)
    ranks = tuple(range(order.size))
    return [
        *(tuple(r for r in ranks if abs(order.step(r * 4, on * 4)) == 1) for on in ranks),
        ranks,
    ]


class Board(Blocking):
    def __init__(self, game: Game, position: Position, stock: bytes) -> None:
        super().__init__(game, position)
        self.game = game
        self.neighbours = neighbours(game)
        self.size = len(self.of_rank)
        home = position[game.layout.foundations[0]]
        self.tops = [rank(home[-1]) if home else self.size, *map(rank, reversed(stock))]
        """The foundation's top rank now, or `size` if it is empty, and then after each deal."""

    def order_along(self, states: Iterable[int]) -> list[int]:
        """The card that each step takes, from states whose lowest bits are the cards left."""
        return [((a ^ b) & self.all).bit_length() - 1 for a, b in pairwise(states)]

    def moves(self, order: Iterable[int]) -> list[Move]:
        """Play the cards in that order, and deal only until the next one fits."""
        layout, deals = self.game.layout, iter(self.tops)
        moves, top = [], next(deals)
        for card in order:
            while self.ranks[card] not in self.neighbours[top]:
                top = next(deals)
                moves.append(DEAL)
            top = self.ranks[card]
            moves.append(Move(layout.names[self.places[card]], layout.names[layout.foundations[0]]))
        return moves
