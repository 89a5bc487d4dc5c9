"""The solver's benchmark. It needs only the engine, so the same file runs in Pyodide."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from statistics import median
from time import perf_counter

from fanfare import GAMES, new_game, solve
from fanfare.rules import Game
from fanfare.solver.models import Model, PlainModel, kind_for
from fanfare.solver.pruning import NO_PRUNING, Pruning, pruning_for
from fanfare.solver.search import Search
from fanfare.solver.tuning import orderings_for

TARGETS = {
    "bristol": (100, 2, "98%"),
    "ripple-fan": (100, 1, "100%"),
    "ripple-fan-redeal": (100, 5, "90%"),
    "cruel": (100, 5, "90%"),
    "shamrocks": (100, 5, "90%"),
    "bakers-dozen": (100, 5, "90%"),
    "strategy": (100, 1, "100%"),
    "spider-1": (30, 10, "90%"),
    "spider-2": (30, 10, "50%"),
    "spider-4": (30, 10, "none"),
    "freecell": (100, 2, "99%"),
    "klondike-1": (100, 2, "90%"),
    "klondike-3": (100, 2, "90%"),
}
"""How many deals, the seconds allowed for each, and the share to decide."""
ENDLESS = [("spider-4", 1), ("shamrocks", 5)]
"""Deals that take the solver up to its memory limit."""


def _expansions(kind: type[Model], game: Game, pruning: Pruning) -> Iterator[tuple[int, float]]:
    """The first 3,000 or so positions of one deal's search after another, a few at a time.

    Each comes with the seconds that it took, which leave out dealing and setting up.
    """
    for deal in count(1):
        start = game.deal(deal)
        model = kind(game, start, orderings_for(game)[0], pruning)
        search = Search(model)
        for _ in range(30):
            started = perf_counter()
            yield search.advance(100), perf_counter() - started
            if search.path or search.exhausted:
                break


def speed() -> None:
    """The solver and the baseline take short turns, so that noise falls on both alike."""
    print("| game | positions a second | baseline | ratio |\n|---|---|---|---|")
    for game in map(GAMES.__getitem__, TARGETS):
        searches = [
            _expansions(kind_for(game), game, pruning_for(game)),
            _expansions(PlainModel, game, NO_PRUNING),
        ]
        expanded, seconds = [0, 0], [0.0, 0.0]
        while min(seconds) < 1.5:
            turn = seconds.index(min(seconds))
            positions, took = next(searches[turn])
            expanded[turn] += positions
            seconds[turn] += took
        fast, plain = expanded[0] / seconds[0], expanded[1] / seconds[1]
        print(f"| {game.name} | {fast:,.0f} | {plain:,.0f} | {fast / plain:.1f} |", flush=True)


def table(sample: float = 1) -> None:
    """Print the table, for that share of each game's deals."""
    print("| game | limit | decided | target | median | longest |")
    print("|---" * 6 + "|")
    for game_id in TARGETS:
        deals, limit, target = TARGETS[game_id]
        game = GAMES[game_id]
        verdicts: Counter[str] = Counter()
        times = []
        for deal in range(1, round(deals * sample) + 1):
            session = new_game(game_id, deal)
            started = perf_counter()
            verdicts[solve(session, limit).verdict] += 1
            times.append(perf_counter() - started)
        print(
            f"| {game.name} | {limit} s | {len(times) - verdicts['unknown']} of {len(times)} "
            f"| {target} | {median(times):.3f} s | {max(times):.2f} s |",
            flush=True,
        )
