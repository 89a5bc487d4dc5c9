"""The moves that a player took back and replaced, kept so that a review can look at them."""

from itertools import takewhile
from typing import NamedTuple

from ..play.saves import replay
from ..play.session import Session

MOST_MOVES = 1000
"""Beyond this many in all, the oldest branches go."""


class Branch(NamedTuple):
    """A line that was cut off. It is the first `shared` moves of the line that took its place,
    and then its own `moves`."""

    shared: int
    moves: str


def after_change(branches: tuple[Branch, ...], old: str, new: str) -> tuple[Branch, ...]:
    """The branches, latest first, once the line `old` has become `new`."""
    if not old or f"{new} ".startswith(f"{old} "):
        return branches
    tokens = old.split()
    pairs = zip(tokens, new.split(), strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    kept, room = [], MOST_MOVES
    for branch in (Branch(shared, " ".join(tokens[shared:])), *branches):
        room -= len(branch.moves.split())
        if room < 0:
            break
        kept.append(branch)
    return tuple(kept)


def lines(session: Session, branches: tuple[Branch, ...]) -> list[Session]:
    """Each line that is no longer in force, played to its end: any that can be redone first."""
    line = session.at(len(session.history))
    found = [line] if line.cursor > session.cursor else []
    for branch in branches:
        line = line.at(min(branch.shared, line.cursor))
        replay(line, branch.moves.split())
        found.append(line)
    return found
