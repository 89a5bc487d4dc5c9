"""Heuristic weights, which a game may give to steer the search."""

from math import inf
from typing import NamedTuple


class Weights(NamedTuple):
    """Heuristic weights for one best-first search: what each feature of a position costs.

    The cheapest position is expanded first. Weights change how soon an answer comes, never the
    answer.
    """

    card: int = 10
    """Each card that is not home."""
    low: int = 0
    """The same, for each rank that the card is below the king."""
    block: int = 10
    """Each card above a lower one."""
    suit_block: int = 10
    """Each card above a lower one of its suit."""
    gap: int = 5
    """Each card that does not build on the one beneath it."""
    mixed: int = 0
    """Each card that builds on one of another suit."""
    buried: int = 2
    """For every card, an eighth for each higher card above it and each rank below the king."""
    suit_buried: int = 0
    """An eighth for each rank that a card is above each lower one of its suit beneath it."""
    rise: int = 0
    """Each card that lies directly on a lower one, or an equal. Only where runs move."""
    deep: int = 0
    """For every card, each gap beneath it."""
    top: int = 0
    """Each rank that a pile's top card is below the king."""
    variety: int = 0
    """Each rank that no pile with room has on top, in the position before."""
    blocked: int = 0
    """Each time that `deadlock` finds a pile still stuck, in the position before."""
    space: int = 10
    """Each empty tableau pile."""
    hidden: int = 0
    """Each face-down card in the tableau."""
    reserve: int = 0
    """Each card in a reserve or a cell, or still to be drawn, and each shuffle that is used."""
    waste_low: int = 0
    """Each rank that a card in the waste is below the king."""
    redeal: int = 0
    """Each pass through the stock, where they are counted. Part of a pass costs its share."""
    step: int = 0
    """Each move made so far."""
    reversible: int = 0
    """A move that could be taken straight back, unless it starts to free a card."""
    pile_novelty: int = 0
    """A novelty penalty, for each doubling of how often the search has met the pile that a move
    leaves behind. Where runs move, the pile that grows counts instead if it is the rarer.
    Klondike counts the fixed cards and the talon, and Forty Thieves the talon."""
    shape_novelty: int = 0
    """The same, for all the piles less what is built on them, or for the front of a redeal."""
    macro_moves: bool = False
    """Search by macro moves, where the rules have them. Loose cards then count as `reserve`."""
    by_piles: bool = False
    """Where a redeal keeps the order: cost the piles as they lie, and not each suit's order."""
    delay: int = 0
    """Steps of the portfolio before this search starts, if it is only for the hardest positions."""
    node_budget: float = inf
    """Expansions after which this search stops, so that a loss is explored only once."""
    burst: int = 1
    """Expansions in one turn of a queue. With many, the search is like a beam of that width."""
    stages: int = 1
    """Positions with this many more cards home wait in a queue of their own, and queues take
    turns. That keeps an early mistake from swallowing the search. 0 splits by the stock alone.
    Klondike counts the cards in the talon instead, and with 0 has one queue."""
