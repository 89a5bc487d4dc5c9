"""Solving a range of deals on every core, and what the counts say."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import active_children, parent_process
from threading import Thread
from time import perf_counter
from typing import NamedTuple, TypeVar

from ..play.session import new_game
from ..solver import Verdict, solve
from ..solver.intervals import wilson_interval

T = TypeVar("T")
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGINT", "SIGTERM")]


class Row(NamedTuple):
    deal: int
    verdict: Verdict
    moves: int
    seconds: float


def solve_deal(game: str, seconds: float, deal: int) -> Row:
    started = perf_counter()
    result = solve(new_game(game, deal), seconds)
    return Row(deal, result.verdict, len(result.moves), round(perf_counter() - started, 4))


def _start_worker() -> None:
    """Signals are the parent's to handle, and a worker never outlives it."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


def in_parallel(
    work: Callable[[int], T], deals: range, jobs: int | None = None
) -> Generator[T, None, None]:
    """`work` for each deal, in order. Deals go out in batches that grow while they stay quick.

    If a worker is killed, this raises `BrokenProcessPool`.
    """
    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            chunk = 1
            while deals:
                started = perf_counter()
                batch, deals = deals[: chunk * 256], deals[chunk * 256 :]
                parts = [batch[i : i + chunk] for i in range(0, len(batch), chunk)]
                # Not `pool.map`, which cancels futures that a broken pool then trips over.
                for future in [pool.submit(_each, work, part) for part in parts]:
                    yield from future.result()
                if perf_counter() - started < 1:
                    chunk *= 2
        except BaseException:
            for worker in set(active_children()) - others:
                worker.kill()
            raise


def _each(work: Callable[[int], T], deals: range) -> list[T]:
    return [work(deal) for deal in deals]


def survey(
    game: str, deals: range, seconds: float, jobs: int | None = None
) -> Generator[Row, None, None]:
    return in_parallel(partial(solve_deal, game, seconds), deals, jobs)


def summary(counts: Counter[str]) -> dict[str, float]:
    """The counts of a survey's verdicts, with a 95% interval for the win rate."""
    total, won, undecided = counts.total(), counts["winnable"], counts["unknown"]
    low, high = wilson_interval(won, undecided, total, 0.95)
    return {
        "deals": total,
        "winnable": won,
        "lost": counts["lost"],
        "undecided": undecided,
        "low": low,
        "high": high,
    }
