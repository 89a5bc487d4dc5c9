"""The verdict after each move of a line.

Whatever comes before a winnable position is winnable, and whatever follows a lost one is lost. So
two numbers hold all the verdicts, and a few searches find them.
"""

from collections.abc import Sequence
from math import inf

from ..core.work import Work
from ..play.session import Session
from ..solver import Verdict
from .options import reversible
from .prover import Prover

ROUNDS = (0.2, 1.0, 4.0)
"""Seconds for a position. The next round starts only when the last can narrow things no more."""
LONG_ROUNDS = (*ROUNDS, 16.0, 64.0, inf)
"""For a review that has a time limit of its own."""


class Verdicts:
    def __init__(
        self, session: Session, prover: Prover, rounds: Sequence[float] = ROUNDS, first: int = 0
    ) -> None:
        """For the moves that are in force. Nothing is said of a position before the `first`."""
        self.first = first
        self.session = session.copy()
        self.prover = prover
        self.length = session.cursor
        self.good = self.length if session.won else -1
        """The most moves after which the game is proven winnable."""
        self.bad = self.length + 1
        """The fewest after which it is proven lost."""
        self._rounds = rounds
        self._spent: dict[int, float] = {}

    def after(self, moves: int) -> Verdict:
        if moves < self.first:
            return "unknown"
        return "winnable" if moves <= self.good else "lost" if moves >= self.bad else "unknown"

    def listed(self) -> list[Verdict]:
        return [self.after(moves) for moves in range(self.length + 1)]

    @property
    def losing_move(self) -> int | None:
        """How many moves came before the one that is proven to have lost the game."""
        return self.good if self.first <= self.good == self.bad - 1 < self.length else None

    @property
    def turning_point(self) -> int:
        """In a lost game, the last position proven winnable, or the start. Else the end."""
        return max(self.good, self.first) if self.bad <= self.length else self.length

    @property
    def settled(self) -> bool:
        """Whether there is nothing more to try."""
        return self._next() is None

    def _next(self) -> tuple[int, float] | None:
        """Which position to search, and for how long."""
        between = range(max(self.good + 1, self.first), self.bad)
        for seconds in self._rounds if between else ():
            stuck = sorted(i for i, s in self._spent.items() if i in between and s >= seconds)
            if not stuck and seconds != self._rounds[0]:
                # Wins come quickly, so this is most likely the first lost position.
                return between[0], seconds
            if not stuck:
                return between[-1 if self.bad > self.length else len(between) // 2], seconds
            for part in (range(between[0], stuck[0]), range(stuck[-1] + 1, self.bad)):
                if part:
                    return part[len(part) // 2], seconds
        return None

    def probe(self) -> Work[None]:
        """One search. It may be dropped and begun again."""
        if not (chosen := self._next()):
            return
        moves, seconds = chosen
        verdict = yield from self.prover.decide(self.session.position_after(moves), seconds)
        self._spent[moves] = seconds
        if verdict == "winnable":
            self.good = moves
            while self.good + 1 < self.bad and self._can_be_undone(self.good):
                self.good += 1
                yield
        elif verdict == "lost":
            self.bad = moves
            while self.good + 1 < self.bad and self._can_be_undone(self.bad - 1):
                self.bad -= 1
                yield

    def _can_be_undone(self, index: int) -> bool:
        """Whether the move at that place in the history is one that a legal move takes back."""
        at = self.session.position_after
        return self.first <= index < self.length and reversible(
            self.prover.proofs.model, at(index), at(index + 1)
        )

    def prove(self) -> Work[None]:
        while not self.settled:
            yield from self.probe()
