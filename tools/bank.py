"""Regenerate a bank of winnable deals, or only the lines that it carries.

The same code always gives the same result.
"""

import json
import sys
from collections.abc import Mapping
from functools import partial
from itertools import islice
from math import inf
from random import Random
from statistics import median
from typing import NamedTuple

from fanfare.cli.survey import in_parallel
from fanfare.core.position import Position
from fanfare.core.shuffle import LAST_DEAL
from fanfare.games import GAMES, find_game
from fanfare.library.banks import DATA, GRADES, calendar, carried_line
from fanfare.rules import Game
from fanfare.solver import Attempt
from fanfare.solver.lines import positions_along
from fanfare.solver.models import Model, model_for
from fanfare.solver.pruning import NO_PRUNING

SIZE = 600
SIZES = {"ripple-fan": 2100, "spider-2": 240, "spider-4": 240}
EFFORT = 15_000
"""Positions that a new deal may take to solve."""
QUICK = 3000
"""A banked deal that takes more positions carries its line, so that its first hint is quick."""
DAYS = 1461
TRIES, CHECKPOINTS, TRIES_AT_CHECKPOINT = 20, 8, 3


class Measured(NamedTuple):
    deal: int
    from_start: int
    """How many of its tries the simple player wins."""
    along_line: int
    """How many it wins when it takes over at points along the solution."""
    effort: int
    """How many positions the solver looked at."""


def simple_player_wins(model: Model, position: Position, random: Random) -> bool:
    """Look one move ahead, roughly. Never repeat a position, and deal when getting nowhere."""
    key = model.key(position)
    seen, best, stalled = {key}, None, 0
    for _ in range(400):
        if model.won(key):
            return True
        fresh = [child for child in model.children(key) if child[0] not in seen]
        deals = [child for child in fresh if model.stock and child[0][-1] != key[-1]]
        if deals and stalled > 3:
            fresh, best = deals, None
        if not fresh or stalled > 40:
            return False
        key, cost, _ = min(fresh, key=lambda child: child[1] + random.random() * 30)
        seen.add(key)
        best, stalled = (cost, 0) if best is None or cost < best else (best, stalled + 1)
    return False


def attempted(game: Game, deal: int, effort: float) -> Attempt:
    attempt = Attempt(game, game.deal(deal))
    for _ in attempt.work():
        if attempt.expanded > effort and attempt.verdict == "unknown":
            break
    return attempt


def measure(game_id: str, deal: int) -> Measured | None:
    game = GAMES[game_id]
    start, attempt = game.deal(deal), attempted(game, deal, EFFORT)
    if attempt.verdict != "winnable":
        return None
    line = positions_along(game, start, attempt.moves)
    model, random = model_for(game, start, pruning=NO_PRUNING), Random(deal)
    takeovers = [line[len(line) * (i + 1) // (CHECKPOINTS + 2)] for i in range(CHECKPOINTS)]
    return Measured(
        deal,
        sum(simple_player_wins(model, start, random) for _ in range(TRIES)),
        sum(simple_player_wins(model, each, random) for each in takeovers * TRIES_AT_CHECKPOINT),
        attempt.expanded,
    )


def graded(deals: list[Measured]) -> list[list[Measured]]:
    """Easy is the third that the simple player wins most. The rest split by the second measure.

    Where the simple player does equally well, the deal that the solver won sooner is the easier.
    """
    third = len(deals) // 3
    ranked = sorted(deals, key=lambda each: (-each.from_start, -each.along_line, each.effort))
    rest = sorted(
        ranked[third:], key=lambda each: (-each.along_line, -each.from_start, each.effort)
    )
    return [ranked[:third], rest[:third], rest[third:]]


def _write(name: str, lists: Mapping[str, list[int] | str]) -> None:
    lines = (f'"{key}": {json.dumps(deals, separators=(",", ":"))}' for key, deals in lists.items())
    (DATA / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _slow_line(game_id: str, deals: list[int], index: int) -> str:
    """A line that is carried already stays, so it is never lost to a change of tuning."""
    game, deal = GAMES[game_id], deals[index]
    attempt = attempted(game, deal, QUICK)
    if attempt.verdict == "winnable":
        return ""
    moves = carried_line(game, deal) or attempted(game, deal, inf).moves
    if not moves:
        sys.exit(f"{game.name} {deal} is banked, but the solver can't win it.")
    return " ".join(map(str, moves))


def carry_lines(game_id: str) -> None:
    """For the bank as it is on disk, and the calendar."""
    game = find_game(game_id)
    banked = json.loads((DATA / f"{game.id}.json").read_text())
    deals = sorted(set(calendar(game)).union(*banked.values()))
    found = in_parallel(partial(_slow_line, game.id, deals), range(len(deals)))
    lines = {str(deal): line for deal, line in zip(deals, found, strict=True) if line}
    if lines:
        _write(f"{game.id}-lines", lines)
    else:
        (DATA / f"{game.id}-lines.json").unlink(missing_ok=True)
    print(f"{game.id}: {len(lines)} of {len(deals):,} deals carry their line", flush=True)


def regenerate(game_id: str) -> None:
    size = SIZES.get(find_game(game_id).id, SIZE)
    measured = in_parallel(partial(measure, game_id), range(1, LAST_DEAL + 1))
    deals = list(islice(filter(None, measured), size))
    grades = dict(zip(GRADES, graded(deals), strict=True))
    _write(game_id, {grade: sorted(each.deal for each in got) for grade, got in grades.items()})
    for grade, got in grades.items():
        start = sum(each.from_start for each in got) / len(got) / TRIES
        along = sum(each.along_line for each in got) / len(got) / CHECKPOINTS / TRIES_AT_CHECKPOINT
        effort = median(each.effort for each in got)
        print(
            f"{game_id} {grade}: wins {start:.0%}, {along:.0%} along the line, effort {effort:,.0f}"
        )

    # The deal of the day is a promise, so a game's calendar is written once and never again.
    path = DATA / "daily.json"
    calendars = json.loads(path.read_text()) if path.exists() else {}
    if game_id not in calendars:
        days = [each.deal for each in deals]
        Random(game_id).shuffle(days)
        _write("daily", {**calendars, game_id: days[:DAYS]})


def main(arguments: list[str]) -> None:
    for game_id in [each for each in arguments if each != "--lines"] or GAMES:
        if "--lines" not in arguments:
            regenerate(game_id)
        carry_lines(game_id)


if __name__ == "__main__":
    main(sys.argv[1:])
