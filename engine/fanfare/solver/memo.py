"""Remembering what a function of a pile gave."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Memo(dict[bytes, T]):
    """Indexing it calls the function once for each pile, which beats `lru_cache` on a hit."""

    def __init__(self, function: Callable[[bytes], T], most_entries: int = 40_000) -> None:
        self.function, self.most_entries = function, most_entries

    def __missing__(self, pile: bytes) -> T:
        if len(self) > self.most_entries:
            self.clear()
        value = self[pile] = self.function(pile)
        return value
