"""Best-first search over a space.

It expands each position once, so an exhausted search of a `complete` space proves a loss.
"""

from array import array
from collections.abc import Container
from heapq import heappop, heappush

from ..core.work import Work
from .space import AT_ONCE, Key, Space

_INDEX_BITS = 22
_INDEX = (1 << _INDEX_BITS) - 1
"""The last index that a queue's entry has room for. A search that needs more is `full`."""
_BYTES_PER_POSITION = 160
"""Beyond the key's own length: its header, and its entries in the set, the lists and a queue."""
_FREED_AT_ONCE = 2000


class Search:
    def __init__(self, space: Space, goals: Container[Key] = ()) -> None:
        """`goals` are positions already known to be winnable. Reaching one ends the search."""
        self.space = space
        self.goals = goals
        self.keys = [space.root]
        """Each position met. Its index here is also its place in `parents` and `depths`."""
        self.parents = array("I", [0])
        self.depths = array("I", [0])
        self.seen = {space.root}
        self.queues: dict[int, list[int]] = {0: [_INDEX]}
        """Heaps of `cost << _INDEX_BITS | _INDEX - index`: the cheapest first, then the newest."""
        self.turns: list[int] = []
        """The queues still to have their turn in this round."""
        self._last_burst = 0
        self.full = False
        self.path: list[Key] | None = None

    @property
    def exhausted(self) -> bool:
        return self.path is None and not self.queues and not self.full

    @property
    def memory(self) -> int:
        return len(self.keys) * (len(self.space.root) + _BYTES_PER_POSITION + self.space.overhead)

    def advance(self, positions: int) -> int:
        """Expand about that many positions, or up to a win or the end. Returns how many."""
        keys, parents, depths = self.keys, self.parents, self.depths
        seen, queues, turns, goals = self.seen, self.queues, self.turns, self.goals
        children_of, won, step = self.space.children, self.space.won, self.space.step
        expanded = 0
        while queues and expanded < positions and not self.full:
            if not turns:
                turns += self._next_turns()
            turn = turns.pop()
            if not (heap := queues.get(turn)):
                continue
            index = _INDEX - (heappop(heap) & _INDEX)
            if not heap:
                del queues[turn]
            while True:
                key = keys[index]
                if won(key) or key in goals:
                    self.path = self._path_to(index)
                    return expanded
                expanded += 1
                children = children_of(key, seen)
                if len(keys) + len(children) > _INDEX + 1:
                    self.full = True
                    break
                depth, forced = depths[index] + 1, False
                walked = step * depth
                for child, cost, queue in children:
                    if child not in seen:
                        seen.add(child)
                        entry = cost + walked << _INDEX_BITS | _INDEX - len(keys)
                        if queue in queues:
                            heappush(queues[queue], entry)
                        elif queue == AT_ONCE:
                            forced = True
                        else:
                            queues[queue] = [entry]
                        keys.append(child)
                        parents.append(index)
                        depths.append(depth)
                if not forced:
                    break
                index = len(keys) - 1
        return expanded

    def _next_turns(self) -> list[int]:
        """A round of the queues, last first. Or one burst, of the queue after the last one's."""
        if self.space.burst == 1:
            return sorted(self.queues, reverse=True)
        later = [queue for queue in self.queues if queue > self._last_burst]
        self._last_burst = min(later or self.queues)
        return [self._last_burst] * self.space.burst

    def release(self) -> Work[None]:
        """Free the positions a few at a time. All at once, that would hold up a move."""
        self.full = True  # So that empty queues prove nothing.
        while self.seen:
            for _ in range(min(len(self.seen), _FREED_AT_ONCE)):
                self.seen.pop()
            yield
        lists: list[list[Key] | list[int]] = [self.keys, *self.queues.values()]
        for held in lists:
            while held:
                del held[-_FREED_AT_ONCE:]
                yield

    def _path_to(self, index: int) -> list[Key]:
        path = [self.keys[index]]
        while index:
            index = self.parents[index]
            path.append(self.keys[index])
        return path[::-1]
