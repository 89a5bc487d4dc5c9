"""The words of a fair hint: its plan's goal, what its move does for that, and the rule behind it.

They are read from the line's effects on the seen position, whichever player found the line. So they
are true of it, and can name only cards that have been seen.
"""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.position import Position
from ....messages import language
from ....rules import Game
from ....text.wording import describe
from ..sentence import Reason
from ..trace import MoveTrace
from .goals import FairPlan, first_plan
from .moves import move_reasons
from .stock import stock_reasons
from .twins import which_twin

__all__ = ["FairPlan", "fair_reasons", "plan_along"]

_READ = 60
"""How many moves of a line are read."""
_ROOM = 135, 175
"""Characters for the move and its reasons, in English and in a translation."""


def plan_along(game: Game, seen: Position, line: Sequence[Move]) -> FairPlan:
    """The first plan of any legal line."""
    return first_plan(_traced(game, seen, line))


def fair_reasons(
    game: Game, seen: Position, line: Sequence[Move], length: int = 0, last: Move | None = None
) -> list[Reason]:
    """The sentences for the first move of any legal line, as many as there is room for.

    `length` is how many of its moves reach the goal, by default all. `last` is the move before.
    """
    trace = _traced(game, seen, line)
    end = min(length or len(line), len(trace.steps)) - 1
    room = _ROOM[language() != "en"] - len(describe(game, seen, line[0], lit=True).shown) - 1
    found = (move_reasons if trace.steps[0].cards else stock_reasons)(trace, end, last, room)
    reasons, cut = list[Reason](), False
    said = [*filter(None, found)]
    for reason in filter(None, [*said, which_twin(trace, said)]):
        if reasons and len(reason.text) > room:
            # These kinds stand alone, but any other sentence may lean on the one before it.
            cut = True
        elif reason.kind in ("lesson", "which") or not cut:
            reasons.append(reason)
            room -= len(reason.text) + 1
    return reasons


def _traced(game: Game, seen: Position, line: Sequence[Move]) -> MoveTrace:
    return MoveTrace(game, seen, line[:_READ], proven=False, fair=True)
