"""What every kind of pile has in common, and how a game's piles are numbered."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple

from ..core.cards import DOWN, label
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say


class Role(Enum):
    """What a pile is for. The value starts its name, and a position lists piles in this order."""

    TABLEAU = "t"
    RESERVE = "r"
    CELL = "c"
    FOUNDATION = "f"
    WASTE = "w"
    STOCK = "s"


COVERED = mark("The {card} is covered: only the top card moves.")


class Fault(NamedTuple):
    """Why a board cannot have some cards in a pile."""

    text: str
    height: int
    """Of the first card at fault, from 0 at the bottom."""


@dataclass(frozen=True)
class Piles(ABC):
    """Some piles of one kind. They decide what leaves them and what they take.

    Each rule sees the whole position. `source` and `target` are places in it, and `count` is a
    number of cards that the source really has.
    """

    count: int

    role: ClassVar[Role]
    fanned: ClassVar[bool] = False
    """Every card shows. Otherwise the pile lies squared."""
    numbered: ClassVar[bool] = True
    """Its names are like `t1`, and not a bare letter."""
    ever_takes: ClassVar[bool] = True
    """False spares the list of moves from asking."""

    @abstractmethod
    def name(self, number: int) -> str:
        """One of the piles, inside a sentence."""

    @abstractmethod
    def title(self, number: int) -> str:
        """The same, standing alone."""

    def lift_refusal(
        self, layout: "Layout", position: Position, source: int, count: int
    ) -> Refusal | None:
        """Why these face-up cards cannot leave, if they cannot."""
        return Refusal(COVERED, position[source][-count]) if count > 1 else None

    @abstractmethod
    def drop_refusal(
        self, layout: "Layout", position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        """Why the lifted cards cannot land here, if they cannot."""

    def settle(self, layout: "Layout", position: Position) -> Position:
        """The position once these piles have done whatever they do by themselves."""
        return position

    def fault(self, name: str, pile: bytes, dealt_face_down: bool) -> Fault | None:
        """Why a board cannot have these cards here, if it cannot."""
        return face_down_fault(name, pile)

    def facing(self, pile: bytes) -> bytes:
        """The cards turned as they lie here, where the kind of pile settles that."""
        return pile


def face_down_fault(name: str, pile: bytes, shown_from: int = 0) -> Fault | None:
    """A complaint about the first card, from that height up, that is face down."""
    for height, card in enumerate(pile):
        if card & DOWN and height >= shown_from:
            text = say("{name}: the {card} can't be face down there.", name=name, card=label(card))
            return Fault(text, height)
    return None


class Layout:
    """A game's piles one by one: their names, their kinds, and where each lies in a position."""

    def __init__(self, groups: Sequence[Piles], king: int) -> None:
        self.king = king
        """The deck's highest rank. Tests use short decks."""
        self.full_runs = tuple(bytes(range(king * 4 + suit, -1, -4)) for suit in range(4))
        """King to ace in each suit, as it lies in the tableau."""
        by_role = {group.role: group for group in groups}
        if len(by_role) != len(groups):
            raise ValueError("A game has one group of piles for each role.")
        self.groups = {role: by_role[role] for role in Role if role in by_role}
        self.kinds = tuple(group for group in self.groups.values() for _ in range(group.count))
        self.places: dict[Role, range] = {}
        start = 0
        for role in Role:
            self.places[role] = range(
                start, start + (by_role[role].count if role in by_role else 0)
            )
            start = self.places[role].stop
        self.names = tuple(
            kind.role.value + (str(self.number(i)) if kind.numbered else "")
            for i, kind in enumerate(self.kinds)
        )
        self.index = {name: i for i, name in enumerate(self.names)}
        self.takers = tuple(i for i, kind in enumerate(self.kinds) if kind.ever_takes)
        self.tableau = self.places[Role.TABLEAU]
        self.reserves = self.places[Role.RESERVE]
        self.cells = self.places[Role.CELL]
        self.foundations = self.places[Role.FOUNDATION]
        self.has_stock = Role.STOCK in by_role
        """The stock, if there is one, is the last pile."""
        self.has_waste = Role.WASTE in by_role
        """A waste comes just before its stock."""

    def number(self, place: int) -> int:
        """Which of its kind the pile is, from 1."""
        return place - self.places[self.kinds[place].role].start + 1

    def titles(self) -> tuple[str, ...]:
        """What the player calls each pile, in the current language."""
        return tuple(kind.title(self.number(i)) for i, kind in enumerate(self.kinds))

    def role(self, name: str) -> Role:
        return self.kinds[self.index[name]].role

    def home(self, position: Position) -> int:
        """How many cards are on the foundations."""
        return sum(len(position[i]) for i in self.foundations)

    def stock(self, position: Position) -> bytes:
        return position[-1] if self.has_stock else b""

    def waste(self, position: Position) -> bytes:
        return position[-2] if self.has_waste else b""
