"""What has been proven about the positions of one deal."""

from collections.abc import Callable, Container, Iterator

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work, timed
from ..rules import Game
from ..solver import Portfolio, Verdict
from ..solver.models import Key, model_for
from ..solver.solutions import positions_along
from .plans import Plan

MEMORY_LIMIT = 120_000_000
"""Less than the solver's own limit, since this runs on phones."""


class Proofs:
    def __init__(
        self, game: Game, start: Position, stored: Callable[[], list[Move]] | None = None
    ) -> None:
        """`stored` gives a win from the start, if one is on file. It waits for a question."""
        self.game = game
        self.start = start
        self.model = model_for(game, start)
        self.searches = 0
        self.plans: list[Plan] = []
        """The latest hints. The next one carries on from the last."""
        self._stored = stored
        self._distance: dict[Key, int] = {}
        """Moves to the win, by exact key. Each has a move to one with a smaller number."""
        self._lost: set[Key] = set()
        self._too_big: set[Position] = set()
        """A search from these ran out of memory, and would again until more is proven."""
        self._paused: tuple[Portfolio, Work[None]] | None = None
        self._dropped: Portfolio | None = None
        """Its memory has yet to be given back."""

    def __reduce__(self) -> tuple[object, ...]:
        """A copy has what is proven, and no search."""
        kept = {name: value for name, value in vars(self).items() if name != "model"}
        return Proofs, (self.game, self.start), kept | {"_paused": None, "_dropped": None}

    def known(self, position: Position) -> Verdict:
        """The verdict, as far as it is known without searching."""
        if self.game.won(position) or self.best_move(position):
            return "winnable"
        return "lost" if self.is_lost(position) else "unknown"

    def is_lost(self, position: Position) -> bool:
        return self.model.key(position) in self._lost

    def best_move(self, position: Position) -> Move | None:
        """The move nearest to a proven win. Following these can never go round in circles."""
        if not self._distance:
            return None
        best, nearest = None, None
        key = self.model.exact_key(position)
        for move in self.game.moves(position):
            # A card that went up early is not fetched back just to rejoin a known line.
            if key not in self._distance and move.target and self.game.takes_back(move):
                continue
            distance = self._distance.get(self.model.exact_key(self.game.apply(position, move)))
            if distance is not None and (nearest is None or distance < nearest):
                best, nearest = move, distance
        if nearest is not None:
            self._distance[key] = nearest + 1
        return best

    def line(self, position: Position) -> list[Move]:
        """The proven moves to the win, or none if no win is known."""
        return list(self.walk(position))

    def walk(self, position: Position) -> Iterator[Move]:
        """The same one at a time, for work that has to pause."""
        while not self.game.won(position) and (move := self.best_move(position)):
            yield move
            position = self.game.apply(position, move)

    def inherit(self, earlier: Position, later: Position) -> None:
        """Whatever follows from a lost position is lost."""
        if self._lost and self.model.key(earlier) in self._lost:
            self.mark_lost(later)

    def mark_lost(self, position: Position) -> None:
        self._lost.add(self.model.key(position))

    def decide(self, position: Position, seconds: float) -> Work[Verdict]:
        """Search for that long. Asking again about the same position carries the search on."""
        if self._stored:
            moves, self._stored = self._stored(), None
            if self.game.won(positions_along(self.game, self.start, moves)[-1]):
                self._remember(self.start, moves)
        verdict = self.known(position)
        if verdict != "unknown" or self.at_limit(position):
            return verdict
        yield from self.release([position])
        if not self._paused:
            attempt = Portfolio(self.game, position, goals=self._distance, memory=MEMORY_LIMIT)
            self._paused = attempt, attempt.work()
            self.searches += 1
        attempt, work = self._paused
        for spent in timed(work):
            yield
            if attempt.verdict == "unknown" and spent >= seconds:
                return "unknown"
        self._drop(attempt)
        if attempt.verdict == "unknown":
            self._too_big.add(position)
        return attempt.verdict

    def at_limit(self, position: Position) -> bool:
        """Whether more time would not help, because a search from here has run out of memory."""
        return position in self._too_big

    def can_carry_on(self, positions: Container[Position]) -> bool:
        """Whether a search from one of these is paused."""
        return self._paused is not None and self._paused[0].position in positions

    def has_waste(self, wanted: Container[Position]) -> bool:
        """Whether `release` has anything to do."""
        return bool(self._dropped or (self._paused and not self.can_carry_on(wanted)))

    def release(self, wanted: Container[Position]) -> Work[None]:
        """Give back the memory of any search that is not from one of these positions."""
        if self._paused and not self.can_carry_on(wanted):
            self._drop(self._paused[0])
        if self._dropped:
            yield from self._dropped.release()
            self._dropped = None

    def _drop(self, attempt: Portfolio) -> None:
        """Keep whatever it has proven, and leave its memory to `release`."""
        self._dropped, self._paused = attempt, None
        if attempt.verdict == "lost":
            self.mark_lost(attempt.position)
        elif attempt.verdict == "winnable":
            self._remember(attempt.position, attempt.moves)

    def _remember(self, start: Position, moves: list[Move]) -> None:
        self.mark_winnable([*map(self.model.exact_key, positions_along(self.game, start, moves))])

    def mark_winnable(self, keys: list[Key]) -> None:
        """The exact keys along a line that ends at the win, or at a position proven winnable."""
        self._too_big.clear()
        distance = self._distance.setdefault(keys[-1], 0)
        for key in reversed(keys[:-1]):
            distance = min(distance + 1, self._distance.get(key, distance + 1))
            self._distance[key] = distance
