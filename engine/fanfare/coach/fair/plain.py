"""Any other game, through its ordinary rules."""

from itertools import pairwise

from ...core.cards import DOWN, UNKNOWN, rank
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from .player import Node, Outlook, Player, explore
from .seen import shows_unseen

_BUDGET, _STRIDE = 800, 8
_MARGIN = 2


class PlainPlayer(Player):
    """It heads for the most cards sent home, turned up, or brought into the tableau."""

    @staticmethod
    def covers(game: Game) -> bool:
        return True

    def plan(self, position: Position) -> Work[list[Move]]:
        return (yield from self._explore(position))[0]

    def approves(self, position: Position, move: Move) -> Work[bool]:
        _, best = yield from self._explore(position)
        _, after = yield from self._explore(self.game.apply(position, move))
        return after.cost <= best.cost + _MARGIN

    def _explore(self, position: Position) -> Work[tuple[list[Move], Outlook]]:
        return explore(self._node(position), self._children, _BUDGET, _STRIDE)

    def _children(self, position: Position) -> list[tuple[Node, Move]]:
        game = self.game
        if shows_unseen(position):
            return []
        # Autoplay could undo a move off a foundation, for ever.
        moves = [m for m in game.moves(position) if not (m.target and game.takes_back(m))]
        return [(self._node(game.apply(position, move)), move) for move in moves]

    def _node(self, position: Position) -> Node:
        layout = self.game.layout
        piles, talon = position[: len(layout.tableau)], layout.stock(position)
        hidden = sum(pile.count(UNKNOWN) for pile in piles)
        stop = 8 * hidden - 4 * layout.home(position) + talon.count(UNKNOWN)
        stop += len(talon + layout.waste(position))
        blockers = sum(
            card < DOWN and (under >= DOWN or rank(card) > rank(under))
            for pile in piles
            for under, card in pairwise(pile)
        )
        return stop + blockers, stop, position
