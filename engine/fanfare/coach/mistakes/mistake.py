"""An explanation of a losing move."""

from typing import NamedTuple

from ...core.cards import Card
from ...core.moves import Move
from ...core.position import Spot


class Mistake(NamedTuple):
    kind: str
    """A key of `KINDS`, or "" if none fits."""
    text: str
    """What the move used up or buried, and what a winning move does instead."""
    cards: tuple[Card, ...]
    """Two or three to light: the card that moved, and then those that it harmed."""
    spots: tuple[Spot, ...]
    """Where each of them lies before the move."""
    losing: list[Move]
    """The move, and a few more that show the harm."""
    winning: list[Move]
    """The first few moves of a win from the same position, up to the one that makes the point."""
