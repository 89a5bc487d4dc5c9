"""The piles that only give cards: the stock, and the reserves or the waste that it is dealt to."""

from dataclasses import dataclass
from enum import Enum, auto

from ..core.cards import top_turned_up, turned_down
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .piles import Fault, Layout, Piles, Role, face_down_fault

_ONTO_RESERVE = mark("Only a deal puts cards on a reserve: the {card} can't go there.")
_ONTO_WASTE = mark("Only the stock puts cards on the waste: the {card} can't go there.")
_ONTO_STOCK = mark("Nothing goes back on the stock: the {card} can't go there.")
_ONLY_DEALT = mark("Cards leave the stock only by a deal.")


@dataclass(frozen=True)
class Reserves(Piles):
    role = Role.RESERVE
    fanned = True
    ever_takes = False

    def name(self, number: int) -> str:
        return say("reserve {number}", number=number)

    def title(self, number: int) -> str:
        return say("Reserve {number}", number=number)

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        return Refusal(_ONTO_RESERVE, position[source][-count])


@dataclass(frozen=True)
class Waste(Piles):
    """The cards drawn from the stock, all face up. Only the top one moves."""

    count: int = 1

    role = Role.WASTE
    numbered = False
    ever_takes = False

    def name(self, number: int) -> str:
        return say("the waste")

    def title(self, number: int) -> str:
        return say("Waste")

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        return Refusal(_ONTO_WASTE, position[source][-count])


class Shows(Enum):
    """Which of the stock's cards are face up."""

    ALL = auto()
    TOP = auto()
    NONE = auto()


@dataclass(frozen=True)
class Stock(Piles):
    """Its last card is the next one dealt. Where only that one shows, the player moves it."""

    count: int = 1
    shows: Shows = Shows.NONE

    role = Role.STOCK
    numbered = False
    ever_takes = False

    def name(self, number: int) -> str:
        return say("the stock")

    def title(self, number: int) -> str:
        return say("Stock")

    def lift_refusal(
        self, layout: Layout, position: Position, source: int, count: int
    ) -> Refusal | None:
        if self.shows is not Shows.TOP:
            return Refusal(_ONLY_DEALT)
        return super().lift_refusal(layout, position, source, count)

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        return Refusal(_ONTO_STOCK, position[source][-count])

    def fault(self, name: str, pile: bytes, dealt_face_down: bool) -> Fault | None:
        shown_from = {Shows.ALL: 0, Shows.TOP: len(pile) - 1, Shows.NONE: len(pile)}
        return face_down_fault(name, pile, shown_from[self.shows])

    def facing(self, pile: bytes) -> bytes:
        if self.shows is Shows.ALL:
            return pile
        return top_turned_up(turned_down(pile)) if self.shows is Shows.TOP else turned_down(pile)
