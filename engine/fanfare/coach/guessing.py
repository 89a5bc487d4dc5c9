"""The plan to suggest when nothing is proven: the shortest way to some progress."""

from collections import deque
from itertools import pairwise

from ..core.cards import DOWN
from ..core.moves import DEAL, REDEAL, Move
from ..core.position import Position
from ..core.work import Work, finished
from ..play.session import Session
from ..rules import Game, Lifts
from ..solver.models import Model
from .natural import appeal

NEAR = 60
"""How many positions are searched for progress before settling for a deal."""
FAR = 600
"""The same, where there is no deal to fall back on."""


def guess(session: Session, model: Model) -> Move | None:
    return next(iter(finished(plan(session, model))), None)


def plan(session: Session, model: Model) -> Work[list[Move]]:
    """The fewest moves to some progress, or else to a deal. Empty if neither is in sight.

    After a plan's first move, the rest of it is found again unless something as near is, so
    guesses arrive. No plan takes a card back from a foundation, so they never circle.
    """
    game, start = session.game, session.position
    fresh = bool(game.layout.stock(start))
    if game.layout.has_waste:
        fresh &= all(entry.move != REDEAL for entry in session.history[: session.cursor])
    level, seen = progress(game, start), {model.exact_key(start)}
    frontier = deque([(start, list[Move]())])
    to_deal: list[Move] = []
    for searched in range(FAR):
        if not frontier or (to_deal and searched >= NEAR):
            break
        here, path = frontier.popleft()
        for move in sorted(game.moves(here), key=lambda move: -appeal(game, here, move)):
            if move == DEAL and fresh:
                to_deal = to_deal or [*path, move]
            elif not (move.target and game.takes_back(move)):
                after = game.apply(here, move)
                if (key := model.exact_key(after)) not in seen:
                    if progress(game, after) > level:
                        return [*path, move]
                    seen.add(key)
                    frontier.append((after, [*path, move]))
        yield
    return to_deal


def progress(game: Game, position: Position) -> tuple[int, int, int]:
    """It rises as cards leave the stock or the reserves, turn up, go home or join in suit."""
    layout = game.layout
    piles = position[: game.tableau.count]
    undealt = len(layout.stock(position)) + len(layout.waste(position))
    waiting = sum(len(position[i]) for i in layout.reserves)
    hidden = sum(card >= DOWN for pile in piles for card in pile) if game.hides_cards else 0
    joined = 0
    if game.tableau.lifts is Lifts.SUIT_RUN:
        joined = sum(under == card + 4 < DOWN for pile in piles for under, card in pairwise(pile))
    return -undealt, layout.home(position) - hidden - waiting, joined
