"""The statistics, as My games draws them."""

from typing import NotRequired, TypedDict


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
    """The one whose statistics to show first, or None if there are no results."""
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


class Statistics(TypedDict):
    figures: list[tuple[str, str]]
    grades: Grid
    chart: Chart | None
