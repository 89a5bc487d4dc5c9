"""A simulated player, whose results grade a deal. It looks ahead, errs a little, never undoes."""

from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from fanfare.coach.natural import move_score
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.rules.relations import relations
from fanfare.solver.heuristics import weights_for
from fanfare.solver.models import Key, Model, model_for
from fanfare.solver.space import AT_ONCE


class Skill(NamedTuple):
    """How well the player plays, and how often."""

    lookahead: int = 10
    """Positions that it expands before it moves."""
    noise: int = 30
    """How far it may misjudge one, in the units of the solver's costs."""
    tries: int = 12
    """At each deal."""


_MOST_STALLS = 12
"""Lookaheads in a row that may find nothing better before it gives up."""


class Reached(NamedTuple):
    """A position that the lookahead reached."""

    estimate: float
    """Its cost, with the noise."""
    cost: float
    key: Key
    queue: int | None
    """The search's queue, which here changes only with the stock. The start's is not known."""


class SimulatedPlayer:
    """Plays a deal by the solver's costs, and so knows the cards that lie face down."""

    def __init__(self, game: Game, start: Position, skill: Skill, random: Random) -> None:
        self.game, self.start, self.skill, self.random = game, start, skill, random
        self.weights = weights_for(game)[0]._replace(stages=0)
        self.model = model_for(game, start, self.weights._replace(pile_novelty=0, shape_novelty=0))

    def wins(self) -> bool:
        """Whether one try from the deal is won."""
        if relations(self.game).stock_is_placed:
            return self._wins_by_move_scores()
        # Where runs can be shuffled for ever, only a novelty penalty stops that. It needs a model
        # that has met no position yet.
        if self.weights.shape_novelty:
            return self._wins_by_lookahead(model_for(self.game, self.start, self.weights))
        return self._wins_by_lookahead(self.model)

    def _wins_by_lookahead(self, model: Model) -> bool:
        here = Reached(0, 0, model.root, None)
        visited, record, stalls = {here.key}, inf, 0
        while stalls <= _MOST_STALLS and (reached := self._look_ahead(model, here, visited)):
            best = min(reached)
            # Getting nowhere, it deals.
            if best.cost >= record and (deals := [o for o in reached if o.queue != here.queue]):
                best, record = min(deals), inf
            here = best
            if model.won(here.key):
                return True
            visited.add(here.key)
            record, stalls = (here.cost, 0) if here.cost < record else (record, stalls + 1)
        return False

    def _look_ahead(self, model: Model, here: Reached, visited: set[Key]) -> list[Reached]:
        """The new positions that a short best-first search reaches, or only a win."""
        frontier, seen, reached = [here], {here.key}, []
        for _ in range(self.skill.lookahead):
            if not frontier:
                break
            parent = heappop(frontier)
            for child, cost, queue in model.children(parent.key, seen):
                if model.won(child):
                    return [Reached(-inf, -inf, child, None)]
                if child not in seen and child not in visited:
                    seen.add(child)
                    estimate = cost + self.random.random() * self.skill.noise
                    waits_in = parent.queue if queue == AT_ONCE else queue
                    reached.append(Reached(estimate, cost, child, waits_in))
                    heappush(frontier, reached[-1])
        return reached

    def _wins_by_move_scores(self) -> bool:
        """Play the most natural moves, since the solver's costs can't judge where to put a card."""
        game, position, noise = self.game, self.start, self.skill.noise
        while moves := list(game.moves(position)):
            scores = {
                m: move_score(game, position, m) + self.random.random() * noise for m in moves
            }
            position = game.apply(position, max(scores, key=scores.__getitem__))
        return game.won(position)
