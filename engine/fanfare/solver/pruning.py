"""Rules that let the solver skip positions and still say "lost".

No game chooses them. Each file argues one rule and says which games the argument `holds` for, and
the tests hold each to brute force over random combinations of parts.
"""

from functools import cache
from typing import NamedTuple

from ..play import safety
from ..rules import Game
from .dominances import late_parents, lone_cards, pile_order, suit_blind
from .relaxations import (
    crowding,
    deadlock,
    frozen_front,
    high_stock,
    loose_runs,
    loose_stock,
    open_back,
    sealed_runs,
)


class Pruning(NamedTuple):
    safe_reach: int = 0
    """A card that `safety` calls safe goes home at once, and no other move is tried."""
    pile_order: bool = False
    suit_blind: bool = False
    deadlock: bool = False
    frozen_front: bool = False
    loose_stock: bool = False
    safe_colours: bool = False
    """The same as `safe_reach`, for the cards that `safety.colour_limits` calls safe."""
    late_parents: bool = False
    crowding: bool = False
    lone_cards: bool = False
    sealed_runs: bool = False
    loose_runs: bool = False
    open_back: bool = False
    high_stock: bool = False


NO_PRUNING = Pruning()


@cache
def pruning_for(game: Game) -> Pruning:
    return Pruning(
        safe_reach=safety.reach(game),
        pile_order=pile_order.holds(game),
        suit_blind=suit_blind.holds(game),
        deadlock=deadlock.holds(game),
        frozen_front=frozen_front.holds(game),
        loose_stock=loose_stock.holds(game),
        safe_colours=safety.by_colour(game),
        late_parents=late_parents.holds(game),
        crowding=crowding.holds(game),
        lone_cards=lone_cards.holds(game),
        sealed_runs=sealed_runs.holds(game),
        loose_runs=loose_runs.holds(game),
        open_back=open_back.holds(game),
        high_stock=high_stock.holds(game),
    )
