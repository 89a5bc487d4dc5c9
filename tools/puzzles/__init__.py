"""Top up each game's puzzles, or give those on file their themes and ratings again.

A link to a puzzle is a promise, so those on file are kept. The file is written after each find,
and a run that is stopped carries on from there.
"""

import gc
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain, count

from fanfare.cli.workers import in_parallel
from fanfare.core.position import Position
from fanfare.games import GAMES
from fanfare.library.banks import bank
from fanfare.rules import Game

from . import entries
from .entries import Entry
from .finding import find
from .rating import rated

_WITH_CARDS_SHOWN = "klondike-1 klondike-3 spider-1 spider-2 spider-4 yukon pyramid tripeaks"
SIZES = {
    **{game.id: 100 for game in GAMES.values() if not game.hides_cards},
    **dict.fromkeys(_WITH_CARDS_SHOWN.split(), 100),
    **dict.fromkeys(("ripple-fan-redeal", "cruel", "shamrocks", "bakers-dozen"), 160),
    **dict.fromkeys(("bristol", "ripple-fan", "freecell"), 400),
}
FEATURES: dict[str, Callable[[Game, Position], bool]] = {
    "bristol": lambda game, position: bool(game.layout.stock(position)),
    "freecell": lambda game, position: not all(position[i] for i in game.layout.cells),
}
"""What over half of a game's puzzles have: cards in the stock, or a free cell."""
SHARE = 0.55


def _wanted(game: Game, puzzles: list[Entry]) -> Callable[[Position], bool]:
    has = FEATURES.get(game.id)
    if has and sum(has(game, each.position) for each in puzzles) < SHARE * len(puzzles):
        return partial(has, game)
    return lambda position: True


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {times}" for name, times in (+counts).most_common())


def top_up(game: Game, size: int) -> None:
    """The banked deals come first, since they are known to be winnable."""
    puzzles, faults = entries.read(game), Counter[str]()
    banked = sorted(chain(*bank(game).values()))
    taken = {each.deal for each in puzzles}
    last = max((each.deal for each in puzzles if not each.is_daily), default=0)
    for deal in chain(banked, count(max(banked, default=0) + 1)):
        if len(puzzles) >= size:
            break
        if deal > last and deal not in taken:
            themes = Counter(each.themes[0] for each in puzzles)
            if entry := find(game, deal, themes, _wanted(game, puzzles), faults):
                puzzles.append(entry)
                entries.write(game, puzzles)
    print(f"{game.id}: thrown out: {_tally(faults)}")


def _regenerate(game_ids: list[str], rate: bool, index: int) -> None:
    gc.set_threshold(100_000)  # Looking for cycles as often as usual takes a sixth of the time.
    game = GAMES[game_ids[index]]
    if rate:
        entries.write(game, map(rated, entries.read(game)))
    else:
        top_up(game, SIZES[game.id])
    themes = Counter(each.themes[0] for each in entries.read(game))
    print(f"{game.id}: {themes.total()} puzzles: {_tally(themes)}", flush=True)


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("puzzles", description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, every game that has puzzles")
    parser.add_argument("--rate", action="store_true", help="only give themes and ratings again")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    options = parser.parse_args(arguments)
    if others := [each for each in options.games if each not in SIZES]:
        parser.error(f"{others[0]} has no puzzles. Choose from {', '.join(SIZES)}.")
    games = options.games or list(SIZES)
    work = partial(_regenerate, games, options.rate)
    list(in_parallel(work, range(len(games)), options.jobs))
