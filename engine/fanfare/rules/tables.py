"""Move tables: a game's rules compiled once, for searches that can't afford to ask each time.

Every entry is found by asking the game's own parts, so no rule is written here a second time.
"""

from functools import cache, cached_property

from ..core.cards import CARDS, Card, top_turned_up
from .foundations import RunFoundations
from .game import Game
from .relations import relations


class Tables:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.parents = tuple(tuple(sorted(relations(game).parents(card))) for card in CARDS)
        """For each card, the cards that it may be built on."""
        self.whole_runs = game.layout.full_runs if game.part(RunFoundations) else ()
        """The runs that leave the tableau by themselves."""

    @cached_property
    def children(self) -> tuple[tuple[Card, ...], ...]:
        """For each card, the cards that may be built on it."""
        cards = sorted(set(self.game.deck))
        return tuple(tuple(c for c in cards if onto in self.parents[c]) for onto in CARDS)

    @cached_property
    def fillers(self) -> frozenset[Card]:
        """The cards that an empty tableau pile takes."""
        return relations(self.game).space_fillers

    @cached_property
    def longest(self) -> list[list[int]]:
        """The most cards that move together, by the empty cells and then the other empty piles."""
        tableau, cells = self.game.tableau, range(len(self.game.layout.cells) + 1)
        spaces = range(tableau.count + 1)
        if not tableau.supermoves:
            return [[len(self.game.deck) for _ in spaces] for _ in cells]
        return [[tableau.longest_supermove(free, empty) for empty in spaces] for free in cells]

    def settled(self, pile: bytes) -> bytes:
        """A tableau pile once its top card has turned up and any whole runs have left."""
        pile = top_turned_up(pile)
        while pile.endswith(self.whole_runs):
            pile = top_turned_up(pile[: -len(self.whole_runs[0])])
        return pile

    def lifts(self, pile: bytes) -> list[tuple[bytes, bytes]]:
        """Each group of cards that can leave a tableau pile, shortest first, and what it leaves."""
        counts = range(1, self.game.tableau.movable(pile) + 1)
        return [(pile[-count:], self.settled(pile[:-count])) for count in counts]

    @cached_property
    def due(self) -> dict[bytes, list[Card]]:
        """The cards that may go on a foundation, by its top card, or by nothing if it is empty."""
        homes, cards = self.game.foundations, sorted(set(self.game.deck))
        tops = [b"", *(bytes([card]) for card in CARDS)]
        return {
            top: [card for card in cards if homes.ever_takes and not homes.misfit(card, top)]
            for top in tops
        }


@cache
def tables_for(game: Game) -> Tables:
    return Tables(game)
