"""Grouping moves that are equivalent by symmetry, such as an ace to any empty foundation."""

from ..core.moves import Move
from ..core.position import Position
from ..solver.models import Key, Model


def alike_moves(model: Model, position: Position) -> list[list[Move]]:
    """The legal moves in groups. All of a group keep the win, or none does."""
    game, groups = model.game, dict[Key, list[Move]]()
    for move in game.moves(position):
        groups.setdefault(model.exact_key(game.apply(position, move)), []).append(move)
    return list(groups.values())
