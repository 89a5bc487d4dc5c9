"""What piles and buttons show besides their cards: a base rank, redeals left, a run's length."""

from itertools import takewhile

from ..core.cards import INDICES
from ..core.moves import REDEAL, Move
from ..core.position import Position
from ..messages import say
from ..play.session import Session
from ..rules import Game, Role
from ..rules.relations import relations
from .facts import action_pile
from .protocol.table import Marks

SHORTEST_RUN = 3
"""The fewest cards in a row that are counted on the table."""


def marks(session: Session, legal: list[Move]) -> dict[str, Marks]:
    game, layout, position = session.game, session.game.layout, session.position
    found = _of_redeals(game, position, legal)
    homes = [layout.names[i] for i in layout.foundations]
    if game.ranking.base_is_dealt:
        base = say(INDICES[layout.order(position).base])
        found |= {name: {"outline": base} for name in homes}
    if (run := run_length(session, session.cursor)) >= SHORTEST_RUN:
        found[homes[0]] = {"tally": f"×{run}"}
    return found


def run_length(session: Session, moves: int) -> int:
    """Count the cards played in a row since the last deal, after that many moves.

    It is 0 in a game that has no such runs, or no stock to break them.
    """
    if not relations(session.game).plays_runs or not session.game.stock:
        return 0
    played = (entry.move for entry in reversed(session.history[:moves]) if not entry.is_naming)
    return len(list(takewhile(lambda move: move.target, played)))


def _of_redeals(game: Game, position: Position, legal: list[Move]) -> dict[str, Marks]:
    """The count of redeals where they are made, and what a stock's own button does now."""
    redeal = next((action for action in game.actions if action.move == REDEAL), None)
    if not redeal:
        return {}
    found: dict[str, Marks] = {}
    control, left = action_pile(game, redeal), relations(game).redeals_left(position)
    counter = Role.STOCK.value if redeal.on_stock else control
    if left is not None:
        exhausted = not left and not game.layout.stock(position)
        found[counter] = {"tally": str(left), "exhausted": exhausted}
    if control != counter and not game.layout.stock(position):
        found[control] = {"word": say(redeal.title)} if REDEAL in legal else {"exhausted": True}
    return found
