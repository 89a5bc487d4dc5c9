"""Give a position up when its piles can't be opened even with every loose card to hand.

Let the talon's cards, and each card whose lower ones in suit are all out, wait aside and step in
whenever one is wanted as a parent. Any other card that has left its foot must lie on one, and so
must each card that steps in, up to a king that needs a pile of its own. Every real position passes
that count. It depends only on which cards are still fixed, and there are few such sets, so a
search through them soon shows whether any order of lifting the feet passes it at every step.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ...rules import Game
from ..card_sets import BIT, FIRSTS, set_of
from ..dominances import late_parents

_ALLOWANCE = 24
"""Sets that one question may open. What it proves is kept, so the next gets further."""
_SUITS = [sum(BIT[suit::4]) for suit in range(4)]

Feet: TypeAlias = Callable[[int], Mapping[int, int]]
"""From the fixed cards: each foot, and the fixed cards once it has gone."""


def holds(game: Game) -> bool:
    return late_parents.holds(game)


class Crowding:
    """Cards are in the sets of `card_sets`."""

    def __init__(self, game: Game, talon: int, feet: Feet) -> None:
        self.deck, self.talon, self.feet = set_of(game.deck), talon, feet
        self.kings = 15 << game.layout.king * 4
        self.width = len(game.layout.tableau)
        self.opens = {0: True}
        """For each set of fixed cards that is settled, whether all its piles can be opened."""
        self._allowance = 0

    def hopeless(self, fixed: int) -> bool:
        self._allowance = _ALLOWANCE
        return self._opens(fixed) is False

    def _opens(self, fixed: int) -> bool | None:
        """None if the allowance ran out."""
        if fixed in self.opens:
            return self.opens[fixed]
        self._allowance -= 1
        if self._allowance < -fixed.bit_count():
            return None
        lifted = self.feet(fixed)
        feet, loose = sum(lifted), self.deck ^ fixed
        aside = due = 0
        for suit in _SUITS:
            blocked = suit & fixed
            due |= blocked & -blocked
            aside |= suit & (blocked & -blocked) - 1
        lying = loose & ~aside & ~self.talon
        for foot, after in lifted.items():
            # As the foot leaves, what it covered is not yet out, and its pile is no space.
            if self._fit(lying | foot & ~due, feet ^ foot, loose | feet, len(lifted)):
                opens = self._opens(after)
                if opens is None:
                    return None
                if opens:
                    self.opens[fixed] = True
                    return True
        self.opens[fixed] = False
        return False

    def _fit(self, lying: int, feet: int, out: int, piles_taken: int) -> bool:
        """Whether the cards that are `out` have parents for all of those that are `lying`.

        Each pair of twins is counted in two sets: those with one card or more, and those with two.
        """
        one, two = (lying | lying >> 1) & FIRSTS, lying & lying >> 1 & FIRSTS
        a_foot, two_feet, kings = feet | feet >> 1, feet & feet >> 1, self.kings
        while True:
            on_one, on_two = (one & ~kings) << 4, (two & ~kings) << 4
            if on_one & ~(out | out >> 1) or on_two & ~(out & out >> 1):
                return False
            more = one | on_one & ~a_foot | on_two & ~two_feet, two | on_two & ~a_foot
            if more == (one, two):
                spaces = (one & kings).bit_count() + (two & kings).bit_count()
                return spaces + piles_taken <= self.width
            one, two = more
