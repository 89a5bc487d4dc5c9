"""A relaxation that counts parents and spaces, and forgets which card lies on which of them.

A card is *fixed* while it lies on something that it could not be built on, and is *built* once it
lies on a face-up parent, or in a space that takes it. Any face-up fixed card may become built,
wherever it lies, as long as the cards with its parents are no more than those parents that no
fixed card covers. Kings count against the piles that have no fixed card at the bottom.

Cards that could go home need no parent, uncover what they lie on, and still count as parents.
Those are the cards that no fixed card covers, from each ace up; or, where whole runs leave, each
suit with nothing fixed below its king. Cards still to be dealt count as parents and need none.

Every real position passes those counts, and a real move builds at most one fixed card. So if no
order of building frees them all, the position is lost. In

    game: scorpion
    t1: 9S 5H    t3: KS QS JS TS    t5: 7S 6S 5S 4S 3S 2S AS
    t2: 6H 8S    t4: 4H 3H 2H AH    t6: KH QH JH TH 9H 8H 7H

the 5H and the 8S are fixed, and each covers the other's only parent.

It needs one deck, building down, spaces that take kings or nothing, and no cells or reserves.
"""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from ...core.cards import DOWN, rank, suit
from ...rules import (
    Build,
    DealTo,
    Foundations,
    Game,
    Role,
    RunFoundations,
    Spaces,
    Stock,
    Suits,
    Tableau,
)
from ...rules.patterns import ANY, Like, made_of
from ...rules.tables import tables_for
from ..memo import Memo

_Fixed: TypeAlias = frozenset[tuple[int, int, int]]
"""For each fixed card: its bit, the bit of what it covers, and that again if it is face down."""
_TABLE = 1 << 52
"""What a pile's bottom card covers."""
_MOST_ENTRIES = 20_000


def holds(game: Game) -> bool:
    builds, spaces = [Build(suits) for suits in Suits], (Spaces.NOTHING, Spaces.KINGS)
    return len(set(game.deck)) == len(game.deck) and made_of(
        game,
        Like(Tableau, build=builds, spaces=spaces, lifts=ANY),
        Like(Foundations),
        Like(RunFoundations),
        Like(Stock),
        Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY),
    )


def _bits(cards: Iterable[int]) -> int:
    return sum(1 << (card & ~DOWN) for card in cards)


class CountedParents:
    def __init__(self, game: Game) -> None:
        self.tables = tables = tables_for(game)
        self.width, self.deck = game.tableau.count, _bits(game.deck)
        self.suits = [_bits(card for card in game.deck if suit(card) == s) for s in range(4)]
        self.kings = _bits(card for card in game.deck if rank(card) == game.layout.king)
        rivals: dict[int, int] = {}
        for card in game.deck:
            parents = _bits(tables.parents[card])
            rivals[parents] = rivals.get(parents, 0) | 1 << card
        self.rivals = [(cards, parents) for parents, cards in rivals.items() if parents]
        """Each set of cards that have the same parents, and those parents."""
        self.fixed = Memo(self._fixed)
        self.verdicts: dict[tuple[_Fixed, int], bool] = {}
        self.recent: deque[tuple[_Fixed, _Fixed, int]] = deque(maxlen=6)
        """Some fixed cards, those left after the moves that need no choice, and the stock."""

    def _fixed(self, pile: bytes) -> _Fixed:
        found = {
            (_bits([card]), _bits([under]), _bits([under]) if under & DOWN else 0)
            for under, card in pairwise(pile)
            if under not in self.tables.parents[card & ~DOWN]
        }
        if pile and pile[0] & ~DOWN not in self.tables.fillers:
            found.add((_bits(pile[:1]), _TABLE, 0))
        return frozenset(found)

    def lost(self, piles: list[bytes], stock: bytes, tops: bytes) -> bool:
        if len(self.verdicts) > _MOST_ENTRIES:
            self.verdicts.clear()
        fixed: _Fixed = frozenset().union(*map(self.fixed.__getitem__, piles))
        return not self._freed(fixed, _bits(stock) if stock else 0)

    def _freed(self, fixed: _Fixed, aside: int) -> bool:
        """Whether some order frees all the fixed cards. It branches only where cards compete."""
        if (fixed, aside) not in self.verdicts:
            # Whatever lies between the ends of a run of sure moves comes to the same end.
            for most, least, stock in self.recent:
                if least < fixed <= most and stock == aside:
                    return self._freed(least, aside)
            left = fixed
            while True:
                sure, contested = self._moves(left, aside)
                if not sure:
                    break
                left = frozenset([each for each in left if not each[0] & sure])
            if left is not fixed:
                verdict = self._freed(left, aside)
                self.recent.appendleft((fixed, left, aside))
            else:
                verdict = not left or any(
                    self._freed(left - {each}, aside) for each in left if each[0] & contested
                )
            self.verdicts[fixed, aside] = verdict
        return self.verdicts[fixed, aside]

    def _moves(self, fixed: _Fixed, aside: int) -> tuple[int, int]:
        """The fixed cards that can leave at no cost to another, and those that compete."""
        cards = covered = down = bottoms = gone = 0
        for card, under, hidden in fixed:
            cards |= card
            covered |= under
            down |= hidden
            bottoms += under == _TABLE
        for each in self.suits:
            if self.tables.whole_runs:
                gone |= 0 if each & cards & ~self.kings else each
            else:
                lowest = each & covered & -(each & covered)
                gone |= each & lowest - 1
        built, free, ready = self.deck & ~(cards | gone | aside), ~covered, cards & ~down
        sure, contested = cards & gone, 0
        rooms = [
            (rivals, (parents & free).bit_count())
            for rivals, parents in self.rivals
            if rivals & ready
        ]
        if self.tables.fillers:
            rooms.append((self.kings, self.width - bottoms))
        for rivals, room in rooms:
            room -= (rivals & built).bit_count()
            if room >= (rivals & cards).bit_count():
                sure |= rivals & ready
            elif room > 0:
                contested |= rivals & ready
        return sure, contested
