"""A fast model for fan games with a redeal, where the cards' order matters more than the piles."""

from collections.abc import Container

from ....core.cards import KING, rank, suit
from ....core.position import Position
from ....rules import Game, Redeal
from ....rules.patterns import ANY, Like, made_of
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...memo import Memo
from ...pruning import Pruning
from ...relaxations.frozen_front import frozen
from ...space import GAP, Child, Key
from ..fans.model import HOMES, STOCK, TABLEAU, all_open
from .passes import PassModel

_FRONT = 10
"""How many of the first cards, which are the hardest to move, the novelty penalty looks at."""
_OTHER_SUITS = [bytes(v for v in range(256) if suit(v) != s) for s in range(4)]
"""For each suit, the bytes to delete from a key to leave that suit's cards in order."""


class RedealModel(PassModel):
    """Adds the redeal to `FanModel`. Costs may come from each suit's order, which it keeps."""

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        self.by_order = not weights.by_piles
        super().__init__(game, start, weights, pruning)
        self.frozen = Memo(lambda front: pruning.frozen_front and frozen(front, self.parents))
        self.suit_costs = Memo(self._suit_cost)
        self.fronts: VisitCounts[bytes] = VisitCounts()

    @staticmethod
    def covers(game: Game) -> bool:
        parts = TABLEAU, *HOMES, Like(Redeal, size=ANY, limit=ANY)
        return all_open(game) and len(game.actions) == 1 and made_of(game, *parts)

    def pile_cost(self, pile: bytes) -> int:
        return 0 if self.by_order else super().pile_cost(pile)

    def _suit_cost(self, cards: bytes) -> int:
        weights = self.weights
        cost, lowest, previous = 0, KING, None
        for value in map(rank, cards):
            cost += weights.card + weights.low * (KING - value)
            if value > lowest:
                cost += weights.suit_block + weights.buried * (value - lowest) // 2
            if previous is not None and previous != value + 1:
                cost += weights.gap + (weights.block if value > previous else 0)
            lowest, previous = min(lowest, value), value
        return cost

    def deals(self, parts: list[bytes], total: int) -> list[Child]:
        """None: `children` adds the redeal, since it may be legal with the last counter at 0."""
        return []

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        *piles, counters = key.split(GAP)
        if self.last_pass and not counters[STOCK]:
            return self.last_pass.children(key, seen)
        if self.frozen[next(filter(None, piles), b"")[: self.redeal.size]]:
            return []
        moves = super().children(key, seen)
        redealt = self.redeal.regroup(b"".join(piles), self.width)
        if redealt != piles and self.last_pass:
            moves += self.next_pass(redealt, counters)
        elif redealt != piles and (after := GAP.join([*redealt, counters])) not in seen:
            cost = 0 if self.by_order else sum(map(self.costs.__getitem__, redealt))
            moves.append((after, cost, self.queue(counters)))
        if not self.by_order:
            return moves
        costs, fronts, shape_novelty = self.suit_costs, self.fronts, self.weights.shape_novelty
        clubs, diamonds, hearts, spades = _OTHER_SUITS
        children = []
        for child, _, queue in moves:
            cards = child[: -len(counters)].replace(GAP, b"")
            keep = cards.translate
            cost = costs[keep(None, clubs)] + costs[keep(None, diamonds)]
            cost += costs[keep(None, hearts)] + costs[keep(None, spades)]
            if shape_novelty:
                times = fronts[front := cards[:_FRONT]]
                fronts[front] = times + 1
                cost += shape_novelty * times.bit_length()
            children.append((child, cost, queue))
        return children
