"""What a step of a search costs, for a budget that has to be the same on every machine."""

from ..rules import Game
from .families.fans.model import FanModel
from .families.golf.model import GolfModel
from .families.klondike.model import KlondikeModel
from .families.pyramid.model import PyramidModel
from .families.redeals.shuffles import ShuffleModel
from .families.strategy.model import StrategyModel
from .models import Model, kind_for

_USUAL = 0.75
_QUICKER: dict[type[Model], float] = {
    FanModel: 0.2,
    GolfModel: 0.2,
    ShuffleModel: 0.2,
    StrategyModel: 0.15,
    KlondikeModel: 0.45,
    PyramidModel: 0.45,
}


def step_cost(game: Game) -> float:
    """About how many milliseconds CPython takes between two of a portfolio's pauses."""
    return _QUICKER.get(kind_for(game), _USUAL)
