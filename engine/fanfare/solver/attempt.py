"""One attempt to decide a position, in steps short enough to stop or pause between."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import chain
from time import perf_counter
from typing import Literal, TypeAlias

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..errors import FanfareError, quote
from ..play.session import Session
from ..rules import Game
from .lines import moves_along, positions_along, tidy
from .models import Key, Model, model_for
from .pruning import Pruning
from .search import Search
from .tuning import orderings_for

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]

MEMORY_LIMIT = 230_000_000
"""Bytes of positions held. With the interpreter and the tables that stays under 300 MB."""
_TURN = 32
"""Steps that one ordering takes before the next has its turn."""


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    moves: list[Move]
    """If winnable, each move from the position to the win. Otherwise empty."""
    expanded: int = 0
    """How many positions the search looked at."""


class Attempt:
    """Drive `work()` for as long as there is time; `result()` is true at any point."""

    def __init__(
        self,
        game: Game,
        position: Position,
        *,
        goals: Container[Key] = (),
        memory: int = MEMORY_LIMIT,
        pruning: Pruning | None = None,
    ) -> None:
        """With `goals`, exact keys known to be winnable, the moves found may end at one of those.

        `pruning` is for tests. By default it is all that holds for the game.
        """
        self.game = game
        self.position = position
        self.verdict: Verdict = "unknown"
        self.moves: list[Move] = []
        self.expanded = 0
        self._goals = goals
        self._memory = memory
        self._pruning = pruning
        self._searches: list[Search] = []

    def result(self) -> Result:
        return Result(self.verdict, list(self.moves), self.expanded)

    def work(self) -> Work[None]:
        moves = yield from self._find()
        if moves is not None:
            self.verdict, self.moves = "winnable", moves
            yield from tidy(self.game, self.position, self.moves)

    def release(self) -> Work[None]:
        """Give back the memory of `work` that has ended, or will not be carried on."""
        while self._searches:
            yield from self._searches[-1].release()
            self._searches.pop()

    def _find(self) -> Work[list[Move] | None]:
        """The game's orderings take turns. Each search is complete, so any one can prove a loss.

        So can a search of a kinder game, which joins them last, and leaves if it finds a win.
        """
        game, position = self.game, self.position
        model = model_for(game, position, pruning=self._pruning)
        planned = yield from model.plan(position)
        if planned and self._wins(model, planned):
            return planned
        searches = self._searches = [Search(model, model.key(position), self._goals)]
        kinder = model.kinder()
        others = chain(
            (model_for(game, position, each, self._pruning) for each in orderings_for(game)[1:]),
            [kinder],
        )
        turn = 0
        while True:
            search = searches[turn % len(searches)]
            for _ in range(_TURN):
                self.expanded += search.advance(model.stride)
                if search.path and search.model is kinder:
                    search.full = True
                    break
                if search.path:
                    moves = yield from moves_along(model, position, search.path)
                    if not self._wins(model, moves):
                        raise AssertionError("The solver stopped short of a win.")
                    return moves
                if search.exhausted:
                    self.verdict = "lost"
                    return None
                yield
            turn += 1
            if other := next(others, None):
                searches.append(Search(other, other.key(position), self._goals))
            if search.full or sum(each.memory for each in searches) > self._memory:
                given_up = search if search.full else searches[-1]
                yield from given_up.release()
                searches.remove(given_up)
            if not searches:
                return None

    def _wins(self, model: Model, moves: list[Move]) -> bool:
        """Replay the moves through the rules. No win is reported without this."""
        *before, end = positions_along(self.game, self.position, moves)
        return len(before) == len(moves) and (
            self.game.won(end) or model.exact_key(end) in self._goals
        )


def solve(session: Session, seconds: float = 5) -> Result:
    """Decide whether the session's position can be won. The session is left as it was."""
    if not isinstance(session, Session):
        raise FanfareError(f"solve needs a session from new_game, not {type(session).__name__}.")
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise FanfareError(f"{quote(seconds)} is not a time limit. Give seconds, zero or more.")
    # Freeing a large search takes a moment, and that counts too.
    deadline = perf_counter() + min(seconds, 1e9) * 0.97
    attempt = Attempt(session.game, session.position)
    for _ in attempt.work():
        if perf_counter() > deadline:
            break
    return attempt.result()
