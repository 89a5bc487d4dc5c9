"""Looks for one puzzle in a deal, of a theme that the game is short of."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from fanfare.coach.mistakes import kind_of
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.library.banks import stored_solution
from fanfare.rules import Game
from fanfare.solver.solutions import positions_along, shorten

from .composing import SHORTEST, Composer
from .entries import Entry
from .proving import Verdicts
from .rating import rated
from .traps import Trap, is_endgame, walk

TO_WIN, PER_DEAL = 3000, 5000
"""Node budgets: to win a deal that has no stored solution, and to look for traps in it."""
WALKS, TRAPS, COMPOSED = 4, 6, 4
"""The most in one deal."""


def _traps(
    verdicts: Verdicts, deal: int, random: Random, is_wanted: Callable[[Position], bool]
) -> Iterator[Trap]:
    """From walks that leave a known win at random points."""
    game, start = verdicts.game, verdicts.proofs.start
    if win := stored_solution(game, deal):
        verdicts.proofs.add_win(start, win)
    elif verdicts.of(start, TO_WIN) == "winnable":
        win = verdicts.proofs.line(start)
    line, enough = positions_along(game, start, win), verdicts.spent + PER_DEAL
    points = [i for i in range(len(win)) if not is_endgame(game, line[i])]
    # Before its last deal, a game with two decks has more lines than a small search can exhaust.
    if not game.one_deck:
        points = [i for i in points if len(game.layout.stock(line[i])) <= game.tableau.count]
    met = set[Position]()
    for at in random.sample(points, min(WALKS, len(points))):
        for trap in walk(verdicts, win[:at], line[at], random, is_wanted):
            if trap and trap.position not in met:
                met.add(trap.position)
                yield trap
            if verdicts.spent > enough:
                return


def _shortened(game: Game, deal: int, trap: Trap) -> list[Move]:
    moves, start = list(trap.moves), game.deal(deal)
    finished(shorten(game, start, moves))
    return moves if positions_along(game, start, moves)[-1] == trap.position else trap.moves


def find(
    game: Game,
    deal: int,
    themes: Counter[str],
    is_wanted: Callable[[Position], bool],
    faults: Counter[str],
) -> Entry | None:
    """`themes` counts the game's puzzles so far. What is thrown out is counted in `faults`."""
    verdicts, random = Verdicts(game, game.deal(deal)), Random(deal)

    def theme(trap: Trap) -> str:
        return kind_of(game, trap.position, trap.mistake, verdicts.proofs.line(trap.position))

    named = [(theme(t), t) for t in islice(_traps(verdicts, deal, random, is_wanted), TRAPS)]
    faults["the deal has no trap"] += not named
    faults["the mistake has no name"] += sum(not kind for kind, _ in named)
    rarest_first = sorted((each for each in named if each[0]), key=lambda each: themes[each[0]])
    for kind, trap in rarest_first[:COMPOSED]:
        composer = Composer(verdicts, trap.position, trap.mistake)
        # A theme's first puzzles are as short as they can be, since they make its course.
        longer = random.choice((0, 1, 2)) * (themes[kind] > 4)
        found = composer.compose(SHORTEST + longer) or (longer and composer.compose())
        faults.update(composer.faults)
        if found:
            entry = Entry(game, deal, trap.moves, composer.solutions, found[1], found[0])
            entry = rated(replace(entry, moves=_shortened(game, deal, trap)))
            return entry if entry.themes else None
    return None
