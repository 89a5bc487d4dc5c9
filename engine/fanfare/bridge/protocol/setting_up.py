"""What the page draws while a position is being set up."""

from typing import TypedDict


class DraftCard(TypedDict):
    face: str
    """Empty if nobody knows which card it is."""
    down: bool
    wrong: bool
    name: str


class DraftPile(TypedDict):
    id: str
    title: str
    note: str
    cards: list[DraftCard]
    fanned: bool
    leading: bool
    """It is the first of its kind."""


class DraftPlace(TypedDict):
    id: str
    column: int
    """From the left, in half cards."""
    wrong: bool
    """It is empty, and can't be."""


class DraftRow(TypedDict):
    title: str
    places: list[DraftPlace]


class DraftCounter(TypedDict):
    id: str
    title: str
    note: str
    value: str
    choices: list[str]
    """Its values, or none if there are too many to list."""


class TrayCard(TypedDict):
    face: str
    left: int


class TraySuit(TypedDict):
    suit: str
    name: str
    left: int
    cards: list[TrayCard]


class DraftView(TypedDict):
    about: str
    example: str
    """Of text to paste."""
    piles: list[DraftPile]
    rows: list[DraftRow]
    """The piles that are places for one card, in a pyramid or peaks."""
    counters: list[DraftCounter]
    pile: str
    height: int
    """With `pile`, the chosen card, or -1 for none."""
    tray: list[TraySuit]
    """The whole deck."""
    prompt: str
    """What the tray will do, or what is left to do."""
    problems: list[str]
    turn: str
    """The name of the button that turns the chosen card, if it can be turned."""
    discardRest: str
    """The name of the button that puts the tray's cards in the chosen pile, if it can."""
    canUndo: bool
    copy: str
    """The name of the button that copies the table, if that has the same game."""
    ready: bool
    text: str
    said: str
    """For a screen reader."""
