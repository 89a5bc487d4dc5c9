"""Stores how a puzzle went, and how far this tab has got with it, so that a reload goes on."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from ....coach.answers import sentences
from ....library import practice, puzzle_results
from ....library.practice import OwnMistake
from ....library.puzzle_results import Outcome, PuzzleResult
from ....library.puzzles import Puzzle
from ....library.store import TAB, Store, packed
from ....messages import number, say
from ....text.dates import day_name
from ...context import RequestContext

if TYPE_CHECKING:
    from .state import Puzzling

UNDER_WAY, UNDER_WAY_FORMAT = f"{TAB}puzzle", 1


def enter(context: RequestContext, mode: "Puzzling", said: str = "") -> None:
    """Enter the mode, and keep what a reload needs."""
    kept = {
        "format": UNDER_WAY_FORMAT,
        "of": [mode.parameters, str(context.store.today)],
        "moves": " ".join(map(str, mode.moves)),
        "theme": mode.theme,
        "recorded": mode.recorded,
        "answerSeen": mode.answer_seen,
    }
    context.store.set(UNDER_WAY, packed(kept))
    context.enter(mode, said)


def noted(
    context: RequestContext, mode: "Puzzling", outcome: Outcome, cause: str = ""
) -> "Puzzling":
    """Store an outcome. Only the first of a puzzle is news, which follows its `cause`."""
    store, puzzle, news = context.store, mode.puzzle, ""
    if isinstance(puzzle, Puzzle):
        news = _note_puzzle(store, puzzle, outcome, mode.daily)
    elif not mode.recorded:
        news = _note_mistake(store, puzzle, outcome == "solved")
    news = sentences(cause, news) if news else mode.news
    return replace(mode, recorded=True, withdrawn=(), news=news)


def _note_puzzle(store: Store, puzzle: Puzzle, outcome: Outcome, daily: bool) -> str:
    before = puzzle_results.rating(store, puzzle.game) or puzzle_results.FIRST_RATING
    first = puzzle_results.find(store, puzzle.game, puzzle.deal)
    done = first or PuzzleResult(
        puzzle.game, puzzle.deal, outcome, store.now, puzzle.rating, outcome == "solved"
    )
    day = str(store.today) if daily else ""
    puzzle_results.note(store, done._replace(outcome=outcome, daily=day))
    if first:
        return ""
    rating = puzzle_results.rating(store, puzzle.game) or before
    change = f"{rating - before:+}".replace("-", "−")
    return say("Your rating is {rating} ({change}).", rating=number(rating), change=change)


def _note_mistake(store: Store, mistake: OwnMistake, solved: bool) -> str:
    stored = practice.find(store, mistake.game, mistake.id)
    if not stored or not stored.is_due(store.today):
        return ""
    practice.note_try(store, mistake, solved)
    if solved:
        return say("It won’t come back.")
    day = date.fromordinal((practice.find(store, mistake.game, mistake.id) or stored).returns)
    return say("It comes back on {date}.", date=day_name(day, store.today.year))
