"""Remembering what a function of a pile, or of a set of cards, gave."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo(dict[Any, T]):
    """Indexing it calls the function once for each key, which beats `lru_cache` on a hit."""

    def __init__(self, function: Callable[[Any], T], most_entries: int = 40_000) -> None:
        self.function, self.most_entries = function, most_entries

    def __missing__(self, key: object) -> T:
        if len(self) > self.most_entries:
            self.clear()
        value = self[key] = self.function(key)
        return value
