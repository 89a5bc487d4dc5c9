"""What is proven of the position after a losing move, so that the words may say "for good"."""

from collections.abc import Iterator
from functools import cached_property

from ...core.cards import Card
from ..losses import deadlocks
from ..losses.blocking import BlockingGraph, bits, members
from .outlook import Outlook


class Certain:
    def __init__(self, outlook: Outlook) -> None:
        self.did, self.outlook = outlook.did, outlook

    @cached_property
    def graph(self) -> BlockingGraph:
        game = self.did.game
        return BlockingGraph(game, game.layout.piles(self.did.after))

    @cached_property
    def stuck(self) -> list[Card]:
        """Cards that can never move, where a deadlock shows it."""
        game = self.did.game
        return deadlocks.largest(self.graph) if game.one_deck and deadlocks.holds(game) else []

    def never_moves(self, card: Card) -> bool:
        return bool(self.stuck) and (
            card in self.stuck or bool(self.graph.buried(self.stuck) >> card & 1)
        )

    def waits_for(self, card: Card, under_it: bool = False) -> Card | None:
        """A card that is buried for good, and must reach a foundation before this one can."""
        buried = self.graph.buried([card] if under_it else self.stuck)
        first = members(self.graph.prerequisites(card, buried))
        return first[0] if len(first) == 1 else None

    def loop(self, card: Card) -> list[Card]:
        """The plainest cycle of two or three stuck cards from this one, if there is any.

        It lists the card that this waits for, the card over that, what that waits for, and so on.
        """
        loops = []
        for cost, wanted, other in self._waits(card):
            for more, needed, third in self._waits(other):
                if third == card:
                    loops.append((cost + more, [wanted, other, needed]))
                    continue
                for most, last, _ in self._waits(third, [card]):
                    loops.append((cost + more + most, [wanted, other, needed, third, last]))
        return min(loops, key=lambda each: each[0], default=(0, []))[1]

    def has_other_places(self, loop: list[Card]) -> bool:
        """Whether a card of a loop has a parent besides those in its pile and the one it needs."""
        graph = self.graph
        return any(
            graph.possible_parents(card) & ~bits([wanted, *graph.over[card]]) & ~graph.under[card]
            for card, wanted in zip([self.did.card, *loop[1::2]], loop[::2], strict=True)
        )

    def _waits(
        self, card: Card, covers: list[Card] | None = None
    ) -> Iterator[tuple[int, Card, Card]]:
        """Each card that it needs, with a stuck one over that, after a score for how plain it is.

        It is less plain that a card needs a foundation if it has a parent in another pile.
        """
        graph = self.graph
        parents, own = graph.possible_parents(card), graph.under[card]
        is_held = graph.prerequisites(card, own)
        for cover in covers or self.stuck:
            under = graph.under[cover]
            if (under | 1 << cover) & (own | 1 << card):
                continue
            if parents.bit_count() == 1 and parents & under:
                yield 2, members(parents)[0], cover
            elif not is_held and (first := graph.prerequisites(card, under)).bit_count() == 1:
                yield 2 + 3 * bool(parents & ~own), members(first)[0], cover
