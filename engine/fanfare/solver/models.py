"""Which model fits a game, judged by its parts."""

from ..core.position import Position
from ..rules.game import Game
from ..rules.shortcuts import Ordering
from ..rules.stocks import OneByOne, Redeal, Stock, ToReserves, ToTableau
from .fans import FanModel
from .model import Model
from .placing import PlacingModel
from .plain import PlainModel
from .redeals import RedealModel
from .runs import RunModel


def model_for(game: Game, start: Position, ordering: Ordering | None = None) -> Model:
    return _kind(game)(game, start, ordering or game.orderings[0])


def _kind(game: Game) -> type[Model]:
    tableau, homes, stock = game.tableau, game.foundations, type(game.stock)
    if homes.whole_runs:
        free = tableau.build and tableau.spaces_fill and not (tableau.limit or homes.give_back)
        return RunModel if free and stock in (Stock, ToTableau) else PlainModel
    if tableau.runs_move or tableau.face_down or len(game.layout.foundations) != 4:
        return PlainModel
    if len(set(game.deck)) != len(game.deck) or (homes.give_back and not homes.same_suit):
        return PlainModel
    if stock is OneByOne and not tableau.build:
        return PlacingModel
    if not tableau.build:
        return PlainModel
    if stock is Redeal:
        return RedealModel
    return FanModel if stock in (Stock, ToReserves) else PlainModel
