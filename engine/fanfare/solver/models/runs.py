"""Games in which runs move together and leave the table whole: the Spiders."""

from ...core.cards import top_turned_up
from ...core.moves import DEAL
from ...core.position import Position
from ...rules import DealTo, Game, Lifts, Role, RunFoundations, Spaces, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from ..memo import Memo
from ..pruning import Pruning
from ..tuning import Ordering
from .base import GAP, ONE, Child, Key, Model


class RunModel(Model):
    """A key is these parts joined by `GAP`: each tableau pile, and a byte for the stock's size.

    The foundations hold whatever is missing.
    """

    def __init__(self, game: Game, start: Position, ordering: Ordering, pruning: Pruning) -> None:
        super().__init__(game, start, ordering, pruning)
        self.lifts = Memo(self._lifts)
        self.finished = GAP * self.width + b"\x00"
        self.no_homes = (b"",) * len(game.layout.foundations)

    @staticmethod
    def covers(game: Game) -> bool:
        return game.tableau.build is not None and made_of(
            game,
            Like(Tableau, build=ANY, spaces=(Spaces.ANY_CARD,), lifts=(Lifts.SUIT_RUN,)),
            Like(RunFoundations),
            Like(Stock),
            Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY),
        )

    def _cleared(self, pile: bytes) -> bytes:
        """The pile once its finished runs have left."""
        layout = self.game.layout
        while pile.endswith(layout.full_runs):
            pile = top_turned_up(pile[: -layout.king - 1])
        return pile

    def _lifts(self, pile: bytes) -> list[tuple[bytes, bytes, int]]:
        """Each run that can leave the pile, what it leaves behind, and the change in cost."""
        lifts = []
        for count in range(1, self.game.tableau.movable(pile) + 1):
            rest = self._cleared(top_turned_up(pile[:-count]))
            lifts.append((pile[-count:], rest, self.costs[rest] - self.costs[pile]))
        return lifts

    def key(self, position: Position) -> Key:
        return self._join(list(position[: self.width]), len(self.game.layout.stock(position)))

    def _join(self, piles: list[bytes], stock: int) -> Key:
        if not stock and self.pruning.pile_order:
            piles.sort()
        piles.append(ONE[stock])
        return GAP.join(piles)

    def won(self, key: Key) -> bool:
        return key == self.finished

    def children(self, key: Key) -> list[Child]:
        piles, stock = key[:-2].split(GAP), key[-1]
        costs, hosts, join = self.costs, self.hosts, self._join
        total = sum(map(costs.__getitem__, piles))
        spaces = [i for i, pile in enumerate(piles) if not pile]
        tops: dict[int, list[int]] = {}
        for i, pile in enumerate(piles):
            if pile:
                tops.setdefault(pile[-1], []).append(i)
        children = []
        for i, pile in enumerate(piles):
            for run, rest, change in self.lifts[pile]:
                targets = spaces
                for host in hosts[run[0]]:
                    if host in tops:
                        targets = targets + tops[host]
                for j in targets:
                    if j != i:
                        grown = piles[j] + run
                        if run[-1] < 4:  # Only an ace can finish a run.
                            grown = self._cleared(grown)
                        after = piles.copy()
                        after[i], after[j] = rest, grown
                        cost = total + change - costs[piles[j]] + costs[grown]
                        children.append((join(after, stock), cost, -stock))
        if stock and not self.game.refusal((*piles, *self.no_homes, self.stock[:stock]), DEAL):
            for i in range(min(self.width, stock)):
                stock -= 1
                piles[i] = self._cleared(piles[i] + ONE[self.stock[stock]])
            cost = sum(map(costs.__getitem__, piles))
            children.append((join(piles, stock), cost, -stock))
        return children
