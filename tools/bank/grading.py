"""How hard a winnable deal is: how often a player wins it, and how narrow the way to the win is."""

from itertools import islice
from random import Random
from typing import NamedTuple

from fanfare.coach.natural import natural_moves
from fanfare.coach.options import reversible
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.games import GAMES
from fanfare.library.banks import stored_solution
from fanfare.rules import Game
from fanfare.solver import Portfolio
from fanfare.solver.models import model_for
from fanfare.solver.solutions import positions_along

from .players import Player

EFFORT = 15_000
"""Positions that a new deal may take to solve."""
_SIDESTEPS, _TEMPTING = 8, 3
_RECOVERY = 25
"""Steps of the solver, each of about 16 positions, to find a win again after a sidestep."""


class Measured(NamedTuple):
    deal: int
    wins: float
    """The share of its tries that the player wins."""
    width: float
    """The share of sidesteps from the solution after which a win is soon found again."""
    effort: int
    """How many positions the solver looked at."""
    fresh_wins: float
    """Of further tries, which have no say in the grade, and so can test it."""


def attempted(game: Game, deal: int, effort: float) -> Portfolio:
    return attempted_from(game, game.deal(deal), effort)


def attempted_from(game: Game, position: Position, effort: float) -> Portfolio:
    attempt = Portfolio(game, position)
    for _ in attempt.work():
        if attempt.expanded > effort and attempt.verdict == "unknown":
            break
    return attempt


def width(game: Game, deal: int, moves: list[Move], random: Random) -> float:
    """At even places along the line, it makes another of the most natural moves."""
    line = positions_along(game, game.deal(deal), moves)
    model = model_for(game, line[0])
    keys = list(map(model.exact_key, line))

    def recovers(at: int) -> bool:
        others = (game.apply(line[at], move) for move in natural_moves(game, line[at]))
        tempting = list(
            islice((o for o in others if model.exact_key(o) != keys[at + 1]), _TEMPTING)
        )
        if not tempting or reversible(model, line[at], after := random.choice(tempting)):
            return True
        attempt = Portfolio(game, after, goals=set(keys))
        for _ in islice(attempt.work(), _RECOVERY):
            if attempt.verdict != "unknown":
                break
        return attempt.verdict == "winnable"

    # The last quarter of a win is mostly cards going up.
    places = [len(moves) * 3 * i // (4 * _SIDESTEPS) for i in range(_SIDESTEPS)]
    return sum(map(recovers, places)) / _SIDESTEPS


def measure(game_id: str, deal: int) -> Measured | None:
    """None if the solver does not soon win it."""
    game, random = GAMES[game_id], Random(deal)
    moves, effort = stored_solution(game, deal), EFFORT
    if not moves:
        attempt = attempted(game, deal, EFFORT)
        if attempt.verdict != "winnable":
            return None
        moves, effort = attempt.moves, attempt.expanded
    player = Player(game, game.deal(deal), random)
    tries = player.skill.tries

    def share(tries: int) -> float:
        return sum(player.wins() for _ in range(tries)) / tries

    return Measured(deal, share(tries), width(game, deal, moves, random), effort, share(tries // 3))


def graded(deals: list[Measured]) -> list[list[Measured]]:
    """In thirds, from easy to hard. Wins count twice as much as width, and effort breaks ties."""
    ranked = sorted(deals, key=lambda each: (-2 * each.wins - each.width, each.effort, each.deal))
    third = len(deals) // 3
    return [ranked[:third], ranked[third : 2 * third], ranked[2 * third :]]
