"""Decides positions of one deal with small node budgets, and shares the wins between them."""

from collections.abc import Container

from fanfare.coach.proofs import Proofs
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.solver import Portfolio, Verdict
from fanfare.solver.models import Key

NODE_BUDGET = 3000
"""Positions that any proof in a puzzle may take, so that a phone soon repeats it."""


def searched(
    game: Game, position: Position, node_budget: float = NODE_BUDGET, goals: Container[Key] = ()
) -> Portfolio:
    """A search that has run to its verdict or its budget. Its solution is not shortened."""
    search = Portfolio(game, position, goals=goals)
    for _ in search.work():
        if search.verdict != "unknown" or search.expanded > node_budget:
            break
    return search


class Verdicts:
    def __init__(self, game: Game, start: Position) -> None:
        self.game, self.proofs = game, Proofs(game, start)
        self.model = self.proofs.model
        self.latest_win: list[Move] = []
        self._not_won: dict[Key, tuple[Verdict, int]] = {}

    def of(self, position: Position, node_budget: int) -> Verdict:
        """A loss that takes more than the budget to prove is "unknown", even once it is proven."""
        key = self.model.exact_key(position)
        if key in self.proofs.winnable:
            return "winnable"
        verdict, expanded = self._not_won.get(key, ("unknown", 0))
        if expanded > node_budget:
            return "unknown"
        if verdict == "lost":
            return verdict
        search = searched(self.game, position, node_budget, self.proofs.winnable)
        if search.verdict == "winnable":
            self.proofs.add_win(position, search.moves)
            self.latest_win = search.moves
        else:
            self._not_won[key] = search.verdict, search.expanded
        return search.verdict
