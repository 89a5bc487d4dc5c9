"""The interface of a fair player, and the best-first search that the players share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias, TypeVar

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game

Edge = TypeVar("Edge")
Node: TypeAlias = tuple[int, int, Position]
"""The cost of going on from a state, the cost of stopping there, and the state, which alone
settles both. Lower is better."""


class Player(ABC):
    """Chooses and judges moves from seen positions, in which each unseen card is a blank.

    A card that undo has turned down again keeps its name.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    @staticmethod
    @abstractmethod
    def covers(game: Game) -> bool:
        """Whether the game has the rules that this player needs."""

    @abstractmethod
    def plan(self, position: Position) -> Work[list[Move]]:
        """Legal moves, which may go on after one has turned up an unseen card."""

    @abstractmethod
    def approves(self, position: Position, move: Move) -> Work[bool]:
        """Whether a legal move is about as good as the plan's."""


class SearchResult(NamedTuple):
    """How a search ended."""

    cost: int
    """Of the best place to stop that was found."""
    complete: bool
    """Every state within reach was tried."""


def best_first(
    root: Node,
    children: Callable[[Position], Sequence[tuple[Node, Edge]]],
    budget: int,
    stride: int = 100,
) -> Work[tuple[list[Edge], SearchResult]]:
    """The steps to the best place to stop, among about `budget` nodes. It yields each `stride`.

    States are opened in an order that rests on the state alone, ties included. So a search from
    the line's next state opens only states that this one did until it meets the same end, and it
    gets there by the rest of the same line. Each hint therefore either shortens the line or finds
    a better end, and hints cannot cycle. A cost for a line's length would break that.
    """
    sources: dict[Position, tuple[Position, Edge] | None] = {root[2]: None}
    frontier, best, pause = [root], root, budget - stride
    while frontier and budget > 0:
        state = heappop(frontier)[2]
        found = children(state)
        for node, step in found:
            if node[2] not in sources:
                sources[node[2]] = state, step
                heappush(frontier, node)
                if node[1] < best[1]:
                    best = node
        budget -= len(found) + 2
        if budget < pause:
            pause = budget - stride
            yield
    steps, state = [], best[2]
    while source := sources[state]:
        state, step = source
        steps.append(step)
    return steps[::-1], SearchResult(best[1], not frontier)
