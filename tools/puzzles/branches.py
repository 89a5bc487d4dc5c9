"""Finds puzzles among the side branches of a deal, where wrong moves soon run out.

That needs no solver until a position looks right, so it can go through thousands of them.
"""

from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.solver.heuristics import Weights
from fanfare.solver.models import Key

from .finder import LONGEST, NOISE, Finder

NO_COSTS = Weights(card=0, block=0, suit_block=0, gap=0, buried=0, space=0)
"""It charges for nothing."""


class Priorities(NamedTuple):
    """Which positions to go through. The cheapest is next."""

    positions: int
    weights: Weights = NO_COSTS
    depth: int = 2
    """The cost of each move from the deal."""
    moves: int = 0
    """Of each move that a position has..."""
    reversible: int = 0
    """...and more if it can be taken back."""
    dead_end_bonus: int = 0
    """What is taken off for each move of the position before that ran out."""
    novelty: int = 0
    """The cost of each position met already that has the same cards home and the same cost."""
    dead_end: int = 12
    """A move runs out if no more positions than this follow it."""


class BranchFinder(Finder):
    def __init__(self, game: Game, deal: int, priorities: Priorities) -> None:
        super().__init__(game, deal, priorities.weights)
        self.priorities = priorities
        self.parents = {self.model.root: self.model.root}
        self.places = {self.model.root: (self.start, list[Move]())}
        self.runs_out: dict[Key, bool] = {}

    def _runs_out(self, start: Key) -> bool:
        seen, frontier = {start}, [start]
        while frontier:
            key = frontier.pop()
            known = self.runs_out.get(key)
            if known is False or len(seen) > self.priorities.dead_end or self.model.won(key):
                self.runs_out[start] = False
                return False
            if not known:
                frontier += [child for child in self.following[key] if child not in seen]
                seen.update(self.following[key])
        self.runs_out.update(dict.fromkeys(seen, True))
        return True

    def _place(self, key: Key) -> tuple[Position, list[Move]]:
        if key not in self.places:
            position, moves = self._place(self.parents[key])
            [move] = self.model.route(position, key)
            self.places[key] = self.game.apply(position, move), [*moves, move]
        return self.places[key]

    def run(self) -> list[list[Move]]:
        priorities, following = self.priorities, self.following
        heap, met = [(0.0, 0, self.model.root)], Counter[tuple[int, int]]()
        for _ in range(priorities.positions):
            if self.done or not heap:
                break
            _, depth, key = heappop(heap)
            children = following[key]
            alive = [child for child in children if not self._runs_out(child)]
            dead = len(children) - len(alive)
            # Two that are a move apart may be one card on either of two parents.
            if dead >= 2 and (
                len(alive) == 1 or (len(alive) == 2 and alive[0] in following[alive[1]])
            ):
                self.examine(*self._place(key))
            for child in alive if depth < LONGEST else ():
                if child not in self.parents:
                    self.parents[child] = key
                    met[sort := children[child]] += 1
                    price = sort[0] + priorities.novelty * met[sort] + NOISE * self.random.random()
                    price += priorities.depth * depth - priorities.dead_end_bonus * dead
                    price += priorities.moves * len(following[child])
                    price += (
                        priorities.reversible
                        and priorities.reversible * self.reversible_moves(child)
                    )
                    heappush(heap, (price, depth + 1, child))
        return self.found
