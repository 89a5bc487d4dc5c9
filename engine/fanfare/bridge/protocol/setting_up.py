"""What the page draws while a position is being set up."""

from typing import Literal, TypeAlias, TypedDict

from .card_tray import TrayCard

DraftTool: TypeAlias = Literal["undo", "remove", "insert", "hide", "run", "previous", "next"]


class DraftPlace(TypedDict):
    height: int
    face: str
    """Empty if the card has no name."""
    kind: Literal["up", "down", "blank", "open"]
    """A blank place needs a card. An open one can take one, but is no part of its pile."""
    mark: Literal["", "wrong", "found"]
    name: str


class DraftPile(TypedDict):
    id: str
    places: list[DraftPlace]
    """In the order of entry. A squared pile has only those that can be chosen."""
    top: DraftPlace
    """What a squared pile shows."""
    tally: str
    """How many cards it has, if the table does not show that."""


class DraftCursor(TypedDict):
    pile: str
    height: int
    listed: bool
    """The pile is squared, so its places are set out beside the table."""


class DraftCount(TypedDict):
    title: str
    value: int
    most: int


class DraftOffer(TypedDict):
    """A button that brings a placed card to the cursor."""

    label: str
    face: str


class DraftView(TypedDict):
    game: str
    underway: bool
    piles: list[DraftPile]
    cursor: DraftCursor | None
    tray: list[TrayCard]
    fits: list[str]
    """The cards that would go on with a run."""
    prompt: str
    """What to do next."""
    problems: list[str]
    offer: DraftOffer | None
    tools: list[DraftTool]
    """They depend only on the game and on `underway`, so that none moves under a finger."""
    hidden: DraftCount | None
    redeals: DraftCount | None
    canUndo: bool
    canCopy: bool
    """The table has the same game."""
    ready: bool
    text: str
    textError: str
    """Why `text`, which is then as it was typed, can't be read."""
    said: str
    """For a screen reader."""
