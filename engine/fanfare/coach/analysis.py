"""Everything that the coach has worked out about one deal."""

from ..core.moves import Move
from ..core.position import Position
from ..play.session import Session
from ..rules import Game
from ..rules.unknown import has_unknown
from .odds import OddsSampler
from .plans import Plan
from .proofs import Proofs
from .prover import Prover
from .reasons.fair import FairPlan
from .stored_solution import StoredSolution


class Analysis:
    """The coach's state for one deal, which lasts from question to question."""

    def __init__(self, game: Game, start: Position, stored: StoredSolution | None = None) -> None:
        self.proofs = Proofs(game, start)
        self.prover = Prover(self.proofs, stored)
        self.odds: OddsSampler | None = None
        """For the seen position that was last asked about."""
        self.plans: list[Plan] = []
        """The plans behind the latest hints. The next hint continues the last one."""
        self.guess: Plan | None = None
        """The plan behind the latest guess."""
        self.fair_plans: dict[Position, list[Move]] = {}
        """For each seen position on a fair player's line, the rest of that line."""
        self.fair_goals: dict[Position, FairPlan] = {}
        """For each seen position on the way to a fair hint's goal, that goal and the moves left."""
        self.fair_losses: dict[Position, bool] = {}
        """For each seen position that has no fair plan, whether it is proven lost."""

    def follow(self, session: Session) -> None:
        """Keep the proofs about the right cards, in a game that began with some unknown.

        The solver's models are built from a position with every card named. The first such is
        used, and the proofs start afresh when naming a card, or undoing that, changes it.
        """
        game, start = session.game, session.start
        if not has_unknown(game, start):
            return
        played = (entry.position for entry in session.history[: session.cursor])
        start = next((each for each in played if not has_unknown(game, each)), start)
        if start != self.proofs.start:
            self.proofs = Proofs(game, start)
            self.prover = Prover(self.proofs)
            self.plans, self.guess = [], None
