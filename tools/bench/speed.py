"""Looks for a slowdown: the solver's counts and total times, beside the latest release's."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from fanfare import GAMES

from ..setup import ROOT
from .solver import Case, cases

RELEASE = "13c8212"
Timing: TypeAlias = tuple[bool, float]
"""Whether a position was decided, and in how many seconds."""


@contextmanager
def _solver(engine: Path) -> Iterator[Callable[[Case], Timing]]:
    """Times cases in a process that has that engine."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("timing.py"))]
    environment = {**os.environ, "PYTHONPATH": str(engine)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:

        def timing(case: Case) -> Timing:
            assert process.stdout
            print(json.dumps(case), file=process.stdin, flush=True)
            verdict, seconds = json.loads(process.stdout.readline())
            return verdict != "unknown", seconds

        yield timing


def _row(name: str, pairs: list[tuple[Timing, Timing]]) -> None:
    (ours, now), (theirs, then) = (
        map(sum, zip(*side, strict=True)) for side in zip(*pairs, strict=True)
    )
    times = f"{now:.2f} s | {then:.2f} s | {now / then:.2f}"
    print(f"| {name} | {len(pairs)} | {ours} | {theirs} | {times} |", flush=True)


def table(game_ids: list[str]) -> None:
    """The two take turns at each position, so that noise falls on both alike."""
    print(f"| game | positions | decided | by {RELEASE} | time | its time | ratio |")
    print("|---" * 7 + "|")
    with TemporaryDirectory() as name:
        folder, totals = Path(name), []
        archive = folder / "release.zip"
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "engine"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        listing = [sys.executable, "-c", "import fanfare; print(*fanfare.GAMES)"]
        released = subprocess.check_output(listing, cwd=folder / "engine", text=True).split()
        with _solver(ROOT / "engine") as now, _solver(folder / "engine") as then:
            for game_id in filter(released.__contains__, game_ids):
                times = [(now(c), then(c)) for each in cases(game_id).values() for c in each]
                _row(GAMES[game_id].name, times)
                totals += times
    if totals:
        _row("**all**", totals)
