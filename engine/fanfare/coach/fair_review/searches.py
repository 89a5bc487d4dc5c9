"""Runs the searches of a review, and counts their work so that the clock decides nothing."""

from collections import Counter

from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ...solver import Verdict
from ...solver.step_costs import step_cost
from ..odds import decide

NODE_BUDGET = 8000
"""Positions for one sample, as `decide` counts them."""
_A_SEARCH = 3.0
"""The work of starting one. Work is counted in units of about a millisecond in CPython."""
_MOST_WORK = 350
"""For one search, since `decide` does not count the steps of every kind of search."""


class Searches:
    """Decides whole positions, each once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.work = 0.0
        self.outcomes = Counter[Verdict]()
        self._verdicts: dict[Position, Verdict] = {}

    def decide(self, position: Position) -> Work[Verdict]:
        if position not in self._verdicts:
            search, work = decide(self.game, position, NODE_BUDGET), _A_SEARCH
            verdict: Verdict = "unknown"
            try:
                while work < _MOST_WORK:
                    yield next(search)
                    work += step_cost(self.game)
            except StopIteration as done:
                verdict = done.value
            self._verdicts[position] = verdict
            self.outcomes[verdict] += 1
            self.work += work
        return self._verdicts[position]

    @property
    def mean_work(self) -> float:
        return self.work / max(self.outcomes.total(), 1)

    @property
    def undecided(self) -> float:
        """The share of the searches that settled nothing."""
        return self.outcomes["unknown"] / max(self.outcomes.total(), 1)
