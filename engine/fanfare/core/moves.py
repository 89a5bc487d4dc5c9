"""Moves, and the reasons for refusing them."""

from typing import NamedTuple

from .cards import RANKS, SUITS, UNKNOWN, Card, code


class Move(NamedTuple):
    """Cards going from one named pile to another. `deal` and `redeal` have no target."""

    source: str
    target: str = ""
    cards: int = 1

    def __str__(self) -> str:
        if not self.target:
            return self.source
        return f"{self.source}-{self.target}" + (f":{self.cards}" if self.cards != 1 else "")

    @property
    def goes_home(self) -> bool:
        return self.target.startswith("f")


class Naming(Move):
    """Gives a card that has turned up its name, as `t3=9S`. `w=??` leaves a covered one unknown.

    A history holds it among the moves, and `Game.apply` takes it, but it is never counted as one.
    """

    __slots__ = ()

    @staticmethod
    def of(pile: str, card: Card) -> "Naming":
        return Naming(f"{pile}={code(card).strip('[]')}")

    @property
    def pile(self) -> str:
        return self.source[:-3]

    @property
    def card(self) -> Card:
        rank, suit = self.source[-2], self.source[-1]
        return UNKNOWN if rank == "?" else RANKS.index(rank) * 4 + SUITS.index(suit)


DEAL = Move("deal")
REDEAL = Move("redeal")


class Refusal(NamedTuple):
    """Why a move is illegal. Most are never shown, so `wording.explain` fills the words in."""

    message: str | tuple[str, str]
    """Marked for the catalogue. It may use `{card}`, `{onto}`, its `{rank}`, `{count}`,
    `{source}`, `{game}` and, for a pile that the game lacks, `{name}`."""
    card: Card | None = None
    onto: Card | None = None
    amount: int = 0
    """The `{count}` of a message with plural forms."""
    because: "tuple[Refusal, ...]" = ()
    """Sentences that follow."""
