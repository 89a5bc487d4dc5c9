"""Single foundations that only collect the cards which the player clears from the tableau."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from ..core.cards import NAMED_UP, TURNED, UNKNOWN, Card, rank, top_turned_up
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .foundations import Foundations
from .nouns import DISCARD_PILE, DiscardNoun
from .piles import Fault, Layout, face_down_fault
from .ranks import ACE_LOW, RankOrder

_NO_NEIGHBOUR = mark("The {card} is not one rank above or below the {onto}.")
_NO_WRAP = mark("King and ace don’t meet.")
_NEEDS_PARTNER = mark("Only a king leaves alone: the {card} needs a partner.")
_KING_ALONE = mark("The {card} makes 13 by itself, so it leaves without a partner.")
_NO_PAIR = mark("The {card} and the {onto} don’t add up to 13.")
_NO_PARTNER = mark("There is no card there to pair the {card} with.")
_PARTNERS = mark("Any {rank} would pair with the {card}.")


@cache
def _partners(card: Card, king: int) -> tuple[Refusal]:
    """The sentence that says which rank a card pairs with."""
    return (Refusal(_PARTNERS, card, (king - 1 - rank(card)) * 4),)


@dataclass(frozen=True)
class DiscardPile(Foundations):
    """One foundation whose cards may lie in any order."""

    count: int = 1
    same_suit: bool = False
    noun: DiscardNoun = DISCARD_PILE

    def name(self, number: int) -> str:
        return say(self.noun.name)

    def title(self, number: int) -> str:
        return say(self.noun.title)

    def lift_refusal(
        self, layout: Layout, position: Position, source: int, count: int
    ) -> Refusal | None:
        return Refusal(self.noun.stays, position[source][-count])

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        return face_down_fault(name, position[place].replace(bytes([UNKNOWN]), bytes([TURNED])))

    def facing(self, pile: bytes) -> bytes:
        return pile.translate(NAMED_UP)

    def beneath(self, top: Card, spare: Counter[Card], order: RankOrder) -> bytes:
        return b""

    def stand_ins(self, card: Card) -> list[Card]:
        return []


@dataclass(frozen=True)
class UpOrDownFoundation(DiscardPile):
    """Takes a card of any suit that is one rank above or below its top card, as in Golf."""

    def misfit(self, card: Card, pile: bytes, order: RankOrder = ACE_LOW) -> Refusal | None:
        if not pile or (apart := abs(order.step(card, pile[-1]))) == 1:
            return None
        because = (Refusal(_NO_WRAP),) if apart == order.size - 1 else ()
        return Refusal(_NO_NEIGHBOUR, card, pile[-1], because=because)


@dataclass(frozen=True)
class PairFoundation(DiscardPile):
    """Takes two free cards whose ranks add up to a king's, or a king alone, as in Pyramid.

    A move from one free card's pile to the other's takes them both.
    """

    def misfit(self, card: Card, pile: bytes, order: RankOrder = ACE_LOW) -> Refusal | None:
        if rank(card) + 1 == order.size:
            return None
        return Refusal(_NEEDS_PARTNER, card, because=_partners(card, order.size - 1))

    def pair_refusal(self, layout: Layout, card: Card, partner: bytes) -> Refusal | None:
        """Why a card can't leave with the free card on top of `partner`, if it can't."""
        if rank(card) == layout.king:
            return Refusal(_KING_ALONE, card)
        if not partner:
            return Refusal(_NO_PARTNER, card)
        if rank(card) + rank(partner[-1]) + 1 != layout.king:
            return Refusal(_NO_PAIR, card, partner[-1], because=_partners(card, layout.king))
        return None

    def take_pair(self, layout: Layout, position: Position, *places: int) -> Position:
        """The position after the top cards of those piles have come here, in that order."""
        piles = list(position)
        for place in places:
            piles[layout.foundations[0]] += position[place][-1:]
            piles[place] = top_turned_up(position[place][:-1])
        return tuple(piles)
