"""A deadlock test for a spent stock: neither a space nor a whole run can ever come.

Until there is a space or a run leaves, the ranks that can be built on are those on top now and
those that moves uncover. Let each serve any number of times, and lift from each pile, one run in
suit at a time, whatever has one to go to. Moving part of a run uncovers only a rank that was on top
already. If that empties no pile, and frees no suit from king to ace, no real moves can do either.
In

    game: spider-1
    t1: AS QS KS    t2: 2S TS JS    t3: 3S 8S 9S    t4: 6S 7S    t5: 4S 5S
    t6: AS QS KS    t7: 2S TS JS    t8: 3S 8S 9S    t9: 6S 7S    t10: 5S 4S

a 4 can go to and fro between the 5s, but no 6, 8, 10 or queen can come to the top.

It needs building down in any suit, runs that move in suit and leave whole, spaces that take any
card, and no stock but one that is dealt across the tableau.
"""

from collections.abc import Iterable
from typing import TypeAlias

from ...core.cards import DOWN
from ...rules import Build, DealTo, Game, Lifts, Role, RunFoundations, Spaces, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from ..memo import Memo

Runs: TypeAlias = "tuple[int, int, int, Runs] | None"
"""A pile from the top down. For each run, bits for its top's rank, its parent's, and its cards."""


def holds(game: Game) -> bool:
    return bool(game.part(RunFoundations)) and made_of(
        game,
        Like(Tableau, build=(Build(),), spaces=(Spaces.ANY_CARD,), lifts=(Lifts.SUIT_RUN,)),
        Like(RunFoundations),
        Like(Stock),
        Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY),
    )


class SealedRuns:
    def __init__(self, game: Game) -> None:
        self.suit = sum(1 << value * 4 for value in range(game.layout.king + 1))
        self.runs: Memo[Runs] = Memo(self._runs)

    def _runs(self, pile: bytes) -> Runs:
        if not pile:
            return None
        size, foot = len(pile) - 1, pile[-1] & ~DOWN
        top, cards = 1 << (foot >> 2), 1 << foot
        while size and pile[size - 1] == foot + 4:
            size, foot = size - 1, foot + 4
            cards |= 1 << foot
        return top, 2 << (foot >> 2), cards, self.runs[pile[:size]]

    def lost(self, tableau: list[bytes], stock: bytes, tops: bytes) -> bool:
        return not stock and self.found(tableau)

    def found(self, piles: Iterable[bytes]) -> bool:
        waiting = list(map(self.runs.__getitem__, piles))
        tops = freed = 0
        while True:
            before = tops
            stuck: list[Runs] = []
            for runs in waiting:
                while runs:
                    top, parent, cards, beneath = runs
                    tops |= top
                    freed |= cards
                    if not parent & tops:
                        break
                    runs = beneath
                if not runs:
                    return False
                stuck.append(runs)
            if tops == before:
                return all(freed >> shift & self.suit != self.suit for shift in range(4))
            waiting = stuck
