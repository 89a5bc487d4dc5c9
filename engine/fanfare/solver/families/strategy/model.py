"""A fast model for games in which the stock is placed card by card, and the piles then cleared."""

from collections.abc import Container

from ....core.cards import ACE
from ....core.moves import Move
from ....core.position import Position
from ....core.work import Work
from ....play.autoplay import move_home
from ....rules import Foundations, Game, Shows, Stock, Tableau
from ....rules.patterns import ANY, Like, made_of
from ...heuristics import Weights
from ...memo import Memo
from ...pruning import Pruning
from ...relaxations import loose_stock
from ...space import GAP, ONE, Child, Key
from ..fans.model import STOCK, FanModel, all_open
from .schedule import Plan, find_plan


class StrategyModel(FanModel):
    """Adds placing the stock to `FanModel`, which searches the rest once the stock is empty."""

    stride = 1

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.lost_root: Key | None = None
        """The start, if the long form of `loose_stock` has proven it lost."""
        self.inversions = Memo(loose_stock.inversions)
        # Looked up by the four foundations' sizes, and then the inversions joined by `GAP`.
        self.unclearable = Memo(
            lambda key: loose_stock.lost(key[4:].split(GAP), key[:4], game.layout.king + 1)
        )

    @staticmethod
    def covers(game: Game) -> bool:
        return all_open(game) and made_of(
            game,
            Like(Tableau, build=(None,), takes_stock=(True,)),
            Like(Foundations, same_suit=ANY, wait_for_stock=(True,)),
            Like(Stock, shows=(Shows.TOP,)),
        )

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        parts = key.split(GAP)
        counters = parts[-1]
        left = counters[STOCK]
        if not left:
            return super().children(key, seen)
        if key == self.lost_root:
            return []
        card = self.stock[left - 1]
        drawn = counters[:4] + ONE[left - 1]
        piles, costs = parts[:-1], self.costs
        total = sum(map(costs.__getitem__, piles))
        children = []
        # Aces go home from a pile, or from the stock, which stands here as one more pile.
        for i, pile in enumerate([*piles, ONE[card]]):
            if pile and pile[-1] >> 2 == ACE:
                after = parts.copy()
                if i < self.width:
                    after[i] = pile[:-1]
                slot = pile[-1] & 3 if self.suited else 0
                after[-1] = self._recount(counters if i < self.width else drawn, slot, 1)
                cost = sum(map(costs.__getitem__, after[:-1]))
                children.append((self._join(after), cost, self.queue(after[-1])))
                if self.pruning.safe_reach:
                    return children
        if self.pruning.loose_stock and self._lost(piles, counters):
            return []
        queue, any_order = self.queue(drawn), self.any_order
        for i, pile in enumerate(piles):
            after = piles.copy()
            grown = after[i] = pile + ONE[card]
            if any_order:
                after.sort()
            after.append(drawn)
            children.append((GAP.join(after), total - costs[pile] + costs[grown], queue))
        return children

    def _lost(self, piles: list[bytes], counters: bytes) -> bool:
        if self.suited:
            return False
        inversions = sorted(map(self.inversions.__getitem__, piles))
        return self.unclearable[counters[:4] + GAP.join(inversions)]

    def plan(self, position: Position) -> Work[list[Move]]:
        """Choose the order in which the cards will go home, and place the stock to allow it."""
        if not self.game.layout.stock(position):
            return []
        key = self.key(position)
        *piles, counters = key.split(GAP)
        stock = self.stock[: counters[STOCK]]
        if self.pruning.loose_stock and (
            yield from loose_stock.lost_at_length(piles, counters[:4], stock)
        ):
            self.lost_root = key
            return []
        plan = yield from find_plan(self.game, position, self._lost)
        return self._moves(position, plan) if plan else []

    def _moves(self, position: Position, plan: Plan) -> list[Move]:
        game, names = self.game, self.game.layout.names
        moves: list[Move] = []
        while stock := game.layout.stock(position):
            ace = next(game.moves(position, game.layout.foundations), None)
            moves.append(ace or Move("s", names[plan.places[len(stock) - 1]]))
            position = game.apply(position, moves[-1])
        for pile in plan.order:
            if move := move_home(game, position, names[pile]):
                moves.append(move)
                position = game.apply(position, move)
        return moves
