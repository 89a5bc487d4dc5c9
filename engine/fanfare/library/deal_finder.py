"""Finds a deal that is proven winnable, for a game with no bank, by solving random shuffles.

Any winnable deal will do, so a search that runs long is dropped for a fresh shuffle. The best
budget for one search depends on the rules, and is not known: small where wins are rare but quick,
large where every win takes thought. So several budgets get equal shares of the work, as in Luby's
restart strategy, and a large one starts only once the smaller ones have each spent as much.
"""

from random import randint
from typing import NamedTuple

from ..core.moves import Move
from ..core.shuffle import LAST_DEAL
from ..core.work import Work, timed
from ..rules import Game
from ..solver import Portfolio

BUDGETS = (300, 1_200, 4_800, 19_200)
"""Steps of the solver for one shuffle. A step takes up to about a millisecond."""
MEMORY_LIMIT = 60_000_000
"""Bytes for one search. The coach may still hold one of its own."""


class WinnableDeal(NamedTuple):
    number: int
    solution: list[Move]


class DealFinder:
    """A search through one game's shuffles, which can be paused and carried on."""

    def __init__(self, game: Game, first: int | None = None) -> None:
        """`first` is a deal to try before any other, since it is known to be winnable."""
        self.tried = 0
        """How many shuffles it has begun on."""
        self._game = game
        self._found: WinnableDeal | None = None
        self._work = self._search(first)

    def run(self, seconds: float) -> Work[WinnableDeal | None]:
        """Search on for that long at most."""
        for spent in timed(self._work):
            if spent >= seconds:
                return None
            yield
        return self._found

    def _search(self, first: int | None) -> Work[None]:
        if first:
            yield from self._try(first, max(BUDGETS))
        spent = dict.fromkeys(BUDGETS, 0)
        while not self._found:
            budget = min(BUDGETS, key=lambda each: spent[each] + each)
            spent[budget] += yield from self._try(randint(1, LAST_DEAL), budget)

    def _try(self, number: int, budget: int) -> Work[int]:
        """Solve one deal, and return the steps taken. A win is shortened whatever the budget."""
        self.tried += 1
        search, steps = Portfolio(self._game, self._game.deal(number), memory=MEMORY_LIMIT), 1
        yield
        for _ in search.work():
            steps += 1
            if steps >= budget and search.verdict != "winnable":
                break
            yield
        yield from search.release()
        if search.verdict == "winnable":
            self._found = WinnableDeal(number, search.moves)
        return steps
