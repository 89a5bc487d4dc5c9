"""A puzzle's background work: it sets the task, judges each move, explains, and finds a way on."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ....coach.answers import sentences
from ....coach.mistakes import Mistake, explain_move, kind_of
from ....coach.natural import natural_moves
from ....coach.tasks import Judgement, Task, judged, task_for, way_on
from ....core.moves import Move
from ....core.work import Work
from ....library.practice import OwnMistake
from ....library.puzzles import Puzzle
from ....messages import say, say_count
from ....solver.solutions import positions_along
from ...context import RequestContext
from ...jobs import Job
from ..playing import dealing
from .results import enter, noted

if TYPE_CHECKING:
    from .state import Moves, Puzzling

OPEN = Judgement("open")
SECONDS = 20.0
"""For the proofs that an explanation needs, or a mistake that was kept without its win."""


def job_for(mode: "Puzzling") -> Job | None:
    """The next piece of work. A later move leaves the judging of an earlier one running."""
    task, start, moves = mode.task, mode.start, mode.moves
    if not task:
        assert isinstance(mode.puzzle, OwnMistake)
        return Job("task", start, partial(_task, mode, mode.puzzle), partial(_set, mode))
    if mode.withdrawn:
        work = partial(_ending, mode, task, mode.withdrawn[0])
        return Job(f"withdrawn {mode.withdrawn[0]}", start, work, partial(_withdrawn, mode))
    if mode.checked < len(moves) and not mode.over:
        line = moves[: mode.checked + 1]
        return Job(f"judge {line}", start, partial(_judge, mode, task, line), partial(_rule, mode))
    if mode.help and not mode.rest:
        return Job(f"way {moves}", start, partial(_way, mode, task), partial(_lead, mode))
    if mode.judgement.fault == "loses" and not mode.explained:
        return Job(f"explain {moves}", start, partial(_losing, mode), partial(_explain, mode))
    if mode.judgement.state == "solved" and isinstance(mode.puzzle, Puzzle):
        return Job("trap", start, partial(_trap, mode, mode.puzzle), partial(_name_trap, mode))
    return None


def _task(mode: "Puzzling", mistake: OwnMistake) -> Work[tuple[Task, list[Move]] | None]:
    prover, position = mode.analysis.prover, mode.start.position
    if (yield from prover.decide(position, SECONDS)) != "winnable":
        return None
    return (yield from task_for(prover, position, mistake.move, prover.proofs.line(position)))


def _set(mode: "Puzzling", context: RequestContext, made: tuple[Task, list[Move]] | None) -> None:
    if made:
        context.enter(replace(mode, task=made[0], way=tuple(made[1])))
    else:
        dealing.close(context, mode, {"op": "dismiss"})
        context.tell(say("No proof came in time."))


def _judge(mode: "Puzzling", task: Task, moves: "Moves") -> Work[Judgement]:
    """Judge the last move, with no search where the puzzle already holds the answer."""
    if moves == mode.way[: len(moves)]:
        return Judgement("solved" if moves == mode.way else "open")
    if isinstance(mode.puzzle, Puzzle) and moves[0] not in mode.puzzle.solutions:
        return Judgement("failed", "loses")
    return (yield from judged(mode.analysis.prover, mode.start.position, task, moves))


def _rule(mode: "Puzzling", context: RequestContext, judgement: Judgement) -> None:
    mode = replace(mode, checked=mode.checked + 1, judgement=judgement)
    if judgement.state == "solved":
        mode = replace(noted(context, mode, "shown" if mode.answer_seen else "solved"), help="")
    elif judgement.state == "failed":
        # The table goes back to the move that failed, if the player was quicker than its proof.
        if mode.checked < len(mode.moves):
            mode = replace(mode.back_to(mode.checked), help=mode.help)
        if judgement.fault != "unproven":
            mode = noted(context, mode, "missed")
    enter(context, mode)


def _ending(mode: "Puzzling", task: Task, moves: "Moves") -> Work[Judgement]:
    judgement = OPEN
    for made in range(1, len(moves) + 1):
        if judgement.state == "open":
            judgement = yield from _judge(mode, task, moves[:made])
    return judgement


def _withdrawn(mode: "Puzzling", context: RequestContext, judgement: Judgement) -> None:
    mode = replace(mode, withdrawn=mode.withdrawn[1:])
    if judgement.fault in ("loses", "too slow"):
        mode = noted(context, mode, "missed")
        cause = say("A move that you took back fails, so that was your first try.")
        context.tell(sentences(cause, mode.news))
        mode = replace(mode, news="")
    enter(context, mode)


def _prove_way(mode: "Puzzling") -> Work[None]:
    """A losing move is contrasted with the puzzle's own solution, where it has left that."""
    prover, start, way = mode.analysis.prover, mode.start.position, list(mode.way)
    end = positions_along(mode.start.game, start, way)[-1]
    if (yield from prover.decide(end, SECONDS)) == "winnable":
        prover.proofs.add_win(start, way)


def _trap(mode: "Puzzling", puzzle: Puzzle) -> Work[tuple[Move, str] | None]:
    """The most natural first move that loses by a named mistake, on the theme if any is."""
    prover, game, start = mode.analysis.prover, mode.start.game, mode.start.position
    yield from _prove_way(mode)
    if (yield from prover.decide(start, SECONDS)) != "winnable":
        return None
    win, solutions, traps = prover.proofs.line(start), puzzle.solutions, []
    for move in natural_moves(game, start):
        yield
        if move not in solutions and (kind := kind_of(game, start, move, win)):
            traps.append((move, kind))
    theme = mode.theme or puzzle.themes[0]
    return min(traps, key=lambda trap: trap[1] != theme, default=None)


def _name_trap(mode: "Puzzling", context: RequestContext, trap: tuple[Move, str] | None) -> None:
    context.enter(replace(mode, trap=trap))


def _losing(mode: "Puzzling") -> Work[tuple[int, Mistake | None]]:
    """Count the moves up to the one that lost, and explain it. Judging may have let it pass."""
    prover, made = mode.analysis.prover, mode.checked
    prover.proofs.mark_lost(mode.line.position)
    before = mode.line.position_after
    while made > 1 and (yield from prover.decide(before(made - 1), SECONDS)) == "lost":
        made -= 1
    yield from _prove_way(mode)
    return made, (yield from explain_move(prover, before(made - 1), mode.moves[made - 1], SECONDS))


def _explain(mode: "Puzzling", context: RequestContext, found: tuple[int, Mistake | None]) -> None:
    made, mistake = found
    if made < mode.checked:
        mode = replace(mode.back_to(made), judgement=mode.judgement)
    enter(context, replace(mode, explained=True, mistake=mistake))


def _way(mode: "Puzzling", task: Task) -> Work[tuple[int, "Moves"]]:
    """A whole solution that keeps as many of the player's moves as it can, and how many."""
    prover, start = mode.analysis.prover, mode.start.position
    for kept in range(mode.checked - mode.over, 0, -1):
        moves = mode.moves[:kept]
        if moves == mode.way[:kept]:
            return kept, mode.way
        if rest := (yield from way_on(prover, start, task, moves)):
            return kept, (*moves, *rest)
    return 0, mode.way


def _lead(mode: "Puzzling", context: RequestContext, found: tuple[int, "Moves"]) -> None:
    kept, way = found
    if taken := len(mode.moves) - kept:
        context.tell(
            say_count(
                "{count} move is taken back, to where there is a way on.",
                "{count} moves are taken back, to where there is a way on.",
                taken,
            )
        )
    enter(context, replace(mode.back_to(kept), way=way, help=mode.help))
