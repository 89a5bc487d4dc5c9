"""What is proven of the position after a losing move, so that the words may say "for good"."""

from functools import cached_property

from ...core.cards import Card
from ..losses import cycles, deadlocks
from ..losses.blocking import BlockingGraph, members
from ..losses.loss import Loss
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

    def mutual_wait(self, card: Card) -> Loss | None:
        """The words for a deadlock of this card and one other."""
        pairs = ([card, other] for other in self.stuck if other != card)
        locked = (pair for pair in pairs if deadlocks.largest(self.graph, pair) == pair)
        told = (cycles.describe(self.graph, pair) for pair in locked)
        return next((loss for loss in told if loss and loss.kind == "pair"), None)
