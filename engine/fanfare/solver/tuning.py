"""Which positions the search tries first, in each game."""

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
    space: int = 10
    """Each empty tableau pile."""
    hidden: int = 0
    """Each face-down card in the tableau."""
    reserve: int = 0
    """Each card in a reserve or a cell, or still to be drawn."""
    step: int = 0
    """Each move made so far."""
    stages: int = 1
    """Positions with this many more cards home wait in a queue of their own, and queues take
    turns. That keeps an early mistake from swallowing the search. 0 splits by the stock alone."""


_REDEALS = (
    Ordering(card=5, block=5, suit_block=11, gap=0, buried=6, stages=0),
    Ordering(block=8, suit_block=2, stages=3),
    Ordering(card=7, low=1, block=20, gap=2, step=1, stages=4),
)
_SPIDER = Ordering(card=3, suit_block=7, buried=0, space=-20, hidden=21, stages=0)
_SPIDERS = (
    _SPIDER._replace(block=1, gap=6, mixed=58, buried=1, space=-46),
    _SPIDER._replace(card=4, block=2, gap=8, mixed=58, space=-23, step=2),
    _SPIDER._replace(block=4, suit_block=2, gap=17, mixed=28, hidden=20),
    _SPIDER._replace(card=1, block=0, suit_block=10, gap=20, mixed=8, hidden=6, step=1),
)
_FREECELL = Ordering(
    card=11, block=0, suit_block=7, gap=13, buried=0, space=-26, reserve=19, step=7
)
_TUNED = {
    "bristol": (
        Ordering(suit_block=14, gap=6, buried=1, space=7, stages=0),
        Ordering(gap=0, reserve=3, step=2, stages=0),
        Ordering(low=2, block=23, suit_block=17, gap=0, buried=1, reserve=3, step=1, stages=0),
    ),
    "ripple-fan": (Ordering(stages=0),),
    "ripple-fan-redeal": _REDEALS,
    "cruel": _REDEALS,
    "shamrocks": (
        Ordering(suit_block=31, gap=0, space=70, step=1),
        Ordering(block=7, suit_block=25, gap=0, space=70, step=2),
        Ordering(space=50),
    ),
    "bakers-dozen": (
        Ordering(
            card=14, low=1, block=17, suit_block=4, gap=0, buried=1, space=11, step=6, stages=2
        ),
        Ordering(card=8, block=17, suit_block=4, gap=0, space=4, step=4, stages=0),
        Ordering(card=7, low=1, block=8, suit_block=35, gap=1, buried=3, space=20, stages=0),
    ),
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
