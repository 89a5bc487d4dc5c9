"""A tableau that only gives cards, as a partial order: which cards must leave before which."""

from collections.abc import Iterator

from ..core.cards import rank
from ..core.position import Position
from ..rules import Game, OverlappingTableau


def members(cards: int) -> Iterator[int]:
    """The numbers of the bits that are set, from the lowest."""
    while cards:
        yield (cards & -cards).bit_length() - 1
        cards &= cards - 1


def overlaps(game: Game) -> list[tuple[int, ...]]:
    """For each pile of the tableau, the piles that overlap it."""
    tableau = game.tableau
    listed = list(tableau.covered_by) if isinstance(tableau, OverlappingTableau) else []
    return listed + [()] * (tableau.count - len(listed))


class Blocking:
    """Numbers the tableau's cards pile by pile, from the bottom. A set of cards is their bits."""

    def __init__(self, game: Game, position: Position) -> None:
        piles, over = position[: game.tableau.count], overlaps(game)
        self.places = [place for place, pile in enumerate(piles) for _ in pile]
        self.ranks = [rank(card) for pile in piles for card in pile]
        self.all = (1 << len(self.ranks)) - 1
        self.of_rank = [0] * (game.layout.king + 1)
        in_pile = [0] * len(piles)
        for card, place in enumerate(self.places):
            in_pile[place] |= 1 << card
            self.of_rank[self.ranks[card]] |= 1 << card
        self.above = [
            in_pile[place] & -2 << card | sum(in_pile[other] for other in set(over[place]))
            for card, place in enumerate(self.places)
        ]
        """For each card, all that must leave before it, however far above it they lie."""
        for card, direct in reversed(list(enumerate(self.above))):
            while direct:
                known = self.above[card]
                for other in members(direct):
                    self.above[card] |= self.above[other]
                direct = self.above[card] & ~known
        self.beneath = [0] * len(self.ranks)
        """For each card, how many must wait for it."""
        for cards in self.above:
            for card in members(cards):
                self.beneath[card] += 1
        self._tests = [(card, 1 << card, over | 1 << card) for card, over in enumerate(self.above)]

    def free(self, cards: int) -> list[int]:
        """Those of the cards that none of the others blocks."""
        return [card for card, bit, test in self._tests if cards & test == bit]
