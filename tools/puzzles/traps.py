"""Finds traps: positions that can be won, in which a natural move soon proves to lose.

It plays a deal as a decent player might, with some noise, and takes back each move that is not
proven to keep the win. So the positions are like those of real games.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from fanfare.coach.alike import alike_moves
from fanfare.coach.natural import move_score
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.play.autoplay import safe_move
from fanfare.rules import Game
from fanfare.rules.relations import relations

from .proving import Verdicts

SHALLOW = 200
"""Positions within which a tempting move has to prove lost, for a person to see why."""
TEMPTING = 3
"""How many of the most natural moves count as tempting."""
FEWEST_CHOICES = 3
NOISE = 25
"""The most that chance adds to a move's score."""
WALK = 45
"""The most moves in one walk."""


class Trap(NamedTuple):
    moves: list[Move]
    """From the deal."""
    position: Position
    mistake: Move


def cards_left(game: Game, position: Position) -> int:
    if relations(game).clears:
        return 2 * game.layout.in_tableau(position)
    return len(game.deck) - game.layout.home(position)


def is_endgame(game: Game, position: Position) -> bool:
    return cards_left(game, position) < 20


def walk(
    verdicts: Verdicts,
    moves: list[Move],
    position: Position,
    random: Random,
    is_wanted: Callable[[Position], bool],
) -> Iterator[Trap | None]:
    """Play on from a proven position. Yields after each move, with the trap there if it has one."""
    game, moves, visited = verdicts.game, list(moves), {verdicts.model.exact_key(position)}
    for _ in range(WALK):
        if is_endgame(game, position):
            return
        trap, chosen = None, safe_move(game, position)
        if not chosen or verdicts.of(game.apply(position, chosen), SHALLOW) != "winnable":
            firsts = [group[0] for group in alike_moves(verdicts.model, position)]
            scores = {move: move_score(game, position, move) for move in firsts}
            tempting = sorted(firsts, key=lambda move: -scores[move])[:TEMPTING]
            may_be_trap = not chosen and len(firsts) >= FEWEST_CHOICES and is_wanted(position)
            chosen = None
            for move in sorted(firsts, key=lambda m: -scores[m] - NOISE * random.random())[:5]:
                after = game.apply(position, move)
                if verdicts.model.exact_key(after) in visited:
                    continue
                verdict = verdicts.of(after, SHALLOW)
                if verdict == "winnable":
                    chosen = move
                    break
                if verdict == "lost" and may_be_trap and move in tempting and not trap:
                    trap = Trap(list(moves), position, move)
        yield trap
        if not (chosen := chosen or verdicts.proofs.best_move(position)):
            return
        moves.append(chosen)
        position = game.apply(position, chosen)
        visited.add(verdicts.model.exact_key(position))
