"""What a move is for, in one sentence that is true of the line and names only face-up cards."""

from collections.abc import Sequence

from ...core.moves import Move
from ...core.position import Position
from ...rules import Game, Role
from .building import building_reason
from .dealing import dealing_reason
from .placing import placing_reason
from .story import Reason, Story

__all__ = ["Reason", "reason"]


def reason(
    game: Game, position: Position, line: Sequence[Move], proven: bool = True
) -> Reason | None:
    """Why to make the line's first move. Unless the line is `proven`, no hidden card is read."""
    story = Story(game, position, line, proven)
    if not story.steps:
        return None
    move = line[0]
    if not move.target:
        return dealing_reason(story)
    if game.layout.role(move.source) is Role.STOCK:
        return None if move.goes_home else placing_reason(story)
    return building_reason(story)
