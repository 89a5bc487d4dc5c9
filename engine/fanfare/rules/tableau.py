"""The piles that the player builds on."""

from dataclasses import dataclass
from enum import Enum, auto

from ..core.cards import DOWN, rank
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say, say_count
from .building import Build
from .nouns import PILE, Noun
from .piles import COVERED, Layout, Piles, Role, face_down_fault

_BROKEN_RUN = mark("The {card} is covered: only a run going down in one suit moves together.")


class Spaces(Enum):
    """What an empty pile takes."""

    NOTHING = auto()
    KINGS = auto()
    ANY_CARD = auto()


class Lifts(Enum):
    """What can leave a pile in one move."""

    ONE_CARD = auto()
    SUIT_RUN = auto()
    ANY_FACE_UP = auto()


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
        return Refusal(_BROKEN_RUN if self.lifts is Lifts.SUIT_RUN else COVERED, pile[-count])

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
            return self.build.refusal(card, pile[-1], noun)
        if self.spaces is Spaces.NOTHING:
            return Refusal(noun.stays_empty, card)
        if self.spaces is Spaces.KINGS and rank(card) != layout.king:
            return Refusal(noun.kings_only, card)
        return None

    def fault(self, name: str, pile: bytes, dealt_face_down: bool) -> str | None:
        if self.limit and len(pile) > self.limit:
            return say_count(*self.noun.overfull, len(pile), name=name, limit=self.limit)
        first_up = next((i for i, card in enumerate(pile) if not card & DOWN), len(pile) - 1)
        return face_down_fault(name, pile[first_up:] if dealt_face_down else pile)
