"""Finds par: a short win from the deal, to set beside the player's. It may not be optimal."""

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..rules import Game
from ..solver import Portfolio, short_wins
from ..solver.heuristics import Weights, weights_for
from ..solver.models import model_for
from ..solver.search import Search
from ..solver.solutions import moves_along, positions_along, shorten

# Limits are in positions and not seconds, so that a deal has the same par for everybody.
_FIRST_WIN, _SHORTER_WIN = 20_000, 4000
_MOVE_COSTS = ((5, None), (30, None), (15, 2), (40, 2))
"""For each further search: what it adds to the cost of a move, and any other `stages`."""
_WIDTH, _WIDTH_WITH_STOCK, _WIDTH_LATER = 600, 350, 100


def shortest_win(won: Session) -> Work[list[Move]]:
    """The par of a game that the player has won."""
    return par_of(won.game, won.start, [entry.move for entry in won.history[: won.cursor]])


def par_of(game: Game, start: Position, known: list[Move]) -> Work[list[Move]]:
    """The shortest of several searches' wins, or else any `known` one without its detours."""
    if moves := (yield from searched_win(game, start)):
        return moves
    if moves := known.copy():
        yield from shorten(game, start, moves)
    return moves


def searched_win(game: Game, start: Position) -> Work[list[Move]]:
    """The shortest of several searches' wins, or no moves if none of them wins."""
    if short_wins.covers(game):
        width = _WIDTH_WITH_STOCK if game.stock else _WIDTH
        moves = yield from short_wins.short_win(game, start, width)
        return moves or (yield from _with_short_ending(game, start))
    wins = [(yield from _first_win(game, start))]
    usual = weights_for(game)[0]
    for step, stages in _MOVE_COSTS:
        weights = usual._replace(step=usual.step + step, stages=stages or usual.stages)
        wins.append((yield from _weighted_win(game, start, weights)))
    return min(filter(None, wins), key=len, default=[])


def _with_short_ending(game: Game, start: Position) -> Work[list[Move]]:
    """A beam misses a narrow opening, so start one from points along the solver's win."""
    moves = yield from _first_win(game, start)
    wins, line = [moves], positions_along(game, start, moves)
    for kept in (len(moves) * sixths // 6 for sixths in (1, 2, 3) if moves):
        if ending := (yield from short_wins.short_win(game, line[kept], _WIDTH_LATER)):
            wins.append(moves[:kept] + ending)
    return min(wins, key=len)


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
