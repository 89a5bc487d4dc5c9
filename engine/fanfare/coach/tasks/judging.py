"""Judges a player's moves in a puzzle. Every search is limited by positions, so results repeat."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ...solver import Portfolio, Verdict
from ..proofs import Proofs
from ..prover import Prover
from .task import Task

State: TypeAlias = Literal["solved", "failed", "open"]

FIRST_MOVE, LATER_MOVE, AT_GOAL = 3000, 800, 30_000
"""The node budgets of the search after a move. In a built-in puzzle every losing first move, and
every way to the goal, is decided well within them. A later loss that is missed shows at the end."""


class Judgement(NamedTuple):
    state: State
    fault: Literal["", "loses", "too slow", "unproven"] = ""
    """Why it failed: a move is proven to lose the game, or the moves have run out, or the goal is
    met but the search can't tell whether the game can be won. No built-in puzzle ends that way."""


@lru_cache(maxsize=4)
def _not_won(game: Game, start: Position) -> dict[tuple[Position, int], Verdict]:
    """The searches of one deal that found no win, by position and node budget."""
    return {}


def verdict_within(proofs: Proofs, position: Position, node_budget: int) -> Work[Verdict]:
    """It takes no loss from the proofs, since a longer search may have put it there."""
    game = proofs.game
    if game.won(position) or proofs.best_move(position):
        return "winnable"
    searched = _not_won(game, proofs.start)
    if not (verdict := searched.get((position, node_budget))):
        search = Portfolio(game, position, goals=proofs.winnable)
        for _ in search.work():
            if search.verdict == "unknown" and search.expanded > node_budget:
                break
            yield
        if search.verdict == "winnable":
            proofs.add_win(position, search.moves)
            return "winnable"
        verdict = searched[position, node_budget] = search.verdict
    if verdict == "lost":
        proofs.mark_lost(position)
    return verdict


def judged(prover: Prover, start: Position, task: Task, moves: Sequence[Move]) -> Work[Judgement]:
    """Judge legal moves from a puzzle's position. Any after it is solved or failed don't count."""
    game, position = prover.proofs.game, start
    for made, move in enumerate(moves[: task.limit]):
        position = game.apply(position, move)
        reached = task.reached(game, start, position)
        node_budget = AT_GOAL if reached else LATER_MOVE if made else FIRST_MOVE
        verdict = yield from verdict_within(prover.proofs, position, node_budget)
        if verdict == "lost":
            return Judgement("failed", "loses")
        if reached:
            return Judgement("solved") if verdict == "winnable" else Judgement("failed", "unproven")
    return Judgement("failed", "too slow") if len(moves) >= task.limit else Judgement("open")
