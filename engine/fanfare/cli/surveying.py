"""The `survey` command: it solves a range of deals, shows progress, and writes the rows."""

import argparse
import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import TextIOWrapper
from pathlib import Path
from time import monotonic
from typing import get_args

from ..core.shuffle import deal_number
from ..errors import BadDeal, FanfareError
from ..games import find_game
from ..solver import Verdict
from ..surveys import Row
from .console import as_bad_input, standard_output, tell
from .output import Csv, Json, rewrite, to_file, to_stream
from .resuming import finished_rows
from .workers import survey_in_parallel

_MOST_JOBS = 61 if sys.platform == "win32" else 256


def _with_progress(rows: Iterator[Row], earlier: Sequence[Row], total: int) -> Iterator[Row]:
    end, pause = ("\r", 0.2) if sys.stderr and sys.stderr.isatty() else ("\n", 5)
    counts = Counter(row.verdict for row in earlier)
    shown = monotonic()
    for done, row in enumerate(rows, len(earlier) + 1):
        counts[row.verdict] += 1
        if monotonic() > shown + pause or done == total:
            shown = monotonic()
            tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in get_args(Verdict))
            tell(f"{done:,}/{total:,}: {tally}", "\n" if done == total else end)
        yield row


def _resumed(output: str | None, form: Csv | Json, game_id: str, deals: range) -> list[Row]:
    """The rows that the file has already. It is left in the form that the command writes."""
    if not output:
        raise FanfareError("--resume needs the survey’s file: give --output FILE.")
    with as_bad_input(output):
        done = finished_rows(Path(output), isinstance(form, Json), game_id, deals)
    if done:
        rewrite(Path(output), form, done)
        tell(f"{output} already has {len(done):,} of {len(deals):,} deals.")
    return done


def _write(output: str, form: Csv | Json, rows: Iterator[Row], done: Sequence[Row]) -> None:
    with as_bad_input(output):
        file = open(output, "r+b" if done else "wb", buffering=0)  # noqa: SIM115
    with file:
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            to_file(file, form, rows, done)
        else:
            with TextIOWrapper(file, "utf-8", newline="") as stream:
                to_stream(stream, form, rows)


def run(args: argparse.Namespace) -> int:
    game_id = find_game(args.game).id
    deals = range(deal_number(args.first), deal_number(args.last) + 1)
    if not deals:
        raise BadDeal("FIRST must not be above LAST.")
    jobs = args.jobs and int(min(max(args.jobs, 1), _MOST_JOBS))
    as_json = (args.format or (args.output or "").lower().rpartition(".")[2]) == "json"
    form = Json(game_id) if as_json else Csv()
    done = _resumed(args.output, form, game_id, deals) if args.resume else []
    with closing(survey_in_parallel(game_id, deals[len(done) :], args.seconds, jobs)) as solved:
        rows = _with_progress(solved, done, len(deals))
        if args.output:
            _write(args.output, form, rows, done)
        else:
            to_stream(standard_output(), form, rows)
    return 0
