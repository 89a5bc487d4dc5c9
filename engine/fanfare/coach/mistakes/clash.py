"""A losing move, and a move of the win that can't be made after it."""

from collections.abc import Iterator
from functools import cached_property

from ...messages import mark, say, say_count
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face, seen
from .certain import Certain
from .finding import Finding, name, told
from .lines import Line, cover_of, id_of, moves_of, spot_of, way_to
from .replay import Obstacle, moved_by
from .stakes import Stake, dig, dug_for, is_needed, stake, wait

_SOON = 3
"""How many moves of the win count as straight away."""
_STAYS = (
    mark("So the {other} stays on the {low}."),
    mark("So the {other} stays on the {low} for good."),
)
BURIED = (
    mark("So the {low} stays buried under the {other}."),
    mark("So the {low} stays buried under the {other} for good."),
)
NEEDED = mark("A foundation needs the {card} next.")
_CELLS_FULL = mark("So the {other} stays in its cell, and no cell ever comes free again.")
_FACE_DOWN = mark("The {card} is still face down.")
_UNSEEN = mark("You couldn’t have known, as the {card} is face down.")


class Clash:
    def __init__(self, certain: Certain, win: Line, obstacle: Obstacle) -> None:
        self.did, self.certain, self.win, self.obstacle = certain.did, certain, win, obstacle
        self.outlook = certain.outlook
        self.step: TracedMove = win[obstacle.at]
        self.other = self.step.card_id
        """The card that the win moves."""
        self.last = obstacle.losing[-1]
        """The move after which the replay stops."""
        self.moved = moved_by(self.did)
        self.is_soon = obstacle.at < _SOON
        self.for_good = certain.never_moves(face(self.other))
        """It is proven that the other card never moves."""

    @cached_property
    def _worst_buried(self) -> CardId | None:
        low = self.certain.graph.worst_buried(face(self.other)) if self.for_good else None
        return None if low is None else id_of(self.did, low)

    @property
    def dug_for(self) -> CardId:
        """The card that the win's move is made for, which may be the one that it moves."""
        lows = self._worst_buried, dug_for(self.win, self.obstacle.at), self.other
        return next(low for low in lows if low is not None)

    @cached_property
    def stake(self) -> Stake:
        at, low = self.obstacle.at, self.dug_for
        best = stake(self.win, at, self.outlook)
        if not self.for_good or low == self.other:
            return best
        is_sooner = best.low is not None and self._due(best.low) and wait(self.did, low) > 2
        return best if is_sooner else dig(self.win, at, low)

    @property
    def buries_needed(self) -> bool:
        low = self.stake.low
        return low is not None and self.stake.child is None and wait(self.did, low) <= 1

    def cover(self, card: CardId | None) -> CardId | None:
        """The card that lies on another, where the replay stops."""
        return None if card is None else cover_of(self.last.ids_after, card)

    @cached_property
    def is_free(self) -> bool:
        """Whether the other card can be picked up there, for the move that the win makes."""
        place, height = spot_of(self.last.ids_after, self.other)
        count = len(self.last.after[place]) - height
        if count > 1 and self.step.destination is not Role.TABLEAU:
            return False
        return not self.did.game.lift_refusal(self.last.after, place, count)

    @cached_property
    def is_under(self) -> bool:
        """Whether it lies under the card of the losing move there."""
        (place, height), (pile, at) = (
            spot_of(self.last.ids_after, card) for card in (self.other, self.did.card_id)
        )
        return place == pile and height < at

    @property
    def has_no_place(self) -> bool:
        """Whether nothing on the table would take it, just after the losing move."""
        cards, after, card = self.did.relations, self.did.after, self.step.card
        piles = (after[i] for i in self.did.game.layout.tableau)
        goes_up = cards.is_due(after, card) or self.outlook.goes_up(self.other)
        return not (goes_up or any(cards.accepts(card, pile) for pile in piles))

    def found(
        self,
        kind: str,
        *messages: str,
        at_stake: bool = True,
        **cards: CardId,
    ) -> Finding:
        """The messages, followed by what is at stake.

        They may name the moved `card` and its `base`, and the `other` and what it goes `onto`.
        """
        did, at = self.did, self.obstacle.at
        lit = [*cards.values()][:1] if not did.cards else []
        cards = {"other": self.other, "onto": self.step.onto_id or 0, **cards}
        if did.cards:
            cards |= {"card": did.card_id, "base": did.onto_id or 0}
        sentences = [told(message, **cards) for message in messages]
        aside, contrast = "", None
        if at_stake:
            sentences += self._whereabouts()
            low, consequence = self.stake.low, self._consequence()
            if self.step.goes_home and (due := self._due(self.other)):
                sentences, aside = [*sentences, due], consequence
            elif self._is_hidden(self.other):
                contrast = "" if did.turned_up else None
            elif messages[1:]:
                aside, contrast = consequence, ""
            else:
                # That an ace is needed goes without saying.
                is_ace = low is not None and not did.height(low)
                aside = self._due(low) if low is not None and not is_ace else ""
                sentences.append(consequence)
                if did.turned_up and low is not None and self._is_hidden(low):
                    aside, contrast = self._guess(low), ""
                elif not aside and not is_ace:
                    aside = self._uncovers()
        staked = (card for card in (self.stake.child, self.stake.low) if card is not None)
        return Finding(
            kind,
            sentences,
            [*lit, self.other, *staked],
            self.win[: at + 1],
            moves_of(self.obstacle.losing[1:]),
            way_to(self.win, at + 1, self.stake.at),
            aside,
            contrast,
        )

    def _guess(self, low: CardId) -> str:
        """Both moves turn up a card, so all that there is to go by is how many are face down."""
        did, child = self.did, self.stake.child
        pile = did.ids_before[spot_of(did.ids_before, low)[0]]
        count, own = (sum(not seen(card) for card in cards) for cards in (pile, did.left_ids))
        if count < own:
            return say("A fair guess: it usually pays to dig where more cards are face down.")
        if count == own or child is not None:
            return say("You couldn’t have known that.")
        return say_count(
            "The {other} covers {count} face-down card, the {card} just {own}.",
            "The {other} covers {count} face-down cards, the {card} just {own}.",
            count,
            other=name(self.other),
            card=name(did.card),
            own=own,
        )

    def _uncovers(self) -> str:
        """What speaks for one of two cards of a rank that want the same place."""
        did, step, cards = self.did, self.step, self.did.relations
        is_twin = did.builds and step.onto_id == did.onto_id and step.origin is Role.TABLEAU
        for under in step.left_ids[-1:] if is_twin and not self.obstacle.at else ():
            if seen(under) and under not in (self.stake.low, self.stake.child):
                if cards.is_due(step.after, face(under)):
                    message = mark(
                        "The {other} uncovers the {under}, which can go to a foundation."
                    )
                elif cards.accepts(did.card, step.left):
                    message = mark("The {other} uncovers the {under}, a new place for the {card}.")
                else:
                    break
                return told(message, other=self.other, under=under, card=did.card_id)
        return ""

    def _consequence(self) -> str:
        """A card is said to stay where it is only if it is there already, and has no way out."""
        low, step, ids = self.stake.low, self.step, self.did.ids_after
        place, height = spot_of(ids, self.other)
        outlook = self.outlook
        if place != step.source or not (self.obstacle.final or self.for_good or outlook.complete):
            return self.stake.text
        if self._says_cells_full:
            return told(_CELLS_FULL, other=self.other)
        if low is None or low not in ids[place][:height] or self.stake.child is not None:
            return self.stake.text
        if not seen(low) or outlook.parts(self.other, low):
            return self.stake.text
        messages = _STAYS if ids[place][height - 1] == low else BURIED
        return told(messages[self.for_good or outlook.complete], other=self.other, low=low)

    @property
    def _says_cells_full(self) -> bool:
        in_cell = self.did.ids_after[self.step.source] == [self.other] and self.step.frees_cell
        return in_cell and self.outlook.cells_stay_full

    def _is_hidden(self, card: CardId) -> bool:
        """Whether a card lies face down in the tableau."""
        place = spot_of(self.did.ids_before, card)[0]
        return not seen(card) and place not in self.did.game.layout.places[Role.STOCK]

    def _due(self, card: CardId) -> str:
        return told(NEEDED, card=card) if is_needed(self.did, card) else ""

    def _whereabouts(self) -> Iterator[str]:
        """Where the other card is, if it is face down or in a stock that is dealt only once."""
        did, place = self.did, spot_of(self.did.ids_before, self.other)[0]
        if self._is_hidden(self.other):
            message = _UNSEEN if did.cards and not self.is_under else _FACE_DOWN
            yield told(message, card=self.other)
        elif place in did.game.layout.places[Role.STOCK] and not did.relations.stock_recycles:
            steps = self.win[: self.obstacle.at]
            yield say_count(
                "The {card} is {count} deal away.",
                "The {card} is {count} deals away.",
                sum(self.other in step.ids_before[place] for step in steps if not step.cards),
                card=name(self.other),
            )
