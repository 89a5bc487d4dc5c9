"""The model of games in which free cards go up or down by one onto a single foundation."""

from collections.abc import Container

from ....core.position import Position
from ....rules import (
    DealTo,
    Game,
    OverlappingTableau,
    Ranking,
    Role,
    Stock,
    Tableau,
    TableauCleared,
    UpOrDownFoundation,
)
from ....rules.patterns import ANY, Like, made_of
from ...beam import BeamSearch
from ...space import GAP, Child, Key
from ..clearing import ClearingModel
from .board import Board, neighbours
from .one_run import OneRunSearch
from .runs import RunsSearch


class GolfModel(ClearingModel):
    """After the piles, a key has the foundation's top card, if any, and the stock."""

    @staticmethod
    def covers(game: Game) -> bool:
        return game.goal == TableauCleared() and made_of(
            game,
            Like(Tableau, build=(None,)),
            Like(OverlappingTableau, covered_by=ANY),
            Like(UpOrDownFoundation, count=(1,)),
            Like(Stock),
            Like(DealTo, role=(Role.FOUNDATION,)),
            Like(Ranking, wraps=ANY),
            Like(TableauCleared),
        )

    def _stock(self, position: Position) -> bytes:
        return self.game.layout.stock(position) if self.game.actions else b""

    def key(self, position: Position) -> Key:
        top = position[self.game.layout.foundations[0]][-1:]
        return self.join([*self.piles(position), *map(self.strip, (top, self._stock(position)))])

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        if self.won(key):
            return []
        parts = key.split(GAP)
        top, stock = parts[-2:]
        fits = neighbours(self.game)[top[0] >> 2 if top else -1]
        children = []
        for i in self.free(parts):
            if parts[i][-1] >> 2 in fits:
                after = parts.copy()
                after[i], after[-2] = parts[i][:-1], parts[i][-1:]
                children.append(self.child(after, len(stock)))
        if stock:
            children.append(self.child([*parts[:-2], stock[-1:], stock[:-1]], len(stock) - 1))
        return children

    def beam(self, position: Position) -> BeamSearch:
        stock = self._stock(position)
        board = Board(self.game, position, stock)
        return RunsSearch(board) if stock else OneRunSearch(board)
