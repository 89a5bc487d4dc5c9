"""The reasons for a fair hint: what its move does, and what the plan is after.

They are read from the plan's effects on the seen position, whichever player made the plan. So they
are true of it, and can name only cards that have been seen.
"""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.position import Position
from ....play.session import Session
from ....rules import Game
from ..sentence import Reason
from ..trace import MoveTrace
from .moves import move_reasons
from .stock import stock_reasons

__all__ = ["explained", "fair_reasons"]


def explained(session: Session, seen: Position, plan: Sequence[Move]) -> str:
    """The reasons for a hint in a game in play, as text."""
    made = reversed(session.history[: session.cursor])
    last = next((entry.move for entry in made if not entry.is_naming), None)
    dealing = session.game.layout.has_waste and last is not None and not last.target
    return " ".join(each.text for each in fair_reasons(session.game, seen, plan, dealing))


def fair_reasons(
    game: Game, seen: Position, plan: Sequence[Move], dealing: bool = False
) -> list[Reason]:
    """One or two sentences for the first move of any legal line.

    `dealing` is whether the player's last move turned the stock.
    """
    trace = MoveTrace(game, seen, plan, proven=False, fair=True)
    found = move_reasons(trace) if trace.steps[0].cards else stock_reasons(trace, dealing)
    return [reason for reason in found if reason]
