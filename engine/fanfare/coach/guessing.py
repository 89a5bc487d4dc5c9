"""The plan to suggest when nothing is proven: the shortest way to some progress.

After a plan's first move, the rest of it is found again unless another is as short, so guesses
arrive. Each arrival beats the game's best `progress` so far, or deals, so guesses come to an end.
A plan stops at the first card that it turns up, and so reads none that the player has not seen.
"""

from collections import deque
from itertools import pairwise

from ..core.cards import DOWN
from ..core.moves import DEAL, Move
from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..rules import Game, Lifts
from ..solver.models import Model
from .dead_ends import has_seen_stock
from .natural import appeal

NEAR = 40
"""How many positions are searched for progress before settling for a deal."""
FAR = 400
"""The same, where there is no deal to fall back on."""


def plan(session: Session, model: Model) -> Work[list[Move]]:
    """The fewest moves to some progress, or else to a deal. Empty if neither is in sight."""
    game, start = session.game, session.position
    # Turning a stock that has been seen through is no progress, and is searched like any move.
    seen_through = has_seen_stock(session)
    to_deal = [] if seen_through else _to_deal(game, start)
    level, met = (yield from _best_so_far(session)), {model.exact_key(start)}
    frontier = deque([(start, list[Move]())])
    for _ in range(NEAR if to_deal else FAR):
        if not frontier:
            break
        here, path = frontier.popleft()
        for move in sorted(game.moves(here), key=lambda move: -appeal(game, here, move)):
            if (move == DEAL and not seen_through) or (move.target and game.takes_back(move)):
                continue
            after = game.apply(here, move)
            if (key := model.exact_key(after)) not in met:
                if progress(game, after) > level:
                    return [*path, move]
                met.add(key)
                frontier.append((after, [*path, move]))
        yield
    return to_deal


def progress(game: Game, position: Position) -> tuple[int, int, int]:
    """It rises as cards leave the stock or the reserves, turn up, go home or join in suit."""
    layout = game.layout
    piles = position[: game.tableau.count]
    undealt = len(layout.stock(position)) + len(layout.waste(position))
    waiting = sum(len(position[i]) for i in layout.reserves)
    hidden = sum(card >= DOWN for card in b"".join(piles)) if game.hides_cards else 0
    joined = 0
    if game.tableau.lifts is Lifts.SUIT_RUN:
        joined = sum(under == card + 4 < DOWN for pile in piles for under, card in pairwise(pile))
    return -undealt, layout.home(position) - hidden - waiting, joined


def _best_so_far(session: Session) -> Work[tuple[int, int, int]]:
    """Mending a run that was split on purpose is no progress."""
    best = progress(session.game, session.position)
    for count in reversed(range(session.cursor)):
        earlier = progress(session.game, session.position_after(count))
        if earlier[:2] != best[:2]:
            break
        best = max(best, earlier)
        if not count % 16:
            yield
    return best


def _to_deal(game: Game, position: Position) -> list[Move]:
    """A deal, after filling any spaces that forbid it. Empty if there is none to be had."""
    moves: list[Move] = []
    index = game.layout.index
    while game.refusal(position, DEAL):
        spaces = [i for i in game.layout.tableau if not position[i]]
        fills = game.moves(position, spaces[:1]) if spaces and game.layout.stock(position) else ()
        spared = [move for move in fills if move.cards < len(position[index[move.source]])]
        if not spared or all(action.move != DEAL for action in game.actions):
            return []
        # If a run has to be split, it loses as little as can be.
        moves.append(max(spared, key=lambda move: appeal(game, position, move) - 2 * move.cards))
        position = game.apply(position, moves[-1])
    return [*moves, DEAL]
