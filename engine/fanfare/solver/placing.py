"""Games in which the stock is placed card by card, and the piles are then cleared: Strategy."""

from collections import Counter
from contextlib import suppress

from ..core.cards import ACE, DOWN, KING, rank
from ..core.position import Move, Position
from ..play.autoplay import move_home
from ..play.clearing import GaveUp, clearing_order, unclearable
from ..rules.game import Game
from ..rules.shortcuts import LooseStock, Ordering
from .fans import FanModel
from .model import GAP, ONE, Child, Key, Memo, Work
from .schedule import Schedule, find_schedule


def _tangle(pile: bytes) -> bytes:
    """The pile without the cards that neither cover a lower card nor lie under a higher one."""
    ranks = [rank(card) for card in pile]
    return bytes(
        card
        for i, card in enumerate(pile)
        if min(ranks[: i + 1]) < ranks[i] or max(ranks[i:]) > ranks[i]
    )


class PlacingModel(FanModel):
    """Once the stock is empty this is a fan game without building."""

    stride = 1

    def __init__(self, game: Game, start: Position, ordering: Ordering) -> None:
        super().__init__(game, start, ordering)
        self.stock = bytes(card & ~DOWN for card in self.stock)
        self.checks_piles = game.shortcut(LooseStock) is not None
        self.doomed: Key | None = None
        self.tangles = Memo(_tangle)
        self.unclearable = Memo(self._unclearable)

    def children(self, key: Key) -> list[Child]:
        parts = key.split(GAP)
        counters = parts[-1]
        left = counters[4]
        if not left:
            return super().children(key)
        if key == self.doomed:
            return []
        card = self.stock[left - 1]
        drawn = counters[:4] + ONE[left - 1]
        piles, costs = parts[:-1], self.costs
        total = sum(map(costs.__getitem__, piles))
        children = []
        for i, pile in enumerate([*piles, ONE[card]]):
            if pile and pile[-1] >> 2 == ACE:
                after = parts.copy()
                if i < self.width:
                    after[i] = pile[:-1]
                slot = pile[-1] & 3 if self.suited else 0
                after[-1] = self._recount(counters if i < self.width else drawn, slot, 1)
                cost = sum(map(costs.__getitem__, after[:-1]))
                children.append((self._join(after), cost, self.queue(after[-1])))
                if self.tables.safe:
                    return children
        if self.checks_piles and self._hopeless(piles, counters):
            return []
        queue, any_order = self.queue(drawn), self.tables.any_order
        for i, pile in enumerate(piles):
            after = piles.copy()
            grown = after[i] = pile + ONE[card]
            if any_order:
                after.sort()
            after.append(drawn)
            children.append((GAP.join(after), total - costs[pile] + costs[grown], queue))
        return children

    def _hopeless(self, piles: list[bytes], counters: bytes) -> bool:
        """The `LooseStock` shortcut, with every card outside a tangle taken as loose too."""
        return self.unclearable[
            counters[:4] + GAP.join(sorted(map(self.tangles.__getitem__, piles)))
        ]

    def _unclearable(self, key: bytes) -> bool:
        heights, piles = key[:4], key[4:].split(GAP)
        loose = Counter(value * 4 for height in heights for value in range(height, KING + 1))
        loose.subtract(card & ~3 for pile in piles for card in pile)
        return unclearable(piles, heights, bytes(loose.elements()))

    def _hopeless_at_length(self, key: Key) -> Work[bool]:
        """The same shortcut with far more patience, which the starting position is worth."""
        *piles, counters = key.split(GAP)
        failed: set[tuple[int, ...]] = set()
        for _ in range(400):
            yield
            with suppress(GaveUp):
                loose = self.stock[: counters[4]]
                return clearing_order(piles, counters[:4], False, 120, loose, failed) is None
        return False

    def plan(self, position: Position) -> Work[list[Move]]:
        """Choose the order in which the cards will go home, and place the stock to allow it."""
        if self.suited or not position[-1]:
            return []
        if self.checks_piles and (yield from self._hopeless_at_length(self.key(position))):
            self.doomed = self.key(position)
            return []
        schedule = yield from find_schedule(self.game, position)
        return self._moves(position, schedule) if schedule else []

    def _moves(self, position: Position, schedule: Schedule) -> list[Move]:
        game, names = self.game, self.game.layout.names
        places = {place: pile for pile, place in schedule.steps}
        moves: list[Move] = []

        def play(move: Move | None) -> None:
            nonlocal position
            assert move
            moves.append(move)
            position = game.apply(position, move)

        while position[-1]:
            ace = next(game.moves(position, game.layout.foundations), None)
            play(ace or Move("s", names[places[len(position[-1]) - 1]]))
        for p, _ in schedule.steps:
            play(move_home(game, position, names[p]))
        return moves
