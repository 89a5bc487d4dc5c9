"""Sets a task that makes the point of a losing move, and finds ways to do one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ...rules.effects import Effects
from ...solver.solutions import positions_along
from ..proofs import Proofs
from ..prover import Prover
from .judging import FIRST_MOVE, verdict_within
from .search import GoalSearch, MoveGraph
from .task import Task, met_by

LONGEST = 10
"""Moves in the task for a player's own mistake."""
WAY_ON, SHORTCUT, AFTER_MISTAKE = 3000, 200, 60
"""Node budgets: to finish a task, to shorten one, and to meet a goal in spite of the mistake."""


def landmarks(game: Game, start: Position, win: Iterable[Move]) -> Iterator[Task]:
    """The goals that a line meets, in order, each with the moves that it takes."""
    position, met = start, set()
    for made, move in enumerate(win, 1):
        did = Effects(game, position, move)
        position = did.after
        for task in met_by(did, start, made):
            if (task.goal, task.card) not in met:
                met.add((task.goal, task.card))
                yield task


def is_spoiled(graph: MoveGraph, start: Position, task: Task, mistake: Move) -> Work[bool]:
    """Whether a short search finds no way at all to the goal after the mistake."""
    search = GoalSearch(graph, start, task, graph.game.apply(start, mistake), weight=4)
    return (yield from search.next_end(inf, AFTER_MISTAKE)) is None


def _shortest(
    proofs: Proofs, search: GoalSearch, now: Position, limit: int, node_budget: int
) -> Work[list[Move]]:
    while path := (yield from search.next_end(limit, node_budget)):
        if (yield from verdict_within(proofs, path[-1], FIRST_MOVE)) == "winnable":
            return search.graph.moves_along(now, path)
    return []


def _until_met(game: Game, start: Position, task: Task, moves: Sequence[Move]) -> list[Move]:
    """The moves up to the one that meets the goal, if one does in time."""
    line = positions_along(game, start, list(moves[: task.limit]))
    return list(moves[: next((i for i, at in enumerate(line) if task.reached(game, start, at)), 0)])


def way_on(prover: Prover, start: Position, task: Task, moves: Sequence[Move]) -> Work[list[Move]]:
    """Moves that finish the task after those, or none if no way is found."""
    proofs, game = prover.proofs, prover.proofs.game
    now, left = positions_along(game, start, list(moves))[-1], task.limit - len(moves)
    if left <= 0 or _until_met(game, start, task, moves):
        return []
    if known := _until_met(game, start, task, [*moves, *islice(proofs.walk(now), left)]):
        return known[len(moves) :]
    search = GoalSearch(MoveGraph(game), start, task, now)
    return (yield from _shortest(proofs, search, now, left, WAY_ON))


def task_for(
    prover: Prover, start: Position, mistake: Move, win: Sequence[Move]
) -> Work[tuple[Task, list[Move]]]:
    """Make a puzzle of a player's losing move, given a win: its task, and a line that does it.

    The goal is the first on the way to that win which the mistake spoils, and which takes three
    moves or else two. If there is none, the task is only to keep the win.
    """
    proofs, game = prover.proofs, prover.proofs.game
    proofs.add_win(start, list(win))
    graph, best = MoveGraph(game), (Task(1), list(win[:1]))
    for task in landmarks(game, start, win[:LONGEST]):
        if task.limit > best[0].limit and (yield from is_spoiled(graph, start, task, mistake)):
            search = GoalSearch(graph, start, task, start)
            line = yield from _shortest(proofs, search, start, task.limit - 1, SHORTCUT)
            line = line or _until_met(game, start, task, win)
            if len(line) > best[0].limit:
                best = task._replace(limit=len(line)), line
            if len(line) > 2:
                break
    return best
