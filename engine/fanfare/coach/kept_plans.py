"""Keeps fair lines and their goals between hints, so that following one needs no new search."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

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
from .fair_lines import tidied
from .reasons.fair import FairPlan, plan_along

Entry = TypeVar("Entry")

MOST_KEPT = 1000
"""Positions. The oldest are forgotten first."""


def kept_plan(session: Session, analysis: Analysis) -> Work[list[Move]]:
    """The fair plan here: the rest of a kept one if it applies, or else a new one, which is kept.

    A background job may run it ahead of the hint, and drop it at any step.
    """
    game, seen, kept = session.game, seen_position(session), analysis.fair_plans
    if seen not in kept:
        planned = _before_autoplay(session)
        line = _repaired(game, kept.get(planned, []), planned, seen) if planned else []
        line = line or (yield from tidied(game, seen, (yield from plan_from(game, seen))))
        _keep(kept, game, seen, line, lambda rest: rest)
    return list(kept[seen])


def kept_goal(session: Session, analysis: Analysis, line: list[Move]) -> FairPlan:
    """The goal that the hints are on their way to, or else a new one, with the line up to it."""
    game, seen, kept = session.game, seen_position(session), analysis.fair_goals
    plan = kept.get(seen)
    if not plan and (planned := _before_autoplay(session)) and (earlier := kept.get(planned)):
        moves = _repaired(game, earlier.moves, planned, seen)
        # If autoplay has made the last move, the goal is met.
        if moves and moves != _repaired(game, earlier.moves[:-1], planned, seen):
            plan = earlier._replace(moves=moves)
    if not plan or plan.moves != line[: len(plan.moves)]:
        plan = plan_along(game, seen, line)
    _keep(kept, game, seen, plan.moves, partial(FairPlan, plan.goal))
    return plan


def _keep(
    kept: dict[Position, Entry],
    game: Game,
    position: Position,
    line: list[Move],
    entry: Callable[[list[Move]], Entry],
) -> None:
    """Give each position along a line an entry, made from the rest of the line."""
    for count in range(len(line) or 1):
        position = game.apply(position, line[count - 1]) if count else position
        kept.pop(position, None)
        kept[position] = entry(line[count:])
    for old in list(kept)[:-MOST_KEPT]:
        del kept[old]


def _before_autoplay(session: Session) -> Position | None:
    """The seen position before autoplay's latest moves, if the last move was one."""
    moves = session.cursor
    while moves and session.history[moves - 1].automatic:
        moves -= 1
    return seen_position(session.at(moves)) if moves < session.cursor else None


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
