"""The tableau of a game that is only cleared, as a graph of which cards cover which.

Piles and overlapping places come to the same thing here. A card is known by its index, and a set of
cards is an integer with a bit for each index.
"""

from collections.abc import Callable, Container, Iterable
from functools import lru_cache
from itertools import combinations

from ..core.cards import DOWN, RANKS, Card, rank
from ..core.position import Position
from ..rules import Game
from ..rules.relations import relations
from .blocking import members


class Covering:
    def __init__(self, game: Game, piles: Position) -> None:
        self.cards = b"".join(piles)
        """As they lie, so a face-down one matches no card."""
        self.places = [place for place, pile in enumerate(piles) for _ in pile]
        self.all = (1 << len(self.cards)) - 1
        self.unseen = sum(1 << i for i, card in enumerate(self.cards) if card & DOWN)
        at, overlaps = [0] * len(piles), relations(game).overlaps
        for i, place in enumerate(self.places):
            at[place] |= 1 << i
        self.over = [
            at[place] >> i + 1 << i + 1 | sum(at[other] for other in overlaps.get(place, ()))
            for i, place in enumerate(self.places)
        ]
        """For each card, all those that have to go before it is free."""
        self.under = [0] * len(self.cards)
        for i, over in enumerate(self.over):
            for other in members(over):
                self.under[other] |= 1 << i

    def among(self, cards: Container[Card]) -> int:
        """The set of those cards that lie face up in the tableau."""
        return sum(1 << i for i, card in enumerate(self.cards) if card in cards)

    def top(self, place: int) -> int:
        """The index of the top card of a place that has one."""
        return self.places.index(place) + self.places.count(place) - 1

    def faces(self, cards: int) -> bytes:
        """The members of a set, as they lie."""
        return bytes(self.cards[i] for i in members(cards))

    def in_short_supply(
        self, usable: Callable[[Card], set[Card]], like: Iterable[Card]
    ) -> tuple[Card, ...]:
        """The fewest face-up cards of one rank that can't each have a `usable` card to itself.

        Only the ranks of `like` are looked at. By Hall's theorem, such a group exists whenever a
        rank has no such matching.
        """
        groups: list[tuple[Card, ...]] = []
        for value in sorted({*map(rank, like)}):
            own = sorted(card for card in self.cards if card >> 2 == value < len(RANKS))
            supply = {card: usable(card) for card in own}
            groups += [
                group
                for size in range(1, len(own) + 1)
                for group in combinations(own, size)
                if len(set().union(*map(supply.__getitem__, group))) < size
            ]
        return min(groups, key=len, default=())

    def free(self, cards: int, left: int) -> list[int]:
        """Which of the cards are free, when only those that are `left` remain."""
        return [i for i in members(cards & left) if not self.over[i] & left]


_remembered = lru_cache(maxsize=16)(Covering)


def covering(game: Game, position: Position) -> Covering:
    return _remembered(game, position[: len(game.layout.tableau)])
