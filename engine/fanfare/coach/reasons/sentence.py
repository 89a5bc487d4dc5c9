"""A reason for a move, as the coach hands it on."""

from typing import NamedTuple

from ...core.cards import Card, label, rank
from ...messages import say, say_count
from .trace import CardId, face


class Reason(NamedTuple):
    kind: str
    text: str
    cards: tuple[Card, ...]
    """Those that the text names, in the order of the English."""


def because(kind: str, message: str, **cards: CardId) -> Reason:
    """A reason from a marked message, with its cards filled in."""
    text = say(message, **{name: label(card) for name, card in cards.items()})
    return Reason(kind, text, tuple(map(face, cards.values())))


def counted(kind: str, message: tuple[str, str], count: int, **cards: CardId) -> Reason:
    """The same, for a message with plural forms."""
    text = say_count(*message, count, **{name: label(card) for name, card in cards.items()})
    return Reason(kind, text, tuple(map(face, cards.values())))


def varied(card: Card, *wordings: Reason) -> list[Reason]:
    """Wordings of one rule, led by another for each rank, so that a game does not repeat one."""
    start = rank(card) % len(wordings)
    return [*wordings[start:], *wordings[:start]]
