"""Top up each game's puzzles, or give those on file their themes and ratings again.

A link to a puzzle is a promise, so those on file are kept. The file is written after each find,
and a run that is stopped carries on from there.
"""

import gc
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, count

from fanfare.cli.workers import in_parallel
from fanfare.games import GAMES
from fanfare.library.banks import bank
from fanfare.rules import Game

from . import entries
from .entries import Entry
from .finding import find
from .plans import PLANS, Plan
from .rating import rated

SHARE = 0.55
"""Of the puzzles that have their plan's feature. Below it, no others are looked for."""


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {times}" for name, times in (+counts).most_common())


def _deals_left(game: Game, plan: Plan, puzzles: list[Entry]) -> Iterator[int]:
    """Those after the last find. The banked ones come first, as they are known to be winnable."""
    banked = [deal for grade in plan.grades for deal in bank(game).get(grade, ())]
    found = {each.deal for each in puzzles if not each.is_daily}
    last = max((at for at, deal in enumerate(banked) if deal in found), default=-1)
    deals = chain(banked[last + 1 :], count(max([0, *banked, *found]) + 1))
    taken = {each.deal for each in puzzles}
    return (deal for deal in deals if deal not in taken)


def top_up(game: Game, plan: Plan) -> None:
    puzzles, faults = entries.read(game), Counter[str]()
    deals = _deals_left(game, plan, puzzles)
    while len(puzzles) < plan.size:
        is_short = sum(plan.is_wanted(game, p.position) for p in puzzles) <= SHARE * len(puzzles)
        now = plan if is_short else plan._replace(feature=None)
        if entry := find(game, next(deals), now, Counter(p.themes[0] for p in puzzles), faults):
            puzzles.append(entry)
            entries.write(game, puzzles)
    print(f"{game.id}: thrown out: {_tally(faults)}")


def _regenerate(game_ids: list[str], rate: bool, index: int) -> None:
    gc.set_threshold(100_000)  # Looking for cycles as often as usual takes a sixth of the time.
    game = GAMES[game_ids[index]]
    if rate:
        entries.write(game, map(rated, entries.read(game)))
    else:
        top_up(game, PLANS[game.id])
    themes = Counter(each.themes[0] for each in entries.read(game))
    print(f"{game.id}: {themes.total()} puzzles: {_tally(themes)}", flush=True)


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("puzzles", description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, every game that has puzzles")
    parser.add_argument("--rate", action="store_true", help="only give themes and ratings again")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    options = parser.parse_args(arguments)
    if others := [each for each in options.games if each not in PLANS]:
        parser.error(f"{others[0]} has no puzzles. Choose from {', '.join(PLANS)}.")
    games = options.games or list(PLANS)
    work = partial(_regenerate, games, options.rate)
    list(in_parallel(work, range(len(games)), options.jobs))
