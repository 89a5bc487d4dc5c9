"""Positions, moves and refusals: the immutable values that the rules work on."""

from typing import NamedTuple, TypeAlias

from .cards import Card

Position: TypeAlias = tuple[bytes, ...]
"""One pile for each name of the game's `Layout`, bottom card first."""


class Layout:
    """The names of a game's piles, and where each kind lies in a position."""

    def __init__(self, tableau: int, reserves: int, foundations: int, stock: bool) -> None:
        self.tableau = range(tableau)
        self.reserves = range(tableau, tableau + reserves)
        self.foundations = range(self.reserves.stop, self.reserves.stop + foundations)
        self.has_stock = stock
        """The stock, if there is one, is the last pile."""
        counts = {"t": tableau, "r": reserves, "f": foundations}
        names = [f"{kind}{i + 1}" for kind, count in counts.items() for i in range(count)]
        self.names = (*names, "s") if stock else tuple(names)
        self.index = {name: i for i, name in enumerate(self.names)}

    def home(self, position: Position) -> int:
        """How many cards are on the foundations."""
        return sum(len(position[i]) for i in self.foundations)

    def stock(self, position: Position) -> bytes:
        return position[-1] if self.has_stock else b""


class Move(NamedTuple):
    """Cards going from one named pile to another. `deal` and `redeal` have no target."""

    source: str
    target: str = ""
    cards: int = 1

    def __str__(self) -> str:
        if not self.target:
            return self.source
        return f"{self.source}-{self.target}" + (f":{self.cards}" if self.cards != 1 else "")

    @property
    def goes_home(self) -> bool:
        return self.target.startswith("f")


DEAL = Move("deal")
REDEAL = Move("redeal")


class Refusal(NamedTuple):
    """Why a move is illegal: a code from `wording.REFUSALS`, and the cards concerned."""

    code: str
    cards: tuple[Card, ...] = ()
