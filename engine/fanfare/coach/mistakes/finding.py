"""What an argument finds, before it is made into a `Mistake`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.cards import label
from ...core.moves import Move
from ...messages import say
from ..reasons.trace import CardId, TracedMove, face


class Finding(NamedTuple):
    kind: str
    sentences: Sequence[str]
    harmed: Sequence[CardId]
    """The cards to light after the one that moved."""
    winning: Sequence[TracedMove]
    """The start of a win, up to the move that makes the point."""
    then: Sequence[Move] = ()
    """The moves after the losing one that show the harm."""
    gained: Sequence[TracedMove] = ()
    """The win's next few moves, if they show what that move is for."""
    aside: str = ""
    """One more sentence, for where there is room."""
    contrast: str | None = None
    """What leads up to the winning moves, if not that the losing move can wait."""


def name(card: CardId) -> str:
    return label(face(card))


def names(cards: Iterable[CardId]) -> str:
    *others, last = dict.fromkeys(map(name, cards))
    return say("{cards} and {last}", cards=", ".join(others), last=last) if others else last


def told(message: str, **cards: CardId) -> str:
    """A marked message with its cards filled in."""
    return say(message, **{key: name(card) for key, card in cards.items()})
