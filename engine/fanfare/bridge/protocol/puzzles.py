"""The list of a game's puzzles."""

from typing import Literal, TypedDict

from .replies import Button
from .requests import Request


class PuzzleTile(TypedDict):
    number: int
    """Its place among all the puzzles, or in its course."""
    outcome: Literal["open", "missed", "shown", "solved"]
    label: str
    open: Request


class Course(TypedDict):
    """A theme's lesson, and its easiest puzzles in order."""

    name: str
    lesson: str
    progress: str
    tiles: list[PuzzleTile]
    next: Button


class Puzzles(TypedDict):
    game: str
    name: str
    games: dict[str, str]
    """The name of each that has puzzles, by id."""
    about: str
    figures: list[tuple[str, str]]
    next: Button | None
    due: list[Button]
    """The player's own mistakes."""
    waiting: str
    """About the rest of them."""
    courses: list[Course]
    tiles: list[PuzzleTile]
    """All the game's puzzles, from easy to hard."""


class Due(TypedDict):
    text: str
    """Empty if nothing is."""
