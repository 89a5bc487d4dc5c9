"""What the engine thinks about between requests. It follows from the mode, so none goes stale."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..coach.advice import VERDICT_SECONDS, Adviser
from ..coach.answers import Answer, explain_loss, sentences
from ..coach.dead_ends import DeadEnd, dead_end
from ..coach.par import shortest_win
from ..coach.tries import judge, show_answer
from ..core.moves import Move
from ..core.work import Work
from ..library import days, game_store, results, wins
from ..library.settings import Settings
from ..play.session import Session
from ..solver import Verdict
from .context import RequestContext
from .handlers.coaching import answered, asks_fairly
from .handlers.reviewing import progressed
from .handlers.studying import remarked
from .jobs import Job
from .modes import (
    Advised,
    Mode,
    Playing,
    Puzzling,
    Reviewing,
    Streak,
    Stuck,
    Study,
    Thinking,
    in_view,
)
from .protocol.requests import Question


def jobs_for(mode: Mode, settings: Settings) -> Iterator[Job]:
    """At most one of them searches, since a `Prover` holds one search at a time."""
    session = mode.session
    adviser = Adviser(session, mode.analysis)
    if isinstance(mode, Playing) and session.won:
        yield Job("streak", session, nothing, _count_streak)
        if mode.par is None and mode.saved.record.kind != "puzzle":
            yield Job("par", session, partial(shortest_win, session), _note_par)
    elif isinstance(mode, Playing):
        yield Job(
            "dead end", session, partial(dead_end, session, mode.analysis.proofs), _note_dead_end
        )

    if isinstance(mode, Playing) and isinstance(mode.note, Thinking):
        question, fair = mode.note.question, asks_fairly(settings, session)
        yield Job(question, session, partial(_answer, adviser, question, fair), answered)
    elif _unexplained(mode):
        yield Job("why", session, partial(explain_loss, session.game, session.position), _add_why)
    elif isinstance(mode, Study) and mode.wants_remark and not _still_led(mode):
        name = "answer" if mode.asked else "remark"
        yield Job(name, session, partial(_remark, mode), remarked)
    elif isinstance(mode, Reviewing) and not mode.review.done:
        review = mode.review
        yield Job(f"review {review.steps}", review.main.session, review.step, progressed)
    else:
        # Not during any of those, which may be searching from another position.
        if any(prover.has_garbage(wanted) for prover, wanted in in_view(mode).items()):
            yield Job("release", session, partial(_release, mode), ignore)
        if settings["watch"] and not isinstance(mode, Study):
            yield Job("watch", session, partial(_watch, mode), _correct_advice)


def _unexplained(mode: Mode) -> bool:
    """The cause of a loss can take longer to find than the proof, so the answer does not wait."""
    note = mode.note if isinstance(mode, Playing) else None
    return (
        isinstance(note, Advised)
        and note.answer["verdict"] == "lost"
        and "cause" not in note.answer
    )


def _add_why(context: RequestContext, why: Answer) -> None:
    mode = context.mode
    assert isinstance(mode, Playing) and isinstance(mode.note, Advised)
    note = mode.note
    answer: Answer = {**note.answer, **why, "text": sentences(note.answer["text"], why["text"])}
    context.enter(mode.noting(replace(note, answer=answer)))


def _still_led(mode: Study) -> bool:
    return isinstance(mode, Reviewing) and mode.led


def nothing() -> Work[None]:
    yield


def ignore(context: RequestContext, result: object) -> None:
    """The work was all that mattered."""


def _release(mode: Mode) -> Work[None]:
    for prover, wanted in in_view(mode).items():
        yield from prover.release(wanted)


def _answer(
    adviser: Adviser, question: Question, fair: bool
) -> Work[tuple[Answer, Session | None]]:
    if question == "solution":
        return (yield from adviser.solution())
    hint = adviser.fair_hint if fair else adviser.hint
    return (yield from hint() if question == "hint" else adviser.verdict()), None


def _remark(mode: Study) -> Work[Answer]:
    if mode.tried:
        return judge(mode.analysis.prover, mode.base.position, mode.tried, mode.known())
    if mode.known() == "lost":
        return explain_loss(mode.base.game, mode.base.position)
    solution = mode.puzzle.solutions[0] if isinstance(mode, Puzzling) else None
    return show_answer(mode.base, mode.analysis, solution)


def _watch(mode: Mode) -> Work[Verdict]:
    return mode.analysis.prover.decide(mode.session.position, VERDICT_SECONDS)


def _correct_advice(context: RequestContext, verdict: Verdict) -> None:
    """A guess, or a "don't know" that offers more time, gives way to what has been found since."""
    mode = context.mode
    if not isinstance(mode, Playing) or not isinstance(note := mode.note, Advised):
        return
    reached_limit = (
        mode.analysis.prover.at_limit(mode.session.position) and "at_limit" not in note.answer
    )
    unproven = note.answer["verdict"] == "unknown" and "fair" not in note.answer
    if unproven and (verdict != "unknown" or reached_limit):
        question: Question = "hint" if note.question == "hint" else "verdict"
        context.enter(mode.noting(Thinking(question, note.whole)))


def _note_dead_end(context: RequestContext, how: DeadEnd | None) -> None:
    mode, session = context.mode, context.mode.session
    if how and isinstance(mode, Playing) and not mode.note and session.legal_moves():
        context.enter(mode.noting(Stuck(how)))


def _note_par(context: RequestContext, par: list[Move]) -> None:
    if isinstance(context.mode, Playing):
        context.enter(replace(context.mode, par=par))


def _count_streak(context: RequestContext, result: None) -> None:
    """It reads all of a game's results and the kept wins, so the winning move does not wait."""
    mode = context.mode
    if isinstance(mode, Playing):
        events = results.events(context.store, mode.session.game.id)
        counted, record = results.results(events), mode.saved.record
        game_store.remove_obsolete(context.store, record)
        wins.remove_oldest(context.store)
        latest = counted and counted[-1].id == record.id and not mode.note
        in_a_row = days.current_streak(days.won(events), context.store.today) if record.day else 0
        context.enter(
            mode.noting(Streak(results.tally(counted).streak, in_a_row)) if latest else mode
        )
