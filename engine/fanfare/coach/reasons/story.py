"""A line of play with each card followed through it, so that one move can be tied to another."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ...core.cards import BLANKED, DOWN, Card, label
from ...core.moves import Move
from ...core.position import Position
from ...messages import say
from ...rules import Game

HORIZON = 40
"""How many moves of a line are read, not counting deals and redeals."""

Tag: TypeAlias = int
"""A card as it lay at the start, `DOWN` included, with higher bits to tell it from its twins."""
Tags: TypeAlias = list[list[Tag]]

FACE = DOWN - 1
"""The bits of a tag that say which card it is."""


class Reason(NamedTuple):
    kind: str
    text: str
    cards: tuple[Card, ...]
    """Those that the text names, in the order of the English."""


def because(kind: str, message: str, **cards: Tag) -> Reason:
    """A marked message with its cards filled in."""
    text = say(message, **{name: label(tag) for name, tag in cards.items()})
    return Reason(kind, text, tuple(tag & FACE for tag in cards.values()))


def seen(tag: Tag) -> bool:
    """Whether the card was face up at the start, and so may be named."""
    return not tag & DOWN


class Step(NamedTuple):
    move: Move
    before: Position
    after: Position
    tags: Tags
    """Of the position before."""
    source: int
    """This and the next are -1 for a deal or a redeal."""
    target: int

    @property
    def card(self) -> Tag:
        return self.tags[self.source][-self.move.cards]

    @property
    def left(self) -> list[Tag]:
        """What stays in the pile that the move is from."""
        return self.tags[self.source][: -self.move.cards]

    @property
    def onto(self) -> Tag | None:
        return self.tags[self.target][-1] if self.tags[self.target] else None

    @property
    def turns(self) -> bool:
        """Whether it uncovers a face-down card."""
        return bool(self.left and self.before[self.source][-self.move.cards - 1] & DOWN)


class Story:
    def __init__(self, game: Game, position: Position, line: Sequence[Move], proven: bool) -> None:
        """Unless `proven`, the face-down cards become blanks, which fit nowhere."""
        self.game, self.proven = game, proven
        self.steps: list[Step] = []
        if not proven:
            position = tuple(pile.translate(BLANKED) for pile in position)
        tags = [
            [card | place << 8 | height << 16 for height, card in enumerate(pile)]
            for place, pile in enumerate(position)
        ]
        left = HORIZON
        for move in line[: HORIZON * 3]:
            left -= bool(move.target)
            if left < 0 or game.refusal(position, move):
                break
            source, target = (game.layout.index.get(name, -1) for name in move[:2])
            step = Step(move, position, game.apply(position, move), tags, source, target)
            self.steps.append(step)
            position, tags = step.after, _tags_after(step)
        self._last_tags = tags

    def tags_after(self, index: int) -> Tags:
        return self.steps[index + 1].tags if index + 1 < len(self.steps) else self._last_tags

    def next_at(self, index: int, place: int) -> int | None:
        """The first step after this one that changes a pile."""
        for later, step in enumerate(self.steps[index + 1 :], index + 1):
            if step.before[place] != step.after[place]:
                return later
        return None

    def completes(self, step: Step) -> bool:
        """Whether a whole run leaves by itself."""
        home = self.game.layout.home
        return not step.move.goes_home and home(step.after) > home(step.before)

    def covered(self, tag: Tag) -> bool:
        """Whether a card is face up at the start, with another lying on it."""
        return seen(tag) and any(tag in pile[:-1] for pile in self.steps[0].tags)


def _tags_after(step: Step) -> Tags:
    tags = list(step.tags)
    if step.move.target:
        tags[step.source] = step.left
        tags[step.target] = tags[step.target] + step.tags[step.source][-step.move.cards :]
        if len(tags[step.target]) == len(step.after[step.target]):
            return tags
    # Cards were dealt, or left by themselves. Those that moved are matched up by their faces.
    loose: dict[int, list[Tag]] = {}
    for place, pile in enumerate(step.after):
        old, kept = tags[place], 0
        while kept < min(len(old), len(pile)) and not (old[kept] ^ pile[kept]) & FACE:
            kept += 1
        tags[place] = old[:kept]
        for tag in old[kept:]:
            loose.setdefault(tag & FACE, []).append(tag)
    return [
        kept + [loose[card & FACE].pop() for card in pile[len(kept) :]]
        for kept, pile in zip(tags, step.after, strict=True)
    ]
