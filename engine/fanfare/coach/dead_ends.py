"""Dead-end detection: a small exhaustive search which proves that no move left gains anything."""

from collections import deque
from graphlib import CycleError, TopologicalSorter
from operator import gt
from typing import Literal, TypeAlias

from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..rules import Game
from ..rules.relations import relations
from ..solver.models import Key
from .progress import face_down, stock_has_run_out, undealt
from .proofs import Proofs

MOST_POSITIONS = 3000
"""How many positions are explored to prove that the moves left lead nowhere."""

DeadEnd: TypeAlias = Literal["circles", "run out", "either", "stock"]
"""How the moves end: they cycle, they all stop, some do each, or the stock recycles in vain."""


def dead_end(session: Session, proofs: Proofs) -> Work[DeadEnd | None]:
    """How the moves end, if it is proven that none sends a card up, turns one, or uses the stock.

    Nothing is said of a stock that recycles until the player has seen all of it.
    """
    game, start = session.game, session.position
    recycles = relations(game).stock_recycles
    if recycles and not stock_has_run_out(session):
        return None
    level = _gains(game, start)
    key = proofs.model.key
    sources: dict[Key, list[Key]] = {key(start): []}
    frontier, runs_out = deque([start]), False
    while frontier:
        yield
        here = frontier.popleft()
        source = key(here)
        runs_out = runs_out or not any(game.moves(here))
        for after in proofs.model.following(here):
            if any(map(gt, _gains(game, after), level)) or len(sources) > MOST_POSITIONS:
                return None
            if (reached := key(after)) not in sources:
                frontier.append(after)
            sources.setdefault(reached, []).append(source)
    if game.won(start):
        return None
    proofs.mark_lost(start)
    # A key leaves out the turning of a stock that recycles.
    if recycles and undealt(game, start):
        return "stock"
    try:
        TopologicalSorter(sources).prepare()
    except CycleError:
        return "either" if runs_out else "circles"
    return "run out"


def _gains(game: Game, position: Position) -> tuple[int, int, int]:
    """Three counts, of which any going up is a gain."""
    return game.layout.home(position), -undealt(game, position), -face_down(game, position)
