"""A win that was found ahead of time, for a banked deal that is slow to solve."""

from collections.abc import Callable

from ..core.moves import Move
from ..solver.solutions import positions_along
from .proofs import Proofs


class StoredSolution:
    """Loads and checks a solution at the first question, so that opening a game does not wait."""

    def __init__(self, load: Callable[[], list[Move]]) -> None:
        self._load: Callable[[], list[Move]] | None = load

    def add_to(self, proofs: Proofs) -> None:
        """Record the solution once, if replaying it from the start wins."""
        if self._load:
            moves, self._load = self._load(), None
            if proofs.game.won(positions_along(proofs.game, proofs.start, moves)[-1]):
                proofs.add_win(proofs.start, moves)
