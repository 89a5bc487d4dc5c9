"""A relaxation that counts parents and spaces, and forgets which card lies on which of them.

A card is *fixed* while it lies on something that it could not be built on, and is *built* once it
lies on a face-up parent, or in a space that takes it. Any face-up fixed card may become built,
wherever it lies, as long as the cards with its parents are no more than those parents that no
fixed card covers, and one of those is not fixed above the card itself. Kings count against the
piles that have no fixed card at the bottom.

Cards that could go home need no parent, uncover what they lie on, and still count as parents.
Those are the cards that no fixed card covers, from each ace up; or, where whole runs leave, each
suit with nothing fixed below its king. Cards still to be dealt count as parents and need none.

Every real position passes those counts, and a real move builds at most one fixed card. So if no
order of building frees them all, the position is lost. In

    game: scorpion
    t1: 9S 5H    t3: KS QS JS TS    t5: 7S 6S 5S 4S 3S 2S AS
    t2: 6H 8S    t4: 4H 3H 2H AH    t6: KH QH JH TH 9H 8H 7H

the 5H and the 8S are fixed, and each covers the other's only parent.

A second test counts only the cards that are built now, so it needs no choices. In return it keeps a
card off the foundations while its built children would not all fit on their other parents.

It needs one deck, building down, spaces that take kings or nothing, and no cells or reserves.
Cards may come back from the foundations, as they never stopped counting as parents.
"""

from collections import deque
from contextlib import suppress

from ...core.cards import rank, suit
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
from ..fixed_cards import BOTTOMS, CARDS, COVERED, PAIRS, FixedCards, bits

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
        Like(Foundations, give_back=ANY),
        Like(RunFoundations),
        Like(Stock),
        Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY),
    )


class CountedParents:
    """`fixed` is a set of `FixedCards`, and other sets of cards have a bit for each."""

    def __init__(self, game: Game) -> None:
        self.tables = tables = tables_for(game)
        self.width, self.deck = game.tableau.count, bits(game.deck)
        self.suits = [bits(card for card in game.deck if suit(card) == s) for s in range(4)]
        self.kings = bits(card for card in game.deck if rank(card) == game.layout.king)
        children = list(map(bits, tables.children))
        parents = {each: bits(c for c in game.deck if children[c] == each) for each in children}
        self.rivals = [(cards, shared) for cards, shared in parents.items() if cards]
        """Each set of cards that have the same parents, and those parents."""
        self.kin = [(each, parents[each] & ~(1 << card)) for card, each in enumerate(children)]
        """For each card: its children, and their other parents."""
        self.sets = FixedCards(tables)
        self.answers: dict[tuple[int, bytes], bool] = {}
        self.freed: dict[tuple[int, int], bool] = {}
        self.recent: deque[tuple[int, int, int]] = deque(maxlen=6)
        """Some fixed cards, those left after the moves that need no choice, and the stock."""
        self._choices_left = 0

    def lost(self, piles: list[bytes], stock: bytes, tops: bytes) -> bool:
        fixed = sum(map(self.sets.of_pile.__getitem__, piles))
        if (fixed, stock) not in self.answers:
            if len(self.answers) + len(self.freed) > _MOST_ENTRIES:
                self.answers.clear()
                self.freed.clear()
            self.answers[fixed, stock] = self._lost(fixed, bits(stock))
        return self.answers[fixed, stock]

    def _lost(self, fixed: int, aside: int) -> bool:
        self._choices_left = _CHOICES
        with suppress(_OverBudget):
            if not self._freed(fixed, aside):
                return True
        return not self.tables.whole_runs and self._held_by_built_cards(fixed, aside)

    def _freed(self, fixed: int, aside: int) -> bool:
        """Whether some order frees all the fixed cards. It branches only where cards compete."""
        if (fixed, aside) not in self.freed:
            # Whatever lies between the ends of a run of sure moves comes to the same end.
            for most, least, stock in self.recent:
                between = not (least & ~fixed | fixed & ~most) >> PAIRS
                if between and fixed != least and stock == aside:
                    return self._freed(least, aside)
            left = fixed
            while True:
                sure, contested = self._moves(left, self.deck & ~(left | aside), self._gone(left))
                if not sure:
                    break
                left = self.sets.without(left, sure)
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
                    verdict = self._freed(self.sets.without(left, card), aside)
            self.freed[fixed, aside] = verdict
        return self.freed[fixed, aside]

    def _gone(self, fixed: int) -> int:
        """The cards that could be on the foundations."""
        gone, covered = 0, fixed >> COVERED
        for each in self.suits:
            if self.tables.whole_runs:
                gone |= 0 if each & fixed & ~self.kings else each
            else:
                lowest = each & covered & -(each & covered)
                gone |= each & lowest - 1
        return gone

    def _held_by_built_cards(self, fixed: int, aside: int) -> bool:
        """The second test. Cards that it frees take no room, so each step only helps."""
        built, gone, due = self.deck & ~(fixed | aside), 0, [0, 1, 2, 3]
        while fixed:
            before, uncovered = gone, ~(fixed >> COVERED) & self.deck
            for each, card in enumerate(due):
                while uncovered >> card & 1:
                    children, others = self.kin[card]
                    if (children & built & ~gone).bit_count() > (others & uncovered).bit_count():
                        break
                    gone |= 1 << card
                    card += 4  # The next rank of the suit.
                due[each] = card
            sure, contested = self._moves(fixed, built, gone)
            if not sure | contested and gone == before:
                return True
            fixed = self.sets.without(fixed, sure | contested)
        return False

    def _moves(self, fixed: int, built: int, gone: int) -> tuple[int, int]:
        """The fixed cards that can leave at no cost to another, and those that compete."""
        cards, uncovered, liftable = fixed & CARDS, ~(fixed >> COVERED), self.sets.liftable(fixed)
        sure, contested, built = cards & gone, 0, built & ~gone
        rooms = [
            (rivals, (parents & uncovered).bit_count())
            for rivals, parents in self.rivals
            if rivals & liftable
        ]
        if self.tables.fillers:
            rooms.append((self.kings, self.width - (fixed >> BOTTOMS & 255)))
        for rivals, room in rooms:
            room -= (rivals & built).bit_count()
            if room >= (rivals & cards).bit_count():
                sure |= rivals & liftable
            elif room > 0:
                contested |= rivals & liftable
        return sure, contested
