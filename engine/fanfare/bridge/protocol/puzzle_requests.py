"""The requests that choose a puzzle."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class OpenPuzzle(TypedDict):
    """The puzzle that the other fields name. With none, it is one of the player's own mistakes
    that is due, or else an unsolved puzzle near their rating."""

    op: Literal["puzzle"]
    game: str
    deal: NotRequired[int]
    daily: NotRequired[bool]
    mistake: NotRequired[str]
    """The id of one of the player's own."""
    theme: NotRequired[str]
    """A kind of mistake to practise. Next keeps to it."""


class GetPuzzles(TypedDict):
    op: Literal["getPuzzles"]
    game: str


class GetDue(TypedDict):
    """Whether mistakes of the player's are due in the game on the table. It reads no puzzle."""

    op: Literal["getDue"]


PuzzleRequest: TypeAlias = OpenPuzzle | GetPuzzles | GetDue
