"""Bitboards: sets of cards as the bits of an integer, arranged for building down.

Cards that can be built on the same cards are twins, and have neighbouring bits. The twins that they
can be built on, their parents, lie four bits higher. The constants and functions are for alternate
colours with aces low, and `Twins` is for any building rule and any lowest rank.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache

from ..core.cards import CARDS, DOWN, is_red, rank, suit
from ..rules import Suits
from ..rules.ranks import RankOrder

BIT = [1 << rank(c) * 4 + (is_red(c) ^ rank(c) & 1) * 2 + (suit(c) >> 1) for c in CARDS]
"""By card."""
SUITS = [sum(BIT[each::4]) for each in range(4)]
FIRSTS = int("01" * 28, 2)
"""The lower bit of each pair of twins."""
SET_SIZE = 7
"""Bytes in a set of cards."""

_FIRSTS_OF_FOUR = int("0001" * 14, 2)
_COUNTED = bytes(
    (1 << (both >> 4).bit_count()) - 1 << 4 | (1 << (both & 15).bit_count()) - 1
    for both in range(256)
)
"""For `bytes.translate`: moves the bits of each rank to its low end, which counts them in unary."""


def set_of(cards: Iterable[int]) -> int:
    return sum(BIT[card & ~DOWN] for card in cards)


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRSTS) * 3


def swapped(cards: int) -> int:
    """Each card's twin in its place."""
    return (cards & FIRSTS) << 1 | cards >> 1 & FIRSTS


class Twins(ABC):
    """The sets of one building rule, with the lowest rank in the lowest bits."""

    def __init__(self, ace_low: list[int], order: RankOrder) -> None:
        self.bits = {c: ace_low[order.height(c) * 4 + suit(c)] for c in range(order.size * 4)}
        self.cards = {bit: card for card, bit in self.bits.items()}
        self.rising = [ace_low[each : order.size * 4 : 4] for each in range(4)]
        """Each suit's cards, in the order that they go home."""
        self.suits = [sum(cards) for cards in self.rising]
        self.deck = sum(self.suits)
        self.above = {bit: sum(row[i + 1 :]) for row in self.rising for i, bit in enumerate(row)}
        """The higher cards of each card's suit."""

    def set_of(self, cards: Iterable[int]) -> int:
        bits = self.bits
        return sum([bits[card & ~DOWN] for card in cards])

    @staticmethod
    @abstractmethod
    def with_twins(cards: int) -> int: ...

    @staticmethod
    @abstractmethod
    def match(cards: int, built: int) -> tuple[int, int]:
        """Lay as many of the `built` cards as possible on the `cards`.

        Returns all the twins of each card that stays uncovered, and one bit for each parent that
        is lacking.
        """


class _Singles(Twins):
    @staticmethod
    def with_twins(cards: int) -> int:
        return cards

    @staticmethod
    def match(cards: int, built: int) -> tuple[int, int]:
        return cards & ~(built << 4), built << 4 & ~cards


class _Pairs(Twins):
    with_twins = staticmethod(with_twins)

    @staticmethod
    def match(cards: int, built: int) -> tuple[int, int]:
        # A pair's higher bit moves down if it is alone, which counts the pair in unary.
        have = cards - (cards >> 1 & ~cards & FIRSTS)
        want = built - (built >> 1 & ~built & FIRSTS) << 4
        spare = have & ~want
        return ((spare | spare >> 1) & FIRSTS) * 3, want & ~have


class _Fours(Twins):
    @staticmethod
    def with_twins(cards: int) -> int:
        cards |= cards >> 1
        return ((cards | cards >> 2) & _FIRSTS_OF_FOUR) * 15

    @staticmethod
    def match(cards: int, built: int) -> tuple[int, int]:
        have = int.from_bytes(cards.to_bytes(SET_SIZE).translate(_COUNTED))
        want = int.from_bytes(built.to_bytes(SET_SIZE).translate(_COUNTED)) << 4
        return _Fours.with_twins(have & ~want), want & ~have


@cache
def twins_for(suits: Suits, order: RankOrder) -> Twins:
    if suits is Suits.ALTERNATE_COLOURS:
        return _Pairs(BIT, order)
    return (_Singles if suits is Suits.SAME else _Fours)([1 << card for card in CARDS], order)
