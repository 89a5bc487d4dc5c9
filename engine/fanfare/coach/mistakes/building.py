"""Mistakes in games that build: what the losing move did to the move of the win that it stops."""

from collections.abc import Iterator
from functools import cached_property

from ...core.cards import rank
from ...messages import mark, say, say_count
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face
from .finding import Finding, name, told
from .gains import gain
from .lines import Line, moves_of, shortest_way, spot_of
from .replay import Obstacle, moved_by, obstacles, ways_off

_SOON = 3
"""Within this many moves of the win, the places that are open now are those that matter."""


def find(did: TracedMove, win: Line) -> Finding | None:
    """From the obstacle that has no way round, or else the first that the move itself put there."""
    met = list(obstacles(did, win))
    for obstacle in met[-1:] + met[:-1]:
        if plain := Clash(did, win, obstacle).finding():
            sooner, at = shortest_way(win, obstacle.at)
            same = (each for each in obstacles(did, sooner[: at + 1]) if each.at == at)
            found = (Clash(did, sooner, each).finding() for each in same)
            return next(filter(None, found), plain)
    return None


class Clash:
    """A losing move, and a move of the win that can't be made after it."""

    def __init__(self, did: TracedMove, win: Line, obstacle: Obstacle) -> None:
        self.did, self.win, self.obstacle = did, win, obstacle
        self.step = win[obstacle.at]
        self.last = obstacle.losing[-1]
        self.other = self.step.card_id
        """The card that the win moves."""
        self.moved = moved_by(did)
        self.is_next = not obstacle.at

    def finding(self) -> Finding | None:
        """None if the losing move is not plainly what stops the other."""
        if any(step.redeals for step in self.obstacle.losing):
            return self._redeal()
        if not self.did.cards:
            return self._deal()
        if self._skipped:
            return self._regrouped()
        if self.did.goes_home:
            return self._foundation()
        if spot_of(self.last.ids_after, self.did.card_id)[0] != self.did.target:
            return None
        return self._room() if not self.did.base else self._build()

    def _cover(self, card: CardId | None) -> CardId | None:
        """The card that lies on another, where the replay stops."""
        if card is None:
            return None
        place, height = spot_of(self.last.ids_after, card)
        return next(iter(self.last.ids_after[place][height + 1 :]), None)

    @cached_property
    def _is_free(self) -> bool:
        """Whether the card that the win moves can be picked up."""
        place, height = spot_of(self.last.ids_after, self.other)
        count = len(self.last.after[place]) - height
        return not self.did.game.lift_refusal(self.last.after, place, count)

    @property
    def _skipped(self) -> bool:
        return self.step.origin is Role.WASTE and not self._is_free

    @property
    def _only(self) -> bool:
        """Whether the card has nowhere to go after the move, even if it were free at once."""
        cards, after = self.did.relations, self.did.after
        tops = (after[i] for i in self.did.game.layout.tableau)
        return (
            self.obstacle.final
            and self.obstacle.at < _SOON
            and not cards.is_due(after, self.step.card)
            and not any(cards.accepts(self.step.card, pile) for pile in tops)
        )

    def _found(
        self, kind: str, message: str, now: str = "", why: bool = True, **cards: CardId
    ) -> Finding:
        """`now` says what to do instead, if the win's move can be made at once."""
        did, step, at = self.did, self.step, self.obstacle.at
        cards = {"other": self.other, "onto": step.onto_id or 0, **cards}
        if did.cards:
            cards |= {"card": did.card_id, "base": did.onto_id or 0}
        gained = gain(self.win, at)
        sentences = [told(message, **cards), *self._deals_away(), gained.text * why]
        if did.empties_pile and not did.makes_space and kind != "twin":
            if not did.relations.may_redeal(did.before):
                kind = "emptied"
                alone = mark("Alone in its pile, the {card} is in nobody’s way.")
                sentences.insert(0, told(alone, **cards))
        return Finding(
            kind,
            sentences,
            [self.other, *gained.cards],
            self.win[: (gained.at if gained.at <= at + _SOON else at) + 1],
            moves_of(self.obstacle.losing[1:]),
            told(now, **cards) if now and self.is_next else "",
        )

    def _deals_away(self) -> Iterator[str]:
        """How soon the card comes, if it is in a stock that is dealt only once."""
        layout, deals = self.did.game.layout, self.win[: self.obstacle.at]
        place = spot_of(self.did.ids_before, self.other)[0]
        if layout.kinds[place].role is Role.STOCK and not self.did.relations.stock_recycles:
            count = sum(self.other in step.ids_before[place] for step in deals if not step.cards)
            yield say_count(
                "The {card} is {count} deal away.",
                "The {card} is {count} deals away.",
                count,
                card=name(self.other),
            )

    def _foundation(self) -> Finding | None:
        did, step = self.did, self.step
        if not self._is_free:
            return None
        if step.goes_home and rank(step.card) == rank(did.card):
            if self.obstacle.at < _SOON and not did.relations.is_due(did.after, step.card):
                message = mark("The {card} takes the only foundation open to the {other}.")
            else:
                message = mark("The {card} takes a foundation that the win needs for the {other}.")
            return self._found("twin", message, mark("Play the {other} there instead."))
        if step.goes_home or not did.relations.builds_on(step.card, did.card):
            return None
        message = mark("On a foundation, the {card} is no longer a place for the {other}.")
        return self._found("early", message, mark("Put the {other} on the {onto} first."))

    def _room(self) -> Finding | None:
        """The move filled a cell or a space."""
        did, step = self.did, self.step
        if not self._is_free:
            return None
        free = sum(not did.before[i] for i in did.game.layout.cells)
        kind = "space" if did.fills_space else "cell" if free > 1 else "last-cell"
        if did.fills_cell and step.onto_id == did.card_id:
            message = mark("In a cell, the {card} is no longer a place for the {other}.")
            return self._found(kind, message, mark("Put the {other} on the {onto} first."))
        if step.goes_home or self._cover(step.onto_id) is not None:
            return None
        if step.moves_run and (step.base or did.fills_cell):
            message = (
                mark("With the {card} in a cell, the run from the {other} is too long to move.")
                if did.fills_cell
                else mark(
                    "With the {card} in the space, the run from the {other} is too long to move."
                )
            )
            return self._found(kind, message, mark("Move that run first."))
        if step.base:
            return None
        message = {
            "space": mark("The {card} fills a space that the win needs for the {other}."),
            "cell": mark("The {card} ties up a cell, which leaves none for the {other}."),
            "last-cell": mark(
                "The {card} takes the last cell, which the win needs for the {other}."
            ),
        }[kind]
        same_place = step.destination is did.destination
        return self._found(kind, message, mark("Put the {other} there instead.") * same_place)

    def _build(self) -> Finding | None:
        did, step, cards = self.did, self.step, self.did.relations
        place, height = spot_of(self.last.ids_after, self.other)
        under = place == did.target and height < len(did.base)
        if under and not self._is_free:
            if step.goes_home:
                message = mark(
                    "The {card} covers the {other}, which the win takes to a foundation."
                )
                return self._found("buried", message, mark("Play the {other} first."), why=False)
            if step.base:
                message = mark(
                    "The {card} blocks the {other}, which the win moves onto the {onto}."
                )
            else:
                message = mark("The {card} blocks the {other}, which the win moves out of the way.")
            return self._found("blocked", message, mark("Move the {other} first."))
        if not self._is_free or step.goes_home:
            return None
        if under and step.onto_id in self.moved:
            message = mark(
                "The {card} carries the {onto} on top of the {other}, which needs it as a place."
            )
            return self._found("blocked", message, mark("Move the {other} first."))
        if step.onto_id == did.card_id and self._cover(did.card_id) is None:
            message = mark("On the {base}, the {card} has no room to take the {other}.")
            return self._found("full", message, mark("Put the {other} on the {onto} first."))
        if not cards.builds_on(step.card, did.base[-1]):
            return None
        if self._only:
            message = mark("The {card} takes the {base}, the only place open to the {other}.")
        else:
            message = mark(
                "The {card} takes the {base}, a place that the win needs for the {other}."
            )
        now = mark("Put the {other} there instead.") * (step.onto_id == did.onto_id)
        return self._found("place", message, now)

    def _deal(self) -> Finding | None:
        step = self.step
        if self._skipped and self.did.relations.stock_cycles:
            message = mark("After this deal, going round the stock skips the {other}.")
            return self._found("dealt", message)
        if (cover := self._cover(self.other)) in self.moved and not self._is_free:
            assert cover is not None
            if step.goes_home:
                message = mark(
                    "The deal drops the {cover} on the {other}, before it has reached a foundation."
                )
            elif step.base:
                message = mark(
                    "The deal drops the {cover} on the {other}, before it has moved onto the {onto}."
                )
            else:
                message = mark("The deal drops the {cover} on the {other}, before it has moved.")
            return self._found("dealt", message, cover=cover)
        if (cover := self._cover(step.onto_id)) in self.moved:
            assert cover is not None
            message = mark(
                "The deal drops the {cover} on the {onto}, a place that the win needs for the {other}."
            )
            return self._found("dealt", message, cover=cover)
        return None

    def _regrouped(self) -> Finding | None:
        if self.did.origin is not Role.WASTE:
            return None
        message = mark(
            "Taking the {card} shifts the cards after it, so the deals skip the {other}."
        )
        return self._found("regrouped", message)

    def _redeal(self) -> Finding | None:
        did = self.did
        lost = self.other if self._cover(self.other) is not None else self.step.onto_id
        if lost is None or (cover := self._cover(lost)) is None:
            return None
        if did.cards:
            kind = "early" if did.goes_home or did.relations.redeal_shuffles else "shifted"
            message = mark(
                "Moving the {card} changes the redeal, which then leaves the {lost} under the {cover}."
            )
        else:
            kind, message = "redealt", mark("Redealing now leaves the {lost} under the {cover}.")
        return self._found(kind, message, lost=lost, cover=cover)
