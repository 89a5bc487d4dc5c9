"""An explanation of a lost position."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.cards import Card, label
from ...core.position import Position, Spot


class Loss(NamedTuple):
    kind: str
    text: str
    cards: tuple[Card, ...]
    """The cards to light: the culprit first, then what it buries or needs. All are face up."""
    spots: tuple[Spot, ...] = ()
    """Where each of them lies. With two decks only this tells which card is meant."""
    reads_face_down: bool = False
    """It rests on the names of face-down cards. Of a seen position, the player knows those."""

    def located(self, piles: Position) -> "Loss":
        """The same with its `spots`, which are looked up if it has none yet."""
        where = {card: (i, at) for i, pile in enumerate(piles) for at, card in enumerate(pile)}
        return self if self.spots else self._replace(spots=tuple(where[c] for c in self.cards))


def loss(kind: str, sentences: Iterable[str], cards: Iterable[Card]) -> Loss:
    return Loss(kind, " ".join(sentences), tuple(dict.fromkeys(cards)))


def loss_at(kind: str, sentences: Iterable[str], position: Position, spots: Iterable[Spot]) -> Loss:
    """The same from where the cards lie, as two decks need."""
    lit = tuple(dict.fromkeys(spots))
    return Loss(kind, " ".join(sentences), tuple(position[i][at] for i, at in lit), lit)


def listed(cards: Sequence[Card]) -> dict[str, str]:
    """The parameters of a message with "{cards} and {last}"."""
    return {"cards": ", ".join(map(label, cards[:-1])), "last": label(cards[-1])}
