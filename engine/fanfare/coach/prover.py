"""Runs the solver for the coach, one search at a time, and records the results as proofs."""

from collections.abc import Container

from ..core.position import Position
from ..core.work import Work, timed
from ..solver import Portfolio, Verdict
from ..solver.solving import deciding
from .proofs import Proofs
from .stored_solution import StoredSolution

MEMORY_LIMIT = 120_000_000
"""Bytes for one search. It is less than the solver's own limit, since this runs on phones."""


class Prover:
    """Decides positions of one deal. A search that runs out of time is paused, to be resumed."""

    def __init__(self, proofs: Proofs, stored: StoredSolution | None = None) -> None:
        self.proofs = proofs
        self.searches = 0
        """How many have been started."""
        self._stored = stored
        self._out_of_memory: dict[Position, int] = {}
        """Where a search ran out of memory, with `Proofs.wins` at the time."""
        self._paused: tuple[Portfolio, Work[None]] | None = None
        self._ended: Portfolio | None = None
        """A search whose memory has yet to be freed."""

    def __getstate__(self) -> dict[str, object]:
        """Leave any search out of a pickle, since a generator cannot be in one."""
        return vars(self) | {"_paused": None, "_ended": None}

    def decide(self, position: Position, seconds: float) -> Work[Verdict]:
        """Search for that long. Asking again about the same position resumes the search."""
        proofs = self.proofs
        if self._stored:
            self._stored.add_to(proofs)
        verdict = proofs.known(position)
        if verdict != "unknown" or self.at_limit(position):
            return verdict
        yield from self.release([position])
        if not self._paused:
            search = Portfolio(proofs.game, position, goals=proofs.winnable, memory=MEMORY_LIMIT)
            self._paused = search, deciding(search)
            self.searches += 1
        search, work = self._paused
        for spent in timed(work):
            yield
            if search.verdict == "unknown" and spent >= seconds:
                return "unknown"
        self._end(search)
        if search.verdict == "unknown":
            self._out_of_memory[position] = proofs.wins
        return search.verdict

    def at_limit(self, position: Position) -> bool:
        """Whether more time is useless: a search ran out of memory, and no win was found since.

        The same goes once a position with unknown cards has been tried.
        """
        return self._out_of_memory.get(position) == self.proofs.wins

    def can_resume(self, positions: Container[Position]) -> bool:
        """Whether a search from one of these positions is paused."""
        return self._paused is not None and self._paused[0].position in positions

    def has_garbage(self, wanted: Container[Position]) -> bool:
        """Whether `release` has anything to free."""
        return bool(self._ended or (self._paused and not self.can_resume(wanted)))

    def release(self, wanted: Container[Position]) -> Work[None]:
        """Free the memory of any search that is not from one of these positions."""
        if self._paused and not self.can_resume(wanted):
            self._end(self._paused[0])
        if self._ended:
            yield from self._ended.release()
            self._ended = None

    def _end(self, search: Portfolio) -> None:
        """Record whatever a search has proven, and leave its memory for `release`."""
        self._ended, self._paused = search, None
        if search.verdict == "lost":
            self.proofs.mark_lost(search.position)
        elif search.verdict == "winnable":
            self.proofs.add_win(search.position, search.moves)
