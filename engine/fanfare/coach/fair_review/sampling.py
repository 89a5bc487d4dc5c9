"""Solves samples of the unseen cards along a line of play.

Whatever comes before a winnable position is winnable, and whatever follows a lost one is lost. So
two numbers hold all of a sample's verdicts in a stretch, and one search often finds them.
"""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from random import Random

from ...core.cards import DOWN, UNKNOWN
from ...core.position import Position
from ...core.work import Work
from ...play.session import Session
from ...rules import Game
from ...rules.effects import Effects
from ...rules.unknown import hides_anything, unseen_cards
from ...solver import Verdict
from ...solver.models import model_for
from ..samples import sample
from .searches import Searches
from .significance import Counts
from .stretches import Stretch, is_blind, is_harmless

_A_KEY = 0.1
"""The work of comparing two positions' keys."""


@dataclass
class Bounds:
    """What is proven of one sample in one stretch."""

    good: int
    """The last step that is proven winnable, or -1."""
    bad: int
    """The first that is proven lost, or one past the end."""

    def at(self, step: int) -> Verdict:
        return "winnable" if step <= self.good else "lost" if step >= self.bad else "unknown"


class SampledStretch:
    """A stretch with its samples. Sample n is as like the last stretch's sample n as it can be."""

    def __init__(self, game: Game, stretch: Stretch, before: "SampledStretch | None") -> None:
        self.game, self.before = game, before
        self.first, self.seen, self.moves = stretch.first, stretch.seen, stretch.moves
        self.ends_in_luck = stretch.ends_in_luck
        self.end = len(self.moves)
        self.bounds: list[Bounds] = []
        """Of each sample that has been solved, by number."""
        self.harmless = [is_harmless(self.effects(step)) for step in range(self.end)]
        self._starts: dict[int, Position] = {}

    def effects(self, step: int) -> Effects:
        return Effects(self.game, self.seen[step], self.moves[step])

    def verdicts(self, step: int, samples: int | None = None) -> list[Verdict]:
        return [each.at(step) for each in self.bounds[:samples]]

    def counts(self, step: int) -> Counts:
        return Counts.of(self.verdicts(step))

    def drops(self) -> Counter[int]:
        """For each step, how many samples its move is proven to lose."""
        return Counter(
            each.good for each in self.bounds if 0 <= each.good == each.bad - 1 < self.end
        )

    def positions(self, number: int) -> Work[list[Position]]:
        """One sample at each step."""
        if number and not hides_anything(self.game, self.seen[0]):
            number = 0
        behind, stretch = [], self
        while number not in stretch._starts:
            behind.append(stretch)
            if not stretch.before:
                break
            stretch = stretch.before
        for each in reversed(behind):
            earlier = each.before._along(number)[-1] if each.before else None
            each._starts[number] = _sample_like(self.game, each.seen[0], number, earlier)
            yield
        return self._along(number)

    def _along(self, number: int) -> list[Position]:
        return list(accumulate(self.moves, self.game.apply, initial=self._starts[number]))

    def add_sample(self, searches: Searches) -> Work[None]:
        """Solve the next sample at the end. If it is lost there, bisect for the losing move."""
        positions = yield from self.positions(len(self.bounds))
        bounds = Bounds(-1, self.end + 1)
        if (yield from self._probe(searches, positions, bounds, self.end)) == "lost":
            # The move that lost other samples is the likeliest to have lost this one.
            likely = [0, *(s + side for s, _ in self.drops().most_common(1) for side in (0, 1))]
            while between := range(bounds.good + 1, bounds.bad):
                step = next((s for s in likely if s in between), between[len(between) // 2])
                if (yield from self._probe(searches, positions, bounds, step)) == "unknown":
                    break
        self.bounds.append(bounds)

    def settle(self, searches: Searches, step: int, samples: int) -> Work[list[Verdict]]:
        """The verdicts of the first samples at a step, each searched there if it is not implied."""
        while len(self.bounds) < samples:
            yield from self.add_sample(searches)
        for number, bounds in enumerate(self.bounds[:samples]):
            if bounds.at(step) == "unknown":
                yield from self._probe(searches, (yield from self.positions(number)), bounds, step)
        return self.verdicts(step, samples)

    def _probe(
        self, searches: Searches, positions: list[Position], bounds: Bounds, step: int
    ) -> Work[Verdict]:
        """Search one step, and carry the verdict over the neighbouring moves that cost nothing."""
        verdict = yield from searches.decide(positions[step])
        model = cache(lambda: model_for(self.game, positions[0]))

        def costs_nothing(at: int) -> bool:
            if self.harmless[at] or self.moves[at].target:
                return self.harmless[at]
            # Going round a stock that comes round again is the common case of equal keys.
            searches.work += _A_KEY
            return model().key(positions[at]) == model().key(positions[at + 1])

        if verdict == "winnable":
            bounds.good = step
            while bounds.good + 1 < bounds.bad and costs_nothing(bounds.good):
                bounds.good += 1
                yield
        elif verdict == "lost":
            bounds.bad = step
            while bounds.good + 1 < bounds.bad and costs_nothing(bounds.bad - 1):
                bounds.bad -= 1
                yield
        return verdict

    def waits(self, step: int) -> Work[bool]:
        """Whether a move puts the choice off, going by one sample. It proves nothing."""
        positions = yield from self.positions(0)
        return not is_blind(self.effects(step)) and same_key(self.game, *positions[step : step + 2])


def same_key(game: Game, before: Position, after: Position) -> bool:
    """Whether the solver takes two positions for one, so that both can be won or neither."""
    model = model_for(game, before)
    return model.key(before) == model.key(after)


def _sample_like(game: Game, seen: Position, number: int, earlier: Position | None) -> Position:
    """A sample that leaves each unseen card where an earlier one had it, if that is still possible.

    No spot is favoured, so it is as even a draw as the earlier one. Consecutive stretches then
    differ by the new card and little else, which takes much of the noise out of a comparison.
    """
    fresh, chance = sample(game, seen, number), Random(-1 - number)
    piles = game.layout.piles(seen)
    spots = [(i, at) for i, pile in enumerate(piles) for at, c in enumerate(pile) if c == UNKNOWN]
    if not earlier or not spots:
        return fresh
    spots.sort(key=lambda _: chance.random())
    left, position, open_spots = list(unseen_cards(game, seen)), list(map(bytearray, fresh)), []
    for i, at in spots:
        if at < len(earlier[i]) and (card := earlier[i][at] & ~DOWN) in left:
            left.remove(card)
            position[i][at] = card | fresh[i][at] & DOWN
        else:
            open_spots.append((i, at))
    left.sort(key=lambda _: chance.random())
    for (i, at), card in zip(open_spots, left, strict=True):
        position[i][at] = card | fresh[i][at] & DOWN
    return tuple(map(bytes, position))


class SampledLine:
    """The stretches of one line of play."""

    def __init__(self, session: Session, stretches: list[SampledStretch]) -> None:
        self.session, self.stretches = session, stretches

    def locate(self, place: int) -> tuple[SampledStretch, int] | None:
        """The stretch that has a place of the history, and the step."""
        index = bisect_right(self.stretches, place, key=lambda each: each.first) - 1
        if index < 0:
            return None
        stretch = self.stretches[index]
        return stretch, min(place - stretch.first, stretch.end)

    def choices(self, stretch: SampledStretch) -> list[int]:
        """The steps at which the player made a move that could have cost something."""
        history = self.session.history
        return [
            step
            for step in range(stretch.end)
            if not (stretch.harmless[step] or history[stretch.first + step].automatic)
        ]
