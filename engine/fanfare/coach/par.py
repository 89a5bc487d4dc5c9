"""A short win from the deal, to set beside the player's. Nothing proves it the shortest."""

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..rules import Game
from ..solver import Portfolio
from ..solver.heuristics import Weights, weights_for
from ..solver.models import model_for
from ..solver.search import Search
from ..solver.solutions import moves_along, shorten

# Limits are in positions and not seconds, so that a deal has the same par for everybody.
_FIRST_WIN, _SHORTER_WIN = 20_000, 4000
_THRIFTS = ((5, None), (30, None), (15, 2), (40, 2))
"""For each further search: what it adds to the cost of a move, and any other `stages`."""


def shortest_win(won: Session) -> Work[list[Move]]:
    """Where the solver wins nothing, it is the player's own win without its detours."""
    game, start = won.game, won.start
    wins = [(yield from _first_win(game, start))]
    usual = weights_for(game)[0]
    for step, stages in _THRIFTS:
        ordering = usual._replace(step=usual.step + step, stages=stages or usual.stages)
        wins.append((yield from _thrifty_win(game, start, ordering)))
    if any(wins):
        return min(filter(None, wins), key=len)
    moves = [entry.move for entry in won.history[: won.cursor]]
    yield from shorten(game, start, moves)
    return moves


def _first_win(game: Game, start: Position) -> Work[list[Move]]:
    attempt = Portfolio(game, start)
    for _ in attempt.work():
        if attempt.verdict == "unknown" and attempt.expanded > _FIRST_WIN:
            break
        yield
    yield from attempt.release()
    return attempt.moves


def _thrifty_win(game: Game, start: Position, ordering: Weights) -> Work[list[Move]]:
    model = model_for(game, start, ordering)
    search, left = Search(model), _SHORTER_WIN
    while left > 0 and not (search.path or search.exhausted or search.full):
        left -= search.advance(model.stride)
        yield
    moves = yield from moves_along(model, start, search.path or [])
    yield from search.release()
    if moves:
        yield from shorten(game, start, moves)
    return moves
