"""A game as the search sees it. Each fast model says which rules it covers."""

from functools import cache

from ...core.position import Position
from ...rules import Game
from ..pruning import Pruning, pruning_for
from ..pruning.deadlock import Deadlocks
from ..space import Key
from ..tuning import Ordering, orderings_for
from .base import Model, hosts_for
from .cells import CellModel
from .digs import DigModel
from .draws import DrawModel
from .fans import FanModel
from .placing import PlacingModel
from .plain import PlainModel
from .redeals import RedealModel
from .runs import RunModel

__all__ = ["Key", "Model", "PlainModel", "kind_for", "lost_at_sight", "model_for"]


@cache
def kind_for(game: Game) -> type[Model]:
    kinds: tuple[type[Model], ...] = (
        FanModel,
        RedealModel,
        PlacingModel,
        RunModel,
        CellModel,
        DrawModel,
        PlainModel,
    )
    return next(kind for kind in kinds if kind.covers(game))


def lost_at_sight(game: Game, position: Position, pruning: Pruning | None = None) -> bool:
    """Whether `deadlock` settles it, which takes less time than making a model."""
    if not (pruning or pruning_for(game)).deadlock:
        return False
    piles, heights = list(position[: game.tableau.count]), bytes(game.heights(position))
    return Deadlocks(hosts_for(game, False)).knots(piles, heights) is None


def model_for(
    game: Game, start: Position, ordering: Ordering | None = None, pruning: Pruning | None = None
) -> Model:
    """By default with all the pruning that holds for the game, and with its first ordering, less
    the costs that depend on what has been asked before."""
    ordering = ordering or orderings_for(game)[0]._replace(stale=0, rut=0)
    pruning = pruning or pruning_for(game)
    kind = DigModel if ordering.digs and DigModel.covers(game) else kind_for(game)
    return kind(game, start, ordering, pruning)
