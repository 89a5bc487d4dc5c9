"""The moves and the turns of a card that the first samples point at, each to be tested on more."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple, TypeAlias

from ...core.moves import Move
from ...core.work import Work
from . import alternatives
from .sampling import SampledLine, SampledStretch
from .searches import Searches
from .significance import Comparison

SIZES = (4, 8, 12, 20, 40, 80, 160)
"""The numbers of samples that a stretch is taken to, in turn."""
LOOKS = SIZES[3:]
"""Those at which a claim is tested."""
_A_POSITION = 2000
"""The work that all the samples of one position may take, if there are more than 40."""

FindingKind: TypeAlias = Literal["mistake", "doubt", "badLuck", "goodLuck"]


class Finding(NamedTuple):
    """A place in a line that is worth a look: before a choice, or once a new card has shown."""

    at: int
    kind: FindingKind
    comparison: Comparison | None
    """None for a doubt, which is the fair player's opinion and no measurement."""
    better: list[Move]


def most_samples(searches: Searches) -> int:
    """How far a claim is taken. Quick searches afford more samples, and find smaller effects."""
    return max(size for size in LOOKS if size <= max(_A_POSITION / (searches.mean_work or 1), 40))


class Suspect(ABC):
    def __init__(self, line: SampledLine, stretch: SampledStretch, tests: int) -> None:
        """`tests` is how many claims of this kind the review could make."""
        self.line, self.stretch, self.tests = line, stretch, tests * len(LOOKS)
        self.closed = False
        self._tested = 0

    @abstractmethod
    def so_far(self) -> Comparison:
        """The evidence of the samples that are solved already."""

    @abstractmethod
    def _test(self, searches: Searches, samples: int) -> Work[Finding | None]:
        """Gather the evidence of that many samples. It may close the case."""

    def promise(self, most: int) -> float:
        """How much it is likely to matter, going by few samples. 0 if `most` would not show it."""
        if self.closed or self._tested >= most or not (evidence := self.so_far()).samples:
            return 0
        net = evidence.gains - evidence.against
        worthwhile = net >= 2 and evidence.may_hold(most, self.tests)
        return net / (evidence.samples + SIZES[0]) if worthwhile else 0

    def examine(self, searches: Searches) -> Work[Finding | None]:
        """Take it to the next number of samples."""
        have = self.so_far().samples
        untested = have in LOOKS and have > self._tested
        self._tested = have if untested else next(size for size in SIZES if size > have)
        found = yield from self._test(searches, self._tested)
        holds = found and found.comparison and found.comparison.holds(self.tests)
        self.closed |= bool(holds)
        return found if holds else None


class Choice(Suspect):
    """A move that lost some samples."""

    def __init__(self, line: SampledLine, stretch: SampledStretch, step: int, tests: int) -> None:
        super().__init__(line, stretch, tests * alternatives.MOST)
        self.step = step
        self.sound: bool | None = None
        """Whether the fair player approves of it, once that has been asked."""
        self._better: list[Move] = []

    def promise(self, most: int) -> float:
        """A choice is taken further than luck, and sooner, since the player can learn from it."""
        return 2 * super().promise(max(most, LOOKS[2]))

    def so_far(self) -> Comparison:
        """The position before the move stands in for the best alternative."""
        return Comparison(*map(self.stretch.verdicts, (self.step, self.step + 1)))

    def _test(self, searches: Searches, samples: int) -> Work[Finding | None]:
        stretch, step = self.stretch, self.step
        if self.sound is None:
            self.sound = yield from alternatives.is_sound(searches, self.line, stretch, step)
        if self.sound:
            self.closed = True
            return None
        played = yield from stretch.settle(searches, step + 1, samples)
        if samples not in LOOKS or not self.so_far().holds(self.tests):
            return None
        if not self._better:
            self._better = yield from alternatives.best_alternative(searches, stretch, step)
        verdicts, better = [], self._better
        for number in range(samples if better else 0):
            verdicts.append(
                (yield from alternatives.after_line(searches, stretch, step, better, number))
            )
        comparison = Comparison(verdicts, played)
        self.closed = not (better and comparison.may_hold(LOOKS[-1], self.tests))
        return None if self.closed else Finding(stretch.first + step, "mistake", comparison, better)


class Turn(Suspect):
    """The new card that starts a stretch: the odds once it shows, against those just before."""

    def __init__(self, line: SampledLine, stretch: SampledStretch, tests: int) -> None:
        assert stretch.before
        super().__init__(line, stretch, 2 * tests)  # It can help or hurt.
        self.before = stretch.before

    def _hurts(self, samples: int) -> Comparison:
        before = self.before
        return Comparison(before.verdicts(before.end, samples), self.stretch.verdicts(0, samples))

    def so_far(self) -> Comparison:
        hurts = self._hurts(min(len(self.before.bounds), len(self.stretch.bounds)))
        return max(hurts, hurts.reversed, key=lambda each: each.gains)

    def _test(self, searches: Searches, samples: int) -> Work[Finding | None]:
        yield from self.before.settle(searches, self.before.end, samples)
        yield from self.stretch.settle(searches, 0, samples)
        if samples not in LOOKS:
            return None
        hurts, at = self._hurts(samples), self.stretch.first
        if hurts.gains >= hurts.reversed.gains:
            return Finding(at, "badLuck", hurts, [])
        return Finding(at, "goodLuck", hurts.reversed, [])
