"""Games in which the stock is placed card by card, and the piles are then cleared: Strategy."""

from contextlib import suppress

from ...core.cards import rank
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import move_home
from ...play.clearing import GaveUp, clearing_order
from ...rules import Foundations, Game, Shows, Stock, Tableau
from ...rules.patterns import Like, made_of
from .player import Player

_ROUNDS, _CHOICES_A_ROUND = 30, 100
_MARGIN = 3


class PlacingPlayer(Player):
    @staticmethod
    def covers(game: Game) -> bool:
        return (
            game.one_deck
            and game.layout.has_stock
            and made_of(
                game,
                Like(Tableau, build=(None,), takes_stock=(True,)),
                Like(Foundations, same_suit=(False,), wait_for_stock=(True,)),
                Like(Stock, shows=(Shows.TOP,)),
            )
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game, layout = self.game, self.game.layout
        home = next(game.moves(position, layout.foundations), None)
        if position[-1]:
            costs = self._costs(position)
            return [home or Move(layout.names[-1], layout.names[costs.index(min(costs))])]
        order = yield from self._clearing(position)
        if order is None:
            return []
        moves = []
        for pile in order:
            move = move_home(game, position, layout.names[pile])
            assert move
            moves.append(move)
            position = game.apply(position, move)
        return moves

    def approves(self, position: Position, move: Move) -> Work[bool]:
        if not position[-1]:
            after = yield from self._clearing(self.game.apply(position, move))
            return after is not None or (yield from self._clearing(position)) is None
        if move.goes_home:
            return True
        costs = self._costs(position)
        return costs[self.game.layout.index[move.target]] <= min(costs) + _MARGIN

    def _clearing(self, position: Position) -> Work[list[int] | None]:
        piles, heights = position[: self.game.tableau.count], self.game.heights(position)
        failed: set[tuple[int, ...]] = set()
        for _ in range(_ROUNDS):
            with suppress(GaveUp):
                return clearing_order(piles, heights, False, _CHOICES_A_ROUND, failed=failed)
            yield
        return None

    def _costs(self, position: Position) -> list[int]:
        value = rank(position[-1][-1])
        tops = [rank(pile[-1]) if pile else 13 for pile in position[: self.game.tableau.count]]
        return [top - value if top >= value else 20 + top for top in tops]
