"""Which positions the search tries first, in each game."""

from math import inf
from typing import NamedTuple

from ..rules import Game


class Ordering(NamedTuple):
    """What each feature of a position costs. The cheapest position is tried first.

    An ordering only changes how soon an answer comes, never the answer.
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
    knots: int = 0
    """Each time that `deadlock` finds a pile still stuck, in the position before."""
    space: int = 10
    """Each empty tableau pile."""
    hidden: int = 0
    """Each face-down card in the tableau."""
    reserve: int = 0
    """Each card in a reserve or a cell, or still to be drawn."""
    step: int = 0
    """Each move made so far."""
    shuffle: int = 0
    """A move that could be taken straight back, unless it starts to free a card."""
    stale: int = 0
    """Each doubling of how often the search has already met the pile that a move leaves behind.
    Where runs move, the pile that grows counts instead if it is the fresher."""
    rut: int = 0
    """The same, for all the piles less what is built on them, or for the front of a redeal."""
    digs: bool = False
    """Where it can, the ordering searches `DigModel`, which counts loose cards as `reserve`."""
    delay: int = 0
    """Steps that a later ordering sits out, if it is only for the hardest positions."""
    patience: float = inf
    """Positions after which the ordering stands down, so that a loss is explored only once."""
    stages: int = 1
    """Positions with this many more cards home wait in a queue of their own, and queues take
    turns. That keeps an early mistake from swallowing the search. 0 splits by the stock alone."""


_REDEALS = (
    Ordering(card=5, block=5, suit_block=11, gap=0, buried=6, stages=0, patience=2000),
    Ordering(block=8, suit_block=2, stages=3, rut=40),
    Ordering(card=7, low=1, block=20, gap=2, step=1, stages=4, rut=10, delay=200, patience=30_000),
)
_SPIDERS = (Ordering(gap=30, mixed=66, rise=-5, space=-60, hidden=3, stale=15, rut=19),)
_BRISTOL = Ordering(card=18, block=24, suit_block=0, gap=3, buried=3, suit_buried=12, reserve=6)
_SHAMROCKS = Ordering(card=9, low=1, block=22, suit_block=46, gap=0, buried=10, space=10, step=1)
_DOZEN = Ordering(
    card=31,
    low=2,
    block=13,
    suit_block=0,
    gap=0,
    buried=7,
    suit_buried=9,
    top=5,
    variety=30,
    knots=7,
    space=60,
    step=13,
    shuffle=400,
    stale=80,
    deep=12,
    stages=10,
)
_DIGS = Ordering(
    card=42,
    low=1,
    block=-17,
    suit_block=-23,
    gap=-12,
    buried=4,
    suit_buried=22,
    top=10,
    variety=15,
    space=19,
    step=11,
    stale=40,
    deep=-2,
    reserve=24,
    stages=0,
    digs=True,
    patience=5000,
)
_FREECELL = Ordering(
    card=11, block=0, suit_block=7, gap=13, buried=0, space=-26, reserve=19, step=7
)
_TUNED = {
    "bristol": (
        _BRISTOL._replace(top=3, variety=10, shuffle=150, stale=100, stages=0),
        _BRISTOL._replace(gap=6, shuffle=50, stale=100, stages=4, delay=2000),
    ),
    "ripple-fan": (Ordering(stages=0),),
    "ripple-fan-redeal": _REDEALS,
    "cruel": _REDEALS,
    "shamrocks": (
        _SHAMROCKS._replace(stale=110, stages=8, patience=2000),
        _SHAMROCKS._replace(stale=400, stages=3),
    ),
    "bakers-dozen": (_DOZEN, _DIGS),
    "strategy": (Ordering(card=0, gap=0, space=-3, stages=0),),
    "spider-1": _SPIDERS,
    "spider-2": _SPIDERS,
    "spider-4": _SPIDERS,
    "freecell": (_FREECELL._replace(stages=0), _FREECELL),
    "klondike-1": (
        Ordering(card=6, hidden=13, buried=3, space=-15, reserve=1, gap=4, step=3, stages=4),
        Ordering(card=6, hidden=1, buried=4, space=-8, reserve=8, gap=2, stages=0),
    ),
    "klondike-3": (Ordering(card=1, hidden=2, buried=0, space=-2, reserve=7, gap=4, stages=3),),
}
_UNTUNED = (Ordering(), Ordering(hidden=20, space=-10, stages=0))


def orderings_for(game: Game) -> tuple[Ordering, ...]:
    """They take turns, in this order."""
    return _TUNED.get(game.id, _UNTUNED)
