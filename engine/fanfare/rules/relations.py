"""How a game's cards relate to each other, found by putting small positions to its rules.

Nothing here reads an option, so the answers are right for any part, old or new.
"""

from functools import cache, cached_property

from ..core.cards import DOWN, Card
from ..core.position import Position
from .game import Game


class Relations:
    """Answers questions about cards in one game. A face-down or unknown card relates to none."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = sorted(set(game.deck))
        self._parents: dict[Card, frozenset[Card]] = {}

    def _accepts(self, card: Card, pile: bytes) -> bool:
        """Whether a tableau pile takes a card from another, on an otherwise empty table."""
        layout = self.game.layout
        source, target = layout.tableau[:2]
        piles = [b""] * len(layout.names)
        piles[source], piles[target] = bytes([card]), pile
        return not layout.kinds[target].drop_refusal(layout, tuple(piles), source, target, 1)

    def _lifts(self, pile: bytes) -> bool:
        """Whether all the cards of a tableau pile can be picked up together."""
        layout = self.game.layout
        piles = [b""] * len(layout.names)
        piles[layout.tableau[0]] = pile
        return not self.game.lift_refusal(tuple(piles), layout.tableau[0], len(pile))

    def parents(self, card: Card) -> frozenset[Card]:
        """The cards that this one may be built on."""
        if card not in self._parents:
            others = self.cards if card in self.cards else ()
            found = (onto for onto in others if self._accepts(card, bytes([onto])))
            self._parents[card] = frozenset(found)
        return self._parents[card]

    def builds_on(self, card: Card, onto: Card) -> bool:
        return onto in self.parents(card)

    def in_run(self, card: Card, onto: Card) -> bool:
        """Whether the card is built on the other, and the two can then move together."""
        return self.builds_on(card, onto) and self._lifts(bytes([onto, card]))

    def run_length(self, pile: bytes) -> int:
        """How many cards at the top of a tableau pile make one run."""
        length = min(len(pile), 1)
        while length < len(pile) and self.in_run(pile[-length], pile[-length - 1]):
            length += 1
        return length

    @cached_property
    def space_fillers(self) -> frozenset[Card]:
        """The cards that an empty tableau pile takes."""
        return frozenset(card for card in self.cards if self._accepts(card, b""))

    @cached_property
    def spaces_take_any(self) -> bool:
        """Whether an empty pile can hold any card, and so serves as a cell does."""
        return len(self.space_fillers) == len(self.cards)

    @cached_property
    def runs_are_special(self) -> bool:
        """Whether some builds make a run and others do not, so that parents differ in worth."""
        card = self.cards[0]
        return len({self.in_run(card, onto) for onto in self.parents(card)}) > 1

    def is_due(self, position: Position, card: Card) -> bool:
        """Whether a card is face up, and a foundation would take it if it were free."""
        layout = self.game.layout
        if card & DOWN:
            return False
        source = layout.tableau[0]
        lifted = (*position[:source], bytes([card]), *position[source + 1 :])
        refusal = self.game.foundations.drop_refusal
        return any(not refusal(layout, lifted, source, i, 1) for i in layout.foundations)


@cache
def relations(game: Game) -> Relations:
    """The game's one `Relations`, which remembers its answers."""
    return Relations(game)
