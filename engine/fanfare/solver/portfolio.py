"""Decides a position by a portfolio of searches, which take turns in short, pausable steps."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass
from itertools import repeat
from math import inf
from typing import Literal, TypeAlias

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Game
from ..rules.unknown import has_unknown
from .beam import BeamSearch
from .heuristics import Weights, weights_for
from .models import Model, lost_at_sight, model_for
from .pruning import Pruning
from .search import Search
from .solutions import moves_along, positions_along, shorten
from .space import Key

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]

MEMORY_LIMIT = 230_000_000
"""Bytes of positions held. With the interpreter and the tables that stays under 300 MB."""
_TURN = 32
"""Steps that one search takes before the next has its turn."""


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    moves: list[Move]
    """If winnable, each move from the position to the win. Otherwise empty."""
    expanded: int = 0
    """How many positions the search looked at."""


class Portfolio:
    """The searches for one position: one for each of the game's weights, and its relaxations.

    Drive `work()` for as long as there is time. `result()` is true at any point. A position with
    an unknown card is not searched, and stays "unknown": `unknown_cards` is for those.
    """

    def __init__(
        self,
        game: Game,
        position: Position,
        *,
        goals: Container[Key] = (),
        memory: int = MEMORY_LIMIT,
        pruning: Pruning | None = None,
        kind: type[Model] | None = None,
    ) -> None:
        """With `goals`, exact keys known to be winnable, the moves found may end at one of those.
        Those of a beam search always go on to the win.

        `pruning` and the `kind` of model are for tests and benchmarks, and default to the game's.
        """
        self.game = game
        self.position = position
        self.verdict: Verdict = "unknown"
        self.moves: list[Move] = []
        self.expanded = 0
        self._goals = goals
        self._memory = memory
        self._pruning = pruning
        self._kind = kind
        self._searches: list[Search] = []
        self._beam: BeamSearch | None = None
        self._leading = False
        """One search has found a win, so the others get no more turns."""

    def result(self) -> Result:
        return Result(self.verdict, list(self.moves), self.expanded)

    def work(self) -> Work[None]:
        if has_unknown(self.game, self.position):
            return
        if lost_at_sight(self.game, self.position, self._pruning):
            self.verdict, self.expanded = "lost", 1
            return
        moves = yield from self._find()
        if moves is not None:
            self.verdict, self.moves = "winnable", moves
            yield from shorten(self.game, self.position, self.moves)

    def release(self) -> Work[None]:
        """Give back the memory of `work` that has ended, or will not be carried on."""
        if self._beam:
            yield from self._beam.release()
        while self._searches:
            yield from self._searches[-1].release()
            self._searches.pop()

    def _find(self) -> Work[list[Move] | None]:
        """The game's weights and its relaxed games take turns, until one has an answer."""
        first, *others = weights_for(self.game)
        model = model_for(self.game, self.position, first, self._pruning, self._kind)
        if beam := model.beam(self.position):
            return (yield from self._run_beam(model, beam))
        turns = deque(
            [self._plan_or_search(model), self._refute(model), *map(self._delayed_search, others)]
        )
        while turns and self.verdict == "unknown":
            try:
                for _ in range(_TURN):
                    next(turns[0])
                    yield
                turns.rotate(0 if self._leading else -1)
            except StopIteration as done:
                if done.value is not None:
                    moves: list[Move] = done.value
                    return moves
                turns.popleft()
            if sum(each.memory for each in self._searches) > self._memory:
                self._searches[-1].full = True
        return None

    def _run(self, search: Search, node_budget: float = inf) -> Work[None]:
        """Up to a win, a proof of loss, or a limit. Only a search that settles nothing is freed."""
        self._searches.append(search)
        while node_budget > 0 and not search.full:
            expanded = search.advance(search.space.stride)
            self.expanded += expanded
            node_budget -= expanded
            if search.exhausted:
                if not search.space.complete:
                    break
                self.verdict = "lost"
            if search.exhausted or search.path:
                return
            yield
        yield from self._free(search)

    def _run_beam(self, model: Model, beam: BeamSearch) -> Work[list[Move] | None]:
        self._beam, work = beam, beam.work()
        try:
            while beam.memory <= self._memory:
                next(work)
                self.expanded = beam.expanded
                yield
        except StopIteration as done:
            moves: list[Move] | None = done.value
            self.expanded = beam.expanded
            if moves is None:
                self.verdict = "lost"
            elif not self._wins(model, moves):
                raise AssertionError("The solver stopped short of a win.") from None
            return moves
        return None

    def _free(self, search: Search) -> Work[None]:
        yield from search.release()
        self._searches.remove(search)

    def _plan_or_search(self, model: Model) -> Work[list[Move] | None]:
        planned = yield from model.plan(self.position)
        if planned and self._wins(model, planned):
            return planned
        return (yield from self._search(model))

    def _delayed_search(self, weights: Weights) -> Work[list[Move] | None]:
        yield from repeat(None, weights.delay)
        model = model_for(self.game, self.position, weights, self._pruning, self._kind)
        return (yield from self._search(model))

    def _search(self, model: Model) -> Work[list[Move] | None]:
        search = Search(model, self._goals)
        yield from self._run(search, model.weights.node_budget)
        if not search.path:
            return None
        self._leading = True
        moves = yield from moves_along(model, self.position, search.path)
        if not self._wins(model, moves):
            raise AssertionError("The solver stopped short of a win.")
        return moves

    def _refute(self, model: Model) -> Work[list[Move] | None]:
        """A loss in a relaxed game is a loss. A win there only leads on to a stricter one."""
        for space in model.relaxations(self.position):
            search = Search(space)
            yield from self._run(search)
            if not search.path:
                break
            yield from self._free(search)
        return None

    def _wins(self, model: Model, moves: list[Move]) -> bool:
        """Replay the moves through the rules. No win is reported without this."""
        *before, end = positions_along(self.game, self.position, moves)
        return len(before) == len(moves) and (
            self.game.won(end) or model.exact_key(end) in self._goals
        )
