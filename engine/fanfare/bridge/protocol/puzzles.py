"""The list of a game's puzzles."""

from typing import Literal, TypedDict

from .replies import Button
from .requests import Request


class PuzzleTile(TypedDict):
    number: int
    outcome: Literal["open", "missed", "shown", "solved"]
    label: str
    open: Request


class Puzzles(TypedDict):
    game: str
    games: dict[str, str]
    """The name of each that has puzzles, by id."""
    summary: str
    next: Button
    tiles: list[PuzzleTile]
