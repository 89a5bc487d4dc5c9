"""What the models share of games that are won by clearing a tableau which takes no cards."""

from ...core.cards import DOWN
from ...core.position import Position
from ...rules import Game
from ..blocking import overlaps
from ..heuristics import Weights
from ..model import Model
from ..pruning import Pruning
from ..space import GAP, Child, Key

_RANKS_ONLY = bytes(value & ~DOWN & ~3 for value in range(256))


class ClearingModel(Model):
    """A key is the tableau's piles and then a subclass's parts, the stock last, joined by `GAP`.

    No rule looks at a suit, and a card is face up once it is free, so every card is a face-up club.
    Piles that don't overlap are sorted. A key does not depend on the start, and a step is one move
    with no pruning, as the coach and the simulated players need. Verdicts come from `beam`.
    """

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.overlaps = overlaps(game)
        self.any_order = not any(self.overlaps)
        self._cleared = GAP * self.width

    def strip(self, pile: bytes) -> bytes:
        return pile.translate(_RANKS_ONLY)

    def won(self, key: Key) -> bool:
        return key.startswith(self._cleared)

    def piles(self, position: Position) -> list[bytes]:
        return list(map(self.strip, position[: self.width]))

    def free(self, parts: list[bytes]) -> list[int]:
        """The tableau's piles whose top card is in play."""
        pile = parts.__getitem__
        return [i for i, over in enumerate(self.overlaps) if parts[i] and not any(map(pile, over))]

    def join(self, parts: list[bytes]) -> Key:
        if self.any_order:
            parts = sorted(parts[: self.width]) + parts[self.width :]
        return GAP.join(parts)

    def child(self, parts: list[bytes], draws: int) -> Child:
        """The position with those parts, in which the player can still make that many `draws`."""
        piles, weights = parts[: self.width], self.weights
        cost = weights.card * sum(map(len, piles)) + weights.space * piles.count(b"")
        return self.join(parts), cost + weights.reserve * draws, -draws
