"""Keeps fair plans between hints, so that following one needs no new search."""

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..play.autoplay import move_home
from ..play.seen import seen_position
from ..play.session import Session
from ..rules import Game
from ..rules.effects import Effects
from ..rules.unknown import shows_unseen
from .analysis import Analysis
from .fair import plan_from

MOST_KEPT = 1000
"""Positions. The oldest are forgotten first."""


def kept_plan(session: Session, analysis: Analysis) -> Work[list[Move]]:
    """The fair plan here: the rest of a kept one if it applies, or else a new one, which is kept.

    A background job may run it ahead of the hint, and drop it at any step.
    """
    game, seen, kept = session.game, seen_position(session), analysis.fair_plans
    if seen not in kept:
        line = _past_autoplay(session, seen, kept) or (yield from plan_from(game, seen))
        kept[position := seen] = line
        for count, move in enumerate(line[:-1], 1):
            position = game.apply(position, move)
            kept.pop(position, None)
            kept[position] = line[count:]
        for old in list(kept)[:-MOST_KEPT]:
            del kept[old]
    return list(kept[seen])


def _past_autoplay(
    session: Session, seen: Position, kept: dict[Position, list[Move]]
) -> list[Move]:
    """What is left of the plan that applied before autoplay's latest moves, if it still works."""
    moves = session.cursor
    while moves and session.history[moves - 1].automatic:
        moves -= 1
    if moves == session.cursor:
        return []
    planned = seen_position(session.at(moves))
    return _repaired(session.game, kept.get(planned, []), planned, seen)


def _repaired(game: Game, line: list[Move], planned: Position, actual: Position) -> list[Move]:
    """A line for one position, played from another in which some cards have gone home early.

    Each move lifts the same card as before, or is left out if that has gone. Empty if one can't be.
    """
    moves = []
    for each in line:
        did, move = Effects(game, planned, each), each
        planned = did.after
        if did.cards:
            lifted = actual[did.source][len(did.left) :]
            if did.left.startswith(actual[did.source]):
                continue
            if lifted[:1] != did.cards[:1]:
                return []
            home = did.goes_home and move_home(game, actual, each.source)
            move = home or each._replace(cards=len(lifted))
        if game.refusal(actual, move):
            return []
        moves.append(move)
        if shows_unseen(actual := game.apply(actual, move)):
            break
    return moves
