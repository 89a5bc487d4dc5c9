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

_CARDS = (1 << 52) - 1
_COVERED, _DOWN, _BOTTOMS, _PAIRS = 52, 104, 156, 164
"""Where each field starts in a set of fixed cards, which is one integer, so that sets add up.

After a bit for each fixed card come bits for the cards that they cover, bits for those that are
face down, a count of fixed cards at the bottom of a pile, and a bit for each pair that has been met
of a fixed card and what it lies on.
"""
_MOST_ENTRIES = 20_000
_CHOICES = 50
"""The node budget of one question, which can't be paused. Beyond it the position is kept."""


class _OverBudget(Exception):
    pass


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
        self.pairs: dict[tuple[int, int | None], int] = {}
        """The set for one fixed card, by that card and what it lies on."""
        self.by_card: dict[int, list[int]] = {}
        """The same sets, by the card's bit."""
        self.verdicts: dict[tuple[int, int], bool] = {}
        self.recent: deque[tuple[int, int, int]] = deque(maxlen=6)
        """Some fixed cards, those left after the moves that need no choice, and the stock."""
        self._choices_left = 0

    def _pair(self, card: int, under: int | None) -> int:
        if (card, under) not in self.pairs:
            found = 1 << card | 1 << _PAIRS + len(self.pairs)
            if under is None:
                found |= 1 << _BOTTOMS
            else:
                found |= _bits([under]) << _COVERED
                found |= _bits([under]) << _DOWN if under & DOWN else 0
            self.pairs[card, under] = found
            self.by_card.setdefault(1 << card, []).append(found)
        return self.pairs[card, under]

    def _fixed(self, pile: bytes) -> int:
        if not pile:
            return 0
        card, rest = pile[-1] & ~DOWN, pile[:-1]
        if not rest:
            return 0 if card in self.tables.fillers else self._pair(card, None)
        built = rest[-1] in self.tables.parents[card]
        return self.fixed[rest] + (0 if built else self._pair(card, rest[-1]))

    def _without(self, fixed: int, cards: int) -> int:
        while cards:
            card = cards & -cards
            cards ^= card
            for pair in self.by_card[card]:
                if (fixed & pair) >> _PAIRS:
                    fixed -= pair
                    break
        return fixed

    def lost(self, piles: list[bytes], stock: bytes, tops: bytes) -> bool:
        if len(self.verdicts) > _MOST_ENTRIES:
            self.verdicts.clear()
        fixed, aside = sum(map(self.fixed.__getitem__, piles)), _bits(stock) if stock else 0
        self._choices_left = _CHOICES
        try:
            return not self._freed(fixed, aside)
        except _OverBudget:
            self.verdicts[fixed, aside] = True
            return False

    def _freed(self, fixed: int, aside: int) -> bool:
        """Whether some order frees all the fixed cards. It branches only where cards compete."""
        if (fixed, aside) not in self.verdicts:
            # Whatever lies between the ends of a run of sure moves comes to the same end.
            for most, least, stock in self.recent:
                between = not (least & ~fixed | fixed & ~most) >> _PAIRS
                if between and fixed != least and stock == aside:
                    return self._freed(least, aside)
            left = fixed
            while True:
                sure, contested = self._moves(left, aside)
                if not sure:
                    break
                left = self._without(left, sure)
            if left != fixed:
                verdict = self._freed(left, aside)
                self.recent.appendleft((fixed, left, aside))
            else:
                verdict = not left
                while contested and not verdict:
                    card = contested & -contested
                    contested ^= card
                    self._choices_left -= 1
                    if self._choices_left < 0:
                        raise _OverBudget
                    verdict = self._freed(self._without(left, card), aside)
            self.verdicts[fixed, aside] = verdict
        return self.verdicts[fixed, aside]

    def _moves(self, fixed: int, aside: int) -> tuple[int, int]:
        """The fixed cards that can leave at no cost to another, and those that compete."""
        cards, covered, down = fixed & _CARDS, fixed >> _COVERED & _CARDS, fixed >> _DOWN & _CARDS
        bottoms, gone = fixed >> _BOTTOMS & 255, 0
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
