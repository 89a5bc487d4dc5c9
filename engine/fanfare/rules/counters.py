"""Counters: the numbers that a position holds after its piles."""

from typing import NamedTuple

from ..core.shuffle import LAST_DEAL
from ..messages import mark

REDEALS_LEFT = "redeals"


class GameCounter(NamedTuple):
    """One counter of a game, and the values that it can have."""

    name: str
    """Its label on a board."""
    values: range
    start: int | None
    """Its value at the deal, or None if that is the deal's number."""

    def read(self, text: str) -> int | None:
        """The value that some typed digits stand for, if the counter can have it."""
        if self == SEED and text.upper() in ("?", "??", "XX"):
            return UNKNOWN_SEED
        is_number = text.isascii() and text.isdigit() and len(text) <= 12
        return int(text) if is_number and int(text) in self.values else None

    def written(self, value: bytes) -> str:
        """A position's value as a board has it."""
        return "??" if self == SEED and int(value) == UNKNOWN_SEED else value.decode()

    def at_deal(self, number: int) -> bytes:
        return encoded(number if self.start is None else self.start)


SEED = GameCounter("seed", range(1, LAST_DEAL + 1), None)
UNKNOWN_SEED = 0
"""The seed of a game that another app shuffles. Its redeal lays out cards with no names."""
COUNTER_TITLES = {REDEALS_LEFT: mark("Redeals left"), SEED.name: mark("Seed")}
"""What the player calls each counter."""


def encoded(value: int) -> bytes:
    """A counter's value as a position holds it. `int` reads it back."""
    return b"%d" % value
