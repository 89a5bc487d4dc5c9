"""The requests of a review, and of trying moves in a position."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class Seek(TypedDict):
    """Go to that many moves: of a playback, or of a review's game or one of its undone lines."""

    op: Literal["seek"]
    to: int
    line: NotRequired[int]
    kind: NotRequired[str]
    """Of the mark that is meant, where two share a place."""


class OpenReview(TypedDict):
    """Review the game on the table."""

    op: Literal["review"]
    peek: NotRequired[bool]
    """From a fair review: open the one that goes by the real cards."""


class ReviewSaved(TypedDict):
    """Review a stored game, or a kept win."""

    op: Literal["reviewSaved"]
    key: str


class WatchPar(TypedDict):
    op: Literal["watchPar"]


class Compare(TypedDict):
    """Step through the two lines that the panel contrasts."""

    op: Literal["compare"]


class TryAgain(TypedDict):
    """Take a try back."""

    op: Literal["tryAgain"]


class PlayOn(TypedDict):
    """Make a game of the position that is being studied."""

    op: Literal["playOn"]


StudyRequest: TypeAlias = Seek | OpenReview | ReviewSaved | WatchPar | Compare | TryAgain | PlayOn
