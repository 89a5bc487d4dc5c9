"""A relaxation for Klondike in which the talon's cards are always available, as parents only.

A pile's *foot* is the lowest-lying card of the run on top. The feet and all that they cover are
*fixed*. A card is *optional* if it is still in the talon, or if it could be on a foundation. Any
other card that is not fixed must lie on a parent. An optional card may be that parent, and then
needs one itself, up to a king that needs a pile of its own. Every real position passes that count.
So if no order of moving the feet passes it at every step, the position is lost. In

    game: klondike-3
    t1: [TH] [TD] [QC] JH
    t2: KD QS JD
    w: QD QH KC KH KS

the JH needs a black queen. One lies under it, and the JD can't leave the other while the TD is
fixed. With the JD still in the waste, the game could be won.

The count depends only on the fixed cards and on those that have left the talon, and the more that
have left, the harder it is to pass. So one answer serves for many positions.

It needs what `late_parents` needs, with alternate colours, aces low, no reserve, and spaces that
take only kings or nothing.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from ...rules import Build, Game, Ranking, Spaces, Suits
from ..card_sets import FIRSTS, SUITS, set_of, swapped, with_twins
from ..dominances import late_parents

_NODE_BUDGET = 24
"""For one question, beyond a straight line. What it proves is kept, so the next gets further."""
_MOST_ENTRIES = 10_000

Feet: TypeAlias = Callable[[int], Mapping[int, int]]
"""From the fixed cards: each foot, and the fixed cards once it has gone."""


def holds(game: Game) -> bool:
    return (
        late_parents.holds(game)
        and game.tableau.build == Build(Suits.ALTERNATE_COLOURS)
        and game.tableau.spaces in (Spaces.KINGS, Spaces.NOTHING)
        and game.ranking == Ranking()
        and not game.layout.reserves
    )


class _Known(NamedTuple):
    """What has been found out about one set of fixed cards."""

    relevant: int
    """The talon's cards that would need a parent if they were drawn."""
    won: list[int]
    """Sets of drawn cards with which all the piles can be cleared. So they can with fewer."""
    lost: list[int]
    """Sets with which they can't. Nor can they with more."""
    feet: int
    moves: list[tuple[int, int]]
    """Each foot that might move and the fixed cards then, with the last that led to a win first."""


class FreeTalon:
    """Decides the relaxation by depth-first search. Cards are in the sets of `card_sets`."""

    def __init__(self, game: Game, talon: int, feet: Feet) -> None:
        self.deck, self.talon, self.feet = set_of(game.deck), talon, feet
        self.kings = 15 << game.layout.king * 4
        self.width = len(game.layout.tableau)
        self.spaces_stay = game.tableau.spaces is Spaces.NOTHING
        self.known: dict[int, _Known] = {}
        self._budget = 0

    def lost(self, fixed: int, talon: int) -> bool:
        """Whether a position with those fixed cards, and those left in its talon, is lost."""
        self._budget = _NODE_BUDGET
        return self._wins(fixed, ~talon) is False

    def _wins(self, fixed: int, drawn: int) -> bool | None:
        """None if the node budget ran out."""
        relevant, won, lost, feet, moves = self.known.get(fixed) or self._meet(fixed)
        drawn &= relevant
        for cards in won:
            if drawn | cards == cards:
                return True
        for cards in lost:
            if drawn | cards == drawn:
                return False
        self._budget -= 1
        if self._budget < -fixed.bit_count():
            return None
        # A loss with nothing drawn is worth more, since it holds whatever is drawn.
        if drawn and not won and not (wins := self._wins(fixed, 0)):
            return wins
        talon = self.talon ^ drawn
        for i, (foot, after) in enumerate(moves):
            if self._may_leave(foot, fixed, feet, talon):
                wins = self._wins(after, drawn)
                if wins is None:
                    return None
                if wins:
                    moves.insert(0, moves.pop(i))
                    won[:] = [drawn, *[cards for cards in won if drawn | cards != drawn]]
                    return True
        lost[:] = [drawn, *[cards for cards in lost if drawn | cards != cards]]
        return False

    def following(self, fixed: int, talon: int) -> list[int]:
        """The fixed cards after each move that the relaxation allows."""
        known = self.known.get(fixed) or self._meet(fixed)
        return [
            left for foot, left in known.moves if self._may_leave(foot, fixed, known.feet, talon)
        ]

    def _may_leave(self, foot: int, fixed: int, feet: int, talon: int) -> bool:
        # As the foot leaves, what it covered is not yet free, and its pile is no space.
        free, others = self.deck ^ fixed | foot, feet ^ foot
        lying = free & ~talon & ~self._could_be_home(free, others, talon)
        return self._fit(lying, others, free | feet, feet.bit_count())

    def _meet(self, fixed: int) -> _Known:
        if len(self.known) > _MOST_ENTRIES:
            self.known.clear()
        lifted = self.feet(fixed)
        free, feet = self.deck ^ fixed, sum(lifted)
        relevant = self.talon & ~self._could_be_home(free, feet, self.talon)
        # Only a king, a card with a parent, or the lowest fixed card of a suit can go anywhere.
        movable = self.kings | with_twins(free | feet) >> 4
        for suit in SUITS:
            movable |= suit & fixed & -(suit & fixed)
        moves = [move for move in lifted.items() if move[0] & movable]
        won = [] if fixed else [relevant]
        known = self.known[fixed] = _Known(relevant, won, [], feet, moves)
        return known

    def _could_be_home(self, free: int, feet: int, talon: int) -> int:
        """Of the cards that are not fixed, those that may be on the foundations.

        Each suit stops at a fixed card, or at one that has to be in the tableau: it is a parent to
        two cards that can't be home, or to one while its twin is covered.
        """
        blocked, no_twin = ~free, ~swapped(free | feet)
        while True:
            home = 0
            for suit in SUITS:
                # `cards - 1 & ~cards` is all the bits below the lowest of a set.
                cards = suit & blocked
                home |= suit & cards - 1 & ~cards
            lying = (free & ~home & ~talon) << 4
            needed = home & ((lying & lying >> 1 & FIRSTS) * 3 | with_twins(lying) & no_twin)
            if not needed:
                return home & free
            blocked |= needed

    def _fit(self, lying: int, feet: int, parents: int, piles_taken: int) -> bool:
        """Whether there are `parents` for all the cards that are `lying`.

        Each pair of twins is counted in two sets: those with one card or more, and those with two.
        """
        one, two = (lying | lying >> 1) & FIRSTS, lying & lying >> 1 & FIRSTS
        no_foot, few_feet, kings = ~(feet | feet >> 1), ~(feet & feet >> 1), self.kings
        no_parent, few_parents = ~(parents | parents >> 1), ~(parents & parents >> 1)
        while True:
            on_one, on_two = (one & ~kings) << 4, (two & ~kings) << 4
            if on_one & no_parent or on_two & few_parents:
                return False
            more = one | on_one & no_foot | on_two & few_feet, two | on_two & no_foot
            if more == (one, two):
                spaces = (one & kings).bit_count() + (two & kings).bit_count()
                return not spaces if self.spaces_stay else spaces + piles_taken <= self.width
            one, two = more
