"""The model of games in which free cards leave in pairs, with a stock turned one at a time."""

from collections.abc import Container
from itertools import combinations

from ....core.position import Position
from ....rules import (
    Draw,
    Game,
    OverlappingTableau,
    PairFoundation,
    Shows,
    Stock,
    TableauCleared,
    TurnOver,
    Waste,
)
from ....rules.counters import REDEALS_LEFT
from ....rules.patterns import ANY, Like, made_of
from ...beam import BeamSearch
from ...space import GAP, Child, Key
from ..clearing import ClearingModel
from .pairs import PairsSearch


class PyramidModel(ClearingModel):
    """After the piles, a key has the redeals left in digits, if they are limited, the waste and the
    stock."""

    @staticmethod
    def covers(game: Game) -> bool:
        needed = game.pairing and game.layout.has_waste and game.stock and game.part(Draw)
        return bool(needed and game.goal == TableauCleared()) and made_of(
            game,
            Like(OverlappingTableau, covered_by=ANY),
            Like(PairFoundation, count=(1,)),
            Like(Waste, count=(1,)),
            Like(Stock, shows=(Shows.TOP,)),
            Like(Draw, size=(1,)),
            Like(TurnOver, limit=ANY),
            Like(TableauCleared),
        )

    def _redeals(self, position: Position) -> int | None:
        """How many are left, or None if there is no limit."""
        if not (redeal := self.game.part(TurnOver)):
            return 0
        return redeal.limit and self.game.layout.counter(position, REDEALS_LEFT)

    def key(self, position: Position) -> Key:
        layout, redeals = self.game.layout, self._redeals(position)
        talon = map(self.strip, (layout.waste(position), layout.stock(position)))
        return self.join(
            [*self.piles(position), b"" if redeals is None else b"%d" % redeals, *talon]
        )

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        if self.won(key):
            return []
        parts, king = key.split(GAP), self.game.layout.king * 4
        redeals, waste, stock = parts[-3:]
        free = self.free(parts) + [i for i in (-2, -1) if parts[i]]
        takes: list[tuple[int, ...]] = [(i,) for i in free if parts[i][-1] == king]
        takes += [
            (a, b) for a, b in combinations(free, 2) if parts[a][-1] + parts[b][-1] == king - 4
        ]
        afters = []
        for places in takes:
            afters.append(parts.copy())
            for i in places:
                afters[-1][i] = parts[i][:-1]
        if stock:
            afters.append([*parts[:-2], waste + stock[-1:], stock[:-1]])
        elif waste and redeals != b"0":
            afters.append([*parts[:-3], redeals and b"%d" % (int(redeals) - 1), b"", waste[::-1]])
        return [self.child(after, _draws(*after[-3:])) for after in afters]

    def beam(self, position: Position) -> BeamSearch:
        return PairsSearch(self.game, position, self._redeals(position))


def _draws(redeals: bytes, waste: bytes, stock: bytes) -> int:
    """How many more cards can be turned. With no limit, only this pass is counted."""
    return len(stock) + int(redeals or 0) * (len(waste) + len(stock))
