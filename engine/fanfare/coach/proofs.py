"""The table of proven positions of one deal."""

from collections.abc import Container, Iterator
from functools import cached_property

from ..core.moves import Move
from ..core.position import Position
from ..rules import Game
from ..rules.unknown import has_unknown
from ..solver import Verdict
from ..solver.models import Key, Model, model_for
from ..solver.solutions import positions_along
from ..solver.space import GAP


class Proofs:
    """Records which positions are lost, and how far each winnable one is from the win.

    A position with an unknown card is never winnable, and is lost only however those cards lie.
    """

    def __init__(self, game: Game, start: Position) -> None:
        self.game = game
        self.start = start
        self.wins = 0
        """How many winning lines have been recorded."""
        self._distance: dict[Key, int] = {}
        """Moves to the win, by exact key. Each has a move to one with a smaller number."""
        self._lost: set[Key] = set()

    @cached_property
    def model(self) -> Model:
        """The solver's model. It is built at its first use, so that a game opens sooner."""
        return model_for(self.game, self.start)

    def __getstate__(self) -> dict[str, object]:
        """Leave the model out of a pickle, since it is built again from the game."""
        return {name: value for name, value in vars(self).items() if name != "model"}

    @property
    def winnable(self) -> Container[Key]:
        """The exact keys that are proven winnable, now or later. A search may stop at any."""
        return self._distance

    def known(self, position: Position) -> Verdict:
        """The verdict, as far as it is known without searching."""
        if self.game.won(position) or self.best_move(position):
            return "winnable"
        return "lost" if self.is_lost(position) else "unknown"

    def is_lost(self, position: Position) -> bool:
        return bool(self._lost) and self._lost_key(position) in self._lost

    def best_move(self, position: Position) -> Move | None:
        """The move nearest to a proven win. Following these can never go round in circles."""
        if not self._distance or has_unknown(self.game, position):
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
        """Yield the proven moves to the win one at a time, for work that has to pause."""
        while not self.game.won(position) and (move := self.best_move(position)):
            yield move
            position = self.game.apply(position, move)

    def inherit(self, earlier: Position, later: Position) -> None:
        """Mark a position as lost if it was reached from a lost one."""
        if self.is_lost(earlier):
            self.mark_lost(later)

    def mark_lost(self, position: Position) -> None:
        self._lost.add(self._lost_key(position))

    def _lost_key(self, position: Position) -> Key:
        return GAP.join(position) if has_unknown(self.game, position) else self.model.key(position)

    def add_win(self, start: Position, moves: list[Move]) -> None:
        """Record a line that ends at the win, or at a position that is proven winnable."""
        self.mark_winnable([*map(self.model.exact_key, positions_along(self.game, start, moves))])

    def mark_winnable(self, keys: list[Key]) -> None:
        """Record such a line by the exact keys along it."""
        self.wins += 1
        distance = self._distance.setdefault(keys[-1], 0)
        for key in reversed(keys[:-1]):
            distance = min(distance + 1, self._distance.get(key, distance + 1))
            self._distance[key] = distance
