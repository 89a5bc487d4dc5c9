"""A relaxation for pairs: every card of the stock and the waste is in play at all times.

Then only their number matters. With three 5s in the tableau and one 8 in the talon, two of the 5s
need 8s from the tableau. Two cards can't be such a pair if one blocks the other, and the pairs must
not wait for one another in a circle. Ranks that need no such pair leave as freely as kings.

With no limit on redeals this is the game itself.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ...blocking import Blocking, members
from ...memo import Memo

Need: TypeAlias = tuple[int, int, int]
"""The tableau's cards of one rank, those of its partner, and how many pairs they have to make."""


class FreeTalon:
    def __init__(self, tableau: Blocking, memo: Callable[..., Memo[bool]]) -> None:
        """`memo` is the search's maker of memos."""
        self.tableau = tableau
        self._can_meet = memo(self._meets, 500)
        highest = len(tableau.of_rank) - 2
        self._partners = [(low, highest - low) for low in range(highest // 2 + 1)]

    def can_win(self, cards: int, talon: Sequence[int]) -> bool:
        """Whether those cards can be cleared, with that many of each rank in the talon."""
        of_rank, needs = self.tableau.of_rank, []
        for low, high in self._partners:
            lows, highs = cards & of_rank[low], cards & of_rank[high]
            short = max(lows.bit_count() - talon[high], highs.bit_count() - talon[low])
            if short > 0:
                needs.append((lows, highs, short if low != high else (short + 1) // 2))
        return self._can_meet[tuple(needs)]

    def _meets(self, needs: tuple[Need, ...]) -> bool:
        """Whether the pairs can be made in some order. Other cards leave with the talon's."""
        can_meet, above = self._can_meet, self.tableau.above
        if len(needs) > 1 and not all(can_meet[need,] for need in needs):
            return False
        firsts = []
        for i, (lows, highs, _) in enumerate(needs):
            for a in members(lows):
                for b in members(highs & ~above[a]):
                    if a != b and not above[b] >> a & 1:
                        firsts.append((above[a] | above[b] | 1 << a | 1 << b, i))
        firsts.sort(key=lambda first: first[0].bit_count())
        for gone, paired in firsts:
            rest = []
            for i, (lows, highs, pairs) in enumerate(needs):
                if left := pairs - (i == paired):
                    rest.append((lows & ~gone, highs & ~gone, left))
                    if not can_meet[rest[-1],]:
                        break
            else:
                if can_meet[tuple(rest)]:
                    return True
        return not needs
