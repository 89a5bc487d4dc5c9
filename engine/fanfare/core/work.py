"""Computations that can be paused."""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""It yields every millisecond or so, and can be paused or dropped there."""

LONGEST_STEP = 0.25
"""Seconds. A step that seems longer was frozen on the way, as when a phone switches apps."""


def timed(work: Work[None]) -> Iterator[float]:
    """Takes the work's steps, and after each gives the seconds spent in them. Pauses are free."""
    spent, resumed = 0.0, perf_counter()
    for _ in work:
        spent += min(perf_counter() - resumed, LONGEST_STEP)
        yield spent
        resumed = perf_counter()


def within(work: Work[None], seconds: float) -> Work[None]:
    """The work, dropped once it has had that long."""
    for spent in timed(work):
        if spent >= seconds:
            return
        yield


def finished(work: Work[T]) -> T:
    """What the work ends with, done in one go."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
