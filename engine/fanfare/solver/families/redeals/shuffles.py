"""A fast model for fan games whose redeals shuffle, such as La Belle Lucie."""

from collections.abc import Container
from functools import partial

from ....core.cards import rank, suit
from ....core.position import Position
from ....rules import Foundations, Game, ShuffledRedeal
from ....rules.counters import REDEALS_LEFT, encoded
from ....rules.patterns import ANY, Like, made_of
from ...dominances.settled_parents import settled
from ...heuristics import Weights
from ...memo import Memo
from ...pruning import Pruning
from ...space import AT_ONCE, GAP, Child, Key
from ..fans.model import STOCK, TABLEAU, all_open
from .passes import PassModel


class ShuffleModel(PassModel):
    """Adds the shuffled redeal to `FanModel`. `start` supplies the seed, which no key holds.

    What a redeal brings follows from the counters alone. So all the positions of a pass that have
    the same foundations share one redeal, and a game has at most 14⁴ starts for each pass.
    """

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.redealt = Memo(self._redealt)
        self.settled = Memo(partial(settled, game))

    @staticmethod
    def covers(game: Game) -> bool:
        parts = TABLEAU, Like(Foundations, give_back=ANY), Like(ShuffledRedeal, size=ANY, limit=ANY)
        return all_open(game) and len(game.actions) == 1 and made_of(game, *parts)

    def _redealt(self, counters: bytes) -> list[Child]:
        """The redeal's child, if there is one. The rules make it from one pile of all the cards."""
        layout = self.game.layout
        cards = bytes(card for card in self.game.deck if rank(card) >= counters[suit(card)])
        position = [cards, *layout.empty[1 : self.width], *self.start[self.width :]]
        position[layout.counter_places[REDEALS_LEFT]] = encoded(counters[STOCK])
        piles = self.redeal.redealt(layout, tuple(position))[: self.width]
        return self.next_pass(list(piles), counters) if cards else []

    def deals(self, parts: list[bytes], total: int) -> list[Child]:
        return self.redealt[parts[-1]]

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        assert self.last_pass
        if self.pruning.settled_parents and (forced := self._forced_build(key)):
            children = [forced]
        else:
            children = (
                super().children(key, seen) if key[-1] else self.last_pass.children(key, seen)
            )
        # Within a pass this changes no order. It is for whoever compares costs across passes.
        saved = self.weights.reserve
        return [(child, cost - saved * child[-1], queue) for child, cost, queue in children]

    def _forced_build(self, key: Key) -> Child | None:
        *piles, counters = key.split(GAP)
        tops = {pile[-1]: i for i, pile in enumerate(piles) if pile}
        shortest = 2 if self.pruning.lone_cards else 1
        for card, i in tops.items():
            j = tops.get(card + 4)  # Its parent: the next rank of its suit.
            if j is None or len(piles[i]) < shortest or not self.settled[piles[j]]:
                continue
            # A card that can go home does that instead, or first has the chance to.
            if rank(card) != counters[suit(card)]:
                piles[i], piles[j] = piles[i][:-1], piles[j] + piles[i][-1:]
                return (
                    self._join([*piles, counters]),
                    sum(map(self.costs.__getitem__, piles)),
                    AT_ONCE,
                )
        return None
