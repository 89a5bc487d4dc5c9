"""A move trace: a line of play with each card followed through it, to tie one move to another."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

from ...core.cards import BLANKED, DOWN, NAMED_UP, TURNED, Card
from ...core.moves import Move
from ...core.position import Position
from ...play.safety import is_safe, may_leave
from ...rules import Game, Role
from ...rules.effects import Effects
from ...rules.relations import relations

HORIZON = 40
"""How many moves of a line are read, not counting deals and redeals. Of a fair one, twice that."""

CardId: TypeAlias = int
"""A card as it lay at the start, `DOWN` included, with higher bits to tell it from its twins."""
PileIds: TypeAlias = list[list[CardId]]
"""A position, with each card's id in its place."""


def face(card: CardId) -> Card:
    return card & DOWN - 1


def seen(card: CardId) -> bool:
    """Whether the card was face up or known at the start, and so may be named."""
    return not card & DOWN


class TracedMove(Effects):
    """A move's effects, with the ids of the cards that it involves."""

    def __init__(self, game: Game, before: Position, move: Move, ids: PileIds) -> None:
        super().__init__(game, before, move)
        self.ids_before = ids

    @property
    def card_id(self) -> CardId:
        return self.ids_before[self.source][len(self.left)]

    @property
    def left_ids(self) -> list[CardId]:
        return self.ids_before[self.source][: len(self.left)]

    @property
    def onto_id(self) -> CardId | None:
        """The card that the move lands on, if there is one."""
        return self.ids_before[self.target][-1] if self.base else None

    @property
    def lowest_under(self) -> CardId | None:
        """The lowest seen card that the lifted one lay over, if that has to go home before it."""
        fanned = self.origin in (Role.TABLEAU, Role.RESERVE)
        return self._lowest(self.left_ids) if fanned else None

    @property
    def lowest_covered(self) -> CardId | None:
        """The same, in the tableau pile that it lands on."""
        in_tableau = self.destination is Role.TABLEAU
        return self._lowest(self.ids_before[self.target]) if in_tableau else None

    @property
    def is_safe(self) -> bool:
        """Whether it takes a card to a foundation, and is proven to lose nothing by that."""
        game = self.game
        leaves = self.goes_home and may_leave(game, self.move.source)
        return leaves and is_safe(game, self.before, self.card)

    def height(self, card: CardId) -> int:
        """How many cards a foundation takes before this one."""
        return self.game.layout.order(self.before).height(face(card))

    def is_low(self, card: CardId) -> bool:
        """Whether a player would call the card low: it is in the first half of a foundation."""
        return self.height(card) < 6

    def _lowest(self, pile: list[CardId]) -> CardId | None:
        lower = (c for c in reversed(pile) if seen(c) and self.height(c) < self.height(self.card))
        return min(lower, key=self.height, default=None)

    @cached_property
    def ids_after(self) -> PileIds:
        ids, after = list(self.ids_before), self.game.layout.piles(self.after)
        if self.cards:
            ids[self.source] = self.left_ids
            ids[self.target] = ids[self.target] + self.ids_before[self.source][len(self.left) :]
            if list(map(len, ids)) == list(map(len, after)):
                return ids
        # Cards were dealt, or moved by themselves. They are matched up by their faces.
        moved: dict[Card, list[CardId]] = {}
        for place, pile in enumerate(after):
            old, kept = ids[place], 0
            while kept < min(len(old), len(pile)) and face(old[kept]) == face(pile[kept]):
                kept += 1
            ids[place] = old[:kept]
            for card in old[kept:]:
                moved.setdefault(face(card), []).append(card)
        return [
            kept + [moved[face(card)].pop() for card in pile[len(kept) :]]
            for kept, pile in zip(ids, after, strict=True)
        ]


class MoveTrace:
    """The first moves of a line, for as far as they are legal, and not beyond a shuffle."""

    def __init__(
        self, game: Game, position: Position, line: Sequence[Move], proven: bool, fair: bool = False
    ) -> None:
        """Unless the line is `proven`, the face-down cards become blanks, which fit nowhere.

        A `fair` line starts from a seen position, so any card that has a name counts as seen.
        """
        self.game, self.proven, self.relations = game, proven, relations(game, position)
        self.steps: list[TracedMove] = []
        if not (proven or fair):
            position = tuple(pile.translate(BLANKED) for pile in position)
        faces = (pile.translate(NAMED_UP) if fair else pile for pile in game.layout.piles(position))
        ids = [
            [card | place << 8 | height << 16 for height, card in enumerate(pile)]
            for place, pile in enumerate(faces)
        ]
        left = HORIZON * (1 + fair)
        for move in line[: left * 3]:
            left -= bool(move.target)
            if left < 0 or game.refusal(position, move):
                break
            step = TracedMove(game, position, move, ids)
            # A blank may seem to fit, where ranks go round the corner.
            if TURNED in step.cards[:1] + step.base[-1:] and (step.base or step.goes_home):
                break
            self.steps.append(step)
            if step.shuffles:
                break
            position, ids = step.after, step.ids_after

    def next_at(self, index: int, place: int) -> int | None:
        """The first step after this one that changes a pile."""
        for later, step in enumerate(self.steps[index + 1 :], index + 1):
            if step.before[place] != step.after[place]:
                return later
        return None

    def other_plays(self) -> list[TracedMove]:
        """The moves of cards that could have been made instead of the first."""
        first = self.steps[0]
        moves = (move for move in self.game.moves(first.before) if move.target)
        same = {first.move, first.move._replace(source=first.move.target, target=first.move.source)}
        skipped = same if first.pairs else {first.move}
        others = (move for move in moves if move not in skipped)
        return [TracedMove(self.game, first.before, move, first.ids_before) for move in others]

    def places_now(self, card: CardId) -> list[TracedMove]:
        """The ways to build that card on another, instead of making the first move."""
        return [did for did in self.other_plays() if did.builds and did.card_id == card]

    @property
    def has_room(self) -> bool:
        """Whether it starts with so many spaces for any card that one more is no gain."""
        spaces = sum(not self.steps[0].before[i] for i in self.game.layout.tableau)
        return spaces > 1 and self.relations.spaces_take_any

    def starts_covered(self, card: CardId) -> bool:
        """Whether a card is face up at the start, with another lying on it."""
        return seen(card) and any(card in pile[:-1] for pile in self.steps[0].ids_before)

    def may_follow(self, card: CardId) -> bool:
        """Whether a card can go home straight after the first step, and not lose by it."""
        after = self.steps[0].after
        is_next = any(step.goes_home and step.card_id == card for step in self.steps[1:2])
        return is_next or (self.is_due(after, card) and is_safe(self.game, after, face(card)))

    def is_due(self, position: Position, card: CardId) -> bool:
        """Whether a foundation in that position would take the card, if it were free."""
        return self.relations.is_due(position, face(card))
