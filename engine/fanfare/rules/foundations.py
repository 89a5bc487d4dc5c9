"""The piles that the cards must all reach."""

from dataclasses import dataclass

from ..core.cards import ACE, KING, Card, label, rank, suit, top_turned_up
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .piles import COVERED, Fault, Layout, Piles, Role, face_down_fault

_STAYS = mark("A card on a foundation stays there: the {card} can't move.")
_BETWEEN = mark("The {card} can't move from one foundation to another.")
_ACES_ONLY = mark("Only aces go up while the stock lasts: the {card} has to wait.")
_NO_ACE = mark("Foundations start with an ace: the {card} can't start one.")
_WRONG_SUIT = mark("Foundations build in suit: the {card} can't go on the {onto}.")
_WRONG_RANK = mark("Foundations build up one rank at a time: the {card} can't go on the {onto}.")
_WHOLE_RUNS = mark("Only a whole run from king to ace goes to a foundation, and it goes by itself.")


@dataclass(frozen=True)
class Foundations(Piles):
    """Built up from ace to king, a card at a time."""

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
            return Refusal(COVERED, card)
        if self.wait_for_stock and rank(card) != ACE and layout.stock(position):
            return Refusal(_ACES_ONLY, card)
        return self.misfit(card, position[target])

    def misfit(self, card: Card, pile: bytes) -> Refusal | None:
        """Why the card is not the next one of this foundation, if it is not."""
        if not pile:
            return None if rank(card) == ACE else Refusal(_NO_ACE, card)
        if self.same_suit and suit(card) != suit(pile[-1]):
            return Refusal(_WRONG_SUIT, card, pile[-1])
        if rank(card) != rank(pile[-1]) + 1:
            return Refusal(_WRONG_RANK, card, pile[-1])
        return None

    def fault(self, name: str, pile: bytes, dealt_face_down: bool) -> Fault | None:
        if fault := face_down_fault(name, pile):
            return fault
        for height, card in enumerate(pile):
            if self.misfit(card, pile[:height]):
                message = (
                    mark("{name} is an impossible foundation: {card} can't follow the {onto}.")
                    if height
                    else mark("{name} is an impossible foundation: {card} can't start it.")
                )
                text = say(message, name=name, card=label(card), onto=label(pile[height - 1]))
                return Fault(text, height)
        return None


@dataclass(frozen=True)
class RunFoundations(Foundations):
    """Nothing is played here: a run from king to ace in one suit leaves the tableau by itself."""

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

    def fault(self, name: str, pile: bytes, dealt_face_down: bool) -> Fault | None:
        fault = super().fault(name, pile, dealt_face_down)
        if not fault and 0 < len(pile) <= KING:
            text = say("{name} is an impossible foundation: it takes only a whole run.", name=name)
            return Fault(text, 0)
        return fault
