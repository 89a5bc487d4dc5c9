"""Goals: what has to be true of a position for the game to be won."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from ..core.position import Position
from .piles import Layout


@dataclass(frozen=True)
class Goal(ABC):
    ends_play: ClassVar[bool] = False
    """No move is legal once it is reached."""

    @abstractmethod
    def reached(self, layout: Layout, position: Position) -> bool: ...


@dataclass(frozen=True)
class AllHome(Goal):
    """Every card is on a foundation."""

    def reached(self, layout: Layout, position: Position) -> bool:
        homes = layout.foundations
        return not any(position[: homes.start] + position[homes.stop : len(layout.names)])


@dataclass(frozen=True)
class TableauCleared(Goal):
    """The tableau is empty, whatever is left in the stock and the waste."""

    ends_play = True

    def reached(self, layout: Layout, position: Position) -> bool:
        return not any(position[i] for i in layout.tableau)
