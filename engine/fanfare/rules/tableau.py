"""The piles that the player builds on."""

from dataclasses import dataclass
from enum import Enum, auto

from ..core.cards import DOWN, is_red, rank
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, mark_count, say, say_count
from .building import Build
from .nouns import PILE, Noun
from .piles import COVERED, Fault, Layout, Piles, Role, face_down_fault

_TOO_LONG = mark_count("Only {count} card can move there.", "Only {count} cards can move there.")
_NO_CELLS = mark("With no free cell, cards go one at a time.")
_BY_CELLS = mark_count(
    "With {count} free cell, {one_more} can go together.",
    "With {count} free cells, {one_more} can go together.",
)
_BY_SPACES = mark_count(
    "The {count} empty pile doubles that.", "Each of the {count} empty piles doubles that."
)
_OWN_SPACE = mark("The pile that they go to doesn't count.")


class Spaces(Enum):
    """What an empty pile takes."""

    NOTHING = auto()
    KINGS = auto()
    ANY_CARD = auto()


class Lifts(Enum):
    """What can leave a pile in one move."""

    ONE_CARD = auto()
    SUIT_RUN = auto()
    COLOUR_RUN = auto()
    ANY_FACE_UP = auto()


_BROKEN_RUNS = {
    Lifts.SUIT_RUN: mark(
        "The {card} is covered: only a run going down in one suit moves together."
    ),
    Lifts.COLOUR_RUN: mark(
        "The {card} is covered: only a run going down in alternate colours moves together."
    ),
}


@dataclass(frozen=True)
class Tableau(Piles):
    build: Build | None
    """None means that no card moves from pile to pile."""
    spaces: Spaces = Spaces.NOTHING
    lifts: Lifts = Lifts.ONE_CARD
    limit: int | None = None
    """The most cards that a move may leave in a pile."""
    takes_stock: bool = False
    """The stock's top card may go on any pile, whatever is there."""
    noun: Noun = PILE
    relays: bool = False
    """A run moves only if the empty cells and piles would let it go a card at a time."""

    role = Role.TABLEAU
    fanned = True

    def name(self, number: int) -> str:
        return say(self.noun.name, number=number)

    def title(self, number: int) -> str:
        return say(self.noun.title, number=number)

    def movable(self, pile: bytes) -> int:
        """How many cards from the top can be lifted together."""
        count = min(1, len(pile))
        if self.lifts is Lifts.SUIT_RUN:
            # Adding 4 gives the next rank of the same suit, face up.
            while count < len(pile) and pile[-count - 1] == pile[-count] + 4:
                count += 1
        elif self.lifts is Lifts.COLOUR_RUN:
            while count < len(pile) and _in_colour_run(pile[-count], pile[-count - 1]):
                count += 1
        elif self.lifts is Lifts.ANY_FACE_UP:
            while count < len(pile) and not pile[-count - 1] & DOWN:
                count += 1
        return count

    def lift_refusal(
        self, layout: Layout, position: Position, source: int, count: int
    ) -> Refusal | None:
        pile = position[source]
        if count == 1 or count <= self.movable(pile):
            return None
        return Refusal(_BROKEN_RUNS.get(self.lifts, COVERED), pile[-count])

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        if self.takes_stock and layout.kinds[source].role is Role.STOCK:
            return None
        card, pile, noun = position[source][-count], position[target], self.noun
        if self.build is None:
            return Refusal(noun.no_building, card)
        if self.limit is not None and len(pile) + count > self.limit:
            return Refusal(noun.full, card, amount=self.limit)
        if pile:
            if refusal := self.build.refusal(card, pile[-1], noun):
                return refusal
        elif self.spaces is Spaces.NOTHING:
            return Refusal(noun.stays_empty, card)
        elif self.spaces is Spaces.KINGS and rank(card) != layout.king:
            return Refusal(noun.kings_only, card)
        return _too_long(layout, position, target, count) if self.relays and count > 1 else None

    def fault(self, name: str, pile: bytes, dealt_face_down: bool) -> Fault | None:
        if self.limit and len(pile) > self.limit:
            text = say_count(*self.noun.overfull, len(pile), name=name, limit=self.limit)
            return Fault(text, self.limit)
        first_up = next((i for i, card in enumerate(pile) if not card & DOWN), len(pile) - 1)
        return face_down_fault(name, pile, first_up if dealt_face_down else 0)


def _in_colour_run(card: int, under: int) -> bool:
    return not under & DOWN and rank(under) == rank(card) + 1 and is_red(under) != is_red(card)


def longest_relay(cells: int, spaces: int) -> int:
    """With that many of each empty, not counting the pile that the run goes to."""
    return cells + 1 << spaces


def _too_long(layout: Layout, position: Position, target: int, count: int) -> Refusal | None:
    cells = sum(not position[i] for i in layout.cells)
    spaces = sum(not position[i] for i in layout.tableau if i != target)
    most = longest_relay(cells, spaces)
    if count <= most:
        return None
    because = [Refusal(_BY_CELLS, amount=cells) if cells else Refusal(_NO_CELLS)]
    if spaces:
        because.append(Refusal(_BY_SPACES, amount=spaces))
    if not position[target]:
        because.append(Refusal(_OWN_SPACE))
    return Refusal(_TOO_LONG, amount=most, because=tuple(because))
