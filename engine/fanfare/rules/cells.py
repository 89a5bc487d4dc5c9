"""Cells: places to park one card."""

from dataclasses import dataclass

from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .piles import Fault, Layout, Piles, Role, face_down_fault

_TAKEN = mark("A cell holds one card, and the {onto} is in that one.")
_FROM_HOME = mark("The {card} can’t move from a foundation to a cell.")
_NO_RUNS = mark("A cell holds one card: the run from the {card} can’t go there.")


@dataclass(frozen=True)
class Cells(Piles):
    """Places that each hold any one card that is still in play."""

    role = Role.CELL

    def name(self, number: int) -> str:
        return say("cell {number}", number=number)

    def title(self, number: int) -> str:
        return say("Cell {number}", number=number)

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        if source in layout.foundations:
            return Refusal(_FROM_HOME, position[source][-count])
        if count > 1:
            return Refusal(_NO_RUNS, position[source][-count])
        return Refusal(_TAKEN, onto=position[target][0]) if position[target] else None

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        pile = position[place]
        if len(pile) > 1:
            return Fault(say("{name} is a cell, and holds one card at most.", name=name), 1)
        return face_down_fault(name, pile)

    @property
    def capacity(self) -> int:
        return 1
