"""Beam search with iterative widening, for games in which each step takes cards off the tableau.

States wait in layers, by how many cards they have left. A layer is complete before any of it is
expanded, so each state is expanded once, by the cheapest way to it. Only the cheapest states of a
layer are kept. If that finds no win, the search starts again with a wider beam, and a beam that
has dropped nothing proves a loss.
"""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterable
from itertools import islice
from math import inf
from typing import Any, TypeAlias, TypeVar

from ..core.moves import Move
from ..core.work import Work
from .memo import Memo

T = TypeVar("T")
State: TypeAlias = int
"""A set of cards as bits, and whatever else a search needs. Each describes its own layout."""
Layer: TypeAlias = dict[State, int]
"""For each state, the best way to it: `cost << PARENT_BITS | its parent's number`."""
Numbered: TypeAlias = Iterable[tuple[int, tuple[State, int]]]
"""States to expand, each as `(number, (state, way))`."""

PARENT_BITS = 28
"""Memory runs out long before so many states are numbered."""
PARENT = (1 << PARENT_BITS) - 1
_SAMPLE = 500
"""About how many of a layer's costs are sorted to choose the highest that is kept."""
_BYTES_EXPANDED, _BYTES_WAITING = 72, 180
_BYTES_PER_MEMO = 25_000_000
_FREED_AT_ONCE = 5000


def _emptied(table: dict[Any, Any]) -> Work[None]:
    while len(table) > _FREED_AT_ONCE:
        for _ in range(_FREED_AT_ONCE):
            table.popitem()
        yield
    table.clear()


class BeamSearch(ABC):
    """Decides one position. A subclass gives the steps, and the rules' moves for a path of them."""

    first_width = 8
    widening = 5
    stride = 128
    """How many states to expand between pauses."""

    def __init__(self, root: State, cards: int, cost: int = 0) -> None:
        """There are `cards` to clear, and `cost` is the root's."""
        self.root, self.cards, self.cost = root, cards, cost
        self.expanded = 0
        self._layers: list[Layer] = []
        self._states: list[State] = []
        """Those that this beam has expanded, by number."""
        self._ways = array("q")
        self._memos: list[tuple[Memo[Any], int]] = []

    def memo(self, function: Callable[[Any], T], entry_bytes: int) -> Memo[T]:
        """A memo that counts as the search's memory, and is released with it."""
        memo = Memo(function, _BYTES_PER_MEMO // entry_bytes)
        self._memos.append((memo, entry_bytes))
        return memo

    @abstractmethod
    def expand(self, states: Numbered, layers: list[Layer], left: int) -> None:
        """Add the children of states with `left` cards to the layers, or improve their ways."""

    @abstractmethod
    def moves(self, path: list[tuple[State, int]]) -> list[Move]:
        """The rules' moves for a win, from each state along it and its cost."""

    @property
    def memory(self) -> int:
        """About how many bytes are held."""
        return (
            len(self._states) * _BYTES_EXPANDED
            + sum(map(len, self._layers)) * _BYTES_WAITING
            + sum(len(memo) * each for memo, each in self._memos)
        )

    def work(self) -> Work[list[Move] | None]:
        """A win, or None if it is proven that there is none."""
        width = self.first_width
        while True:
            moves, complete = yield from self.search(width)
            if moves is not None or complete:
                return moves
            width *= self.widening

    def search(self, width: int) -> Work[tuple[list[Move] | None, bool]]:
        """Any win that one beam finds, and whether the beam dropped nothing."""
        yield from self._free_states()
        layers = self._layers = [{} for _ in range(self.cards + 1)]
        layers[-1][self.root] = self.cost << PARENT_BITS
        states, ways, complete, pause = self._states, self._ways, True, self.stride
        for left in range(self.cards, 0, -1):
            layer, highest = layers[left], inf
            if len(layer) > width:
                sample = sorted(islice(layer.values(), 0, None, len(layer) // _SAMPLE + 1))
                highest, complete = sample[width * len(sample) // len(layer)], False
            while layer:
                taken = [layer.popitem() for _ in range(min(len(layer), self.stride))]
                kept = [each for each in taken if each[1] <= highest]
                self.expand(enumerate(kept, len(states)), layers, left)
                states += [state for state, _ in kept]
                ways.extend([way for _, way in kept])
                self.expanded += len(kept)
                if (pause := pause - len(kept) - len(taken) // 8) <= 0:
                    pause = self.stride
                    yield
            layer.clear()  # An emptied dict keeps its table until now.
        return self.moves(self._path()) if layers[0] else None, complete

    def release(self) -> Work[None]:
        """Free the memory a little at a time. All at once, that would hold up a move."""
        yield from self._free_states()
        for memo, _ in self._memos:
            yield from _emptied(memo)

    def _free_states(self) -> Work[None]:
        for layer in self._layers:
            yield from _emptied(layer)
        while len(self._states) > _FREED_AT_ONCE:
            del self._states[-_FREED_AT_ONCE:]
            yield
        self._layers, self._states, self._ways = [], [], array("q")

    def _path(self) -> list[tuple[State, int]]:
        won = self._layers[0]
        path = [min(won.items(), key=lambda each: each[1])]
        while path[-1][0] != self.root:
            parent = path[-1][1] & PARENT
            path.append((self._states[parent], self._ways[parent]))
        return [(state, way >> PARENT_BITS) for state, way in reversed(path)]
