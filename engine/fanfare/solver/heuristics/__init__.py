"""Heuristics: what steers a search. None of it can change a verdict."""

from ...core.weights import Weights
from ...rules import Game

__all__ = ["Weights", "weights_for"]

_UNTUNED = (Weights(), Weights(hidden=20, space=-10, stages=0))


def weights_for(game: Game) -> tuple[Weights, ...]:
    """The weights of each search in the game's portfolio, in the order of their turns."""
    return game.weights or _UNTUNED
