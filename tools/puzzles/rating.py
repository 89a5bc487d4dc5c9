"""Gives a puzzle its themes and its rating. It needs one search, so it is cheap to do again."""

from dataclasses import replace
from itertools import pairwise
from math import log2

from fanfare.coach.mistakes import kind_of
from fanfare.coach.natural import natural_moves
from fanfare.coach.tasks.judging import AT_GOAL
from fanfare.coach.tasks.search import GoalSearch, MoveGraph
from fanfare.core.moves import Move
from fanfare.solver.models import Model, model_for
from fanfare.solver.solutions import positions_along

from .entries import Entry
from .proving import searched

EASIEST, HARDEST = 600, 2400
MOST_THEMES = 2
_BASE, _MOVE, _CHOICE, _SURPRISE, _DETOUR = 250, 75, 25, 80, 90
"""A rating's parts: to start with, for each move, each doubling of the choices at a move, each
doubling of its place among them, and each move of cards that brings the goal no nearer."""
_NO_GOAL = 400
"""For a task of one move, whose point lies too far ahead to be its goal."""


def whole_win(entry: Entry) -> list[Move]:
    """The puzzle's line, and the solver's win from its end."""
    end = positions_along(entry.game, entry.position, entry.line)[-1]
    search = searched(entry.game, end, AT_GOAL)
    if search.verdict != "winnable":
        raise ValueError(f"{entry.game.name} {entry.deal} is on file, but its line is not proven.")
    return [*entry.line, *search.moves]


def _themes(entry: Entry, model: Model, win: list[Move]) -> tuple[str, ...]:
    """The names of the two most tempting mistakes that have one."""
    game, start, named = entry.game, entry.position, list[str]()
    for move in natural_moves(game, start, model):
        if move not in entry.solutions and len(named) < MOST_THEMES:
            named += filter(None, [kind_of(game, start, move, win)])
    return tuple(dict.fromkeys(named))


def _rating(entry: Entry, model: Model) -> int:
    """A player is taken to try the moves that head for the goal first, the most natural first."""
    game, start, points = entry.game, entry.position, float(_BASE)
    points += _NO_GOAL * (entry.task.goal == "keep")
    moves_left = GoalSearch(MoveGraph(game), start, entry.task, start).moves_left
    line = positions_along(game, start, entry.line)
    for move, (position, after) in zip(entry.line, pairwise(line), strict=True):
        choices = [game.apply(position, each) for each in natural_moves(game, position, model)]
        if entry.task.goal != "keep":
            choices.sort(key=moves_left)
        place = [*map(model.exact_key, choices)].index(model.exact_key(after)) + 1
        points += _MOVE + _CHOICE * log2(len(choices)) + _SURPRISE * log2(place)
        points += _DETOUR * (bool(move.target) and moves_left(after) >= moves_left(position))
    return min(max(int(round(points, -1)), EASIEST), HARDEST)


def rated(entry: Entry) -> Entry:
    """It keeps the themes that it has if no mistake gets a name."""
    model = model_for(entry.game, entry.position)
    themes = _themes(entry, model, whole_win(entry)) or entry.themes
    return replace(entry, themes=themes, rating=_rating(entry, model))
