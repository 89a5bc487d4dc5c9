"""An explanation of a losing move."""

from typing import NamedTuple

from ...core.cards import Card
from ...core.moves import Move
from ...core.position import Spot


class Mistake(NamedTuple):
    kind: str
    """A key of `KINDS`, or "" if none fits."""
    harm: str
    """What the move used up or buried. It gives no winning move, though it may suggest one."""
    cards: tuple[Card, ...]
    """Up to three to light: the card that moved, then those that `harm` names. All are face up."""
    spots: tuple[Spot, ...]
    """Where each of them lies before the move."""
    losing: list[Move]
    """The move, and a few more that show the harm."""
    winning: list[Move]
    """The first few moves of a win from the same position, up to the one that makes the point."""
    instead: str = ""
    """Lists those moves, or else just the first. If the losing move gained something, it first
    says that this can wait."""

    @property
    def text(self) -> str:
        return f"{self.harm} {self.instead}".strip()
