"""The player whose results grade a deal. It plans ahead, misjudges a little, and never undoes."""

from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from fanfare.coach.natural import move_score
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.solver.heuristics import weights_for
from fanfare.solver.models import Key, Model, model_for


class Skill(NamedTuple):
    foresight: int = 10
    """Positions that it looks at before it moves."""
    haze: int = 30
    """How far it may misjudge one, in the units of the solver's costs."""
    tries: int = 12
    """At each deal. They are fewer where they are slow."""


_SKILLS = {
    "ripple-fan-redeal": Skill(200, 15),
    "cruel": Skill(200, 15),
    "shamrocks": Skill(2),
    "bakers-dozen": Skill(4),
    "strategy": Skill(haze=7),
    "spider-1": Skill(4, 10),
    "spider-2": Skill(60, 10, tries=6),
    "spider-4": Skill(150, 10, tries=6),
    "freecell": Skill(40),
    "klondike-3": Skill(60),
}
"""A player tells deals apart only if it wins some and loses some, so each game has its match."""
_PATIENCE = 12
"""Plans in a row that may get nowhere before it gives up."""


class Sight(NamedTuple):
    seems: float
    cost: float
    key: Key


class Player:
    """It judges by the solver's costs, so it knows the cards that lie face down."""

    def __init__(self, game: Game, start: Position, random: Random) -> None:
        self.game, self.start, self.random = game, start, random
        self.skill = _SKILLS.get(game.id, Skill())
        self.model = model_for(game, start)

    def wins(self) -> bool:
        """One try from the deal."""
        if self.game.tableau.takes_stock:
            return self._places()
        # In Spider it would shuffle runs for ever, but for the cost of meeting a pile again.
        usual = weights_for(self.game)[0]
        return self._plans(
            model_for(self.game, self.start, usual) if usual.shape_novelty else self.model
        )

    def _plans(self, model: Model) -> bool:
        key = model.root
        visited, record, stalled = {key}, inf, 0
        while stalled <= _PATIENCE and (sights := self._look_ahead(model, key, visited)):
            best = min(sights)
            if best.cost >= record and model.stock:
                # Getting nowhere, it deals. A key ends with the stock's size.
                deals = [each for each in sights if each.key[-1] != key[-1]]
                best, record = (min(deals), inf) if deals else (best, record)
            if model.won(key := best.key):
                return True
            visited.add(key)
            record, stalled = (best.cost, 0) if best.cost < record else (record, stalled + 1)
        return False

    def _look_ahead(self, model: Model, key: Key, visited: set[Key]) -> list[Sight]:
        frontier, seen, sights = [Sight(0, 0, key)], {key}, []
        for _ in range(self.skill.foresight):
            if not frontier:
                break
            for child, cost, _ in model.children(heappop(frontier).key, seen):
                if model.won(child):
                    return [Sight(-inf, -inf, child)]
                if child not in seen and child not in visited:
                    seen.add(child)
                    sights.append(Sight(cost + self.random.random() * self.skill.haze, cost, child))
                    heappush(frontier, sights[-1])
        return sights

    def _places(self) -> bool:
        """The solver's costs can't judge where to put a card, so it goes by the natural move."""
        game, position, haze = self.game, self.start, self.skill.haze
        while moves := list(game.moves(position)):
            seems = {m: move_score(game, position, m) + self.random.random() * haze for m in moves}
            move = max(seems, key=seems.__getitem__)
            position = game.apply(position, move)
        return game.won(position)
