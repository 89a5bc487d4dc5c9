"""Building rules: which card may lie on which in the tableau."""

from dataclasses import dataclass
from enum import Enum, auto

from ..core.cards import Card, is_red, suit
from ..core.moves import Refusal
from ..messages import mark
from .nouns import Noun
from .ranks import ACE_LOW, RankOrder

_ON_BASE = mark("The {onto} has the lowest rank in this deal.")


class Suits(Enum):
    ANY = auto()
    SAME = auto()
    ALTERNATE_COLOURS = auto()


@dataclass(frozen=True)
class Build:
    """Builds down by one rank, or with `up_too` either way."""

    suits: Suits = Suits.ANY
    up_too: bool = False

    def refusal(
        self, card: Card, onto: Card, noun: Noun, order: RankOrder = ACE_LOW
    ) -> Refusal | None:
        step = order.step(card, onto)
        if step != -1 and not (self.up_too and step == 1):
            if order.base and step == order.size - 1:
                return Refusal(_ON_BASE, card, onto)
            return Refusal(noun.build_either_way if self.up_too else noun.build_down, card, onto)
        if self.suits is Suits.SAME and suit(card) != suit(onto):
            return Refusal(noun.build_in_suit, card, onto)
        if self.suits is Suits.ALTERNATE_COLOURS and is_red(card) == is_red(onto):
            return Refusal(noun.build_in_colours, card, onto)
        return None
