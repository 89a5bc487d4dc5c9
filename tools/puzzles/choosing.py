"""Picks the best candidates, one to a deal, with answers of many sorts."""

from collections import Counter
from collections.abc import Iterator, Mapping

from fanfare.core.moves import Move
from fanfare.core.work import finished
from fanfare.rules import Game
from fanfare.solver.solutions import shorten

from .rating import Rated, rate

SIZE = 110
REPEAT_PENALTY = 0.25
"""What a candidate's merit loses for each puzzle that has the same sort of answer."""


def merit(puzzle: Rated) -> float:
    """More choices are better, and so is a table with more on it."""
    game = puzzle.game
    left = len(game.deck) - game.layout.home(puzzle.position)
    score = 2 * min(len(puzzle.by_score), 7) + min(left, 40) / 8
    score += 3 * bool(game.layout.stock(puzzle.position))
    return score - 8 * puzzle.losses.count(None) - 4 * puzzle.reversible


def _rated(game: Game, deal: int, lines: list[list[Move]]) -> Iterator[Rated | None]:
    for line in lines:
        moves = list(line)
        finished(shorten(game, game.deal(deal), moves))
        yield rate(game, deal, moves)


def top_up(
    game: Game, kept: list[Rated], candidates: Mapping[int, list[list[Move]]]
) -> tuple[list[Rated], Counter[str]]:
    """Up to `SIZE` puzzles with the kept ones, and how many candidates fell to each fault."""
    chosen, pool, faults = list(kept), [], Counter[str]()
    taken = {puzzle.deal for puzzle in kept}
    for deal, lines in candidates.items():
        for puzzle in _rated(game, deal, [] if deal in taken else lines):
            if not puzzle or puzzle.fault:
                faults[puzzle.fault if puzzle else "a proof takes too long"] += 1
            else:
                pool.append((merit(puzzle), puzzle))
    sorts = Counter(puzzle.sort for puzzle in kept)
    while pool and len(chosen) < SIZE:
        _, best = max(pool, key=lambda each: each[0] - REPEAT_PENALTY * sorts[each[1].sort])
        chosen.append(best)
        sorts[best.sort] += 1
        pool = [each for each in pool if each[1].deal != best.deal]
    return chosen, faults
