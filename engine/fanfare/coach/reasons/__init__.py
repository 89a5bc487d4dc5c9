"""The reason for a hint: one sentence that is true of its line, and names only face-up cards."""

from collections.abc import Sequence

from ...core.moves import Move
from ...core.position import Position
from ...messages import mark
from ...rules import Game, Role
from ..natural import move_score
from .building import building_reason
from .dealing import dealing_reason, rescuing_reason
from .pairs import pair_reason
from .placing import placing_reason
from .reserves import reserve_reason, rule_reason
from .runs import run_reason
from .sentence import Reason, because
from .trace import MoveTrace

__all__ = ["Reason", "reason"]

_FOLLOW_UPS = 4


def reason(
    game: Game, position: Position, line: Sequence[Move], proven: bool = True
) -> Reason | None:
    """Why to make the line's first move. Unless the line is `proven`, no hidden card is read."""
    trace = MoveTrace(game, position, line, proven)
    if not trace.steps:
        return None
    first = trace.steps[0]
    if trace.relations.clears:
        if first.cards and game.won(first.after):
            return because("clears", mark("It clears the table."))
        return pair_reason(trace) if trace.relations.pairs_cards else run_reason(trace)
    if not first.cards:
        return dealing_reason(trace)
    if first.origin is Role.STOCK:
        return placing_reason(trace) if first.places else None
    return (
        reserve_reason(trace)
        or building_reason(trace)
        or _with_follow_up(trace)
        or rescuing_reason(trace)
        or rule_reason(trace)
    )


def _with_follow_up(trace: MoveTrace) -> Reason | None:
    """A reason from a good move that the first allows, where an unproven line is too short."""
    if trace.proven:
        return None
    game, first = trace.game, trace.steps[0]
    could = {move for move in game.moves(first.before) if move.target == first.move.source}
    scores = {
        move: move_score(game, first.after, move)
        for move in game.moves(first.after)
        if {*move[:2]} & {*first.move[:2]} and move._replace(target=first.move.source) not in could
    }
    for move in sorted(scores, key=lambda move: -scores[move])[:_FOLLOW_UPS]:
        pair = MoveTrace(game, first.before, [first.move, move], proven=False)
        if scores[move] > 0 and (found := building_reason(pair)):
            return found
    return None
