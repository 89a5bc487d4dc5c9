"""What a move is for, in one sentence that is true of the line and names only face-up cards."""

from collections.abc import Sequence

from ...core.moves import Move
from ...core.position import Position
from ...rules import Game, Role
from ..natural import appeal
from .building import building_reason
from .dealing import dealing_reason, rescuing_reason
from .placing import placing_reason
from .story import Reason, Story

__all__ = ["Reason", "reason"]

_SEQUELS = 4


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
    return building_reason(story) or _with_sequel(story) or rescuing_reason(story)


def _with_sequel(story: Story) -> Reason | None:
    """Where a plan says too little, a move worth making that this one allows."""
    if story.proven:
        return None
    game, first = story.game, story.steps[0]
    could = {move for move in game.moves(first.before) if move.target == first.move.source}
    sequels = {
        move: appeal(game, first.after, move)
        for move in game.moves(first.after)
        if {*move[:2]} & {*first.move[:2]} and move._replace(target=first.move.source) not in could
    }
    for sequel in sorted(sequels, key=lambda move: -sequels[move])[:_SEQUELS]:
        pair = Story(game, first.before, [first.move, sequel], proven=False)
        if sequels[sequel] > 0 and (found := building_reason(pair)):
            return found
    return None
