"""What the search needs from a game, real or relaxed: compact positions, and what follows each."""

from abc import ABC, abstractmethod
from collections.abc import Container
from typing import TypeAlias

Key: TypeAlias = bytes
"""A whole position, never a hash of one. Each space describes its own layout."""
Child: TypeAlias = tuple[Key, int, int]
"""A position, its cost, and the queue that it waits in."""

GAP = b"\xff"
"""Parts a key's piles. No card or counter has this value."""
ONE = [bytes([value]) for value in range(256)]
"""Each value as one byte, made once."""
AT_ONCE = 1 << 20
"""The queue of an only child that is to be followed without waiting."""


class Space(ABC):
    root: Key
    """The position that was asked about."""
    stride = 16
    """How many positions to expand between pauses."""
    burst = 1
    """How many positions a queue has expanded in one turn."""
    step = 0
    """What each step from the root costs."""
    overhead = 0
    """Bytes that its caches hold for each position, in a search that is near the memory limit."""
    complete = True
    """Whether an exhausted search proves that there is no win."""

    @abstractmethod
    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        """The positions one step on, less those that are pruned. Any in `seen` may be left out."""

    @abstractmethod
    def won(self, key: Key) -> bool: ...
