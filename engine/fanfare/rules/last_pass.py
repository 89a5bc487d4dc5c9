"""The last pass: once no redeal of the tableau is left, a game is the same game without redeals.

So whatever is proven for that simpler game holds from then on.
"""

from dataclasses import replace
from functools import cache

from ..core.position import Position
from .actions import Redeal, ShuffledRedeal
from .game import Game


@cache
def counted_redeal(game: Game) -> Redeal | None:
    """The game's redeal of the tableau, if it has one that can run out."""
    redeal = game.part(Redeal)
    known = type(redeal) in (Redeal, ShuffledRedeal)
    return redeal if redeal and known and redeal.limit is not None else None


@cache
def without_redeals(game: Game) -> Game:
    """The rules of the last pass. They have the same piles, and read the game's own positions."""
    redeal = counted_redeal(game)
    return replace(game, actions=tuple(each for each in game.actions if each is not redeal))


def rules_ahead(game: Game, position: Position) -> Game:
    """The game, or its last pass if the position is in that."""
    spent = counted_redeal(game) and not game.layout.redeals_left(position)
    return without_redeals(game) if spent else game
