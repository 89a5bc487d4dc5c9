"""Tells the blank lines that are empty piles from those that only space a board out."""

from math import gcd
from typing import NamedTuple

from ..errors import BadBoard
from ..messages import say


class Blanks(NamedTuple):
    """How many blank lines lie in each place, round the lines of an unlabelled tableau."""

    headers: list[int]
    """After each labelled line above the piles, such as `Founds:`."""
    before: int
    between: list[int]
    after: int
    titled: bool


class Empties(NamedTuple):
    before: list[int]
    """How many empty piles come just before each line."""
    after: int

    @property
    def total(self) -> int:
        return sum(self.before) + self.after

    @property
    def deliberate(self) -> bool:
        """One blank line above or below the piles is as likely a habit as a pile."""
        return any(self.before[1:]) or max(self.before[0], self.after) > 1


def empty_piles(blanks: Blanks, width: int) -> Empties:
    """Where the piles that have no line of cards lie, in a tableau of that width."""
    missing = width - len(blanks.between) - 1
    if missing <= 0:
        return Empties([0] * (len(blanks.between) + 1), 0)
    step = _spacing(blanks, missing)
    between = [gap // step for gap in blanks.between]
    missing -= sum(between)
    before, after = blanks.before // step, blanks.after // step
    if not missing or not before:
        before = 0
    elif blanks.headers:
        if not before <= missing <= before + after:
            raise _two_ways()
    elif before + after != missing:
        before = 0
    elif blanks.titled:
        raise _two_ways()
    missing -= before
    return Empties([before, *between], missing if after >= missing else 0)


def _spacing(blanks: Blanks, missing: int) -> int:
    """The lines that each pile takes up: 2 if the board is double-spaced."""

    def empties(gaps: list[int], step: int) -> int:
        return sum(gap // step for gap in gaps)

    common = gcd(*(gap + 1 for gap in blanks.between or blanks.headers)) or 1
    fits = [
        step
        for step in range(1, common + 1)
        if common % step == 0 and empties(blanks.between, step) <= missing
    ]
    # With few piles several may fit. Then the lines above show how the writer spaces things.
    if len(fits) > 1:
        fits = [step for step in fits if all((gap + 1) % step == 0 for gap in blanks.headers)]
    if len(fits) > 1 and len(blanks.headers) > 1:
        fits = [step for step in fits if step - 1 in blanks.headers[:-1]]
    # Blank lines below show that none was trimmed, so the spacing must account for every pile.
    if len(fits) > 1 and blanks.after > 1:
        gaps = [blanks.before, *blanks.between, blanks.after]
        fits = [step for step in fits if empties(gaps, step) == missing]
    if len(fits) != 1:
        raise _two_ways()
    return fits[0]


def _two_ways() -> BadBoard:
    return BadBoard(
        say(
            "This could be read two ways: a blank line may be an empty pile, or only spacing. "
            "Write - for each empty pile."
        )
    )
