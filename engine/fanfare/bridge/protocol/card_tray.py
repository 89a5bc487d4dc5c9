"""The tray from which the player names a card."""

from typing import NotRequired, TypedDict


class TrayCard(TypedDict):
    face: str
    left: int
    """How many copies are not on the table."""
    label: NotRequired[str]
    """For a screen reader, where the question is not about the cards that remain."""
