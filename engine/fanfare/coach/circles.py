"""Proving that the moves which are left only go in circles."""

from collections import deque
from graphlib import CycleError, TopologicalSorter
from operator import gt

from ..core.cards import DOWN
from ..core.moves import REDEAL
from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..rules import Game
from ..solver.models import Key
from .proofs import Proofs

MAX_CIRCLE = 3000
"""How many positions are explored to prove that the moves left lead nowhere."""


def circling(session: Session, proofs: Proofs) -> Work[bool]:
    """Whether it is proven that no run of moves sends a card up, turns one, or uses the stock.

    Moves that only run out are no circle. Nothing is said of a stock that comes round until
    the player has seen all of it.
    """
    game, start = session.game, session.position
    played = (entry.move for entry in session.history[: session.cursor])
    if game.layout.has_waste and game.layout.stock(start) and REDEAL not in played:
        return False
    level = _progress(game, start)
    key = proofs.model.key
    sources: dict[Key, list[Key]] = {key(start): []}
    frontier = deque([start])
    while frontier:
        yield
        here = frontier.popleft()
        source = key(here)
        for after in proofs.model.following(here):
            if any(map(gt, _progress(game, after), level)) or len(sources) > MAX_CIRCLE:
                return False
            if (reached := key(after)) not in sources:
                frontier.append(after)
            sources.setdefault(reached, []).append(source)
    if game.won(start):
        return False
    proofs.mark_lost(start)
    try:
        TopologicalSorter(sources).prepare()
    except CycleError:
        return True
    # A key leaves out the turning of a stock that comes round.
    return game.layout.has_waste


def _progress(game: Game, position: Position) -> tuple[int, int, int]:
    """Any of these going up is a gain."""
    layout = game.layout
    hidden = sum(card >= DOWN for i in layout.tableau for card in position[i])
    return layout.home(position), -len(layout.stock(position) + layout.waste(position)), -hidden
