"""Builds a game's bank of graded winnable deals, their stored solutions and its daily deals."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise
from math import inf
from random import Random
from statistics import mean
from typing import Any

from fanfare.cli.workers import in_parallel
from fanfare.core.shuffle import LAST_DEAL
from fanfare.games import GAMES
from fanfare.library.banks import GRADES, bank, calendar, stored_solution
from fanfare.library.data_files import data_file
from fanfare.rules import Game
from fanfare.text.compact_lines import pack_line

from ..data_writing import resumed, write_data
from .grading import QUICK, Measured, graded, measure, searched
from .players import Skill
from .skills import calibrated

SMALLEST = 240
"""Deals in a full-size bank or list of daily deals. Anything smaller is from a trial run."""
DAYS = 1461
"""The most daily deals, which is four years of them."""


def banked(game: Game) -> list[int]:
    """The deals of every grade, in order."""
    return sorted(chain(*bank(game).values()))


def _slow_solution(game_id: str, deals: list[int], index: int) -> str:
    """A packed win for a deal that is slow to solve, or nothing for a quick one.

    A solution that is already stored is kept, so that a change of weights can't lose it.
    """
    game, deal = GAMES[game_id], deals[index]
    if searched(game, game.deal(deal), QUICK).verdict == "winnable":
        return ""
    moves = stored_solution(game, deal) or searched(game, game.deal(deal), inf).moves
    if not moves:
        sys.exit(f"{game.name} {deal} is banked, but the solver can't win it.")
    return pack_line(game, game.deal(deal), moves)


def store_solutions(game: Game, jobs: int | None = None) -> None:
    """Work out again which banked and daily deals need a stored solution, as the solver is now."""
    deals = sorted({*calendar(game), *banked(game)})
    solution = partial(_slow_solution, game.id, deals)

    def more(done: list[str]) -> Iterator[str]:
        return in_parallel(solution, range(len(done), len(deals)), jobs)

    with resumed(game, f"solutions-{len(deals)}", more) as found:
        solutions = {str(deal): moves for deal, moves in zip(deals, found, strict=True) if moves}
        write_data(f"{game.id}-lines", solutions)
    print(f"{game.id}: {len(solutions)} deals have a stored solution", flush=True)


def _measure_banked(game_id: str, skill: Skill, deals: list[int], index: int) -> Measured | None:
    return measure(game_id, skill, deals[index], node_budget=inf)


def _measure_after(game: Game, skill: Skill, last: int, jobs: int | None) -> Iterator[Measured]:
    """Measure the banked deals above `last`, and then each later deal that the solver soon wins."""
    kept = [deal for deal in banked(game) if deal > last]
    later = range(max([last, *kept]) + 1, LAST_DEAL + 1)
    old = in_parallel(partial(_measure_banked, game.id, skill, kept), range(len(kept)), jobs)
    return filter(None, chain(old, in_parallel(partial(measure, game.id, skill), later, jobs)))


def regenerate(game: Game, size: int, jobs: int | None = None) -> None:
    """Grade the banked deals again, with as many new ones as bring them up to `size`."""
    skill = calibrated(game, keep=size >= SMALLEST)
    print(f"{game.id}: grading {size} deals with {skill}", flush=True)

    def more(done: list[Any]) -> Iterator[Measured]:
        last = Measured(*done[-1]).deal if done else 0
        return islice(_measure_after(game, skill, last, jobs), size - len(done))

    with resumed(game, f"bank-{size}", more) as results:
        _write(game, [Measured(*each) for each in results])


def _write(game: Game, deals: list[Measured]) -> None:
    """Write the bank last, since its presence says that this step is done."""
    solutions = {str(each.deal): each.solution for each in deals if each.solution}
    write_data(f"{game.id}-lines", {**data_file(f"{game.id}-lines"), **solutions})
    # Players' links and results rest on the daily deals, so a full-size list is never rewritten.
    if len(calendar(game)) < SMALLEST:
        days = [each.deal for each in deals]
        Random(game.id).shuffle(days)
        write_data(f"{game.id}-daily", {"deals": days[:DAYS]})
    differences = {}
    for grade, got in zip(GRADES, graded(deals), strict=True):
        differences[grade] = [b - a for a, b in pairwise([0, *sorted(each.deal for each in got)])]
        fresh, wide = mean(each.fresh_wins for each in got), mean(each.width for each in got)
        print(f"{game.id} {grade}: wins {fresh:.0%} of fresh tries, width {wide:.0%}", flush=True)
    write_data(game.id, differences)
