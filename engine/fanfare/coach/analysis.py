"""Everything that the coach has worked out about one deal."""

from ..core.position import Position
from ..rules import Game
from .plans import Plan
from .proofs import Proofs
from .prover import Prover
from .stored_solution import StoredSolution


class Analysis:
    """The coach's state for one deal, which lasts from question to question."""

    def __init__(self, game: Game, start: Position, stored: StoredSolution | None = None) -> None:
        self.proofs = Proofs(game, start)
        self.prover = Prover(self.proofs, stored)
        self.plans: list[Plan] = []
        """The plans behind the latest hints. The next hint continues the last one."""
