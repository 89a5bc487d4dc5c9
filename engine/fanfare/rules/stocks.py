"""What a game does with the cards left after the deal, and its `deal` or `redeal` move."""

from dataclasses import dataclass
from typing import ClassVar

from ..core.cards import DOWN, top_turned_up, turned_down
from ..core.position import DEAL, REDEAL, Layout, Move, Position, Refusal


@dataclass(frozen=True)
class Stock:
    """No stock. The other kinds override what they add."""

    has_pile: ClassVar[bool] = False
    action: ClassVar[Move | None] = None
    playable: ClassVar[bool] = False
    """The player moves the stock's top card."""
    hidden: ClassVar[bool] = False

    @property
    def reserves(self) -> int:
        return 0

    def facing(self, stock: bytes) -> bytes:
        """The cards turned as they lie in this stock."""
        return stock

    def refusal(self, layout: Layout, position: Position) -> Refusal | None:
        """Why `action` is illegal, if it is."""
        return None if layout.stock(position) else Refusal("stock-empty")

    def act(self, layout: Layout, position: Position) -> Position:
        """The position after `action`."""
        return position

    def __str__(self) -> str:
        return "none"


def _deal_onto(position: Position, seats: range) -> Position:
    piles = list(position)
    for seat, card in zip(seats, reversed(position[-1]), strict=False):
        piles[seat] += bytes([card & ~DOWN])
    piles[-1] = position[-1][: -len(seats)]
    return tuple(piles)


@dataclass(frozen=True)
class ToReserves(Stock):
    """An open stock that deals one card to each reserve."""

    piles: int
    has_pile = True
    action = DEAL

    @property
    def reserves(self) -> int:
        return self.piles

    def act(self, layout: Layout, position: Position) -> Position:
        return _deal_onto(position, layout.reserves)

    def __str__(self) -> str:
        return f"dealt to {self.piles} reserves"


@dataclass(frozen=True)
class ToTableau(Stock):
    """A hidden stock that deals one card to each tableau pile."""

    has_pile = True
    action = DEAL
    hidden = True

    def facing(self, stock: bytes) -> bytes:
        return turned_down(stock)

    def refusal(self, layout: Layout, position: Position) -> Refusal | None:
        piles = position[: len(layout.tableau)]
        if position[-1] and not all(piles) and sum(map(len, piles)) >= len(piles):
            return Refusal("deal-space")
        return super().refusal(layout, position)

    def act(self, layout: Layout, position: Position) -> Position:
        return _deal_onto(position, layout.tableau)

    def __str__(self) -> str:
        return "dealt across the piles"


@dataclass(frozen=True)
class OneByOne(Stock):
    """A hidden stock whose top card goes on any pile. Until it ends, only aces go home."""

    has_pile = True
    playable = True
    hidden = True

    def facing(self, stock: bytes) -> bytes:
        return top_turned_up(turned_down(stock))

    def __str__(self) -> str:
        return "placed one card at a time"


@dataclass(frozen=True)
class Redeal(Stock):
    """No stock, but the tableau may be gathered in order and laid out again."""

    size: int
    action = REDEAL

    def refusal(self, layout: Layout, position: Position) -> Refusal | None:
        return Refusal("redeal-same") if self.act(layout, position) == position else None

    def act(self, layout: Layout, position: Position) -> Position:
        count = len(layout.tableau)
        return (*self.regroup(b"".join(position[:count]), count), *position[count:])

    def regroup(self, cards: bytes, piles: int) -> list[bytes]:
        size = self.size
        return [cards[i : i + size] for i in range(0, piles * size, size)]

    def __str__(self) -> str:
        return f"redeals in order, {self.size} to a pile"
