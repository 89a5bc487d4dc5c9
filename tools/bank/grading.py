"""Grades a winnable deal by how often a simulated player wins it, and how narrow its win is."""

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
from fanfare.text.compact_lines import pack_line

from .players import Skill, player_for

NODE_BUDGET = 15_000
"""Positions that a new deal may take to solve."""
QUICK = 3000
"""A banked deal that takes more has its solution stored, so that its first hint is quick."""
_DEVIATIONS, _TEMPTING = 8, 3
_RECOVERY = 25
"""Steps of the solver, each of about 16 positions, to find a win again after a deviation."""


class Measured(NamedTuple):
    """What is known of a winnable deal, for grading it."""

    deal: int
    wins: float
    """The share of its tries that the player wins, with any credit for near misses."""
    width: float
    """The share of deviations from the solution after which a win is soon found again."""
    nodes: int
    """How many positions the solver looked at."""
    fresh_wins: float
    """Of further tries, which have no say in the grade, and so can test it."""
    solution: str = ""
    """The packed win, if it is slow to find."""


def searched(game: Game, position: Position, node_budget: float) -> Portfolio:
    """A search that has run until its verdict, or until it has expanded that many positions."""
    search = Portfolio(game, position)
    for _ in search.work():
        if search.expanded > node_budget and search.verdict == "unknown":
            break
    return search


def width(game: Game, deal: int, moves: list[Move], random: Random) -> float:
    """How forgiving a win is: the share of natural deviations from it that still soon win."""
    line = positions_along(game, game.deal(deal), moves)
    model = model_for(game, line[0])
    keys = list(map(model.exact_key, line))

    def recovers(at: int) -> bool:
        others = (game.apply(line[at], move) for move in natural_moves(game, line[at], model))
        tempting = list(
            islice((o for o in others if model.exact_key(o) != keys[at + 1]), _TEMPTING)
        )
        if not tempting or reversible(model, line[at], after := random.choice(tempting)):
            return True
        search = Portfolio(game, after, goals=set(keys))
        for _ in islice(search.work(), _RECOVERY):
            if search.verdict != "unknown":
                break
        return search.verdict == "winnable"

    # The last quarter of a win is mostly cards going up.
    places = [len(moves) * 3 * i // (4 * _DEVIATIONS) for i in range(_DEVIATIONS)]
    return sum(map(recovers, places)) / _DEVIATIONS


def measure(
    game_id: str, skill: Skill, deal: int, node_budget: float = NODE_BUDGET
) -> Measured | None:
    """Measure a deal for grading. None if the solver does not win it within that budget."""
    game, random = GAMES[game_id], Random(deal)
    moves, expanded = stored_solution(game, deal), NODE_BUDGET
    if not moves:
        search = searched(game, game.deal(deal), node_budget)
        if search.verdict != "winnable":
            return None
        moves, expanded = search.moves, search.expanded
    player = player_for(game, game.deal(deal), skill, random)
    wins = sum(player.result() for _ in range(skill.tries)) / skill.tries
    wide, fresh = width(game, deal, moves, random), skill.tries // 3
    solution = pack_line(game, game.deal(deal), moves) if expanded > QUICK else ""
    fresh_wins = sum(player.wins() for _ in range(fresh)) / fresh
    return Measured(deal, wins, wide, expanded, fresh_wins, solution)


def graded(deals: list[Measured]) -> list[list[Measured]]:
    """Split deals in thirds, easy first. Wins count twice as much as width; nodes break ties."""
    ranked = sorted(deals, key=lambda each: (-2 * each.wins - each.width, each.nodes, each.deal))
    third = len(deals) // 3
    return [ranked[:third], ranked[third : 2 * third], ranked[2 * third :]]
