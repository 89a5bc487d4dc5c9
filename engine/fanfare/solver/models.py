"""Chooses a game's search model: a family's if one covers its rules, or else the general one."""

from functools import cache

from ..core.position import Position
from ..rules import Game
from ..rules.unknown import has_unknown
from .families.fans.macro_moves import MacroModel
from .families.fans.model import FanModel
from .families.golf.model import GolfModel
from .families.klondike.model import KlondikeModel
from .families.pyramid.model import PyramidModel
from .families.redeals.model import RedealModel
from .families.redeals.shuffles import ShuffleModel
from .families.spider.model import SpiderModel
from .families.strategy.model import StrategyModel
from .families.thieves.model import ThievesModel
from .general import GeneralModel
from .heuristics import Weights, weights_for
from .model import Model
from .pruning import NO_PRUNING, Pruning, pruning_for
from .reference import ReferenceModel
from .relaxations import stuck_kings
from .relaxations.deadlock import deadlocks_for
from .space import Key

__all__ = ["Key", "Model", "ReferenceModel", "kind_for", "lost_at_sight", "model_for"]


@cache
def kind_for(game: Game) -> type[Model]:
    kinds: tuple[type[Model], ...] = (
        FanModel,
        RedealModel,
        ShuffleModel,
        StrategyModel,
        SpiderModel,
        KlondikeModel,
        ThievesModel,
        GolfModel,
        PyramidModel,
        GeneralModel,
        ReferenceModel,
    )
    return next(kind for kind in kinds if kind.covers(game))


def lost_at_sight(game: Game, position: Position, pruning: Pruning | None = None) -> bool:
    """Whether a deadlock settles it, which takes less time than making a model."""
    pruning = pruning or pruning_for(game)
    if not pruning.deadlock:
        return pruning.stuck_kings and stuck_kings.lost(game, position)
    piles, heights = list(position[: game.tableau.count]), bytes(game.heights(position))
    return deadlocks_for(game).blocked(piles, heights) is None


def model_for(
    game: Game,
    start: Position,
    weights: Weights | None = None,
    pruning: Pruning | None = None,
    kind: type[Model] | None = None,
) -> Model:
    """Make a model of the positions that are reachable from `start`.

    By default it is of the game's own kind, with all the pruning that holds. It has the game's
    first weights, less the novelty penalties, which depend on what has been asked before.

    If a card is unknown the model can't be searched. Its keys are whole positions.
    """
    weights = weights or weights_for(game)[0]._replace(pile_novelty=0, shape_novelty=0)
    if has_unknown(game, start):
        return ReferenceModel(game, start, weights, NO_PRUNING)
    pruning = pruning or pruning_for(game)
    if not kind:
        kind = MacroModel if weights.macro_moves and MacroModel.covers(game) else kind_for(game)
    return kind(game, start, weights, pruning)
