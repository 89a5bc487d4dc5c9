"""The blocking graph of a position: which cards cover which, and which each one needs to move.

A card can leave in two ways: onto a parent, or home once its prerequisites are there. It has an
edge to each card that it covers, and to each that it needs. A cycle of them may be a deadlock.

A set of cards is an integer with bit `card` set for each.
"""

from collections.abc import Iterable, Sequence

from ...core.cards import CARDS, DOWN, Card, rank, suit
from ...core.position import Position
from ...rules import Game
from ...rules.relations import relations


def bits(cards: Iterable[Card]) -> int:
    return sum({1 << card for card in cards})


_SUITS = [bits(CARDS[each::4]) for each in range(4)]


def members(cards: int) -> list[Card]:
    """The cards of a set, the lowest first."""
    return [card for card in CARDS if cards >> card & 1]


class BlockingGraph:
    """The graph for a game with one deck. It reads no face-down card: those may be anywhere."""

    def __init__(self, game: Game, position: Position) -> None:
        layout, cards = game.layout, relations(game)
        self.game, self.position, self.relations = game, position, cards
        self.heights = game.heights(position)
        self.parents = [bits(cards.parents(card)) for card in CARDS]
        self.home = bits(card for i in layout.foundations for card in position[i])
        self.under: dict[Card, int] = {}
        """The cards beneath each face-up card of the tableau and the reserves."""
        self.over: dict[Card, bytes] = {}
        self.tableau = self.on_parent = 0
        self.closed = 0
        """Cards of the tableau that take no child where they lie, as at the top of a full pile."""
        for i in *layout.tableau, *layout.reserves:
            pile = position[i]
            for at, card in enumerate(pile):
                if card & DOWN:
                    continue
                self.under[card] = bits(each for each in pile[:at] if not each & DOWN)
                self.over[card] = pile[at + 1 :]
                if i in layout.tableau:
                    self.tableau |= 1 << card
                    takes = (cards.accepts(child, pile[: at + 1]) for child in cards.children(card))
                    self.closed |= (not any(takes)) << card
                    self.on_parent |= bool(at and cards.builds_on(card, pile[at - 1])) << card
        self.can_park = bool(layout.cells or cards.space_fillers)
        """Whether a card may be able to move without a parent, to a cell or a space."""
        self._gone = 0 if cards.foundations_give_back else self.home
        self._waiting = bits(self.under) & ~self.tableau
        """Cards that can reach the tableau only by being built on a parent."""
        if not cards.stock_is_placed:
            self._waiting |= bits(card for card in layout.stock(position) if not card & DOWN)

    def buried(self, stuck: Iterable[Card]) -> int:
        """The cards that lie under any of these."""
        cards = 0
        for card in stuck:
            cards |= self.under.get(card, 0)
        return cards

    def unusable(self, stuck: Sequence[Card]) -> int:
        """The cards that can take no child while these stay where they are."""
        return self.buried(stuck) | bits(stuck) & (self.closed | ~self.tableau)

    def may_build(self, card: Card, unusable: int) -> bool:
        """Whether any card could ever take this one, if those that are `unusable` take none.

        A card of a reserve or the stock takes none until it has been built on the tableau itself.
        """
        unusable |= self._gone | 1 << card
        parents = self.parents[card] & ~unusable
        while parents and not parents & ~self._waiting:
            unusable |= parents
            parents = bits(each for one in members(parents) for each in members(self.parents[one]))
            parents &= ~unusable
        return bool(parents)

    def possible_parents(self, card: Card) -> int:
        """The cards that could take this one, were nothing in their way."""
        parents = members(self.parents[card] & ~self._gone)
        return bits(p for p in parents if not self._waiting >> p & 1 or self.may_build(p, 0))

    def prerequisites(self, card: Card, buried: int) -> int:
        """Buried cards, if there are any, of which one must go home before this one can."""
        if self.relations.foundations_follow_suit:
            lower = buried & _SUITS[suit(card)] & (1 << card) - 1
            return lower & -lower  # The lowest bit.
        # If the tallest foundation that could take it meets a missing rank, so do the others.
        tallest = max(height for height in self.heights if height <= rank(card))
        for value in range(tallest, rank(card)):
            left = 15 << value * 4 & ~self.home
            if not left & ~buried:
                return left
        return 0

    def worst_buried(self, card: Card) -> Card | None:
        """The card under this one that it is worst to bury, if it covers a lower one at all."""
        under = self.under[card]
        lower = members(self.prerequisites(card, under) or under & (1 << (card & ~3)) - 1)
        return min(lower, key=self.distance, default=None)

    def distance(self, card: Card) -> int:
        """How many ranks the card's foundation, or the lowest, is short of taking it."""
        by_suit = self.relations.foundations_follow_suit
        return rank(card) - self.heights[suit(card) if by_suit else 0]
