"""Simulated players, whose results grade a deal. They err a little, and never undo."""

from abc import ABC, abstractmethod
from functools import cache
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from fanfare.coach.natural import move_score
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.rules.relations import relations
from fanfare.solver.heuristics import weights_for
from fanfare.solver.models import Key, Model, model_for
from fanfare.solver.space import AT_ONCE


class Skill(NamedTuple):
    """How well the player plays, and how often."""

    lookahead: int = 10
    """Positions that it expands before it moves. With 0 it makes the most natural move."""
    noise: int = 30
    """How far it may misjudge one, in the units of the solver's costs or the move scores."""
    tries: int = 12
    """At each deal."""
    credit: int = 0
    """What a lost try that left almost no card is worth, in hundredths of a win."""


_MOST_STALLS = 12
"""Lookaheads in a row that may find nothing better before it gives up."""
_MOST_MOVES, _POINTLESS = 5, -75
"""A natural player gives up after this many moves for each card, and makes none that scores so."""


class Reached(NamedTuple):
    """A position that the lookahead reached."""

    estimate: float
    """Its cost, with the noise."""
    cost: float
    key: Key
    queue: int | None
    """The search's queue, which here changes only with the stock. The start's is not known."""


class SimulatedPlayer(ABC):
    def __init__(self, game: Game, start: Position, skill: Skill, random: Random) -> None:
        self.game, self.start, self.skill, self.random = game, start, skill, random

    @abstractmethod
    def result(self) -> float:
        """Of one try from the deal: 1 for a win, and otherwise less."""

    def wins(self) -> bool:
        return self.result() == 1


def player_for(game: Game, start: Position, skill: Skill, random: Random) -> SimulatedPlayer:
    # The solver's costs can't judge where to place a card.
    looks_ahead = skill.lookahead and not relations(game).stock_is_placed
    return (LookaheadPlayer if looks_ahead else NaturalPlayer)(game, start, skill, random)


class LookaheadPlayer(SimulatedPlayer):
    """Plays a deal by the solver's costs, and so knows the cards that lie face down."""

    def __init__(self, game: Game, start: Position, skill: Skill, random: Random) -> None:
        super().__init__(game, start, skill, random)
        self.weights = weights_for(game)[0]._replace(stages=0)
        self.model = model_for(game, start, self.weights._replace(pile_novelty=0, shape_novelty=0))

    def result(self) -> float:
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


class NaturalPlayer(SimulatedPlayer):
    """Makes the most natural move that leads somewhere new, and so sees only face-up cards."""

    def __init__(self, game: Game, start: Position, skill: Skill, random: Random) -> None:
        super().__init__(game, start, skill, random)
        self.scored = cache(self._scored_moves)
        """Its tries have many positions in common."""

    def _scored_moves(self, position: Position) -> list[tuple[Move, float]]:
        game = self.game
        scores = ((move, move_score(game, position, move)) for move in game.moves(position))
        return [each for each in scores if each[1] > _POINTLESS]

    def result(self) -> float:
        game, position, visited = self.game, self.start, {self.start}
        noise, random = self.skill.noise, self.random.random
        for _ in range(_MOST_MOVES * len(game.deck)):
            ranked = sorted(self.scored(position), key=lambda each: -each[1] - random() * noise)
            afters = (game.apply(position, move) for move, _ in ranked)
            if not (after := next((each for each in afters if each not in visited), None)):
                break
            visited.add(position := after)
        if game.won(position):
            return 1
        return self.skill.credit / 100 * max(1 - self._left(position) / self._left(self.start), 0)

    def _left(self, position: Position) -> int:
        """How many cards the win still needs gone."""
        layout = self.game.layout
        if relations(self.game).clears:
            return layout.in_tableau(position)
        return len(self.game.deck) - layout.home(position)
