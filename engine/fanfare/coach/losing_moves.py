"""Finds every losing move of a finished game, in any of its lines, with a small budget of work.

The work is counted in the search's steps, each of a fixed number of positions, so a game always
gets the same answer. It is for games that hide nothing: elsewhere a move can lose by luck alone.
"""

from math import inf
from typing import NamedTuple

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..play.tree import NodeId
from ..solver import Verdict
from .mistakes import kind_of
from .proofs import Proofs
from .prover import Prover
from .stored_solution import StoredSolution
from .verdicts import Verdicts

BUDGET = 1.0
"""For a whole game. Work is counted in units of about a second in CPython."""
ROUNDS = (0.1, 0.5)
"""For one position."""
_A_LINE, _A_STEP, _A_SMALL_STEP = 0.002, 0.001, 0.00007
"""The work of replaying a line, of a step that expands positions, and of any other step."""


class LosingMove(NamedTuple):
    """A move from a position that is proven winnable to one that is proven lost."""

    before: Session
    move: Move
    kind: str
    win: list[Move]
    """From the position before it."""


class Findings(NamedTuple):
    moves: list[LosingMove]
    """One that was made twice from the same position is listed once."""
    complete: bool
    """Whether it is proven that there is no other."""


class _CountingProver(Prover):
    """Measures its time by counting steps."""

    spent = 0.0

    def decide(self, position: Position, seconds: float) -> Work[Verdict]:
        search, limit = super().decide(position, inf), min(self.spent + seconds, BUDGET)
        expanded = 0
        try:
            # A win that has been found is still to be shortened and recorded.
            while self.spent < limit or (self._paused and self._paused[0].verdict != "unknown"):
                yield next(search)
                before, expanded = expanded, self._paused[0].expanded if self._paused else 0
                self.spent += _A_STEP if expanded > before else _A_SMALL_STEP
        except StopIteration as done:
            verdict: Verdict = done.value
            return verdict
        return "unknown"


def losing_moves(session: Session, stored: StoredSolution | None = None) -> Work[Findings]:
    """Look through the main line, the undone lines and the earlier tries. A damaged line raises
    `IllegalMove`."""
    game, tree = session.game, session.tree
    prover = _CountingProver(Proofs(game, session.start), stored)
    known: dict[NodeId, Verdict] = {}
    found: dict[tuple[Position, Position], tuple[Session, Move]] = {}
    complete = True
    for end in dict.fromkeys([session.path.end, *(t.end for t in tree.tries), *tree.variations]):
        yield
        if prover.spent >= BUDGET:
            complete = False
            break
        line = session.along(end)
        verdicts = yield from _proven(line, prover, known)
        complete &= verdicts.good + 1 == verdicts.bad
        if (at := verdicts.losing_move) is not None:
            step = line.position_after(at), line.position_after(at + 1)
            found.setdefault(step, (line.at(at), line.history[at].move))
    moves = []
    for before, move in found.values():
        moves.append((yield from _named(prover, before, move)))
    yield from prover.release(())
    return Findings(moves, complete)


def _proven(line: Session, prover: _CountingProver, known: dict[NodeId, Verdict]) -> Work[Verdicts]:
    """Decide a line, starting from what is `known` of its nodes, and add to that."""
    verdicts = Verdicts(line, prover, ROUNDS)
    places = [(i, line.node_after(i)) for i in range(line.cursor + 1)]
    if line.won:
        prover.proofs.add_win(line.start, [entry.move for entry in line.history])
    verdicts.good = max([verdicts.good, *(i for i, n in places if known.get(n) == "winnable")])
    verdicts.bad = min([verdicts.bad, *(i for i, n in places if known.get(n) == "lost")])
    prover.spent += _A_LINE
    while not verdicts.settled and prover.spent < BUDGET:
        yield from verdicts.probe()
        yield
    known |= {node: verdicts.after(i) for i, node in places}
    return verdicts


def _named(prover: _CountingProver, before: Session, move: Move) -> Work[LosingMove]:
    position, win = before.position, []
    # It may be known to be winnable only because the moves that led to it can be taken back.
    yield from prover.decide(position, ROUNDS[1])
    for each in prover.proofs.walk(position):
        win.append(each)
        yield
    kind = kind_of(before.game, position, move, win) if win else ""
    return LosingMove(before, move, kind, win)
