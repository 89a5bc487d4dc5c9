"""The statistics, as My games draws them."""

from typing import Literal, NotRequired, TypedDict

from .replies import Button


class Row(TypedDict):
    cells: list[str]
    game: NotRequired[str]
    """The one whose own statistics it leads to."""
    houseRules: NotRequired[str]


class Grid(TypedDict):
    """A table. The first cell of each row names it."""

    head: list[str]
    rows: list[Row]


class Overview(Grid):
    """The games that the player has results in."""

    game: str | None
    """The one whose statistics to show first, or None if there is nothing to show."""
    about: str


class Series(TypedDict):
    name: str
    points: list[tuple[float, float]]
    """Across and up, each from 0 to 1."""


class Chart(TypedDict):
    series: list[Series]
    across: list[tuple[float, str]]
    """Where the scale is labelled, and with what."""
    up: list[tuple[float, str]]
    about: str
    summary: str


class Change(TypedDict):
    """The recent games beside the earlier ones."""

    way: Literal["better", "worse", "same"]
    text: str


class Trend(TypedDict):
    """A small bar chart of one figure over time."""

    bars: list[float]
    """Each from 0 to 1."""
    recent: int
    """How many of the last bars have recent games."""
    top: str
    across: tuple[str, str]
    summary: str


class Lesson(TypedDict):
    """About the kind of mistake that the player makes most."""

    title: str
    name: str
    share: str
    text: str
    practise: Button


class Progress(TypedDict):
    headline: tuple[str, str, str] | None
    """A figure's name, its value, and what it covers. The change and the trend are about it."""
    change: Change | None
    trend: Trend | None
    about: str
    figures: list[tuple[str, str, str]]
    lesson: Lesson | None
    due: Button | None
    """Opens one of the player's own mistakes."""


class Statistics(TypedDict):
    progress: Progress
    figures: list[tuple[str, str]]
    grades: Grid
    chart: Chart | None
