"""How often fair hints win when they are followed alone, beside a one-move player.

Each finished game is kept until the fair players change, so a run can be stopped and resumed.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from time import process_time
from typing import NamedTuple

from fanfare import Coach, Move, Session, new_game
from fanfare.games import find_game
from fanfare.solver.intervals import wilson_interval

from ..setup import CACHE, ROOT, digest
from .one_move import one_move

TARGETS = {"klondike-3": 0.5, "klondike-1": 0.75, "spider-2": 0.75, "spider-4": 0.25}
DEALS = {"klondike-3": 1000, "klondike-1": 500, "spider-2": 200, "spider-4": 200}
OTHER_DEALS = 50
"""For each of the other games, and for the baseline."""
PLAYERS = ROOT / "engine/fanfare/coach/fair"


class Played(NamedTuple):
    won: bool
    hints: int
    seconds: float
    """Of processor time, for all the hints."""
    worst: float


def follow(session: Session, advise: Callable[[], Move | None]) -> Played:
    times = []
    while not session.won:
        started = process_time()
        move = advise()
        times.append(process_time() - started)
        if not move:
            break
        session.play(move)
    return Played(session.won, len(times), sum(times), max(times))


def by_hints(game_id: str, deal: int) -> Played:
    """Through the public interface, so the time includes wording the hint."""
    session = new_game(game_id, deal)
    coach = Coach(session)
    return follow(session, lambda: hint.move if (hint := coach.hint(fair=True)) else None)


def by_one_move(game_id: str, deal: int) -> Played:
    session = new_game(game_id, deal)
    return follow(session, partial(one_move, session))


def resumed(game_id: str, deals: int) -> Iterator[Played]:
    sources = sorted(each for each in PLAYERS.rglob("*.*") if each.suffix != ".pyc")
    version = digest(*(each.read_bytes() for each in sources))
    path = CACHE / f"fair-hints/{game_id}-{version}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    kept = [Played(*json.loads(line)) for line in path.read_text().splitlines()][:deals]
    yield from kept
    with path.open("a") as file:
        for deal in range(len(kept) + 1, deals + 1):
            played = by_hints(game_id, deal)
            print(json.dumps(played), file=file, flush=True)
            yield played


def row(game_id: str) -> list[str]:
    games = list(resumed(game_id, DEALS.get(game_id, OTHER_DEALS)))
    wins = sum(each.won for each in games)
    low, high = wilson_interval(wins, 0, len(games), 0.95)
    baseline = sum(by_one_move(game_id, deal).won for deal in range(1, OTHER_DEALS + 1))
    game = find_game(game_id)
    return [
        game.id if game.variant_of else game.name,
        f"{TARGETS[game_id]:.0%}" if game_id in TARGETS else "",
        f"{wins:,} of {len(games):,}",
        f"{wins / len(games):.1%} ({low * 100:.0f}–{high * 100:.0f})",
        f"{baseline} of {OTHER_DEALS}",
        f"{sum(each.seconds for each in games) / sum(each.hints for each in games):.3f} s",
        f"{max(each.worst for each in games):.2f} s",
    ]


def table(game_ids: list[str]) -> None:
    """Print the table, for plain shuffles from deal 1 on."""
    print("| game | target | hints win | share (95%) | one-move player | a hint, mean | worst |")
    print("|---" * 7 + "|")
    for game_id in game_ids:
        if find_game(game_id).hides_cards:
            print(f"| {' | '.join(row(game_id))} |", flush=True)
