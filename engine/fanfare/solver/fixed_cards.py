"""Sets of fixed cards, which lie on something that they could not be built on.

A set is one integer, so a position's set is the sum of its piles'. After a bit for each fixed card
come bits for the cards that they cover, bits for those that are face down, a count of fixed cards
at the bottom of a pile, and a bit for each pair yet met of a fixed card and what it lies on.
"""

from collections.abc import Iterable
from itertools import pairwise

from ..core.cards import DOWN
from ..rules.tables import Tables
from .memo import Memo

CARDS = (1 << 52) - 1
COVERED, FACE_DOWN, BOTTOMS, PAIRS = 52, 104, 156, 164
"""Where each field of a set starts."""


def bits(cards: Iterable[int]) -> int:
    return sum(1 << (card & ~DOWN) for card in cards)


class FixedCards:
    """Makes the sets for one search, in a game with one deck."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.of_pile = Memo(self._of_pile)
        self._pairs: dict[tuple[int, int | None], int] = {}
        """The set for one fixed card, by that card and what it lies on."""
        self._by_card: dict[int, list[int]] = {}
        """The same sets, by the card's bit."""
        self._loops: set[tuple[int, int, int]] = set()
        """Pairs that fix a parent above its child, that child, and its other parents."""

    def without(self, fixed: int, cards: int) -> int:
        """The set once those of its cards have left what they lay on."""
        while cards:
            card = cards & -cards
            cards ^= card
            for pair in self._by_card[card]:
                if (fixed & pair) >> PAIRS:
                    fixed -= pair
                    break
        return fixed

    def liftable(self, fixed: int) -> int:
        """Its face-up cards, less any that would carry their only uncovered parent along."""
        found, uncovered = fixed & ~(fixed >> FACE_DOWN) & CARDS, ~(fixed >> COVERED)
        for links, child, other_parents in self._loops:
            if fixed & links == links and not other_parents & uncovered:
                found &= ~child
        return found

    def _pair(self, card: int, under: int | None) -> int:
        if (card, under) not in self._pairs:
            found = 1 << card | 1 << PAIRS + len(self._pairs)
            if under is None:
                found |= 1 << BOTTOMS
            else:
                found |= bits([under]) << COVERED
                found |= bits([under]) << FACE_DOWN if under & DOWN else 0
            self._pairs[card, under] = found
            self._by_card.setdefault(1 << card, []).append(found)
        return self._pairs[card, under]

    def _of_pile(self, pile: bytes) -> int:
        if not pile:
            return 0
        card, rest = pile[-1] & ~DOWN, pile[:-1]
        if not rest:
            return 0 if card in self.tables.fillers else self._pair(card, None)
        if rest[-1] in self.tables.parents[card]:
            return self.of_pile[rest]
        self._note_loops(pile)
        return self.of_pile[rest] + self._pair(card, rest[-1])

    def _note_loops(self, pile: bytes) -> None:
        """Look for the top card's children among the cards that it is fixed to."""
        parents, top, links = self.tables.parents, pile[-1] & ~DOWN, 0
        for card, under in pairwise(reversed(pile)):
            if under in parents[card & ~DOWN]:
                return
            links |= self._pair(card & ~DOWN, under) >> PAIRS
            if top in parents[child := under & ~DOWN]:
                self._loops.add((links << PAIRS, 1 << child, bits(parents[child]) ^ 1 << top))
