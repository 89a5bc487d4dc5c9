"""Sets of cards as bits, numbered so that building in alternate colours is a shift.

Each rank has four bits, in two pairs of twins: the cards of one colour, called a kind. The colours
swap sides at each rank, so a card's parents, on which it can be built, are four bits higher.

    bit    0  1  2  3    4  5  6  7    8  9 10 11
    card  AC AS AD AH   2D 2H 2C 2S   3C 3S 3D 3H
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ....core.cards import CARDS, is_red, rank, suit

Cards: TypeAlias = int

DECK = (1 << 52) - 1
ACES, KINGS = 0xF, 0xF << 48
_EVEN, _LOW_KINDS = DECK // 3, DECK // 5

NUMBERED = bytes(
    rank(card) * 4 + (is_red(card) ^ rank(card) & 1) * 2 + suit(card) // 2 for card in range(256)
)
"""For `bytes.translate`: each card's bit, face up or down. An unknown card's is beyond the deck."""
NAMED = bytes(NUMBERED.index(card) for card in CARDS)
"""The engine's card for each bit."""


def set_of(cards: Iterable[int]) -> Cards:
    return sum({1 << card for card in cards}) & DECK


def each(cards: Cards) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def counts(cards: Cards) -> int:
    """How many there are of each kind, as a number in the kind's two bits."""
    return (cards & _EVEN) + (cards >> 1 & _EVEN)


def with_twins(cards: Cards) -> Cards:
    return ((cards | cards >> 1) & _EVEN) * 3


def places(parents: Cards, built: Cards) -> int:
    """For each kind, as in `counts`, how many of its parents have nothing built on them."""
    return counts(parents >> 4) - counts(built)


def successors(cards: Cards) -> Cards:
    """The next card of each one's suit."""
    return _other_kinds(cards) << 4 & DECK


def due(home: Cards) -> Cards:
    """The cards that the foundations take next."""
    return (successors(home) | ACES) & ~home


def safe(home: Cards) -> Cards:
    """The cards that lose nothing by going home, as `play.safety.colour_limits` has it."""
    both = (home & home >> 1 & _EVEN) * 3
    twins = (home & _EVEN) << 1 | home >> 1 & _EVEN
    return (_other_kinds(both) << 8 | 0xFF) & (_other_kinds(twins) << 12 | 0xFFF)


def may_return(home: Cards) -> Cards:
    """The foundations' tops, but for safe ones, which autoplay would send straight back."""
    return home & ~(_other_kinds(home) >> 4) & ~safe(home)


def _other_kinds(cards: Cards) -> Cards:
    return (cards & _LOW_KINDS) << 2 | cards >> 2 & _LOW_KINDS
