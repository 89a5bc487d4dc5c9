"""Why a position is lost: the smallest knot that a proof shows, in words and in cards."""

from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from . import knots, redeals, shortlists, surveys
from .loss import Loss
from .ways import Ways

__all__ = ["Loss", "why_lost"]

POSITIONS = 100_000
"""How many the searches for one explanation may meet."""


def why_lost(game: Game, position: Position) -> Work[Loss | None]:
    """For a position that is proven lost. None if there is only that every line was tried.

    What it says holds in every line of play, whatever the face-down cards are.
    """
    if not game.one_deck:
        return None
    ways = Ways(game, position)
    if redeals.holds(game):
        return (yield from redeals.explain(ways, POSITIONS))
    if knots.holds(game) and (found := (yield from knots.explain(ways))):
        return found
    budget = surveys.Budget(POSITIONS)
    for survey in surveys.ladder(game, position):
        in_place = set()
        for tried, key in enumerate((yield from budget.exhaust(survey.space))):
            in_place.add(survey.in_place(key))
            if tried % 200 == 199:
                yield
        if in_place and (found := (yield from shortlists.explain(ways, in_place))):
            return found
    return None
