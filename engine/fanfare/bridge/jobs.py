"""What the engine thinks about between requests. It follows from the mode, so none goes stale."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

from ..coach.advice import Answer, Coach
from ..core.work import Work
from ..library import results
from ..library.settings import Settings
from ..play.session import Session
from .handlers.coaching import answered
from .modes import Advised, Circling, Mode, Playing, Streak, Thinking, in_view
from .protocol.requests import Question
from .turn import Turn

JobKey: TypeAlias = tuple[str, Session | None]


class Job(NamedTuple):
    name: str
    session: Session | None
    """With the name, this says whether a job that is under way is still the one wanted."""
    start: Callable[[], Work[Any]]
    finish: Callable[[Turn, Any], None]
    """Takes the work's result."""


@dataclass
class _Progress:
    job: Job
    work: Work[Any]
    result: list[Any]
    """Empty until the work ends."""


class Jobs:
    def __init__(self, finished: Iterable[JobKey] = ()) -> None:
        self._wanted: dict[JobKey, _Progress | None] = dict.fromkeys(finished)
        """None once the job is finished."""

    def want(self, jobs: list[Job]) -> None:
        """First things first. Any other job is dropped."""
        had = self._wanted
        self._wanted = {
            job[:2]: had[job[:2]] if job[:2] in had else _Progress(job, job.start(), [])
            for job in jobs
        }

    @property
    def busy(self) -> bool:
        return any(self._wanted.values())

    @property
    def finished(self) -> list[JobKey]:
        return [key for key, progress in self._wanted.items() if not progress]

    def advance(self, turn: Turn, seconds: float) -> bool:
        """Work on the first job for about that long. Returns whether it finished."""
        progress = next(filter(None, self._wanted.values()), None)
        if not progress:
            return False
        deadline = perf_counter() + seconds
        try:
            while not progress.result:
                next(progress.work)
                if perf_counter() > deadline:
                    return False
        except StopIteration as done:
            progress.result.append(done.value)
        # This may need more of the storage. The result then waits for the next call.
        progress.job.finish(turn, progress.result[0])
        self._wanted[progress.job[:2]] = None
        return True


def jobs_for(mode: Mode, settings: Settings) -> Iterator[Job]:
    session = mode.session
    coach, note = Coach(session, mode.proofs), mode.note if isinstance(mode, Playing) else None
    if isinstance(mode, Playing):
        if session.won:
            yield Job("streak", session, nothing, _count_streak)
        else:
            yield Job("circling", session, coach.circling, _note_circling)
    if isinstance(note, Thinking):
        question = note.question
        yield Job(question, session, lambda: _answer(coach, question), answered)
        return
    # Not while a question is open, which may be searching from an earlier position.
    if any(proofs.has_waste(wanted) for proofs, wanted in in_view(mode).items()):
        yield Job("release", session, partial(_release, mode), ignore)
    if settings["watch"]:
        yield Job("watch", session, coach.verdict, _correct_advice)


def nothing() -> Work[None]:
    yield


def ignore(turn: Turn, result: object) -> None:
    """The work was all that mattered."""


def _release(mode: Mode) -> Work[None]:
    for proofs, wanted in in_view(mode).items():
        yield from proofs.release(wanted)


def _answer(coach: Coach, question: Question) -> Work[tuple[Answer, Session | None]]:
    if question == "solution":
        return (yield from coach.solution())
    ask = {"hint": coach.hint, "blunder": coach.blunder, "verdict": coach.verdict}[question]
    return (yield from ask()), None


def _correct_advice(turn: Turn, answer: Answer) -> None:
    """A guess, or a "don't know" that offers more time, gives way to what has been found since."""
    mode = turn.mode
    if isinstance(mode, Playing) and isinstance(note := mode.note, Advised):
        reached_limit = "at_limit" in answer and "at_limit" not in note.answer
        if (answer["verdict"] != "unknown" or reached_limit) and note.answer[
            "verdict"
        ] == "unknown":
            question: Question = "hint" if note.question == "hint" else "verdict"
            turn.enter(mode.noting(Thinking(question, note.whole)))


def _note_circling(turn: Turn, circling: bool) -> None:
    mode, session = turn.mode, turn.mode.session
    if circling and isinstance(mode, Playing) and not mode.note and session.legal_moves():
        turn.enter(mode.noting(Circling()))


def _count_streak(turn: Turn, result: None) -> None:
    """It reads all of a game's results, so the winning move does not wait for it."""
    mode = turn.mode
    if isinstance(mode, Playing) and not mode.note:
        counted = results.results(results.events(turn.store, mode.session.game.id))
        if counted and counted[-1].id == mode.sitting.record.id:
            turn.enter(mode.noting(Streak(results.tally(counted).streak)))
