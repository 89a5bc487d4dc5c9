"""What the models with a redeal share: counting the redeals, and playing the last pass."""

from collections.abc import Iterator

from ....core.position import Position
from ....rules import Game, Redeal
from ....rules.last_pass import counted_redeal, without_redeals
from ...heuristics import Weights
from ...pruning import NO_PRUNING, Pruning, pruning_for
from ...space import GAP, ONE, Child, Key, Space
from ..fans.model import STOCK, FanModel


class PassModel(FanModel):
    """A `FanModel` whose last counter is the redeals that are left, or 0 if they are unlimited.

    So each pass has queues of its own. The last is searched as a game with no redeals, with all the
    pruning that holds there.
    """

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        [redeal] = game.actions
        assert isinstance(redeal, Redeal)
        self.redeal = redeal
        self.last_pass: FanModel | None = None
        if counted_redeal(game):
            plain = without_redeals(game)
            sound = pruning_for(plain) if pruning.last_pass else NO_PRUNING
            self.last_pass = FanModel(plain, start, weights, sound)

    def key(self, position: Position) -> Key:
        left = self.game.layout.redeals_left(position) or 0
        if self.last_pass and not left:
            return self.last_pass.key(position)
        return super().key(position)[:-1] + ONE[left]

    def won(self, key: Key) -> bool:
        return key.endswith(self.finished[:STOCK], 0, -1)

    def relaxations(self, position: Position) -> Iterator[Space]:
        if self.last_pass and not self.game.layout.redeals_left(position):
            return self.last_pass.relaxations(position)
        return super().relaxations(position)

    def next_pass(self, piles: list[bytes], counters: bytes) -> list[Child]:
        """The child of a counted redeal that gives those piles, unless it is lost at sight."""
        last, left = self.last_pass, counters[STOCK] - 1
        counters = counters[:STOCK] + ONE[left]
        model = last if last and not left else self
        if model.deadlocks and model.deadlocks.blocked(piles, counters) is None:
            return []
        key = GAP.join([*(sorted(piles) if model.any_order else piles), counters])
        return [(key, sum(map(model.costs.__getitem__, piles)), self.queue(counters))]
