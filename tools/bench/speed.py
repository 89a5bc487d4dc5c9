"""The solver's total time, beside that of the first release."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fanfare import GAMES

from ..setup import ROOT
from .solver import Case, cases

RELEASE = "e4f01fb"


@contextmanager
def _solver(engine: Path) -> Iterator[Callable[[Case], float]]:
    """The seconds that a case takes, in a process that has that engine."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("timing.py"))]
    environment = {**os.environ, "PYTHONPATH": str(engine)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:

        def seconds(case: Case) -> float:
            assert process.stdout
            print(json.dumps(case), file=process.stdin, flush=True)
            return float(json.loads(process.stdout.readline())[1])

        yield seconds


def _row(name: str, now: float, then: float) -> None:
    print(f"| {name} | {now:.2f} s | {then:.2f} s | {now / then:.2f} |", flush=True)


def table() -> None:
    """The two take turns at each position, so that noise falls on both alike."""
    print(f"| game | now | release {RELEASE} | ratio |\n|---|---|---|---|")
    with TemporaryDirectory() as name:
        folder, totals = Path(name), []
        archive = folder / "release.zip"
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "engine"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        listing = [sys.executable, "-c", "import fanfare; print(*fanfare.GAMES)"]
        released = subprocess.check_output(listing, cwd=folder / "engine", text=True).split()
        with _solver(ROOT / "engine") as now, _solver(folder / "engine") as then:
            for game_id in released:
                times = [(now(c), then(c)) for each in cases(game_id).values() for c in each]
                _row(GAMES[game_id].name, *map(sum, zip(*times, strict=True)))
                totals += times
    _row("**all**", *map(sum, zip(*totals, strict=True)))
