"""Runs the parts of the benchmark that are named, or all.

Ids narrow the parts that list games. Only the solver's parts and `fair` take a variant's.
"""

import json
import subprocess
import sys
from collections.abc import Callable

from fanfare import GAMES, FanfareError
from fanfare.games import find_game

from ..setup import ROOT, node
from . import (
    download,
    fair,
    hints,
    library,
    losses,
    mistakes,
    models,
    moves,
    page,
    par,
    published,
    solver,
    speed,
    variants,
)

IN_PYODIDE = ROOT / "tools/bench/pyodide.js"
WORDS = sys.argv[1:]
NAMED = [each for each in WORDS if each.partition(".")[0] not in GAMES]
try:
    IDS = [find_game(each).id for each in WORDS if each not in NAMED]
except FanfareError as error:
    sys.exit(str(error))
GAME_IDS = [each for each in IDS or GAMES if each in GAMES]
SOLVER_IDS = IDS or [*GAMES, *solver.VARIANTS]


def _memory() -> None:
    """Give the solver all the time that it wants, in a process of its own, and read its peak."""
    if sys.platform == "win32":
        return
    unit = 1 if sys.platform == "darwin" else 1024
    code = f"""import json, resource, sys
from tools.bench.timing import timed
case = json.loads(sys.argv[1])
verdict, _ = timed(*case)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * {unit} / 1e6
print(f"{{case[0]}} {{case[1]}} with no time limit: {{verdict}}, peak {{peak:.0f}} MB")"""
    for case in (each for each in solver.endless() if each.game_id in GAME_IDS):
        subprocess.run([sys.executable, "-c", code, json.dumps(case)], cwd=ROOT, check=True)


PARTS: dict[str, Callable[[], None]] = {
    # First, since a child's peak starts at its parent's size, which the other parts swell.
    "memory": _memory,
    "page": page.table,
    "moves": moves.table,
    "download": download.table,
    "library": library.table,
    "solver": lambda: solver.table(SOLVER_IDS),
    "variants": lambda: variants.table(IDS),
    "models": lambda: models.table(IDS or GAME_IDS),
    "speed": lambda: speed.table(GAME_IDS),
    "lost": published.lost_deals,
    "bristol": published.hardest_bristol,
    "microsoft": published.microsoft_deals,
    "pyodide": lambda: node(IN_PYODIDE, "solver", f"table({SOLVER_IDS})"),
    "pyodide-variants": lambda: node(IN_PYODIDE, "variants", f"table({IDS})"),
    "review": lambda: node(IN_PYODIDE, "review", "table()"),
    "hints": lambda: hints.table(GAME_IDS),
    "fair": lambda: fair.table(IDS or GAME_IDS),
    "odds": lambda: node(IN_PYODIDE, "odds", f"table({IDS or GAME_IDS})"),
    "par": lambda: par.table(IDS),
    "pyodide-par": lambda: node(IN_PYODIDE, "par", f"table({IDS}, last=10)"),
    "losses": lambda: losses.table(GAME_IDS),
    "mistakes": lambda: mistakes.table(GAME_IDS),
}

if unknown := set(NAMED) - set(PARTS):
    sys.exit(
        f"The benchmark has no part or game called {unknown.pop()}. It has {', '.join(PARTS)}."
    )
for name in sorted(NAMED or PARTS, key=list(PARTS).index):
    print(f"\n{name}\n", flush=True)
    PARTS[name]()
