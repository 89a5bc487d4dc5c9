"""The stored form of a game's `MoveTree`, and the conversions to and from it.

A record lists its main line and its tries in full, so that games can be listed and compared
without building a tree. Each variation is written as its difference from the line before it.
"""

from itertools import pairwise, takewhile
from typing import NamedTuple

from ..play.saves import written_moves
from ..play.session import Session
from ..play.tree import ROOT, MoveTree, TreePath


class WrittenLine(NamedTuple):
    """A `TreePath` as it is stored: the moves from the start, and how many are in force."""

    moves: str
    cursor: int

    @property
    def moves_made(self) -> int:
        """How many moves are in force, as the player counts them: namings are left out."""
        if "=" not in self.moves:
            return self.cursor
        return sum("=" not in token for token in self.moves.split()[: self.cursor])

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


class Lines(NamedTuple):
    """A whole tree as it is stored."""

    main: WrittenLine
    tries: tuple[WrittenLine, ...]
    variations: tuple[WrittenVariation, ...]

    def whole_variations(self) -> list[list[str]]:
        """The main line's moves, and then each variation's from the start."""
        lines = [self.main.moves.split()]
        for shared, moves in self.variations:
            lines.append(lines[-1][:shared] + moves.split())
        return lines


def shared_moves(one: list[str], other: list[str]) -> int:
    """How many moves two lines start with in common."""
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def missing_branches(
    own: Lines, other: Lines
) -> tuple[tuple[WrittenLine, ...], tuple[WrittenVariation, ...]]:
    """The tries and variations of `other` whose moves `own` lacks, written to follow its own."""
    if other[1:] in (own[1:], ((), ())):
        return (), ()
    lines = own.whole_variations()
    held = [f"{' '.join(line)} " for line in lines] + [f"{each.moves} " for each in own.tries]

    def lacks(moves: str) -> bool:
        return not any(line.startswith(f"{moves} ") for line in held)

    missing = [line for line in other.whole_variations()[1:] if lacks(" ".join(line))]
    variations = (
        WrittenVariation(shared := shared_moves(before, line), " ".join(line[shared:]))
        for before, line in pairwise([lines[-1], *missing])
    )
    return tuple(each for each in other.tries if lacks(each.moves)), tuple(variations)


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
