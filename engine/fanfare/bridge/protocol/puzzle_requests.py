"""The requests that choose a puzzle."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class OpenPuzzle(TypedDict):
    """The puzzle from that deal, or else the next that is not solved."""

    op: Literal["puzzle"]
    game: str
    deal: NotRequired[int]


class GetPuzzles(TypedDict):
    """That game's, or else the first game's that has any."""

    op: Literal["getPuzzles"]
    game: str


PuzzleRequest: TypeAlias = OpenPuzzle | GetPuzzles
