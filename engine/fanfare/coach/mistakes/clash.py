"""A losing move, and a move of the win that can't be made after it."""

from collections.abc import Iterator
from functools import cached_property

from ...messages import mark, say_count
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face, seen
from .certain import Certain
from .finding import Finding, name, told
from .lines import Line, id_of, moves_of, spot_of, way_to
from .replay import Obstacle, moved_by
from .stakes import Stake, dig, dug_for, stake

_SOON = 3
"""How many moves of the win count as straight away."""
_STAYS = (
    mark("So the {other} stays on the {low}."),
    mark("So the {other} stays on the {low} for good."),
)
_BURIED = (
    mark("So the {low} stays buried under the {other}."),
    mark("So the {low} stays buried under the {other} for good."),
)
_IN_CELL = mark("So the {other} stays in its cell.")
_CELLS_FULL = mark("So the {other} stays in its cell, and no cell ever comes free again.")


class Clash:
    def __init__(self, certain: Certain, win: Line, obstacle: Obstacle) -> None:
        self.did, self.certain, self.win, self.obstacle = certain.did, certain, win, obstacle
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
        if self.for_good and self.dug_for != self.other:
            return dig(self.win, self.obstacle.at, self.dug_for)
        return stake(self.win, self.obstacle.at, self.moved[:1], self.certain.cells_stay_full)

    def cover(self, card: CardId | None) -> CardId | None:
        """The card that lies on another, where the replay stops."""
        if card is None:
            return None
        place, height = spot_of(self.last.ids_after, card)
        return next(iter(self.last.ids_after[place][height + 1 :]), None)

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
        return not (cards.is_due(after, card) or any(cards.accepts(card, pile) for pile in piles))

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
        aside = ""
        if at_stake:
            sentences += self._whereabouts()
            low, consequence = self.stake.low, self._consequence()
            if self.step.goes_home and (due := self._due(self.other)):
                sentences, aside = [*sentences, due], consequence
            else:
                # That an ace is needed goes without saying.
                aside = self._due(low) if low is not None and did.height(low) else ""
                sentences.append(consequence)
        staked = (card for card in (self.stake.child, self.stake.low) if card is not None)
        return Finding(
            kind,
            sentences,
            [*lit, self.other, *staked],
            self.win[: at + 1],
            moves_of(self.obstacle.losing[1:]),
            way_to(self.win, at + 1, self.stake.at),
            aside,
        )

    def _consequence(self) -> str:
        """A card is said to stay where it is only if it is there already, and has no way out."""
        low, step, ids = self.stake.low, self.step, self.did.ids_after
        place, height = spot_of(ids, self.other)
        if not (self.obstacle.final or self.for_good) or place != step.source:
            return self.stake.text
        if step.frees_cell:
            message = _CELLS_FULL if self.certain.cells_stay_full else _IN_CELL
        elif low in ids[place][:height] and seen(low) and self.stake.child is None:
            message = (_STAYS if ids[place][height - 1] == low else _BURIED)[self.for_good]
        else:
            return self.stake.text
        return told(message, other=self.other, low=low or 0)

    def _due(self, card: CardId) -> str:
        did = self.did
        is_due = all(did.relations.is_due(each, face(card)) for each in (did.before, did.after))
        return told(mark("A foundation needs the {card} next."), card=card) if is_due else ""

    def _whereabouts(self) -> Iterator[str]:
        """Where the other card is, if it is face down or in a stock that is dealt only once."""
        did, place = self.did, spot_of(self.did.ids_before, self.other)[0]
        if did.game.layout.kinds[place].role is not Role.STOCK:
            if not seen(self.other):
                yield told(mark("The {card} is still face down."), card=self.other)
        elif not did.relations.stock_recycles:
            steps = self.win[: self.obstacle.at]
            yield say_count(
                "The {card} is {count} deal away.",
                "The {card} is {count} deals away.",
                sum(self.other in step.ids_before[place] for step in steps if not step.cards),
                card=name(self.other),
            )
