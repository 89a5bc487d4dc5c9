"""Cards as small integers, so that a pile is a `bytes` value.

The low two bits are the suit and the next four the rank (0 is the ace). `DOWN` marks a card that
lies face down.
"""

from typing import TypeAlias

from ..messages import mark, say

Card: TypeAlias = int

RANKS = "A23456789TJQK"
INDICES = (mark("A"), *map(str, range(2, 11)), mark("J"), mark("Q"), mark("K"))
"""What is printed on each rank. A German jack is a B."""
SUITS = "CDHS"
SYMBOLS = "♣♦♥♠"
ACE, KING = 0, 12
DOWN = 64
CARDS = range(52)
UNKNOWN = DOWN | 63
"""A face-down card with no name: nobody knows it, or the player has not seen it."""
TURNED = UNKNOWN & ~DOWN
"""Such a card once it is face up. It has no rank, so nothing fits it."""
FACE_UP = bytes(value & ~DOWN for value in range(256))
"""For `bytes.translate`: turns every card of a pile up."""
FACE_DOWN = bytes(value | DOWN for value in range(256))
BLANKED = bytes(UNKNOWN if value & DOWN else value for value in range(256))
"""For `bytes.translate`: makes every face-down card `UNKNOWN`."""
NAMED_UP = bytes(value if value == UNKNOWN else value & ~DOWN for value in range(256))
"""For `bytes.translate`: turns up every card that has a name."""
_FACE_UP_CARDS = bytes(range(DOWN))


def rank(card: Card) -> int:
    return card >> 2 & 15


def suit(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return suit(card) in (1, 2)


def is_unknown(card: Card) -> bool:
    """Whether the card has no name, be it face down or turned up."""
    return card | DOWN == UNKNOWN


def face_down_in(cards: bytes) -> int:
    """How many of the cards are face down."""
    return len(cards.translate(None, _FACE_UP_CARDS))


def code(card: Card) -> str:
    """The card in the notation: `TH`, or `[TH]` when face down."""
    text = "??" if is_unknown(card) else RANKS[rank(card)] + SUITS[suit(card)]
    return f"[{text}]" if card & DOWN else text


def label(card: Card) -> str:
    """The card as a player reads it: `10♥`."""
    return "?" if is_unknown(card) else say(INDICES[rank(card)]) + SYMBOLS[suit(card)]


def deck(suits: str = SUITS, copies: int = 1, ranks: int = 13) -> bytes:
    """An unshuffled deck, with `suits` standing for the four suits of each rank."""
    return bytes(r * 4 + SUITS.index(s) for r in range(ranks) for s in suits) * copies


def turned_down(cards: bytes) -> bytes:
    return cards.translate(FACE_DOWN)


def top_turned_up(pile: bytes) -> bytes:
    return pile[:-1] + bytes([pile[-1] & ~DOWN]) if pile and pile[-1] & DOWN else pile
