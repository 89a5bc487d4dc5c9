"""Games with cells, whose runs move as far as the free room allows: FreeCell."""

from collections.abc import Container

from ....core.position import Position
from ....play.safety import colour_limits
from ....rules import Build, Cells, Foundations, Game, Lifts, Spaces, Suits, Tableau
from ....rules.patterns import Like, made_of
from ...heuristics import Weights
from ...memo import Memo
from ...model import Model
from ...pruning import Pruning
from ...space import AT_ONCE, GAP, ONE, Child, Key
from ..fans.model import all_open

_TABLEAU = Like(
    Tableau,
    build=(Build(Suits.ALTERNATE_COLOURS),),
    spaces=(Spaces.ANY_CARD,),
    lifts=(Lifts.BUILT_RUN,),
    supermoves=(True,),
)


class CellModel(Model):
    """A key is these parts joined by `GAP`: each tableau pile, the cells' cards in rising order,
    and the foundations' sizes by suit. In the loops `card >> 2` is a rank and `card & 3` a suit.
    """

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.cells = len(game.layout.cells)
        self.finished = ONE[game.layout.king + 1] * 4
        self.lifts = Memo(self._lifts)
        self.homes = Memo(self._homes)
        self.in_order = Memo(lambda cards: bytes(sorted(cards)))
        self.parked = [
            self.pile_cost(ONE[card]) + weights.reserve for card in range(len(game.deck))
        ]

    @staticmethod
    def covers(game: Game) -> bool:
        return all_open(game) and made_of(game, _TABLEAU, Like(Cells), Like(Foundations))

    def _lifts(self, pile: bytes) -> list[tuple[bytes, bytes, int]]:
        """Each run that can leave the pile, what it leaves behind, and the change in cost."""
        return [
            (pile[-count:], pile[:-count], self.costs[pile[:-count]] - self.costs[pile])
            for count in range(1, self.game.tableau.movable(pile) + 1)
        ]

    def _homes(self, heights: bytes) -> dict[int, tuple[bytes, bool, int]]:
        """For each card that can go home: the sizes then, whether it is safe, and the queue."""
        limits = colour_limits(heights, give_back=False) if self.pruning.safe_colours else [-1] * 4
        found = {}
        for suit, height in enumerate(heights):
            raised = heights[:suit] + ONE[height + 1] + heights[suit + 1 :]
            found[height * 4 + suit] = raised, height <= limits[suit], self._queue(raised)
        return found

    def _queue(self, heights: bytes) -> int:
        return sum(heights) // self.weights.stages if self.weights.stages else 0

    def key(self, position: Position) -> Key:
        cells = self.in_order[b"".join([position[i] for i in self.game.layout.cells])]
        return self._join(list(position[: self.width]), cells, bytes(self.game.heights(position)))

    def _join(self, piles: list[bytes], cells: bytes, heights: bytes) -> Key:
        if self.pruning.pile_order:
            piles.sort()
        piles += cells, heights
        return GAP.join(piles)

    def won(self, key: Key) -> bool:
        return key.endswith(self.finished)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        *piles, cells, heights = key.split(GAP)
        costs, parked, parents, join = self.costs, self.parked, self.parents, self._join
        homes = self.homes[heights]
        total = sum(map(costs.__getitem__, piles)) + sum(map(parked.__getitem__, cells))
        children: list[Child] = []

        # Moves home. The same pass notes the spaces, and each pile by its top card.
        tops, spaces = {}, []
        for i, pile in enumerate(piles):
            if not pile:
                spaces.append(i)
                continue
            tops[pile[-1]] = i
            if pile[-1] in homes:
                raised, safe, queue = homes[pile[-1]]
                after = piles.copy()
                _, after[i], change = self.lifts[pile][0]
                if safe:
                    return [(join(after, cells, raised), total + change, AT_ONCE)]
                children.append((join(after, cells, raised), total + change, queue))
        for card in cells:
            if card in homes:
                raised, safe, queue = homes[card]
                left = cells.replace(ONE[card], b"")
                if safe:
                    return [(join(piles, left, raised), total - parked[card], AT_ONCE)]
                children.append((join(piles.copy(), left, raised), total - parked[card], queue))

        queue, free = self._queue(heights), self.cells - len(cells)
        most = self.game.tableau.longest_supermove(free, len(spaces))
        if self.pruning.pile_order:
            del spaces[1:]
        for i, pile in enumerate(piles):
            for run, rest, change in self.lifts[pile][:most]:
                targets = [tops[parent] for parent in parents[run[0]] if parent in tops]
                # A space that is filled is no help on the way, which halves the longest run.
                if spaces and len(run) * 2 <= most:
                    targets += spaces
                for j in targets:
                    after = piles.copy()
                    after[i] = rest
                    grown = after[j] = piles[j] + run
                    cost = total + change - costs[piles[j]] + costs[grown]
                    children.append((join(after, cells, heights), cost, queue))
                if free and len(run) == 1:
                    after = piles.copy()
                    after[i] = rest
                    child = join(after, self.in_order[cells + run], heights)
                    children.append((child, total + change + parked[run[0]], queue))
        for card in cells:
            for j in [tops[parent] for parent in parents[card] if parent in tops] + spaces:
                after = piles.copy()
                grown = after[j] = piles[j] + ONE[card]
                cost = total - parked[card] - costs[piles[j]] + costs[grown]
                children.append((join(after, cells.replace(ONE[card], b""), heights), cost, queue))
        return children
