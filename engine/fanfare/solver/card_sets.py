"""Bitboards: sets of cards as the bits of an integer, arranged for building in alternate colours.

Two cards of one rank and colour are twins, and have neighbouring bits. The twins that they can be
built on, their parents, lie four bits higher.
"""

from collections.abc import Iterable

from ..core.cards import CARDS, DOWN, is_red, rank, suit

BIT = [1 << rank(c) * 4 + (is_red(c) ^ rank(c) & 1) * 2 + (suit(c) >> 1) for c in CARDS]
"""By card."""
CARD = {bit: card for card, bit in enumerate(BIT)}
SUITS = [sum(BIT[each::4]) for each in range(4)]
FIRSTS = int("01" * 28, 2)
"""The lower bit of each pair of twins."""


def set_of(cards: Iterable[int]) -> int:
    return sum(BIT[card & ~DOWN] for card in cards)


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRSTS) * 3


def swapped(cards: int) -> int:
    """Each card's twin in its place."""
    return (cards & FIRSTS) << 1 | cards >> 1 & FIRSTS


def uncovered(cards: int, built: int) -> int:
    """The twins of which there are more among `cards` than `built` cards to lie on them.

    That is so if the two numbers differ by one, or if there is a card and nothing to lie on it.
    """
    lying = built << 4
    odd = cards ^ lying
    return ((odd ^ odd >> 1 | (cards | cards >> 1) & ~(lying | lying >> 1)) & FIRSTS) * 3
