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
    canUndo: bool
    copy: str
    """The name of the button that copies the table, if that has the same game."""
    ready: bool
    text: str
    said: str
    """For a screen reader."""
