"""The interface of every kind of pile, and the layout that names the parts of a position."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple

from ..core.cards import DOWN, UNKNOWN, label, rank
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .counters import REDEALS_LEFT, GameCounter
from .ranks import Ranking, RankOrder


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

    @property
    def settles(self) -> bool:
        """Whether `settle` can change anything. If not, a move is spared the call."""
        return type(self).settle is not Piles.settle

    def fault(
        self, layout: "Layout", position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        """Why a board cannot have the cards that it has in one of these piles, if it cannot."""
        return face_down_fault(name, position[place])

    def facing(self, pile: bytes) -> bytes:
        """The cards turned as they lie here, where the kind of pile settles that."""
        return pile

    @property
    def hides_cards(self) -> bool:
        """Whether `facing` turns any card down."""
        return False

    @property
    def capacity(self) -> int | None:
        """The most cards that one of the piles holds, if there is a limit."""
        return None


def face_down_fault(name: str, pile: bytes, shown_from: int = 0) -> Fault | None:
    """A complaint about the first card, from that height up, that is face down."""
    for height, card in enumerate(pile):
        if card == UNKNOWN and height >= shown_from:
            return Fault(say("{name}: an unknown card can’t lie there.", name=name), height)
        if card & DOWN and height >= shown_from:
            text = say("{name}: the {card} can’t be face down there.", name=name, card=label(card))
            return Fault(text, height)
    return None


class Layout:
    """Names a game's piles and counters, and knows where each lies in a position.

    A place is an index into a position. The piles come in the order of their roles, so the
    tableau is first, and the counters follow them.
    """

    def __init__(
        self,
        groups: Sequence[Piles],
        king: int,
        ranking: Ranking,
        counters: Sequence[GameCounter],
    ) -> None:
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
        self.has_waste = Role.WASTE in by_role
        self.counters = tuple(counters)
        self.counter_places = {each.name: i for i, each in enumerate(counters, len(self.names))}
        self.empty: Position = (b"",) * len(self.names) + tuple(c.at_deal(1) for c in counters)
        """A position with no cards, and the counters that a board has if it gives none."""
        self.base_place = self.foundations[0] if ranking.base_is_dealt else None
        """The pile whose bottom card has the lowest rank, if that is not always the ace."""
        self._order = RankOrder(size=king + 1, wraps=ranking.wraps)

    def number(self, place: int) -> int:
        """Which of its kind the pile is, from 1."""
        return place - self.places[self.kinds[place].role].start + 1

    def titles(self) -> tuple[str, ...]:
        """What the player calls each pile, in the current language."""
        return tuple(kind.title(self.number(i)) for i, kind in enumerate(self.kinds))

    def role(self, name: str) -> Role:
        return self.kinds[self.index[name]].role

    def piles(self, position: Position) -> Position:
        """The position without its counters."""
        return position[: len(self.names)]

    def counter(self, position: Position, name: str) -> int:
        return int(position[self.counter_places[name]])

    def redeals_left(self, position: Position) -> int | None:
        """How many redeals may still be made. None in a game that does not count them."""
        return self.counter(position, REDEALS_LEFT) if REDEALS_LEFT in self.counter_places else None

    def order(self, position: Position) -> RankOrder:
        """The order of the ranks, which in some games follows from the deal."""
        if self.base_place is None or not position[self.base_place]:
            return self._order
        return self._order._replace(base=rank(position[self.base_place][0]))

    def home(self, position: Position) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, position[self.foundations.start : self.foundations.stop]))

    def in_tableau(self, position: Position) -> int:
        """How many cards are in the tableau."""
        return sum(map(len, position[: self.tableau.stop]))

    def stock(self, position: Position) -> bytes:
        """The stock's cards, with the next one last. A game with no stock has none."""
        return position[self.index["s"]] if self.has_stock else b""

    def waste(self, position: Position) -> bytes:
        return position[self.index["w"]] if self.has_waste else b""
