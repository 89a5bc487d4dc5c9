"""Looks for one puzzle in a deal, if possible of a theme that the game is short of."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from fanfare.coach.mistakes import kind_of
from fanfare.core.moves import Move
from fanfare.core.work import finished
from fanfare.library.banks import stored_solution
from fanfare.rules import Game
from fanfare.solver.solutions import positions_along, shorten

from .composing import SHORTEST, Composer
from .entries import Entry
from .plans import Plan
from .proving import Verdicts
from .rating import rated
from .traps import Trap, TrapFinder, is_endgame

TO_WIN = 3000
"""The node budget for winning a deal that has no stored solution."""
COMMON, MOST_WAITING = 0.35, 3
"""Traps of a theme that has this share of the puzzles wait for a rarer one, up to so many."""
COURSE = 4
"""A theme's first puzzles are as short as they can be, since they make its course."""


def _traps(verdicts: Verdicts, deal: int, plan: Plan, random: Random) -> Iterator[Trap]:
    game, start = verdicts.game, verdicts.proofs.start
    if not (win := stored_solution(game, deal)) and verdicts.of(start, TO_WIN) == "winnable":
        win = verdicts.latest_win
    elif win:
        verdicts.proofs.add_win(start, win)
    line, finder = positions_along(game, start, win), TrapFinder(verdicts, plan, random)
    points = [
        at
        for at, position in enumerate(line[:-1])
        if len(game.layout.stock(position) + game.layout.waste(position)) <= plan.stock
        if plan.is_wanted(game, position) and not is_endgame(game, position)
    ]
    for at in random.sample(points, min(plan.playouts, len(points))):
        yield from finder.after_playout(win[:at], line[at])
    if points and plan.probes:
        at = random.choice(points[: -plan.probes] or points[:1])
        yield from finder.along_win(win[:at], line[at], plan.probes)


def _common_last(
    verdicts: Verdicts, traps: Iterator[Trap], themes: Counter[str]
) -> Iterator[tuple[str, Trap]]:
    waiting = []
    for trap in traps:
        win = verdicts.proofs.line(trap.position)
        kind = kind_of(verdicts.game, trap.position, trap.mistake, win)
        if kind and themes[kind] <= COMMON * themes.total():
            yield kind, trap
        elif kind:
            waiting.append((kind, trap))
        if len(waiting) > MOST_WAITING:
            yield waiting.pop(0)
    yield from waiting


def _shortened(game: Game, deal: int, trap: Trap) -> list[Move]:
    moves, start = list(trap.moves), game.deal(deal)
    finished(shorten(game, start, moves))
    return moves if positions_along(game, start, moves)[-1] == trap.position else trap.moves


def find(
    game: Game, deal: int, plan: Plan, themes: Counter[str], faults: Counter[str]
) -> Entry | None:
    """`themes` counts the game's puzzles so far. What is thrown out is counted in `faults`."""
    verdicts, random = Verdicts(game, game.deal(deal)), Random(deal)
    for kind, trap in _common_last(verdicts, _traps(verdicts, deal, plan, random), themes):
        composer = Composer(verdicts, plan, trap)
        found = composer.compose(SHORTEST + random.choice((1, 2, 2, 3)) * (themes[kind] >= COURSE))
        faults.update(composer.faults)
        if found:
            entry = rated(Entry(game, deal, trap.moves, composer.solutions, found[1], found[0]))
            if entry.themes:
                return replace(entry, moves=_shortened(game, deal, trap))
    return None
