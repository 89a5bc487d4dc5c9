"""Two searches that every fair player shares: for a win once every card is known, and for any way
to go on where the player sees none."""

from collections import deque

from ...core.moves import DEAL, Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import finish
from ...rules import Game
from ...rules.effects import Effects
from ...rules.relations import relations
from ...rules.unknown import hides_anything, shows_unseen
from ...solver import Portfolio, Result
from .covered import left_unnamed

SOLVER_BUDGET = 150
"""Steps of the solver, each a fixed number of positions. The clock decides nothing."""
WAY_ON_BUDGET = 1000
"""Moves tried."""


def solved(game: Game, seen: Position) -> Work[Result]:
    """What a small search makes of a position, if no card is unseen and no shuffle is left."""
    if hides_anything(game, seen):
        return Result("unknown", [])
    if moves := finish(game, seen):
        return Result("winnable", moves)
    search = Portfolio(game, seen)
    for _ in zip(range(SOLVER_BUDGET), search.work(), strict=False):
        yield
    yield from search.release()
    return search.result()


def any_way_on(game: Game, seen: Position) -> Work[list[Move]]:
    """The fewest moves that show an unseen card, shuffle or win, by a breadth-first search.

    If the budget runs out first, a deal of known cards is worth a try, unless they come round again
    for ever.
    """
    cards, size = relations(game), len(game.layout.tableau)
    met, frontier, budget = {seen}, deque([(seen, list[Move]())]), WAY_ON_BUDGET
    while frontier:
        if budget <= 0:
            return [] if cards.stock_cycles or game.refusal(seen, DEAL) else [DEAL]
        position, line = frontier.popleft()
        for move in game.moves(position):
            budget -= 1
            did = Effects(game, position, move)
            after = left_unnamed(game, did.after)
            if did.shuffles or shows_unseen(after) or game.won(after):
                return [*line, move]
            state = after if cards.overlaps else (*sorted(after[:size]), *after[size:])
            if state not in met:
                met.add(state)
                frontier.append((after, [*line, move]))
        yield
    return []
