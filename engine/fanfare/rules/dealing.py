"""Deal steps: the instructions that, in order, turn a shuffled deck into the first position."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..core.cards import ACE, Card, rank, turned_down
from .piles import Layout, Role


class DealStep(ABC):
    """One instruction of a deal."""

    @abstractmethod
    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        """Change the piles, and return what is left of `cards`, which are in the order drawn."""

    def is_fixed(self, deck: bytes) -> bool:
        """Whether it puts the same cards in the same places, whatever the shuffle."""
        return False

    def hides(self, layout: Layout) -> range:
        """The piles in which a board may have face-down cards because of this step."""
        return range(0)


@dataclass(frozen=True)
class Rows(DealStep):
    """Deals row by row, from left to right, until each pile has had its number of cards."""

    sizes: tuple[int, ...]
    role: Role = Role.TABLEAU

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        wants = list(zip(layout.places[self.role], self.sizes, strict=True))
        places = [place for row in range(max(self.sizes)) for place, size in wants if row < size]
        for i, place in enumerate(places):
            piles[place] += cards[i : i + 1]
        return cards[len(places) :]


@dataclass(frozen=True)
class AcesHome(DealStep):
    """Starts the foundations with the first `count` aces drawn, in the order of their suits."""

    count: int = 4

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        aces = sorted([card for card in cards if rank(card) == ACE][: self.count])
        for place, ace in zip(layout.foundations, aces, strict=False):
            piles[place] = bytes([ace])
            cards = cards.replace(piles[place], b"", 1)
        return cards

    def is_fixed(self, deck: bytes) -> bool:
        return self.count == sum(rank(card) == ACE for card in deck)


@dataclass(frozen=True)
class CardHome(DealStep):
    """Starts the first foundation with one named card, taken out of the drawn order."""

    card: Card

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        piles[layout.foundations[0]] = bytes([self.card])
        return cards.replace(bytes([self.card]), b"", 1)

    def is_fixed(self, deck: bytes) -> bool:
        return True


@dataclass(frozen=True)
class TuckKings(DealStep):
    """Moves each tableau pile's kings to its bottom. Otherwise the cards keep their order."""

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        for i in layout.tableau:
            piles[i] = bytes(sorted(piles[i], key=lambda card: rank(card) != layout.king))
        return cards


@dataclass(frozen=True)
class TurnDown(DealStep):
    """Turns the tableau face down, but for this many cards at the top of each pile."""

    showing: int = 1
    first: int | None = None
    """How many piles, from the left, are turned. By default all are."""

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        for i in layout.tableau[: self.first]:
            hidden = max(len(piles[i]) - self.showing, 0)
            piles[i] = turned_down(piles[i][:hidden]) + piles[i][hidden:]
        return cards

    def hides(self, layout: Layout) -> range:
        return layout.tableau


@dataclass(frozen=True)
class RestToStock(DealStep):
    """Makes the stock from the cards that are left, with the first drawn on top."""

    def deal(self, layout: Layout, piles: list[bytes], cards: bytes) -> bytes:
        piles[layout.index["s"]] = cards[::-1]
        return b""
