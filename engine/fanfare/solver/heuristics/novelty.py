"""Counting how often a search meets something, so that it can prefer what is new."""

from typing import TypeVar

T = TypeVar("T")
_MOST_ENTRIES = 50_000


class VisitCounts(dict[T, int]):
    """A count that is missing is 0. When it is full it starts again, which only reorders."""

    def __missing__(self, thing: T) -> int:
        if len(self) > _MOST_ENTRIES:
            self.clear()
        return 0
