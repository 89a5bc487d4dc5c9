"""Games with a redeal, where the order of all the cards matters more than their piles."""

from ..core.cards import KING, rank, suit
from ..core.position import Position
from ..rules.game import Game
from ..rules.shortcuts import FrozenFront, Ordering
from ..rules.stocks import Redeal
from .fans import FanModel
from .model import GAP, Child, Key, Memo

_OTHER_SUITS = [bytes(v for v in range(256) if v == GAP[0] or suit(v) != s) for s in range(4)]


class RedealModel(FanModel):
    """Costs come from each suit's order along the whole table, which a redeal keeps."""

    def __init__(self, game: Game, start: Position, ordering: Ordering) -> None:
        super().__init__(game, start, ordering)
        assert isinstance(game.stock, Redeal)
        self.redeal = game.stock
        self.checks_front = game.shortcut(FrozenFront) is not None
        self.frozen = Memo(self._frozen)
        self.suit_costs = Memo(self._suit_cost)

    def pile_cost(self, pile: bytes) -> int:
        return 0

    def _suit_cost(self, cards: bytes) -> int:
        weights = self.ordering
        cost, lowest, previous = 0, KING, None
        for value in map(rank, cards):
            cost += weights.card + weights.low * (KING - value)
            if value > lowest:
                cost += weights.suit_block + weights.buried * (value - lowest) // 2
            if previous is not None and previous != value + 1:
                cost += weights.gap + (weights.block if value > previous else 0)
            lowest, previous = min(lowest, value), value
        return cost

    def _frozen(self, front: bytes) -> bool:
        return any(
            any(suit(under) == suit(card) and under < card for under in front[:i])
            and all(host in front[:i] for host in self.tables.hosts[card])
            for i, card in enumerate(front)
        )

    def children(self, key: Key) -> list[Child]:
        *piles, counters = key.split(GAP)
        if self.checks_front and self.frozen[next(filter(None, piles), b"")[: self.redeal.size]]:
            return []
        moves = super().children(key)
        redealt = self.redeal.regroup(b"".join(piles), self.width)
        if redealt != piles:
            moves.append((GAP.join([*redealt, counters]), 0, self.queue(counters)))
        costs = self.suit_costs
        clubs, diamonds, hearts, spades = _OTHER_SUITS
        children = []
        for child, _, queue in moves:
            keep = child[: -len(counters)].translate
            cost = costs[keep(None, clubs)] + costs[keep(None, diamonds)]
            cost += costs[keep(None, hearts)] + costs[keep(None, spades)]
            children.append((child, cost, queue))
        return children
