"""The fixed cards of a tableau and a reserve: those that have yet to move from where they lie.

A pile's *foot* is the lowest-lying card of the run on top. The feet and all that they cover are
*fixed*. A run that has a pile to itself is not, if a space would take it, since it can leave and
come back. Fixed cards only ever get fewer, so their set says how they lie.
"""

from typing import NamedTuple

from ....core.cards import top_turned_up
from ....core.position import Position
from ....rules import Game
from ...card_sets import SET_SIZE, Twins
from ...heuristics import Weights


class Fixed(NamedTuple):
    """What follows from the fixed cards."""

    covered: int
    """Those that are in no open run. A reserve's top card is one."""
    feet: int
    movers: int
    """The feet, and a reserve's top card."""
    room: int
    """How many piles have no fixed card."""
    cost: int
    lifted: dict[int, tuple[bytes, int]]
    """For each mover, the fixed cards once it has gone, and their cost."""


class _Layer(NamedTuple):
    """One pile, with a given foot on top."""

    foot: int
    after: int
    """The pile's fixed cards once the foot has gone."""
    cost: int


class Piles:
    """The tableaus that can follow from `start`. A space takes the `fillers`."""

    def __init__(
        self, game: Game, start: Position, weights: Weights, twins: Twins, fillers: int
    ) -> None:
        self.tableau, self.order = game.tableau, game.layout.order(start)
        self.weights, self.twins, self.fillers = weights, twins, fillers
        self.width = game.tableau.count
        self.layers = [(self._fixed(pile), self._layers(pile)) for pile in start[: self.width]]

    def fixed(self, position: Position) -> int:
        return sum(map(self._fixed, position[: self.width]))

    def _fixed(self, pile: bytes) -> int:
        beneath = len(pile) - self.tableau.movable(pile, self.order)
        cards = self.twins.set_of(pile[: beneath + 1])
        return cards if beneath else cards & ~self.fillers

    def _layers(self, pile: bytes) -> dict[int, _Layer]:
        """What a pile is like as each of its feet comes to the top, by its fixed cards."""
        layers, weights = {0: _Layer(0, 0, 0)}, self.weights
        fixed = []
        while cards := self._fixed(pile):
            run = self.tableau.movable(pile, self.order)
            fixed.append((cards, self.twins.bits[pile[-run]]))
            pile = top_turned_up(pile[:-run])
        after = 0
        # What is left of the pile is a run that never has to move, or nothing.
        for depth, (cards, foot) in enumerate(reversed(fixed), 1 if pile else 0):
            # The deeper the covered runs lie, the more they cost.
            cost = weights.hidden * depth + weights.buried * depth * depth - weights.space
            layers[cards], after = _Layer(foot, after, cost), cards
        return layers

    def unpack(self, packed: bytes) -> Fixed:
        fixed = int.from_bytes(packed)
        cost = sum([layers[fixed & cards].cost for cards, layers in self.layers])
        lifted = {}
        for cards, layers in self.layers:
            if fixed & cards:
                foot, after, own = layers[fixed & cards]
                left = (fixed & ~cards | after).to_bytes(SET_SIZE)
                lifted[foot] = left, cost - own + layers[after].cost
        feet = sum(lifted)
        return Fixed(fixed ^ feet, feet, feet, self.width - len(lifted), cost, lifted)

    def feet(self, fixed: int) -> dict[int, int]:
        """Each foot, and the fixed cards once it has gone."""
        found = {}
        for cards, layers in self.layers:
            if fixed & cards:
                foot, after, _ = layers[fixed & cards]
                found[foot] = fixed & ~cards | after
        return found


class RefilledPiles(Piles):
    """The same with a reserve that fills each space at once.

    While it lasts, its cards are fixed, and so is every pile's bottom card. Of the reserve's cards
    that are fixed, the uppermost are the feet of the piles that have lost all their own.
    """

    def __init__(
        self, game: Game, start: Position, weights: Weights, twins: Twins, fillers: int
    ) -> None:
        super().__init__(game, start, weights, twins, fillers)
        self.full = Piles(game, start, weights, twins, 0)
        """The tableau while the reserve lasts."""
        self.place = game.layout.reserves[0]
        self.reserve = [twins.set_of([card]) for card in reversed(start[self.place])]

    def fixed(self, position: Position) -> int:
        if reserve := position[self.place]:
            return self.full.fixed(position) | self.twins.set_of(reserve)
        return super().fixed(position)

    def unpack(self, packed: bytes) -> Fixed:
        fixed = int.from_bytes(packed)
        reserve = [card for card in self.reserve if card & fixed]
        if not reserve:
            return super().unpack(packed)
        moves = self.full.feet(fixed)
        *filled, top = reserve[: self.width - len(moves) + 1]
        moves |= {card: fixed ^ card for card in (*filled, top)}
        lifted = {card: self._settled(after) for card, after in moves.items()}
        movers = sum(lifted)
        return Fixed(fixed ^ movers ^ top, movers ^ top, movers, 0, self._cost(fixed), lifted)

    def _settled(self, fixed: int) -> tuple[bytes, int]:
        """The fixed cards and their cost, less those that are loose if the reserve has run out."""
        emptied = sum([not fixed & cards for cards, _ in self.full.layers])
        if (fixed & sum(self.reserve)).bit_count() > emptied:
            return fixed.to_bytes(SET_SIZE), self._cost(fixed)
        kept = sum([fixed & cards for cards, layers in self.layers if fixed & cards in layers])
        packed = kept.to_bytes(SET_SIZE)
        return packed, super().unpack(packed).cost

    def _cost(self, fixed: int) -> int:
        return self.weights.hidden * (fixed.bit_count() - self.width) - self.weights.space
