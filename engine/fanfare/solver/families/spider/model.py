"""A fast model for the Spider family, in which runs move together and leave the table whole."""

from collections.abc import Container
from typing import TypeAlias

from ....core.cards import CARDS, DOWN, top_turned_up
from ....core.moves import DEAL
from ....core.position import Position
from ....rules import DealTo, Game, Lifts, Role, RunFoundations, Spaces, Stock, Tableau
from ....rules.patterns import ANY, Like, made_of
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...memo import Memo
from ...model import Model
from ...pruning import Pruning
from ...relaxations.sealed_runs import SealedRuns
from ...space import GAP, ONE, Child, Key

_Pile: TypeAlias = tuple[int, int, list[tuple[bytes, bytes, int, int, bool]]]
"""A pile's cost, its shape, and each run that can leave. With a run come what it leaves behind,
the changes in cost and shape, and whether it is only part of a run."""


class SpiderModel(Model):
    """Searches a Spider game, one move a step.

    A key is these parts joined by `GAP`: each tableau pile, and a byte for the stock's size. The
    foundations hold whatever is missing.
    """

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.piles = Memo(self._pile)
        self.sealed = SealedRuns(game) if pruning.sealed_runs else None
        self.child_cards = [
            [card for card in CARDS if parent in self.parents[card]] for parent in CARDS
        ]
        self.links = [
            {card: self._link(parent, card) for card in child_cards}
            for parent, child_cards in enumerate(self.child_cards)
        ]
        self.met: VisitCounts[bytes] = VisitCounts()
        self.shapes: VisitCounts[int] = VisitCounts()
        self.full_runs = game.layout.full_runs
        self.finished = GAP * self.width + b"\x00"
        self.no_homes = (b"",) * len(game.layout.foundations)

    @staticmethod
    def covers(game: Game) -> bool:
        return bool(game.tableau.build and game.stock) and made_of(
            game,
            Like(Tableau, build=ANY, spaces=(Spaces.ANY_CARD,), lifts=(Lifts.SUIT_RUN,)),
            Like(RunFoundations),
            Like(Stock),
            Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY),
        )

    def _cleared(self, pile: bytes) -> bytes:
        """The pile once its finished runs have left."""
        while pile.endswith(self.full_runs):
            pile = top_turned_up(pile[: -self.game.layout.king - 1])
        return pile

    def _link(self, under: int, card: int) -> int:
        """What one card costs for lying on another, either way up."""
        weights, under, card = self.weights, under & ~DOWN, card & ~DOWN
        if under in self.parents[card]:
            return weights.mixed if (under ^ card) & 3 else 0
        return weights.gap + weights.rise * (card >> 2 >= under >> 2)

    def pile_cost(self, pile: bytes) -> int:
        """A sum over neighbouring cards, so a move's cost needs no look at the pile that grows."""
        if len(pile) < 2:
            return self.weights.hidden * (pile[0] >= DOWN) if pile else self.weights.space
        own = self._link(pile[-2], pile[-1]) + self.weights.hidden * (pile[-1] >= DOWN)
        return self.costs[pile[:-1]] + own

    def _shape(self, pile: bytes) -> int:
        """A hash, for the novelty penalty, of the pile without what is built on it."""
        while len(pile) > 1 and pile[-2] >> 2 == (pile[-1] >> 2) + 1:
            pile = pile[:-1]
        return hash(pile)

    def _pile(self, pile: bytes) -> _Pile:
        cost, shape, lifts = self.costs[pile], self._shape(pile), []
        movable = self.game.tableau.movable(pile)
        for count in range(1, movable + 1):
            run, rest = pile[-count:], pile[:-count]
            change, reshaped = 0, 0
            if count == movable:
                rest = self._cleared(top_turned_up(rest))
                change = self.costs[rest] + self.costs[run] - cost
                reshaped = self._shape(rest) - shape
            lifts.append((run, rest, change, reshaped, count < movable))
        return cost, shape, lifts

    def key(self, position: Position) -> Key:
        return self._join(list(position[: self.width]), len(self.game.layout.stock(position)))

    def _join(self, piles: list[bytes], stock: int) -> Key:
        if not stock and self.pruning.pile_order:
            piles.sort()
        piles.append(ONE[stock])
        return GAP.join(piles)

    def won(self, key: Key) -> bool:
        return key == self.finished

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        piles, stock = key[:-2].split(GAP), key[-1]
        if not stock and self.sealed and self.sealed.found(piles):
            return []
        facts = list(map(self.piles.__getitem__, piles))
        total = shape = 0
        spaces: list[int] = []
        fits_on: dict[int, list[int]] = {}
        for j, (cost, own, _) in enumerate(facts):
            total += cost
            shape += own
            if not piles[j]:
                spaces.append(j)
                continue
            for card in self.child_cards[piles[j][-1]]:
                fits_on[card] = [*fits_on[card], j] if card in fits_on else [j]
        weights, met, shapes, links = self.weights, self.met, self.shapes, self.links
        first_space, any_order = spaces, self.pruning.pile_order and not stock
        if self.pruning.pile_order:
            first_space = spaces[:1]
        counter, children = ONE[stock], []
        for i, (_, _, lifts) in enumerate(facts):
            for run, rest, change, reshaped, splits in lifts:
                targets = fits_on.get(run[0], [])
                if spaces:
                    targets = targets + (first_space if rest or any_order else spaces)
                for j in targets:
                    if j == i:
                        continue
                    before, after = piles[j], piles.copy()
                    after[i] = rest
                    grown = after[j] = before + run
                    link = links[before[-1]][run[0]] if before else -weights.space
                    if run[-1] < 4 and grown.endswith(self.full_runs):
                        grown = after[j] = self._cleared(grown)
                        link = self.costs[grown] - self.costs[before] - self.costs[run]
                    if any_order:
                        after.sort()
                    after.append(counter)
                    child = GAP.join(after)
                    if child in seen:
                        continue
                    cost, queue = total + change + link, -2 * stock
                    if splits and stock and not before:
                        # Only a deal makes this worth while. Such moves have a queue of their
                        # own, in which a space counts against a position.
                        cost, queue = cost - 2 * weights.space * (len(spaces) - 1), queue + 1
                    left, built = met[rest], met[grown]
                    met[rest], met[grown] = left + 1, built + 1
                    times = shapes[shape + reshaped]
                    shapes[shape + reshaped] = times + 1
                    cost += weights.pile_novelty * (left if left < built else built).bit_length()
                    children.append(
                        (child, cost + weights.shape_novelty * times.bit_length(), queue)
                    )
        if stock and (
            not spaces or not self.game.refusal((*piles, *self.no_homes, self.stock[:stock]), DEAL)
        ):
            children.append(self._dealt(piles, stock))
        return children

    def _dealt(self, piles: list[bytes], stock: int) -> Child:
        cost = 0
        for i, pile in enumerate(piles):
            if stock:
                stock -= 1
                pile += ONE[self.stock[stock]]
                piles[i] = self._cleared(pile) if pile[-1] < 4 else pile
            cost += self.costs[piles[i]]
        return self._join(piles, stock), cost, -2 * stock
