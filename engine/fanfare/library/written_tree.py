"""The stored form of a game's `MoveTree`, and the conversions to and from it.

A record lists its main line and its tries in full, so that games can be listed and compared
without building a tree. Each variation is written as its difference from the line before it.
"""

from typing import NamedTuple

from ..play.saves import written_moves
from ..play.session import Session
from ..play.tree import ROOT, MoveTree, TreePath


class WrittenLine(NamedTuple):
    """A `TreePath` as it is stored: the moves from the start, and how many are in force."""

    moves: str
    cursor: int

    def covers(self, other: "WrittenLine") -> bool:
        """Whether this is the same place as `other`, or further along the same line."""
        return other.cursor <= self.cursor and (
            not other.moves or f"{self.moves} ".startswith(f"{other.moves} ")
        )


class WrittenVariation(NamedTuple):
    """A variation as it is stored: the first `shared` moves of the line that is listed before it,
    and then its own `moves`. The main line comes before the first variation."""

    shared: int
    moves: str


def write_line(session: Session) -> WrittenLine:
    return WrittenLine(written_moves(session), session.cursor)


def write_tries(tree: MoveTree) -> tuple[WrittenLine, ...]:
    return tuple(WrittenLine(" ".join(tree.tokens_to(end)), cursor) for end, cursor in tree.tries)


def write_variations(session: Session) -> tuple[WrittenVariation, ...]:
    tree, before, written = session.tree, session.path.end, []
    for end in tree.variations:
        shared = tree.shared_moves(before, end)
        written.append(WrittenVariation(shared, " ".join(tree.tokens_to(end, shared))))
        before = end
    return tuple(written)


def read_branches(
    session: Session, tries: tuple[WrittenLine, ...], variations: tuple[WrittenVariation, ...]
) -> None:
    """Add stored tries and variations to a session's tree. Their moves are not checked here."""
    tree, main = session.editable_tree(), session.path.end
    tree.tries = tuple(TreePath(tree.add_line(ROOT, line.split()), at) for line, at in tries)
    end, leaves = main, []
    for shared, moves in variations:
        tokens = moves.split()
        end = tree.add_line(tree.ancestor(end, shared), tokens)
        leaves.append((end, len(tokens)))
    for end, size in reversed(leaves):
        if end != main:
            tree.add_variation(end, size)
