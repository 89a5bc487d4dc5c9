"""The piles that the player builds on."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from ..core.cards import DOWN, Card
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, mark_count, say, say_count
from .building import Build, Suits
from .discards import DiscardPile
from .nouns import PILE, Noun
from .piles import COVERED, Fault, Layout, Piles, Role, face_down_fault
from .ranks import ACE_LOW, RankOrder

_KINGS_ONLY = mark("A space takes only a king: the {card} can’t go there.")
_TOO_LONG = mark_count("Only {count} card can move there.", "Only {count} cards can move there.")
_NO_FREE_CELL = mark("With no free cell, cards go one at a time.")
_NO_CELLS = mark("Without a space, cards go one at a time.")
_BY_CELLS = mark_count(
    "With {count} free cell, {one_more} can go together.",
    "With {count} free cells, {one_more} can go together.",
)
_BY_SPACES = mark("Each space doubles that.")
_BY_OTHER_SPACES = mark("Each other space doubles that.")
_SPACES_NO_HELP = mark("A space doesn’t help: it won’t take just any card.")
_OWN_SPACE = mark("The space they go to doesn’t count.")


class Spaces(Enum):
    """What an empty pile takes."""

    NOTHING = auto()
    KINGS = auto()
    ANY_CARD = auto()


class Lifts(Enum):
    """What can leave a pile in one move."""

    ONE_CARD = auto()
    SUIT_RUN = auto()
    """Cards that go down in one suit, whatever the tableau builds in."""
    BUILT_RUN = auto()
    """Cards that are each built on the one beneath."""
    ANY_FACE_UP = auto()


_BROKEN_RUNS = {
    Suits.ANY: mark("The {card} is covered: only a run going down by rank moves together."),
    Suits.SAME: mark("The {card} is covered: only a run going down in one suit moves together."),
    Suits.ALTERNATE_COLOURS: mark(
        "The {card} is covered: only a run going down in alternate colours moves together."
    ),
}


@dataclass(frozen=True)
class Tableau(Piles):
    """The main piles: what may be built on them, what fills a space, and what moves together."""

    build: Build | None
    """None means that no card moves from pile to pile."""
    spaces: Spaces = Spaces.NOTHING
    lifts: Lifts = Lifts.ONE_CARD
    limit: int | None = None
    """The most cards that a move may leave in a pile."""
    takes_stock: bool = False
    """The stock's top card may go on any pile, whatever is there."""
    noun: Noun = PILE
    supermoves: bool = False
    """A run moves only if the empty cells and piles would let it go a card at a time."""

    role = Role.TABLEAU
    fanned = True

    def name(self, number: int) -> str:
        return say(self.noun.name, number=number)

    def title(self, number: int) -> str:
        return say(self.noun.title, number=number)

    @cached_property
    def _misfits(self) -> dict[tuple[Card, Card, RankOrder], Refusal | None]:
        return {}

    def _misfit(self, card: Card, onto: Card, order: RankOrder) -> Refusal | None:
        """The building rule's answer, remembered: listing moves spends most of its time here."""
        try:
            return self._misfits[card, onto, order]
        except KeyError:
            assert self.build
            refusal = self.build.refusal(card, onto, self.noun, order)
            return self._misfits.setdefault((card, onto, order), refusal)

    def _lifts_with(self, card: Card, under: Card, order: RankOrder) -> bool:
        """Whether a card that can be lifted can also be lifted with the one beneath it."""
        if under & DOWN or self.lifts is Lifts.ONE_CARD:
            return False
        if self.lifts is Lifts.SUIT_RUN:
            return not (card ^ under) & 3 and order.step(card, under) == -1
        if self.lifts is Lifts.BUILT_RUN:
            return bool(self.build) and not self._misfit(card, under, order)
        return True

    def movable(self, pile: bytes, order: RankOrder = ACE_LOW) -> int:
        """How many cards from the top can be lifted together."""
        count = min(1, len(pile))
        if self.lifts is Lifts.SUIT_RUN and not (order.base or order.wraps):
            # For speed: adding 4 gives the next rank of the same suit, face up.
            while count < len(pile) and pile[-count - 1] == pile[-count] + 4 < DOWN:
                count += 1
            return count
        while count < len(pile) and self._lifts_with(pile[-count], pile[-count - 1], order):
            count += 1
        return count

    def lift_refusal(
        self, layout: Layout, position: Position, source: int, count: int
    ) -> Refusal | None:
        pile = position[source]
        if count == 1 or count <= self.movable(pile, layout.order(position)):
            return None
        if self.lifts is Lifts.SUIT_RUN:
            return Refusal(_BROKEN_RUNS[Suits.SAME], pile[-count])
        if self.lifts is Lifts.BUILT_RUN and self.build:
            return Refusal(_BROKEN_RUNS[self.build.suits], pile[-count])
        return Refusal(COVERED, pile[-count])

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        if self.takes_stock and layout.kinds[source].role is Role.STOCK:
            return None
        card, pile, noun = position[source][-count], position[target], self.noun
        if self.build is None:
            goal = layout.kinds[layout.foundations.start]
            return Refusal((goal.noun if isinstance(goal, DiscardPile) else noun).no_building, card)
        if self.limit is not None and len(pile) + count > self.limit:
            return Refusal(noun.full, card, amount=self.limit)
        if pile:
            if refusal := self._misfit(card, pile[-1], layout.order(position)):
                return refusal
        elif self.spaces is Spaces.NOTHING:
            return Refusal(noun.stays_empty, card)
        elif self.spaces is Spaces.KINGS and layout.order(position).height(card) != layout.king:
            return Refusal(_KINGS_ONLY, card)
        if self.supermoves and count > 1:
            return self._too_long(layout, position, target, count)
        return None

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        pile = position[place]
        if self.limit and len(pile) > self.limit:
            text = say_count(*self.noun.overfull, len(pile), name=name, limit=self.limit)
            return Fault(text, self.limit)
        first_up = next((i for i, card in enumerate(pile) if not card & DOWN), len(pile) - 1)
        return face_down_fault(name, pile, first_up if dealt_face_down else 0)

    @property
    def capacity(self) -> int | None:
        return self.limit

    def longest_supermove(self, cells: int, spaces: int) -> int:
        """The most cards that move together, given the empty cells and the empty piles other
        than the target. A space helps only if it takes any card."""
        return cells + 1 << (spaces if self.spaces is Spaces.ANY_CARD else 0)

    def _too_long(
        self, layout: Layout, position: Position, target: int, count: int
    ) -> Refusal | None:
        cells = sum(not position[i] for i in layout.cells)
        spaces = sum(not position[i] for i in layout.tableau if i != target)
        most = self.longest_supermove(cells, spaces)
        if count <= most:
            return None
        no_cells = _NO_FREE_CELL if layout.cells else _NO_CELLS
        because = [Refusal(_BY_CELLS, amount=cells) if cells else Refusal(no_cells)]
        if self.spaces is Spaces.ANY_CARD and not position[target]:
            because.append(Refusal(_BY_OTHER_SPACES if spaces else _OWN_SPACE))
        elif self.spaces is Spaces.ANY_CARD and spaces:
            because.append(Refusal(_BY_SPACES))
        elif spaces:
            because.append(Refusal(_SPACES_NO_HELP))
        return Refusal(_TOO_LONG, amount=most, because=tuple(because))
