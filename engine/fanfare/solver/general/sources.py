"""What can leave each part of a general key, and at what cost, worked out once for each value."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...core.cards import DOWN, Card, top_turned_up
from ...rules import Role, Shows
from ...rules.tables import tables_for
from ..memo import Memo
from ..model import Model
from ..space import ONE

ANYWHERE = 63
"""Stands for a card that every tableau pile takes."""
_NEVER = 255
_MOST_SOURCES = 8000
"""To remember for a role. A long pile's lifts take kilobytes."""

Lift = tuple[Card, bytes, bytes, int, int, int]
"""Cards that can leave together. It is a plain tuple, since those unpack fastest:

- the lowest-lying card, or `ANYWHERE`;
- all of them, and what stays behind;
- the change in the source's cost;
- the change in the tableau's shape, which is 0 if they leave a parent or no tableau pile;
- how many free cells they need to go there.
"""


class Source(NamedTuple):
    cost: int
    shape: int
    """A hash of the cards that lie on something other than a parent, for the novelty penalty."""
    lifts: list[Lift]
    """In the tableau, the shortest first."""


class Sources:
    """For each role, a `Memo` from a part of a key to its `Source`."""

    def __init__(self, model: Model, due: Memo[dict[Card, tuple[bytes, bool]]]) -> None:
        self.due = due
        self.model, self.weights, self.tables = model, model.weights, tables_for(model.game)
        self.in_cell = [model.costs[ONE[card]] + self.weights.reserve for card in range(52)]
        """What each card costs in a cell."""
        self.shapes = Memo(self._shape)
        self.wants_marks = self.weights.shape_novelty or self.weights.reversible
        describe: dict[Role, Callable[[bytes], Source]] = {
            Role.TABLEAU: self._tableau,
            Role.CELL: self._cells,
            Role.FOUNDATION: self._foundations,
        }
        self.by_role = {
            role: Memo(describe.get(role, partial(self._top_only, role)), _MOST_SOURCES)
            for role in Role
        }

    def _mark(self, pile: bytes, at: int) -> int:
        """What a card adds to the shape: nothing if it lies on a parent, and otherwise a hash."""
        card = pile[at]
        return 0 if at and pile[at - 1] in self.model.parents[card & ~DOWN] else _MARKS[card]

    def _shape(self, pile: bytes) -> int:
        return self.shapes[pile[:-1]] + self._mark(pile, len(pile) - 1) if pile else 0

    def _tableau(self, pile: bytes) -> Source:
        costs, found = self.model.costs, self.tables.lifts(pile)
        cost, lifts = costs[pile], []
        to_cells = len(found) if self.model.pruning.unsplit_runs else 1
        for run, rest in found:
            mark = self._mark(pile, len(pile) - len(run)) if self.wants_marks else 0
            cells = to_cells if len(run) == to_cells else _NEVER
            lifts.append((run[0], run, rest, costs[rest] - cost, mark, cells))
        return Source(cost, self.shapes[pile] if self.wants_marks else 0, lifts)

    def _top_only(self, role: Role, pile: bytes) -> Source:
        """A reserve, a waste or a stock."""
        game, weights = self.model.game, self.weights

        def cost(cards: bytes) -> int:
            own = self.model.costs[cards] if role is Role.RESERVE else weights.card * len(cards)
            return own + weights.reserve * len(cards) if cards else 0

        in_stock = game.stock if role is Role.STOCK else None
        if not pile or (in_stock and in_stock.shows is not Shows.TOP):
            return Source(cost(pile), 0, [])
        card = ANYWHERE if in_stock and game.tableau.takes_stock else pile[-1]
        rest = top_turned_up(pile[:-1])
        return Source(cost(pile), 0, [(card, pile[-1:], rest, cost(rest) - cost(pile), 0, 1)])

    def _cells(self, cards: bytes) -> Source:
        in_cell = self.in_cell
        lifts = [(c, ONE[c], cards.replace(ONE[c], b"", 1), -in_cell[c], 0, _NEVER) for c in cards]
        return Source(sum(in_cell[card] for card in cards), 0, lifts)

    def _foundations(self, tops: bytes) -> Source:
        def lowered(top: Card) -> bytes:
            # 4 less is the rank below, in the same suit.
            return bytes(sorted(tops.replace(ONE[top], ONE[top - 4] if top >= 4 else b"", 1)))

        # One that is safe at home would be sent straight up again.
        given = tops if self.model.game.foundations.give_back else b""
        returning = [top for top in given if not self.due[lowered(top)][top][1]]
        return Source(0, 0, [(top, ONE[top], lowered(top), 0, 0, _NEVER) for top in returning])


_MARKS = [pow(value & ~DOWN | 256, 99, (1 << 61) - 1) >> 21 | 1 for value in range(128)]
"""Zobrist-style keys for the cards. They are not from `hash`, which differs in WebAssembly."""
