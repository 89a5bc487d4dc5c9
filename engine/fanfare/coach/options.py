"""Which of a position's moves keep the win."""

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules.relations import relations
from ..solver import Verdict
from ..solver.models import Model
from .alike import alike_moves
from .prover import Prover

_FIRST_LOOK = 0.05
"""Seconds for each move in the first round. Each later round has four times as long."""


def reversible(model: Model, position: Position, after: Position) -> bool:
    """Whether one move leads back, so that both can be won or neither."""
    game, key = model.game, model.exact_key(position)
    gives_back = relations(game).foundations_give_back
    if game.layout.home(after) > game.layout.home(position) and not gives_back:
        return False
    return any(model.exact_key(game.apply(after, move)) == key for move in game.moves(after))


class Options:
    """The legal moves, with those that come to the same thing as one, and what is proven so far."""

    def __init__(self, prover: Prover, position: Position) -> None:
        self.prover = prover
        self.position = position
        self.groups = alike_moves(prover.proofs.model, position)
        self.verdicts: dict[Move, Verdict] = {
            move: "unknown" for group in self.groups for move in group
        }

    def count(self, verdict: Verdict) -> int:
        return sum(self.verdicts[group[0]] == verdict for group in self.groups)

    def settle(self, move: Move, verdict: Verdict) -> None:
        group = next(group for group in self.groups if move in group)
        self.verdicts.update(dict.fromkeys(group, verdict))

    def _open(self) -> list[tuple[Move, Position]]:
        game, firsts = self.prover.proofs.game, (group[0] for group in self.groups)
        return [(m, game.apply(self.position, m)) for m in firsts if self.verdicts[m] == "unknown"]

    def infer(self, verdict: Verdict) -> Work[None]:
        """What follows from the position's own verdict, with no search."""
        for move, after in self._open():
            yield
            if verdict == "lost" or reversible(self.prover.proofs.model, self.position, after):
                self.settle(move, verdict)

    def prove(self) -> Work[None]:
        """Each open move in turn, for longer and longer, until no search can tell more."""
        seconds = _FIRST_LOOK
        while left := [each for each in self._open() if not self.prover.at_limit(each[1])]:
            for move, after in left:
                self.settle(move, (yield from self.prover.decide(after, seconds)))
            seconds *= 4

    def prove_few(self, most: int, seconds: float) -> Work[bool]:
        """Whether all but that many are proven to lose. It stops as soon as they can't be."""
        spare = most - self.count("winnable")
        for move, after in self._open():
            if spare < 0:
                break
            self.settle(move, (yield from self.prover.decide(after, seconds)))
            spare -= self.verdicts[move] != "lost"
        return spare >= 0
