"""Which card may lie on which in the tableau."""

from dataclasses import dataclass
from enum import Enum, auto

from ..core.cards import Card, is_red, rank, suit
from ..core.moves import Refusal
from .nouns import Noun


class Suits(Enum):
    ANY = auto()
    SAME = auto()
    ALTERNATE_COLOURS = auto()


@dataclass(frozen=True)
class Build:
    """Down by one rank, or with `up_too` either way."""

    suits: Suits = Suits.ANY
    up_too: bool = False

    def refusal(self, card: Card, onto: Card, noun: Noun) -> Refusal | None:
        step = rank(card) - rank(onto)
        if step != -1 and not (self.up_too and step == 1):
            return Refusal(noun.build_either_way if self.up_too else noun.build_down, card, onto)
        if self.suits is Suits.SAME and suit(card) != suit(onto):
            return Refusal(noun.build_in_suit, card, onto)
        if self.suits is Suits.ALTERNATE_COLOURS and is_red(card) == is_red(onto):
            return Refusal(noun.build_in_colours, card, onto)
        return None
