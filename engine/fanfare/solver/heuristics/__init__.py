"""Heuristics: what steers a search. None of it can change a verdict."""

from ...core.weights import Weights
from ...rules import Game
from .defaults import default_weights
from .variants import variant_weights
from .wastes import waste_weights

__all__ = ["Weights", "weights_for"]


def weights_for(game: Game) -> tuple[Weights, ...]:
    """The weights of each search in the game's portfolio, in the order of their turns."""
    return waste_weights(game) or variant_weights(game) or game.weights or default_weights(game)
