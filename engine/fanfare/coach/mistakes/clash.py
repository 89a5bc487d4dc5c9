"""A losing move, and a move of the win that can't be made after it."""

from collections.abc import Iterator
from functools import cached_property

from ...messages import mark, say_count
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face
from .certain import Certain
from .finding import Finding, name, told
from .lines import Line, id_of, moves_of, spot_of
from .replay import Obstacle, moved_by
from .stakes import dig, stake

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
_COVERED = mark("So the {other} stays buried."), mark("So the {other} is buried for good.")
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
        self.stake = stake(win, obstacle.at)
        self.for_good = certain.never_moves(face(self.other))
        """It is proven that the other card never moves."""
        if self.for_good and (low := certain.graph.worst_buried(face(self.other))) is not None:
            self.stake = dig(win, obstacle.at, id_of(self.did, low))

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
        cards = {"other": self.other, "onto": self.step.onto_id or 0, **self.stake.cards, **cards}
        if did.cards:
            cards |= {"card": did.card_id, "base": did.onto_id or 0}
        sentences = [told(message, **cards) for message in messages]
        if at_stake:
            sentences += [*self._deals_away(), told(self._consequence(), **cards)]
        return Finding(
            kind,
            sentences,
            [*lit, self.other, *self.stake.cards.values()][:3],
            self.win[: at + 1],
            moves_of(self.obstacle.losing[1:]),
            self.win[at + 1 : self.stake.at + 1] if self.stake.at <= at + _SOON else (),
        )

    def _consequence(self) -> str:
        """A card is said to stay where it is only if it is there already, and has no way out."""
        low, step = self.stake.cards.get("low"), self.step
        place, height = spot_of(self.did.ids_after, self.other)
        if not (self.obstacle.final or self.for_good) or place != step.source:
            return self.stake.message
        if step.frees_cell:
            return _CELLS_FULL if self.certain.cells_stay_full() else _IN_CELL
        if low is None or low not in self.did.ids_after[place][:height]:
            return self.stake.message
        rank_of = step.game.layout.order(step.before).height
        if not self.is_free and rank_of(face(low)) > rank_of(step.card):
            return _COVERED[self.for_good]
        return (_STAYS if self.did.ids_after[place][height - 1] == low else _BURIED)[self.for_good]

    def _deals_away(self) -> Iterator[str]:
        """How soon the other card comes, if it is in a stock that is dealt only once."""
        did, place = self.did, spot_of(self.did.ids_before, self.other)[0]
        if did.game.layout.kinds[place].role is Role.STOCK and not did.relations.stock_recycles:
            steps = self.win[: self.obstacle.at]
            yield say_count(
                "The {card} is {count} deal away.",
                "The {card} is {count} deals away.",
                sum(self.other in step.ids_before[place] for step in steps if not step.cards),
                card=name(self.other),
            )
