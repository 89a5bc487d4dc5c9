"""Solving a range of deals on every core, and what the counts say."""

import signal
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from multiprocessing import Pool
from time import perf_counter
from typing import NamedTuple, TypeVar

from ..play.session import new_game
from ..solver import Verdict, solve

T = TypeVar("T")


class Row(NamedTuple):
    deal: int
    verdict: Verdict
    moves: int
    seconds: float


def solve_deal(game: str, seconds: float, deal: int) -> Row:
    started = perf_counter()
    result = solve(new_game(game, deal), seconds)
    return Row(deal, result.verdict, len(result.moves), round(perf_counter() - started, 4))


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def in_parallel(work: Callable[[int], T], deals: range, jobs: int | None = None) -> Iterator[T]:
    """`work` for each deal, in order. Deals go out in batches that grow while they stay quick."""
    with Pool(jobs, _leave_interrupts_to_parent) as pool:
        chunk = 1
        while deals:
            started = perf_counter()
            batch, deals = deals[: chunk * 256], deals[chunk * 256 :]
            yield from pool.imap(work, batch, chunk)
            if perf_counter() - started < 1:
                chunk *= 2


def survey(game: str, deals: range, seconds: float, jobs: int | None = None) -> Iterator[Row]:
    return in_parallel(partial(solve_deal, game, seconds), deals, jobs)


def _wilson(hits: int, total: int, z: float) -> float:
    share = hits / total
    spread = z * sqrt(share * (1 - share) / total + (z / 2 / total) ** 2)
    return min(1.0, max(0.0, (share + z * z / 2 / total + spread) / (1 + z * z / total)))


def summary(counts: Counter[str]) -> dict[str, float]:
    """The counts, with a 95% Wilson interval for the win rate.

    Undecided deals count as lost at the low end and as winnable at the high end.
    """
    total, won = counts.total(), counts["winnable"]
    return {
        "deals": total,
        "winnable": won,
        "lost": counts["lost"],
        "undecided": counts["unknown"],
        "low": round(_wilson(won, total, -1.96), 8) if total else 0,
        "high": round(_wilson(won + counts["unknown"], total, 1.96), 8) if total else 1,
    }
