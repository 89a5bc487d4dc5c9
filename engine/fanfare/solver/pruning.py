"""Lists the symmetries, dominances and relaxations that hold for a game, and so keep "lost" true.

No game chooses them. Each states what it needs of the rules, and the tests hold each to brute force
over random combinations of parts.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from ..core.position import Position
from ..play import safety
from ..rules import Game, symmetries
from ..rules.last_pass import counted_redeal
from ..rules.tables import tables_for
from .dominances import last_cell, late_parents, lone_cards, settled_parents, unsplit_runs
from .relaxations import (
    counted_cells,
    counted_parents,
    deadlock,
    free_talon,
    frozen_front,
    high_stock,
    loose_runs,
    loose_stock,
    open_back,
    sealed_runs,
    shared_tops,
    stuck_kings,
    suit_schedules,
)
from .space import Space

Cutoff: TypeAlias = Callable[[list[bytes], bytes, bytes], bool]
"""Whether a position is proven lost, from its tableau, its stock and its foundations' top cards."""


class Pruning(NamedTuple):
    """Which are in use. Each is named for the module or function that argues it."""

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
    free_talon: bool = False
    stuck_kings: bool = False
    lone_cards: bool = False
    sealed_runs: bool = False
    loose_runs: bool = False
    open_back: bool = False
    high_stock: bool = False
    suit_schedules: bool = False
    unsplit_runs: bool = False
    counted_parents: bool = False
    last_cell: bool = False
    counted_cells: bool = False
    settled_parents: bool = False
    last_pass: bool = False
    """Once no redeal is left, the pruning is that of the game without redeals."""


NO_PRUNING = Pruning()


@cache
def pruning_for(game: Game) -> Pruning:
    return Pruning(
        safe_reach=safety.reach(game),
        pile_order=symmetries.pile_order(game),
        suit_blind=symmetries.suit_blind(game),
        deadlock=deadlock.holds(game),
        frozen_front=frozen_front.holds(game),
        loose_stock=loose_stock.holds(game),
        safe_colours=safety.by_colour(game),
        late_parents=late_parents.holds(game),
        free_talon=free_talon.holds(game),
        stuck_kings=stuck_kings.holds(game),
        lone_cards=lone_cards.holds(game),
        sealed_runs=sealed_runs.holds(game),
        loose_runs=loose_runs.holds(game),
        open_back=open_back.holds(game),
        high_stock=high_stock.holds(game),
        suit_schedules=suit_schedules.holds(game),
        unsplit_runs=unsplit_runs.holds(game),
        counted_parents=counted_parents.holds(game),
        last_cell=last_cell.holds(game),
        counted_cells=counted_cells.holds(game),
        settled_parents=settled_parents.holds(game),
        last_pass=bool(counted_redeal(game)),
    )


def cutoffs(game: Game, pruning: Pruning) -> list[Cutoff]:
    """The relaxations that are quick enough to ask about every position of a search."""
    found: list[Cutoff] = []
    if pruning.deadlock:
        found.append(deadlock.deadlocks_for(game).lost)
    if pruning.sealed_runs:
        found.append(sealed_runs.SealedRuns(game).lost)
    if pruning.counted_parents:
        found.append(counted_parents.CountedParents(game).lost)
    return found


def relaxed_spaces(game: Game, position: Position, pruning: Pruning) -> Iterator[Space]:
    """The relaxations that need a search of their own, the loosest first."""
    if pruning.loose_runs:
        yield from loose_runs.relaxations(game, position)
        yield from shared_tops.relaxations(game, position)
    if pruning.counted_cells:
        yield from counted_cells.relaxations(game, position)
    if pruning.open_back:
        yield from open_back.relaxations(game, position, tables_for(game).parents)
    if pruning.high_stock:
        yield from high_stock.relaxations(game, position)
    if pruning.suit_schedules:
        yield from suit_schedules.relaxations(game, position)
