"""The steps that a deal is made of."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..core.cards import ACE, rank, turned_down
from .piles import Layout, Role


class Step(ABC):
    @abstractmethod
    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        """Change the piles, and return what is left of `cards`, which are in the order drawn."""


@dataclass(frozen=True)
class Rows(Step):
    """Deal row by row, from left to right, until each pile has had its number of cards."""

    sizes: tuple[int, ...]
    role: Role = Role.TABLEAU

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        wants = list(zip(layout.places[self.role], self.sizes, strict=True))
        seats = [seat for row in range(max(self.sizes)) for seat, size in wants if row < size]
        for i, seat in enumerate(seats):
            piles[seat] += cards[i : i + 1]
        return cards[len(seats) :]


@dataclass(frozen=True)
class AcesHome(Step):
    """The first `count` aces drawn start on the foundations, in the order of their suits."""

    count: int = 4

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        aces = sorted([card for card in cards if rank(card) == ACE][: self.count])
        for seat, ace in zip(layout.foundations, aces, strict=False):
            piles[seat] = bytes([ace])
            cards = cards.replace(piles[seat], b"", 1)
        return cards


@dataclass(frozen=True)
class TuckKings(Step):
    """Each tableau pile's kings go to its bottom. Otherwise the cards keep their order."""

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        for i in layout.tableau:
            piles[i] = bytes(sorted(piles[i], key=lambda card: rank(card) != layout.king))
        return cards


@dataclass(frozen=True)
class TurnDown(Step):
    """Turn the tableau face down, but for this many cards at the top of each pile."""

    showing: int = 1
    first: int | None = None
    """How many piles, from the left, are turned. By default all are."""

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        for i in layout.tableau[: self.first]:
            piles[i] = turned_down(piles[i][: -self.showing]) + piles[i][-self.showing :]
        return cards


@dataclass(frozen=True)
class RestToStock(Step):
    """The cards that are left make the stock, with the first drawn on top."""

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        piles[-1] = layout.groups[Role.STOCK].facing(cards[::-1])
        return b""
