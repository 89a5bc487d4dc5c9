"""Finds par: a short win from the deal, to set beside the player's. It may not be optimal."""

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
_MOVE_COSTS = ((5, None), (30, None), (15, 2), (40, 2))
"""For each further search: what it adds to the cost of a move, and any other `stages`."""


def shortest_win(won: Session) -> Work[list[Move]]:
    """The shortest of several searches' wins, or else the player's own without its detours."""
    game, start = won.game, won.start
    if moves := (yield from searched_win(game, start)):
        return moves
    moves = [entry.move for entry in won.history[: won.cursor]]
    yield from shorten(game, start, moves)
    return moves


def searched_win(game: Game, start: Position) -> Work[list[Move]]:
    """The shortest of several searches' wins, or no moves if none of them wins."""
    wins = [(yield from _first_win(game, start))]
    usual = weights_for(game)[0]
    for step, stages in _MOVE_COSTS:
        weights = usual._replace(step=usual.step + step, stages=stages or usual.stages)
        wins.append((yield from _weighted_win(game, start, weights)))
    return min(filter(None, wins), key=len, default=[])


def _first_win(game: Game, start: Position) -> Work[list[Move]]:
    portfolio = Portfolio(game, start)
    for _ in portfolio.work():
        if portfolio.verdict == "unknown" and portfolio.expanded > _FIRST_WIN:
            break
        yield
    yield from portfolio.release()
    return portfolio.moves


def _weighted_win(game: Game, start: Position, weights: Weights) -> Work[list[Move]]:
    model = model_for(game, start, weights)
    search, left = Search(model), _SHORTER_WIN
    while left > 0 and not (search.path or search.exhausted or search.full):
        left -= search.advance(model.stride)
        yield
    moves = yield from moves_along(model, start, search.path or [])
    yield from search.release()
    if moves:
        yield from shorten(game, start, moves)
    return moves
