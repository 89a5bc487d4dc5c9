"""How many positions the solver decides. It needs only the engine, so it runs in Pyodide too."""

import json
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from fanfare.games import find_game
from fanfare.solver import Portfolio
from fanfare.text.game_words import game_name

from .timing import timed

MIDGAMES = Path(__file__).parents[2] / "tests/data/midgames.json"
QUICKLY = {"bristol": 0.1, "bakers-dozen": 0.1, "shamrocks": 0.25}
"""A second, shorter limit."""
VARIANTS = ["freecell.cells-2"]
"""Those that have a target of their own, and so are listed with the games."""


class Case(NamedTuple):
    game_id: str
    deal: int
    moves: str
    limit: float


def cases(game_id: str) -> dict[str, list[Case]]:
    """Games in progress, where there are any, and fresh deals."""
    limit, deals = (5, 20) if game_id.startswith("spider") else (2, 100)
    played = json.loads(MIDGAMES.read_text()).get(game_id, [])
    return {
        "in progress": [Case(game_id, each["deal"], each["moves"], limit) for each in played],
        "fresh": [Case(game_id, deal, "", limit) for deal in range(1, deals + 1)],
    }


def endless() -> list[Case]:
    """Positions that take the solver up to its memory limit."""
    spider = cases("spider-4")["in progress"][8]._replace(limit=1e6)
    deals = {"bristol": 614, "yukon": 137, "forty-thieves": 1}
    return [spider, *(Case(game_id, deal, "", 1e6) for game_id, deal in deals.items())]


def decide(portfolio: Portfolio, seconds: float) -> tuple[Portfolio, float]:
    """Run a portfolio up to its verdict or that much processor time, and give the time taken."""
    started = process_time()
    for _ in portfolio.work():
        if portfolio.verdict != "unknown" or process_time() - started > seconds:
            break
    return portfolio, process_time() - started


def _decided(results: list[tuple[str, float]]) -> str:
    return f"{sum(verdict != 'unknown' for verdict, _ in results)} of {len(results)}"


def table(game_ids: list[str]) -> None:
    print("| game | positions | limit | decided | median | sooner |\n" + "|---" * 6 + "|")
    for game_id in game_ids:
        name = game_name(find_game(game_id))
        for kind, chosen in cases(game_id).items():
            if chosen:
                results, sooner = [timed(*case) for case in chosen], ""
                if limit := QUICKLY.get(game_id):
                    hurried = [timed(*case._replace(limit=limit)) for case in chosen]
                    sooner = f"{_decided(hurried)} in {limit} s"
                print(
                    f"| {name} | {kind} | {chosen[0].limit} s | {_decided(results)} "
                    f"| {median(seconds for _, seconds in results):.3f} s | {sooner} |",
                    flush=True,
                )
