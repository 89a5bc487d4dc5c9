"""What lies under each card of a position, and the ways in which the card could leave.

A set of cards is an integer with bit `card` set for each.
"""

from collections.abc import Iterable, Sequence

from ...core.cards import CARDS, DOWN, Card, rank, suit
from ...core.position import Position
from ...rules import Game, Spaces
from ...solver.model import parents_for


def bits(cards: Iterable[Card]) -> int:
    return sum({1 << card for card in cards})


_SUITS = [bits(CARDS[each::4]) for each in range(4)]


def members(cards: int) -> list[Card]:
    """The lowest first."""
    return [card for card in CARDS if cards >> card & 1]


class Ways:
    """For one deck. It reads no face-down card: whatever is out of sight may be anywhere."""

    def __init__(self, game: Game, position: Position) -> None:
        layout, limit = game.layout, game.tableau.limit
        self.game, self.position = game, position
        self.heights = game.heights(position)
        self.hosts = [bits(each) for each in parents_for(game, False)]
        self.home = bits(card for i in layout.foundations for card in position[i])
        self.under: dict[Card, int] = {}
        """For each face-up card of the tableau and the reserves."""
        self.over: dict[Card, bytes] = {}
        self.tableau = self.full = self.loose = 0
        """A `full` card fills its pile, and a `loose` one lies on a card that takes it."""
        for i in *layout.tableau, *layout.reserves:
            pile = position[i]
            for at, card in enumerate(pile):
                if card & DOWN:
                    continue
                self.under[card] = bits(each for each in pile[:at] if not each & DOWN)
                self.over[card] = pile[at + 1 :]
                if i in layout.tableau:
                    self.tableau |= 1 << card
                    self.full |= bool(limit and at + 1 >= limit) << card
                    self.loose |= bool(at and self.hosts[card] >> pile[at - 1] & 1) << card
        self.roomy = bool(layout.cells) or game.tableau.spaces is not Spaces.NOTHING
        """Whether a card can be parked without a host."""
        self._gone = 0 if game.foundations.give_back else self.home
        self._waiting = bits(self.under) & ~self.tableau
        if not game.tableau.takes_stock:
            self._waiting |= bits(card for card in layout.stock(position) if not card & DOWN)

    def buried(self, stuck: Iterable[Card]) -> int:
        cards = 0
        for card in stuck:
            cards |= self.under.get(card, 0)
        return cards

    def barred(self, stuck: Sequence[Card]) -> int:
        """The cards that can take none while these stay where they are."""
        return self.buried(stuck) | bits(stuck) & (self.full | ~self.tableau)

    def may_build(self, card: Card, barred: int) -> bool:
        """Whether any card could ever take this one, if those that are `barred` take none.

        A card of a reserve or the stock takes none until it has been built on the tableau itself.
        """
        barred |= self._gone | 1 << card
        hosts = self.hosts[card] & ~barred
        while hosts and not hosts & ~self._waiting:
            barred |= hosts
            hosts = bits(each for host in members(hosts) for each in members(self.hosts[host]))
            hosts &= ~barred
        return bool(hosts)

    def places(self, card: Card) -> int:
        """The cards that could take this one, were nothing in their way."""
        hosts = members(self.hosts[card] & ~self._gone)
        return bits(h for h in hosts if not self._waiting >> h & 1 or self.may_build(h, 0))

    def lacks(self, card: Card, buried: int) -> int:
        """Buried cards, if there are any, without one of which this one can't go home."""
        if self.game.foundations.same_suit:
            lower = buried & _SUITS[suit(card)] & (1 << card) - 1
            return lower & -lower
        # If the tallest foundation that could take it meets a missing rank, so do the others.
        tallest = max(height for height in self.heights if height <= rank(card))
        for value in range(tallest, rank(card)):
            left = 15 << value * 4 & ~self.home
            if not left & ~buried:
                return left
        return 0

    def victim(self, card: Card) -> Card | None:
        """The card under this one that it is worst to bury, if it covers a lower one at all."""
        under = self.under[card]
        lower = members(self.lacks(card, under) or under & (1 << (card & ~3)) - 1)
        return min(lower, key=self.wait, default=None)

    def wait(self, card: Card) -> int:
        """How many ranks the card's foundation, or the lowest, is short of taking it."""
        return rank(card) - self.heights[suit(card) if self.game.foundations.same_suit else 0]
