"""A search by macro moves for quick wins, where cards are built down in any suit.

A macro move is one move that can't be undone, with the reversible moves that it needs. The steps
are those of `shared_tops`. Each is played out with real cards, and is dropped if it can't be. Only
one arrangement of the cards is kept for each key, so an exhausted search proves nothing.
"""

from collections.abc import Container
from operator import getitem

from ....core.cards import ACE
from ....core.moves import Move
from ....core.position import Position
from ....play.autoplay import move_home
from ....rules import Game
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...model import Model
from ...pruning import Pruning
from ...relaxations import loose_runs
from ...relaxations.deadlock import Deadlocks
from ...relaxations.loose_runs import FIXED, HOMES, LOOSE, STOCK
from ...relaxations.shared_tops import SharedTops
from ...space import AT_ONCE, Child, Key

_HOME = -1
_Piles = tuple[bytes, ...]


class _Table:
    """Real piles, and the moves made on them, each as a source and a target."""

    def __init__(self, piles: _Piles) -> None:
        self.piles = list(piles)
        self.tops = [pile[-1] >> 2 if pile else ACE for pile in piles]
        """Each pile's top rank. Aces never stay, so theirs also stands for an empty pile."""
        self.moves: list[tuple[int, int]] = []

    def move(self, source: int, target: int) -> None:
        pile = self.piles[source]
        if target != _HOME:
            self.piles[target] += pile[-1:]
            self.tops[target] = self.tops[source]
        self.piles[source] = pile[:-1]
        self.tops[source] = pile[-2] >> 2 if len(pile) > 1 else ACE
        self.moves.append((source, target))

    def clear_aces(self) -> "_Table":
        for i in range(len(self.piles)):
            while self.tops[i] == ACE and self.piles[i]:
                self.move(i, _HOME)
        return self

    def arrange(self, wanted: list[int]) -> None:
        """Sort the tops by reversible moves, each of which swaps two that are a rank apart."""
        tops, places = self.tops, range(len(wanted))
        while tops != wanted:
            top, i = max((tops[i], i) for i in places if tops[i] < wanted[i])
            self.move(i, min((wanted[j], j) for j in places if tops[j] == top + 1)[1])


class MacroModel(Model):
    """Searches a fan game by macro moves.

    A key is one of `SharedTops`, in which only the aces are set aside. `& 15` is a pile's reach.
    """

    complete = False

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.relaxed = SharedTops(game, start, floor=1)
        self.deadlocks = Deadlocks(self.parents)
        self.first = tuple(_Table(start[: self.width]).clear_aces().piles)
        self.sources: dict[Key, tuple[Key, _Piles]] = {}
        """The key that each was first met from, and the real piles there."""
        self.met: VisitCounts[bytes] = VisitCounts()
        """Novelty, by the tops and the foundations."""
        self.pile_costs = [
            [self.costs[pile[:size]] for size in range(len(pile) + 1)]
            for pile in self.relaxed.piles
        ]

    @staticmethod
    def covers(game: Game) -> bool:
        return loose_runs.holds(game) and game.foundations.same_suit and not game.layout.reserves

    def key(self, position: Position) -> Key:
        return SharedTops(self.game, position, floor=1).root

    def won(self, key: Key) -> bool:
        return self.relaxed.won(key)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        # Most keys are never expanded, so the step to one is played out only now.
        piles = self.first
        if key in self.sources:
            table = self._played(*self.sources[key], key)
            if not table:
                return []
            piles = tuple(table.piles)
        weights, reaches, children = self.weights, self.relaxed.reaches, []
        if self.deadlocks.blocked(list(piles), key[HOMES:STOCK]) is None:
            return []
        source = key, piles
        for child, _, queue in self.relaxed.children(key):
            if child in seen:
                continue
            if child[FIXED:reaches] == key[FIXED:reaches]:
                # A loose card goes home, and the pile that really has it must be able to show it.
                i, value = self._mover(key, piles, child)
                if key[reaches + i] & 15 < value or child[reaches + i] & 15 <= value:
                    continue
            self.sources.setdefault(child, source)
            times = self.met[feature := child[:STOCK]]
            self.met[feature] = times + 1
            cost = (
                sum(map(getitem, self.pile_costs, child[FIXED:reaches]))
                + weights.reserve * sum(child[LOOSE:FIXED])
                + weights.variety * child.count(0, 0, HOMES)
                + weights.pile_novelty * times.bit_length()
            )
            stage = sum(child[HOMES:STOCK]) // weights.stages if weights.stages else 0
            children.append((child, cost, AT_ONCE if queue == AT_ONCE else stage))
        return children

    def _mover(self, key: Key, piles: _Piles, child: Key) -> tuple[int, int]:
        """The pile that a step's card is in, and the card's rank."""
        for i in range(self.width):
            if child[FIXED + i] != key[FIXED + i]:
                return i, piles[i][key[FIXED + i] - 1] >> 2
        suit = next(suit for suit in range(4) if child[HOMES + suit] != key[HOMES + suit])
        value = key[HOMES + suit]
        return next(i for i, pile in enumerate(piles) if value * 4 + suit in pile), value

    def _played(self, key: Key, piles: _Piles, child: Key) -> _Table | None:
        """Uncover the step's card, share out the other tops as the child has them, and move it."""
        table, reaches = _Table(piles), self.relaxed.reaches
        mover, value = self._mover(key, piles, child)
        # An ace that the step uncovers goes home too, and is not the step.
        goes_home = any(0 < key[at] < child[at] for at in range(HOMES, STOCK))
        waiting = [i for i in range(self.width) if piles[i] and i != mover]
        waiting.sort(key=table.tops.__getitem__, reverse=True)
        tops = sorted(filter(None, table.tops), reverse=True)
        tops.remove(value)
        wanted, parent = [ACE] * self.width, _HOME
        wanted[mover] = value
        # From the highest down, each top goes to the pile that has least to change for it.
        for at, top in enumerate(tops):
            parents = not goes_home and top == value + 1 and top not in tops[at + 1 : at + 2]
            for i in waiting:
                if key[reaches + i] & 15 >= top and child[reaches + i] & 15 >= top - parents:
                    break
            else:
                return None
            waiting.remove(i)
            wanted[i] = top
            if parents:
                parent = i
        table.arrange(wanted)
        table.move(mover, parent)
        return table.clear_aces()

    def route(self, position: Position, child: Key) -> list[Move]:
        aces = _Table(position[: self.width]).clear_aces()
        table = self._played(*self.sources[child], child)
        assert table
        game, names, moves = self.game, self.game.layout.names, []
        for i, j in aces.moves + table.moves:
            move = move_home(game, position, names[i]) if j == _HOME else Move(names[i], names[j])
            assert move
            moves.append(move)
            position = game.apply(position, move)
        return moves
