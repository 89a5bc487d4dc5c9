"""An explanation of a lost position."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.cards import Card, label


class Loss(NamedTuple):
    kind: str
    text: str
    cards: tuple[Card, ...]
    """The cards to light: the culprit first, then what it buries or needs. All are face up."""


def loss(kind: str, sentences: Iterable[str], cards: Iterable[Card]) -> Loss:
    return Loss(kind, " ".join(sentences), tuple(dict.fromkeys(cards)))


def listed(cards: Sequence[Card]) -> dict[str, str]:
    """The parameters of a message with "{cards} and {last}"."""
    return {"cards": ", ".join(map(label, cards[:-1])), "last": label(cards[-1])}
