"""Grow and grade a bank of winnable deals, or only find its carried lines or its guided opening.

The deals on file stay, and the next that the solver wins fill the bank. A run that is cut short
carries on where it stopped.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, islice, pairwise
from math import inf
from random import Random
from statistics import mean

from fanfare.cli.survey import in_parallel
from fanfare.core.shuffle import LAST_DEAL
from fanfare.games import GAMES, find_game
from fanfare.library.banks import GRADES, bank, calendar, stored_solution
from fanfare.library.data_files import DATA, data_file
from fanfare.rules import Game
from fanfare.text.packed import pack

from ..setup import CACHE
from .grading import Measured, attempted, graded, measure
from .guides import choose_guide

SIZE = 900
SIZES = {"bristol": 3000, "ripple-fan": 2100, "spider-2": 300, "spider-4": 300}
QUICK = 3000
"""A banked deal that takes more positions carries its line, so that its first hint is quick."""
DAYS = 1461


def _write(name: str, lists: Mapping[str, list[int] | str]) -> None:
    lines = (f'"{key}": {json.dumps(deals, separators=(",", ":"))}' for key, deals in lists.items())
    (DATA / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    data_file.cache_clear()


def _slow_line(game_id: str, deals: list[int], index: int) -> str:
    """A line that is carried already stays, so it is never lost to a change of tuning."""
    game, deal = GAMES[game_id], deals[index]
    attempt = attempted(game, deal, QUICK)
    if attempt.verdict == "winnable":
        return ""
    moves = stored_solution(game, deal) or attempted(game, deal, inf).moves
    if not moves:
        sys.exit(f"{game.name} {deal} is banked, but the solver can't win it.")
    return pack(game, moves)


def carry_lines(game: Game, quick: set[int]) -> None:
    """For the bank as it is on disk, and the calendar. `quick` deals are known to need none."""
    deals = sorted(set(calendar(game)).union(*bank(game).values()) - quick)
    found = in_parallel(partial(_slow_line, game.id, deals), range(len(deals)))
    lines = {str(deal): line for deal, line in zip(deals, found, strict=True) if line}
    if lines:
        _write(f"{game.id}-lines", lines)
    else:
        (DATA / f"{game.id}-lines.json").unlink(missing_ok=True)
    print(f"{game.id}: {len(lines)} deals carry their line", flush=True)


def _measure_listed(game_id: str, deals: list[int], index: int) -> Measured | None:
    return measure(game_id, deals[index])


def _measure_after(game: Game, last: int) -> Iterator[Measured]:
    """Those on file above that number, and then whichever come next."""
    on_file = sorted(deal for deal in chain(*bank(game).values()) if deal > last)
    listed = in_parallel(partial(_measure_listed, game.id, on_file), range(len(on_file)))
    new = in_parallel(partial(measure, game.id), range(max([last, *on_file]) + 1, LAST_DEAL + 1))
    return filter(None, chain(listed, new))


def _measured(game: Game) -> list[Measured]:
    progress = CACHE / f"bank-{game.id}.jsonl"
    with progress.open("a+", buffering=1) as file:
        file.seek(0)
        deals = [Measured(*json.loads(line)) for line in file]
        following = _measure_after(game, deals[-1].deal if deals else 0)
        for each in islice(following, SIZES.get(game.id, SIZE) - len(deals)):
            deals.append(each)
            print(json.dumps(each), file=file)
    progress.unlink()
    return deals


def regenerate(game: Game) -> None:
    deals = _measured(game)
    grades = dict(zip(GRADES, graded(deals), strict=True))
    numbers = {grade: sorted(each.deal for each in got) for grade, got in grades.items()}
    _write(game.id, {key: [b - a for a, b in pairwise([0, *got])] for key, got in numbers.items()})
    for grade, got in grades.items():
        fresh, wide = mean(each.fresh_wins for each in got), mean(each.width for each in got)
        print(f"{game.id} {grade}: wins {fresh:.0%} of fresh tries, width {wide:.0%}", flush=True)

    # The deal of the day is a promise, so a game's calendar is written once and never again.
    if not calendar(game):
        days = [each.deal for each in deals]
        Random(game.id).shuffle(days)
        _write("daily", {**data_file("daily"), game.id: days[:DAYS]})
    carry_lines(game, {each.deal for each in deals if each.effort <= QUICK})


def main(arguments: list[str]) -> None:
    flags = {"--lines", "--guides"}.intersection(arguments)
    for game in map(find_game, [each for each in arguments if each not in flags] or GAMES):
        if not flags:
            regenerate(game)
        if "--lines" in flags:
            carry_lines(game, set())
        if "--guides" in flags or not flags:
            _write("guides", {**data_file("guides"), game.id: choose_guide(game)})
