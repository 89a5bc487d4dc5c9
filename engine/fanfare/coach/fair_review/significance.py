"""Tells a difference between two sets of verdicts from the noise of sampling."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from ...solver import Verdict

FALSE_ALARMS = 0.1
"""At most this share of reviews may mark a choice by noise alone, and the same for luck."""


class Counts(NamedTuple):
    """How the samples of one position came out."""

    winnable: int
    lost: int
    unknown: int

    @staticmethod
    def of(verdicts: Sequence[Verdict]) -> "Counts":
        return Counts(*map(verdicts.count, ("winnable", "lost", "unknown")))

    @property
    def samples(self) -> int:
        return sum(self)


class Comparison(NamedTuple):
    """The claim that one position is better than another, with their verdicts sample by sample."""

    better: Sequence[Verdict]
    worse: Sequence[Verdict]

    @property
    def samples(self) -> int:
        return len(self.better)

    @property
    def reversed(self) -> "Comparison":
        return Comparison(self.worse, self.better)

    def _pairs(self) -> list[tuple[Verdict, Verdict]]:
        return list(zip(self.better, self.worse, strict=True))

    @property
    def gains(self) -> int:
        """The samples that are proven to bear the claim out."""
        return self._pairs().count(("winnable", "lost"))

    @property
    def against(self) -> int:
        """The samples that contradict it, or that would if their undecided side fell badly."""
        return sum(one != "winnable" and other != "lost" for one, other in self._pairs())

    @property
    def undecided(self) -> int:
        return sum("unknown" in pair for pair in self._pairs())

    @property
    def margin(self) -> float:
        """The least that the two shares of winnable samples can differ by."""
        return (self.gains - self.against) / self.samples

    def holds(self, tests: int = 1) -> bool:
        """Whether it passes a sign test, with Bonferroni's correction for that many tests."""
        return _by_chance(self.gains, self.against) * tests <= FALSE_ALARMS

    def may_hold(self, samples: int, tests: int) -> bool:
        """Whether it would pass if it went on in the same way up to that many samples."""
        scale = samples / self.samples
        chance = _by_chance(round(self.gains * scale), round(self.against * scale))
        return chance * tests <= FALSE_ALARMS


def _by_chance(gains: int, against: int) -> float:
    """The chance of so few against, if each sample were as likely to be one as the other."""
    tosses = gains + against
    return sum(comb(tosses, count) for count in range(against + 1)) / (1 << tosses)
