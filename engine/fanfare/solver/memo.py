"""Remembering what a function of a pile gave."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_MOST_ENTRIES = 40_000


class Memo(dict[bytes, T]):
    """Indexing it calls the function once for each pile, which beats `lru_cache` on a hit."""

    def __init__(self, function: Callable[[bytes], T]) -> None:
        self.function = function

    def __missing__(self, pile: bytes) -> T:
        if len(self) > _MOST_ENTRIES:
            self.clear()
        value = self[pile] = self.function(pile)
        return value
