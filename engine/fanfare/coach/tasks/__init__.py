"""What a puzzle asks of the player, and whether their moves have done it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...core.moves import Move
from ...core.position import Position, Spot
from ...core.work import Work
from ...messages import say
from ...rules import Game
from ..prover import Prover

State: TypeAlias = Literal["solved", "failed", "open"]


class Task(NamedTuple):
    limit: int
    """The most moves that the player has."""

    def text(self, game: Game, start: Position) -> str:
        """The sentence that sets the task."""
        return say("One move keeps the win. Find it.")

    def spots(self, game: Game, start: Position, now: Position) -> list[Spot]:
        """Where the cards that the task names lie now."""
        return []


class Judgement(NamedTuple):
    state: State
    fault: Literal["", "loses", "too slow"] = ""
    """Why it failed: the last move loses the game, or the moves have run out."""


def judged(prover: Prover, start: Position, task: Task, moves: Sequence[Move]) -> Work[Judgement]:
    """Judge legal moves from a puzzle's position."""
    position = start
    for move in moves[: task.limit]:
        position = prover.proofs.game.apply(position, move)
        if (yield from prover.decide(position, 10)) == "lost":
            return Judgement("failed", "loses")
    return Judgement("solved" if len(moves) >= task.limit else "open")


def way_on(prover: Prover, start: Position, task: Task, moves: Sequence[Move]) -> Work[list[Move]]:
    """Moves that finish the task after those, or none if no way is found."""
    position = start
    for move in moves:
        position = prover.proofs.game.apply(position, move)
    yield from prover.decide(position, 10)
    return prover.proofs.line(position)[: task.limit - len(moves)]


def task_for(
    prover: Prover, start: Position, mistake: Move, win: Sequence[Move]
) -> Work[tuple[Task, list[Move]]]:
    """Make a puzzle of a player's losing move, given a win: its task, and a line that does it."""
    yield
    return Task(1), list(win[:1])
