"""Regenerate the puzzles. The same code always gives the same result.

A link to a puzzle is a promise, so those on file are proven again and kept, and only topped up and
put in order. A search that is stopped carries on from where it was.
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter

from fanfare.games import GAMES
from fanfare.library.data_files import DATA
from fanfare.library.puzzles import puzzles_for
from fanfare.rules import Game
from fanfare.text.packed import pack

from . import choosing
from .rating import Rated, rate
from .searching import cache_of, candidates

OPEN = [game.id for game in GAMES.values() if not game.hides_cards]


def _kept(game: Game) -> list[Rated]:
    kept = []
    for puzzle in puzzles_for(game):
        # Its proofs may have become slower since it was chosen.
        rated = rate(game, puzzle.deal, puzzle.moves, node_budget=1_000_000)
        if not rated:
            sys.exit(f"{game.name} {puzzle.deal} is on file, but is not proven to be a puzzle.")
        if rated.fault:
            print(f"{game.id}: {puzzle.deal} is kept, though {rated.fault}")
        kept.append(rated)
    return kept


def _write(game: Game, puzzles: list[Rated]) -> None:
    entries = {
        puzzle.deal: f"{pack(game, puzzle.moves)} {pack(game, puzzle.proven.right.moves)}"
        for puzzle in sorted(puzzles, key=lambda each: (each.hardness, each.deal))
    }
    (DATA / f"{game.id}-puzzles.json").write_text(json.dumps(entries, indent=0) + "\n")


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def regenerate(game: Game, fresh: bool = False, jobs: int | None = None) -> None:
    if fresh:
        cache_of(game).unlink(missing_ok=True)
    puzzles = [] if fresh else _kept(game)
    if len(puzzles) < choosing.SIZE:
        puzzles, faults = choosing.top_up(game, puzzles, candidates(game, jobs))
        print(f"{game.id}: thrown out: {_tally(faults)}")
    _write(game, puzzles)
    explained = sum(None not in puzzle.losses for puzzle in puzzles)
    print(f"{game.id}: {len(puzzles)} puzzles, {explained} with every wrong move explained")
    print(f"{game.id}: answers: {_tally(Counter(each.sort for each in puzzles))}", flush=True)


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("puzzles", description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, every game that hides no card")
    parser.add_argument("--fresh", action="store_true", help="keep nothing, which breaks links")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    options = parser.parse_args(arguments)
    if others := [each for each in options.games if each not in OPEN]:
        parser.error(f"{others[0]} has no puzzles. Choose from {', '.join(OPEN)}.")
    for game_id in options.games or OPEN:
        regenerate(GAMES[game_id], options.fresh, options.jobs)
