"""Solves many deals of one game, in this process or on any executor."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import partial
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .core.shuffle import deal_number
from .errors import BadDeal, FanfareError, quote
from .games import find_game
from .play.session import new_game
from .solver import Verdict, solve
from .solver.solving import check_seconds

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
_TASKS_AHEAD = 2048
"""Tasks that are submitted before their results are read: enough to keep a cluster busy."""
_TASK_SECONDS = 0.1
"""Quick deals are grouped into tasks of about this length, since each task has an overhead."""


class Row(NamedTuple):
    """One deal of a survey."""

    deal: int
    verdict: Verdict
    moves: int
    """The length of the win that was found, or 0."""
    seconds: float


def solve_deal(game_id: str, seconds: float, deal: int) -> Row:
    started = perf_counter()
    result = solve(new_game(game_id, deal), seconds)
    return Row(deal, result.verdict, len(result.moves), round(perf_counter() - started, 4))


def _task(work: Callable[[int], T], deals: Sequence[int]) -> tuple[list[T], float]:
    started = perf_counter()
    return [work(deal) for deal in deals], perf_counter() - started


def in_order(
    work: Callable[[int], T], deals: Iterable[int], executor: "Executor", cancel: bool = True
) -> Generator[T, None, None]:
    """`work` for each deal, on an executor. The first tasks are submitted at once.

    With `cancel`, tasks that have not begun are withdrawn when the results are no longer read.
    """
    waiting = iter(deals)
    tasks: deque[Future[tuple[list[T], float]]] = deque()

    def submit(size: int) -> None:
        while len(tasks) < _TASKS_AHEAD and (part := tuple(islice(waiting, size))):
            tasks.append(executor.submit(_task, work, part))

    def results() -> Generator[T, None, None]:
        done, spent = 0, 1e-9
        try:
            while tasks:
                found, seconds = tasks[0].result()
                tasks.popleft()
                yield from found
                done, spent = done + len(found), spent + seconds
                # A few quick deals at the start say little, so tasks grow with the evidence.
                submit(1 + min(int(_TASK_SECONDS * done / spent), done // 16))
        finally:
            for task in tasks if cancel else ():
                task.cancel()

    submit(1)
    return results()


def _checked(deals: object) -> Sequence[int]:
    if isinstance(deals, range):
        for end in (*deals[:1], *deals[-1:]):
            deal_number(end)
        return deals
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise BadDeal(f"{quote(deals)} is not a list of deal numbers. Give one like range(1, 101).")
    return [deal_number(deal) for deal in deals]


def survey(
    game_id: str, deals: Iterable[int], seconds: float = 5, executor: "Executor | None" = None
) -> Generator[Row, None, None]:
    """Solve each deal for at most `seconds`, and give its row as soon as those before it are in.

    With no executor, the deals are solved one after another in this process.
    """
    work = partial(solve_deal, find_game(game_id).id, check_seconds(seconds))
    numbers = _checked(deals)
    if executor is None:
        return (work(deal) for deal in numbers)
    if not callable(getattr(executor, "submit", None)) or isinstance(executor, type):
        kind = type(executor).__name__
        raise FanfareError(f"survey needs a concurrent.futures executor or None, not {kind}.")
    return in_order(work, numbers, executor)
