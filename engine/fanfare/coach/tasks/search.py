"""A* search for the lines that meet a task's goal, over every legal move."""

from collections.abc import Container
from heapq import heappop, heappush

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game, symmetries
from .bounds import Bound
from .task import Task


class MoveGraph:
    """Remembers what follows each position. Of those that differ only in the order of like piles,
    the first that was met stands for all. The solver's keys would not do, since they drop suits."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._any_order = symmetries.pile_order(game)
        self._nodes: dict[object, Position] = {}
        self._following: dict[Position, list[Position]] = {}

    def node(self, position: Position) -> Position:
        layout, piles = self.game.layout, list(position)
        homes = layout.foundations
        for i in homes:
            piles[i] = piles[i] and bytes([len(piles[i]), piles[i][-1] >> 2])
        for like in (homes, layout.cells, *[layout.tableau] * self._any_order):
            piles[like.start : like.stop] = sorted(piles[like.start : like.stop])
        return self._nodes.setdefault(tuple(piles), position)

    def following(self, node: Position) -> list[Position]:
        """A node for each legal move."""
        if node not in self._following:
            game = self.game
            self._following[node] = [self.node(game.apply(node, m)) for m in game.moves(node)]
        return self._following[node]

    def moves_along(self, position: Position, nodes: list[Position]) -> list[Move]:
        """The moves from a position through the nodes that follow it."""
        game, moves = self.game, []
        for node in nodes:
            after = ((move, game.apply(position, move)) for move in game.moves(position))
            move, position = next(each for each in after if self.node(each[1]) == node)
            moves.append(move)
        return moves


class GoalSearch:
    """Finds the positions in which the goal is first met, the nearest first, won or lost."""

    def __init__(
        self, graph: MoveGraph, start: Position, task: Task, now: Position, *, weight: int = 1
    ) -> None:
        """It searches from `now`. With a `weight` above 1 it is quicker, but finds longer lines."""
        self.graph, self.start, self.task = graph, start, task
        self._bound = Bound(graph.game, start, task)
        self.expanded = 0
        self._weight = weight
        root = graph.node(now)
        self._paths: dict[Position, list[Position]] = {root: []}
        self._left = {root: self.moves_left(root)}
        self._heap = [(0, 0, root)]

    def moves_left(self, node: Position) -> int:
        """At least. It is 0 only where the goal is met."""
        return 0 if self.task.reached(self.graph.game, self.start, node) else self._bound(node)

    def is_exhausted(self, limit: float) -> bool:
        """Whether every end within that many moves has been given."""
        return not self._heap or self._heap[0][0] > limit

    def next_end(
        self, limit: float, node_budget: int, avoid: Container[Position] = ()
    ) -> Work[list[Position] | None]:
        """The nodes on the way to the next end, unless the search is exhausted or over budget."""
        paths, left = self._paths, self._left
        while not self.is_exhausted(limit):
            if left[self._heap[0][2]] and self.expanded >= node_budget:
                break
            _, back, node = heappop(self._heap)
            if -back > len(path := paths[node]):
                continue
            if not left[node]:
                return path
            self.expanded += 1
            depth = len(path) + 1
            for child in self.graph.following(node):
                if child not in avoid and (child not in paths or depth < len(paths[child])):
                    paths[child], left[child] = [*path, child], self.moves_left(child)
                    heappush(self._heap, (depth + self._weight * left[child], -depth, child))
            yield
        return None
