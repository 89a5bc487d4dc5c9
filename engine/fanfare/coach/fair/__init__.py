"""Advice from the cards seen so far alone, in the games that hide some.

A player is handed only `seen_position`, so it cannot peek, and the same cards give the same move.
"""

from functools import reduce

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.seen import seen_at_the_time, seen_position
from ...play.session import Session
from ...rules import Game
from ...rules.effects import Effects
from ...rules.unknown import shows_unseen
from .clearing import ClearingPlayer
from .covered import with_stand_ins
from .draws import DrawPlayer
from .fallbacks import any_way_on, solved
from .general import GeneralPlayer
from .placing import PlacingPlayer
from .player import Player
from .runs import RunPlayer
from .tidying import TidyingPlayer

__all__ = ["fair_plan", "plan_from", "sensible"]

_PLAYERS: tuple[type[Player], ...] = (
    RunPlayer,
    DrawPlayer,
    PlacingPlayer,
    ClearingPlayer,
    TidyingPlayer,
    GeneralPlayer,
)


def fair_plan(session: Session) -> Work[list[Move]]:
    """The advised move, then those that it is for, up to the first that shows an unseen card
    or shuffles.

    It is empty if the game is won or proven lost, or no way forward is in sight.
    """
    return plan_from(session.game, seen_position(session))


def plan_from(game: Game, position: Position) -> Work[list[Move]]:
    """The same from a seen position."""
    if game.won(position) or shows_unseen(position):
        return []
    result = yield from solved(game, position)
    if result.verdict != "unknown":
        return result.moves
    line = yield from _player(game).plan(with_stand_ins(game, position))
    line = line or (yield from any_way_on(game, position))
    for count, move in enumerate(line, 1):
        did = Effects(game, position, move)
        if did.shuffles or shows_unseen(position := did.after):
            return line[:count]
    return line


def sensible(session: Session, move: Move) -> Work[bool]:
    """Whether the move is legal, and about as good as the advised one on what can be seen."""
    game, player = session.game, _player(session.game)
    position = seen_at_the_time(session)
    if game.refusal(position, move):
        return False
    line = yield from plan_from(game, position)
    if _can_lead(game, position, move, line):
        return True
    return (yield from player.approves(position, move))


def _can_lead(game: Game, position: Position, move: Move, line: list[Move]) -> bool:
    """Whether the line has the move, and comes to the same position with that one made first."""
    if move not in line:
        return False
    at, reordered = line.index(move), position
    for each in (move, *line[:at]):
        if game.refusal(reordered, each):
            return False
        reordered = game.apply(reordered, each)
    return reordered == reduce(game.apply, line[: at + 1], position)


def _player(game: Game) -> Player:
    return next(kind for kind in _PLAYERS if kind.covers(game))(game)
