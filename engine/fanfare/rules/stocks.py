"""The piles that only give cards: the stock, and the reserves or the waste that it is dealt to."""

from dataclasses import dataclass
from enum import Enum, auto

from ..core.cards import FACE_UP, NAMED_UP, TURNED, UNKNOWN, top_turned_up, turned_down
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .piles import Fault, Layout, Piles, Role, face_down_fault

_ONTO_RESERVE = mark("Only a deal puts cards on a reserve: the {card} can’t go there.")
_NEVER_REFILLED = mark("Nothing goes on the reserve: the {card} can’t go there.")
_ONTO_WASTE = mark("Only the stock puts cards on the waste: the {card} can’t go there.")
_ONTO_STOCK = mark("Nothing goes back on the stock: the {card} can’t go there.")
_ONLY_DEALT = mark("Cards leave the stock only by a deal.")


@dataclass(frozen=True)
class Reserves(Piles):
    """Piles that only a deal puts cards on. The top card of each may be played."""

    face_down: bool = False
    """Only the top card shows."""
    fills_spaces: bool = False
    """A tableau pile that empties takes a reserve's top card at once."""

    role = Role.RESERVE
    fanned = True
    ever_takes = False

    def name(self, number: int) -> str:
        return say("reserve {number}", number=number) if self.count > 1 else say("the reserve")

    def title(self, number: int) -> str:
        return say("Reserve {number}", number=number) if self.count > 1 else say("Reserve")

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        message = _NEVER_REFILLED if self.fills_spaces else _ONTO_RESERVE
        return Refusal(message, position[source][-count])

    @property
    def settles(self) -> bool:
        return self.fills_spaces

    def settle(self, layout: Layout, position: Position) -> Position:
        piles = list(position)
        for space in (i for i in layout.tableau if not position[i]):
            if (source := next((i for i in layout.reserves if piles[i]), None)) is not None:
                piles[space], piles[source] = piles[source][-1:], top_turned_up(piles[source][:-1])
        return tuple(piles)

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        pile = position[place]
        return face_down_fault(name, pile, len(pile) - 1 if self.face_down else 0)

    def facing(self, pile: bytes) -> bytes:
        return top_turned_up(turned_down(pile)) if self.face_down else pile

    @property
    def hides_cards(self) -> bool:
        return self.face_down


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

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        return face_down_fault(name, position[place].replace(bytes([UNKNOWN]), bytes([TURNED])))

    def facing(self, pile: bytes) -> bytes:
        return pile.translate(NAMED_UP)


class Shows(Enum):
    """Which of the stock's cards are face up."""

    ALL = auto()
    TOP = auto()
    NONE = auto()


@dataclass(frozen=True)
class Stock(Piles):
    """The cards still to be dealt, the next one last. If only that one shows, it may be played."""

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

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        pile = position[place]
        shown_from = {Shows.ALL: 0, Shows.TOP: len(pile) - 1, Shows.NONE: len(pile)}
        return face_down_fault(name, pile, shown_from[self.shows])

    def facing(self, pile: bytes) -> bytes:
        if self.shows is Shows.ALL:
            return pile.translate(FACE_UP)
        return top_turned_up(turned_down(pile)) if self.shows is Shows.TOP else turned_down(pile)

    @property
    def hides_cards(self) -> bool:
        return self.shows is not Shows.ALL
