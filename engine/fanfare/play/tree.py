r"""The history of a game: a tree of every move that was made from its starting position.

    start - a - b - c - d      The session is on the path to d, after b. So c and d can be redone.
             \
              e - f            A variation: moves that were undone, and replaced by b.

The tree holds moves as text, and no positions, so it can be stored and loaded without replaying
it. A `Session` is a path in the tree, with the positions along that path.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple, TypeAlias

NodeId: TypeAlias = int
ROOT: NodeId = 0
MOST_UNDONE = 1000
"""How many moves the variations may have in all. Beyond that, the oldest are dropped."""


class Node(NamedTuple):
    """One move, and the moves that have followed it."""

    parent: NodeId
    token: str
    """The move as a save writes it, with `+` before an automatic one."""
    depth: int
    children: tuple[NodeId, ...] = ()


class TreePath(NamedTuple):
    """A place in the history: the line to a node, and how many of its moves are in force."""

    end: NodeId
    cursor: int


class MoveTree:
    """The moves of one game. Nodes refer to each other by id, so a copy or a pickle is flat."""

    def __init__(self) -> None:
        self.tries: tuple[TreePath, ...] = ()
        """Where each restart or rewind left off, the latest first. These are never dropped."""
        self.face_down: dict[NodeId, tuple[int, ...]] = {}
        """A cache for `seen`: on the line to a node, the fewest face-down cards of each pile."""
        self._nodes = {ROOT: Node(ROOT, "", 0)}
        self._last_id = ROOT
        self._variations: dict[NodeId, int] = {}
        """The leaves that were left, oldest first, each with how many moves were cut off."""

    def copy(self) -> "MoveTree":
        """An independent tree with the same nodes under the same ids."""
        other = MoveTree()
        other.tries, other._last_id = self.tries, self._last_id
        other._nodes, other._variations = self._nodes.copy(), self._variations.copy()
        other.face_down = self.face_down.copy()
        return other

    def __getitem__(self, node: NodeId) -> Node:
        return self._nodes[node]

    def __len__(self) -> int:
        """The number of moves, in all lines."""
        return len(self._nodes) - 1

    @property
    def variations(self) -> list[NodeId]:
        """The last node of each line that was undone and replaced, the latest first."""
        return list(reversed(self._variations))

    def nodes_to(self, end: NodeId, skip: int = 0) -> list[NodeId]:
        """The line from the root to a node, without its first `skip` moves."""
        found = []
        while self[end].depth > skip:
            found.append(end)
            end = self[end].parent
        return found[::-1]

    def tokens_to(self, end: NodeId, skip: int = 0) -> list[str]:
        """The same line as moves."""
        return [self[node].token for node in self.nodes_to(end, skip)]

    def ancestor(self, node: NodeId, depth: int) -> NodeId:
        """The node at that depth on the line to `node`, or `node` if it is not that deep."""
        while self[node].depth > depth:
            node = self[node].parent
        return node

    def shared_moves(self, one: NodeId, other: NodeId) -> int:
        """How many moves two lines have in common: the depth of their lowest common ancestor."""
        one, other = self.ancestor(one, self[other].depth), self.ancestor(other, self[one].depth)
        while one != other:
            one, other = self[one].parent, self[other].parent
        return self[one].depth

    def covers(self, one: TreePath, other: TreePath) -> bool:
        """Whether `one` is the same place as `other`, or further along the same line."""
        on_line = self.ancestor(one.end, self[other.end].depth) == other.end
        return on_line and other.cursor <= one.cursor

    def add(self, parent: NodeId, token: str) -> NodeId:
        """Add a move after a node. A move that was made there before leads to the same child."""
        node = self[parent]
        self._variations.pop(parent, None)
        for child in node.children:
            if self[child].token == token:
                self._variations.pop(child, None)
                return child
        self._last_id = child = self._last_id + 1
        self._nodes[child] = Node(parent, token, node.depth + 1)
        self._nodes[parent] = Node(node.parent, node.token, node.depth, (*node.children, child))
        return child

    def add_line(self, parent: NodeId, tokens: Iterable[str]) -> NodeId:
        """Add several moves in a row, and return the last node."""
        for token in tokens:
            parent = self.add(parent, token)
        return parent

    def add_variation(self, end: NodeId, moves: int) -> None:
        """Record that a line lost its last `moves` moves. Part of a longer line is not listed."""
        if not self[end].children:
            self._variations.pop(end, None)
            self._variations[end] = moves

    def add_try(self, path: TreePath) -> None:
        """Make a place the latest try. A try that another covers is not listed."""
        first = next((each for each in self.tries if self.covers(each, path)), path)
        self.tries = (first, *(each for each in self.tries if not self.covers(first, each)))

    def prune(self, in_use: NodeId) -> None:
        """Drop the oldest variations beyond `MOST_UNDONE`, but not the line to `in_use`."""
        excess = sum(self._variations.values()) - MOST_UNDONE
        while excess > 0:
            oldest = next(iter(self._variations))
            excess -= self._variations.pop(oldest)
            self._remove_line(oldest, {ROOT, in_use, *(each.end for each in self.tries)})

    def _remove_line(self, leaf: NodeId, keep: Container[NodeId]) -> None:
        while leaf not in keep and not self[leaf].children:
            parent = self._nodes.pop(leaf).parent
            others = tuple(child for child in self[parent].children if child != leaf)
            self._nodes[parent] = self[parent]._replace(children=others)
            leaf = parent
