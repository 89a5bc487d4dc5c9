"""Runs work on every core, in processes that stop when the command does."""

import os
import signal
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import TypeVar

from ..surveys import Row, in_order, solve_deal

T = TypeVar("T")
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGINT", "SIGTERM")]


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
    """`work` for each deal, in order. If a worker is killed, this raises `BrokenProcessPool`."""
    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            # A pool whose workers are killed trips over futures that have been cancelled.
            yield from in_order(work, deals, pool, cancel=False)
        except BaseException:
            for worker in set(active_children()) - others:
                worker.kill()
            raise


def survey_in_parallel(
    game_id: str, deals: range, seconds: float, jobs: int | None = None
) -> Generator[Row, None, None]:
    return in_parallel(partial(solve_deal, game_id, seconds), deals, jobs)
