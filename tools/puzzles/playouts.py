"""Finds puzzles by random playouts that backtrack from each loss.

It plays on until it has lost, goes back to its last winnable position, and tries something else.
It puts off the moves that have lost before, so it uses up the harmless ones, and arrives where
nearly everything loses.
"""

from bisect import bisect_left

from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.solver.models import Key

from .finder import FEWEST_CHOICES, LONGEST, NOISE, Finder

STRIDE = 7
"""Moves that it makes before it asks whether it has lost."""
REVERSIBLE, REVERSIBLE_AFTER, DEALING = 100, 35, 10
"""What it charges for a move that can be taken back, for each such move after it, and to deal."""
COST_WEIGHT = 0.05
"""How much it heeds the solver's cost of a position."""


class PlayoutFinder(Finder):
    def __init__(self, game: Game, deal: int, keeps: int = 0) -> None:
        """It never deals the last `keeps` cards. Otherwise few puzzles would have a stock."""
        super().__init__(game, deal)
        self.keeps = keeps
        self.path, self.moves = [self.start], list[Move]()
        self.visited = {self.model.root}
        self.examined: set[Key] = set()
        self.lost_before: set[object] = set()

    def _signature(self, position: Position, move: Move) -> object:
        """What stays the same about a move while others are made."""
        if not move.target:
            return len(self.game.layout.stock(position))
        return self.game.card_moved(position, move), move.goes_home

    def _step(self) -> bool:
        """Whether it found a move to make."""
        position = self.path[-1]
        if self.is_endgame(position) or len(self.moves) >= LONGEST:
            return False
        here, ranked = self.model.key(position), []
        for key, (cost, _) in self.following[here].items():
            if key not in self.visited:
                [move] = self.model.route(position, key)
                if not move.target and 0 < len(self.game.layout.stock(position)) <= self.keeps:
                    continue
                price = COST_WEIGHT * cost + NOISE * self.random.random()
                price += DEALING * (not move.target) + REVERSIBLE * (here in self.following[key])
                price += REVERSIBLE_AFTER * self.reversible_moves(key)
                has_lost = self._signature(position, move) in self.lost_before
                ranked.append((has_lost, price, key, move))
        if ranked:
            *_, key, move = min(ranked)
            self.visited.add(key)
            self.moves.append(move)
            self.path.append(self.game.apply(position, move))
        return bool(ranked)

    def _go_back(self, safe: int) -> None:
        """To the last winnable position, which is no earlier than that many moves in."""
        path = self.path
        lost = bisect_left(
            path, True, safe + 1, len(self.moves), key=lambda at: self.verdict(at) != "winnable"
        )
        self.lost_before.add(self._signature(path[lost - 1], self.moves[lost - 1]))
        self.visited -= set(map(self.model.key, path[lost + 1 :]))
        del self.moves[lost - 1 :], path[lost:]

    def _look_around(self, at: int) -> None:
        """At a position of the path, and at those one move off it."""
        position, moves = self.path[at], self.moves[:at]
        here = self.model.key(position)
        for key in (here, *self.following[here]):
            if self.done or key in self.examined or len(self.following[key]) < FEWEST_CHOICES:
                continue
            self.examined.add(key)
            if self.reversible_moves(key) < 2:
                aside = self.model.route(position, key) if key != here else []
                there = self.game.apply(position, aside[0]) if aside else position
                self.examine(there, moves + aside)

    def run(self) -> list[list[Move]]:
        if self.verdict(self.start) != "winnable":
            return []
        while not self.done:
            safe = len(self.moves)
            if not sum(self._step() for _ in range(STRIDE)):
                if not safe or safe >= LONGEST or self.is_endgame(self.path[-1]):
                    break
                del self.moves[-1], self.path[-1]
            elif self.verdict(self.path[-1]) != "winnable":
                self._go_back(safe)
                self._look_around(len(self.moves))
            elif self.keeps:
                self._look_around(len(self.moves))
        return self.found
