"""Foundations that are built up in rank, a card at a time or by whole runs."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ..core.cards import ACE, TURNED, UNKNOWN, Card, label, rank, suit, top_turned_up
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .piles import Fault, Layout, Piles, Role, face_down_fault
from .ranks import ACE_LOW, RankOrder

_STAYS = mark("A card on a foundation stays there: the {card} can’t move.")
_BETWEEN = mark("The {card} can’t move from one foundation to another.")
_ONE_AT_A_TIME = mark("Cards go to a foundation one at a time, and the {card} is covered.")
_ACES_ONLY = mark("Until the stock is empty, only aces go to a foundation: the {card} has to wait.")
_NO_ACE = mark("Foundations start with an ace: the {card} can’t start one.")
_NO_BASE = mark("The base rank of this deal is {rank}: the {card} can’t start a foundation.")
_WRONG_SUIT = mark("Foundations build in suit: the {card} can’t go on the {onto}.")
_WRONG_RANK = mark("Foundations build up one rank at a time: the {card} can’t go on the {onto}.")
_WHOLE_RUNS = mark("Only a whole run from king to ace goes to a foundation, and it goes by itself.")


@dataclass(frozen=True)
class Foundations(Piles):
    """Piles that are built up from the lowest rank to the highest, a card at a time."""

    count: int = 4
    same_suit: bool = True
    give_back: bool = False
    """The top card may return to the tableau."""
    wait_for_stock: bool = False
    """Only aces go up while the stock lasts."""

    role = Role.FOUNDATION

    def name(self, number: int) -> str:
        return say("foundation {number}", number=number)

    def title(self, number: int) -> str:
        return say("Foundation {number}", number=number)

    def lift_refusal(
        self, layout: Layout, position: Position, source: int, count: int
    ) -> Refusal | None:
        if not self.give_back:
            return Refusal(_STAYS, position[source][-count])
        return super().lift_refusal(layout, position, source, count)

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        card = position[source][-count]
        if layout.kinds[source] is self:
            return Refusal(_BETWEEN, card)
        if count > 1:
            return Refusal(_ONE_AT_A_TIME, card)
        if self.wait_for_stock and rank(card) != ACE and layout.stock(position):
            return Refusal(_ACES_ONLY, card)
        # Listing moves asks the same few questions over and over.
        question = card, position[target][-1:], layout.order(position)
        if question not in self._misfits:
            self._misfits[question] = self.misfit(*question)
        return self._misfits[question]

    @cached_property
    def _misfits(self) -> dict[tuple[Card, bytes, RankOrder], Refusal | None]:
        return {}

    def misfit(self, card: Card, pile: bytes, order: RankOrder = ACE_LOW) -> Refusal | None:
        """Why the card is not the next one of a foundation, of which only the top card matters."""
        if not pile:
            if not order.height(card):
                return None
            base = order.base * 4 + suit(card)
            return Refusal(_NO_BASE, card, base) if order.base else Refusal(_NO_ACE, card)
        if self.same_suit and suit(card) != suit(pile[-1]):
            return Refusal(_WRONG_SUIT, card, pile[-1])
        if order.height(card) != order.height(pile[-1]) + 1:
            return Refusal(_WRONG_RANK, card, pile[-1])
        return None

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        pile, order = position[place], layout.order(position)
        if fault := face_down_fault(name, pile.replace(bytes([TURNED]), bytes([UNKNOWN]))):
            return fault
        for height, card in enumerate(pile):
            if self.misfit(card, pile[:height], order):
                message = (
                    mark("{name} is an impossible foundation: {card} can’t follow the {onto}.")
                    if height
                    else mark("{name} is an impossible foundation: {card} can’t start it.")
                )
                text = say(message, name=name, card=label(card), onto=label(pile[height - 1]))
                return Fault(text, height)
        return None

    def beneath(self, top: Card, spare: Counter[Card], order: RankOrder) -> bytes:
        """The cards that go without saying under a top card, from the `spare` ones if possible."""
        ranks = ((order.base + height) % order.size for height in range(order.height(top)))
        own = (value * 4 + suit(top) for value in ranks)
        return bytes(
            next((c for c in (card, *self.stand_ins(card)) if spare[c]), card) for card in own
        )

    def stand_ins(self, card: Card) -> list[Card]:
        """The other cards that would do just as well under a foundation's top card."""
        return [] if self.same_suit else [card ^ other for other in (1, 2, 3)]

    def fewest_started(self, dealt: int) -> int:
        """How many foundations always have a card, if the deal starts that many."""
        return 0 if self.give_back else dealt


@dataclass(frozen=True)
class RunFoundations(Foundations):
    """Foundations for whole runs: king to ace in one suit leaves the tableau by itself."""

    ever_takes = False

    def drop_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        return Refusal(_WHOLE_RUNS)

    def settle(self, layout: Layout, position: Position) -> Position:
        piles, size = list(position), layout.king + 1
        for i in layout.tableau:
            while piles[i].endswith(layout.full_runs):
                home = next(f for f in layout.foundations if not piles[f])
                piles[home] = piles[i][-size:][::-1]
                piles[i] = top_turned_up(piles[i][:-size])
        return tuple(piles)

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        fault = super().fault(layout, position, place, name, dealt_face_down)
        if not fault and 0 < len(position[place]) <= layout.king:
            text = say("{name} is an impossible foundation: it takes only a whole run.", name=name)
            return Fault(text, 0)
        return fault
