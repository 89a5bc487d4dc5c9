"""Names a losing move's mistake, and explains it by contrast with a move that wins."""

from collections.abc import Sequence

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ..answers import explain_loss
from ..prover import Prover
from .kinds import KINDS, Kind, kinds_of
from .mistake import Mistake

__all__ = ["KINDS", "Kind", "Mistake", "diagnose", "explain_move", "kinds_of"]


def diagnose(game: Game, position: Position, move: Move, win: Sequence[Move]) -> Work[Mistake]:
    """Explain a move that is proven to lose, given a whole win from the same position."""
    text = (yield from explain_loss(game, game.apply(position, move)))["text"]
    return Mistake("", text, (), (), [move], list(win[:4]))


def explain_move(
    prover: Prover, position: Position, move: Move, seconds: float
) -> Work[Mistake | None]:
    """None unless the position is proven winnable, and proven lost after the move."""
    game = prover.proofs.game
    if (yield from prover.decide(position, seconds / 2)) != "winnable":
        return None
    if (yield from prover.decide(game.apply(position, move), seconds / 2)) != "lost":
        return None
    return (yield from diagnose(game, position, move, prover.proofs.line(position)))
