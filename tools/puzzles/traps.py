"""Finds traps: positions that can be won, in which a natural move soon proves to lose."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from fanfare.coach.natural import move_score, natural_moves
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.play.autoplay import safe_move
from fanfare.rules import Game
from fanfare.rules.relations import relations

from .plans import Plan
from .proving import Verdicts

TEMPTING = 3
"""How many of the most natural moves count as tempting."""
NOISE = 30
"""The most that chance adds to a move's score in a playout."""
HORIZON = 24
"""How many moves of the win a trap keeps."""


class Trap(NamedTuple):
    moves: list[Move]
    """From the deal."""
    position: Position
    mistake: Move
    win: list[Move]
    """Its first moves."""


def is_endgame(game: Game, position: Position) -> bool:
    if relations(game).clears:
        return game.layout.in_tableau(position) < 8
    return len(game.deck) - game.layout.home(position) < 20


def _is_reversible(game: Game, position: Position, move: Move) -> bool:
    if not move.target or relations(game).clears:
        return False
    after, back = game.apply(position, move), Move(move.target, move.source, move.cards)
    return not game.refusal(after, back) and game.apply(after, back) == position


class TrapFinder:
    """For one deal."""

    def __init__(self, verdicts: Verdicts, plan: Plan, random: Random) -> None:
        self.verdicts, self.game, self.plan, self.random = verdicts, verdicts.game, plan, random
        self._examined = set[Position]()

    def along_win(self, moves: list[Move], position: Position, steps: int) -> Iterator[Trap]:
        """Try the tempting moves at each of the next positions of a proven win."""
        game, verdicts = self.game, self.verdicts
        win = list(islice(verdicts.proofs.walk(position), steps + HORIZON))
        for at, planned in enumerate(win[:steps]):
            if is_endgame(game, position) or not self.plan.is_wanted(game, position):
                return
            if position not in self._examined and not safe_move(game, position):
                self._examined.add(position)
                choices = natural_moves(game, position, verdicts.model)
                for move in choices[:TEMPTING] if len(choices) >= self.plan.choices else ():
                    if not _is_reversible(game, position, move) and self._loses(position, move):
                        yield Trap(moves + win[:at], position, move, win[at : at + HORIZON])
            position = game.apply(position, planned)

    def _loses(self, position: Position, move: Move) -> bool:
        return self.verdicts.of(self.game.apply(position, move), self.plan.shallow) == "lost"

    def after_playout(self, moves: list[Move], position: Position) -> Iterator[Trap]:
        """Play on from a proven position as a person might. If that loses, go back to where."""
        game, line, made = self.game, [position], list[Move]()
        while len(made) < self.plan.playout and (move := self._natural_move(line)):
            made.append(move)
            line.append(game.apply(line[-1], move))
        if made and self._loses(line[-2], made[-1]):
            last = bisect_left(
                range(len(made) - 1), True, key=lambda i: self._loses(line[i], made[i])
            )
            is_wanted = self.plan.is_wanted(game, line[last]) and not is_endgame(game, line[last])
            if is_wanted and self.verdicts.of(line[last], 2 * self.plan.shallow) == "winnable":
                # The same mistake may still be open a little later, and nearer to its point.
                yield from self.along_win(moves + made[:last], line[last], self.plan.after)

    def _natural_move(self, line: list[Position]) -> Move | None:
        game, position = self.game, line[-1]
        after = {game.apply(position, move): move for move in game.moves(position)}
        key = self.verdicts.model.exact_key
        recent = {*map(key, line[-12:])}
        fresh = {new: move for each, move in after.items() if (new := key(each)) not in recent}
        return max(
            fresh.values(),
            key=lambda move: move_score(game, position, move) + NOISE * self.random.random(),
            default=None,
        )
