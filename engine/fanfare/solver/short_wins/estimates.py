"""Estimates how many moves a position still needs, besides those to the foundations.

The estimate is a sum over the piles, so a move changes only two terms. A *run* here is the cards of
a pile that are built on one another, or a single card. It *blocks* if a lower card lies beneath it.
"""

from typing import NamedTuple

from ...core.cards import CARDS, DOWN, FACE_UP, KING, rank, suit
from ...rules import Draw, Game
from ...rules.tables import tables_for
from ..memo import Memo


class Weights(NamedTuple):
    """In hundredths of a move. They were fitted by SPSA, on shuffles that are no numbered deal."""

    card: int
    run: int
    space: int
    suit_block: int
    """For a run over a lower card of one of its own cards' suits."""
    low: int
    """For a run that blocks, times how far the lowest card beneath it is below a king."""
    blocker: int
    """For each card of such a run."""
    own_parent: int
    """For each of its parents that such a run lies over."""
    due: int
    """For each card over one that a foundation needs next."""
    face_down: int = 130
    cell: int = 20
    """Times n(n + 1), with n cells filled."""
    waste: int = 0
    waste_block: int = 0
    """For a card of the waste over a lower one of its suit."""
    stock: int = 0
    stock_low: int = 0


MOVE = 100
_BY_DRAW = {
    0: Weights(9, 43, -41, 19, 9, 14, -4, 12),
    1: Weights(21, -6, 26, 98, 6, -14, 59, 29, 129, 0, 181, 40, 79, 3),
    3: Weights(7, 7, 44, 124, 14, 1, 55, 38, 55, 0, 115, 70, 91, 3),
}
"""By the number of cards drawn at a time, which is 0 with no stock."""
_LOWER_IN_SUIT = [sum(1 << lower for lower in range(suit(card), card, 4)) for card in CARDS]


class Estimates:
    """Each memo gives a pile's term, and its cards as a set of bits."""

    def __init__(self, game: Game) -> None:
        draw = game.part(Draw)
        self._draw = draw.size if draw else 0
        self.weights = _BY_DRAW.get(self._draw, _BY_DRAW[3])
        self._parents = [sum(1 << onto for onto in each) for each in tables_for(game).parents]
        self.pile: Memo[tuple[int, int]] = Memo(self._pile)
        self.waste: Memo[tuple[int, int]] = Memo(self._waste)
        self.stock: Memo[int] = Memo(self._stock)
        filled = range(len(game.layout.cells) + 2)
        self.cells = [self.weights.cell * count * (count + 1) for count in filled]

    def _pile(self, pile: bytes) -> tuple[int, int]:
        weights = self.weights
        if not pile:
            return weights.space, 0
        at, card = len(pile) - 1, pile[-1] & ~DOWN
        run, lower = 1 << card, _LOWER_IN_SUIT[card]
        # A face-down card's bit is past those of any set of parents.
        while at and self._parents[card] >> pile[at - 1] & 1:
            at -= 1
            card = pile[at]
            run, lower = run | 1 << card, lower | _LOWER_IN_SUIT[card]
        cost, under = self.pile[pile[:at]] if at else (0, 0)
        size = len(pile) - at
        cost += weights.run + weights.card * size + weights.face_down * (pile[-1] >= DOWN)
        if under & lower:
            cost += weights.suit_block
        # `under & -under` is the lowest card beneath, and `>> 2` its rank.
        if under and (lowest := (under & -under).bit_length() - 1 >> 2) < card >> 2:
            cost += weights.low * (KING - lowest) + weights.blocker * size
            cost += weights.own_parent * (under & self._parents[card]).bit_count()
        return cost, under | run

    def _waste(self, waste: bytes) -> tuple[int, int]:
        if not waste:
            return 0, 0
        (cost, under), card = self.waste[waste[:-1]], waste[-1]
        blocks = bool(under & _LOWER_IN_SUIT[card])
        return cost + self.weights.waste + self.weights.waste_block * blocks, under | 1 << card

    def _stock(self, stock: bytes) -> int:
        if not stock:
            return 0
        weights, deals = self.weights, -(-len(stock) // self._draw)
        low = sum(KING - rank(card) for card in stock.translate(FACE_UP))
        return MOVE * deals + weights.stock * len(stock) + weights.stock_low * low
