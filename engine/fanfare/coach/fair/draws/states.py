"""The game as the search sees it: states, and the steps between them.

A run can always move between twin parents, so it does not matter which pile a built card is in. A
state holds only which cards are face up, and which of those are bases: the first of a pile's run.
One step turns the stock as far as a card and plays it. Safe cards go home as part of a step.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from ....core.position import Position
from ....rules import Game
from ....rules.relations import relations
from ....rules.talon import talon as talon_of
from ....solver.memo import Memo
from .cards import (
    ACES,
    DECK,
    KINGS,
    NUMBERED,
    Cards,
    due,
    each,
    may_return,
    places,
    safe,
    set_of,
    successors,
    with_twins,
)

State: TypeAlias = tuple[Cards, Cards, Cards, bytes, int]
"""The tableau's face-up cards, its bases, the cards at home, the talon (the waste and then the
stock, in the order drawn), and the waste's size, or 0 if that brings no more cards within reach."""


class Step(NamedTuple):
    card: int
    goes_home: bool
    """Or else it is built on the tableau."""


_DUE, _SAFE, _MAY_RETURN = Memo(due, 2000), Memo(safe, 2000), Memo(may_return, 2000)
_BITS = [1 << card for card in range(52)]


@dataclass(frozen=True, slots=True)
class Table:
    """The rules and the face-down cards, which stay the same until a card turns up."""

    size: int
    """Of a draw."""
    piles: int
    gives_back: bool
    under: dict[int, bytes]
    """The cards under each base that has any."""
    covering: Cards
    """Those bases."""
    down: Cards
    """Those cards, named or not."""

    def within_reach(self, talon: bytes, drawn: int) -> Cards:
        """The cards that turning the stock brings to the top of the waste."""
        shown = talon[self.size - 1 :: self.size] + talon[-1:]
        if drawn:
            shown += talon[drawn - 1 :: self.size]
        return sum(map(_BITS.__getitem__, set(shown)))

    def returning(self, home: Cards) -> Cards:
        """The cards that may come back from the foundations."""
        return _MAY_RETURN[home] if self.gives_back else 0

    def steps(self, state: State) -> tuple[Cards, Cards]:
        """The cards that are worth building, and those that are worth sending home."""
        up, bases, home, talon, drawn = state
        fits = with_twins(places(up, up & ~bases))
        free, following = up & (fits << 4 | ACES), _DUE[home]
        if forced := following & free & _SAFE[home]:
            return 0, forced & -forced
        if space := bases.bit_count() < self.piles:
            fits |= KINGS
        # Playing any card regroups a stock that is drawn several at a time, which may be of use.
        reach = self.within_reach(talon, drawn)
        regrouping = reach if self.size > 1 else 0
        # Otherwise a card is wanted only as a link in a chain of parents down to one that is stuck.
        outside, stuck = DECK & ~(up | self.down), (bases | regrouping) & ~fits
        wanted = fresh = with_twins(stuck << 4 | following & up & ~free) & outside
        while fresh:
            above = successors(fresh & home) & home
            fresh = (with_twins(fresh & ~fits) << 4 | above) & outside & ~wanted
            wanted |= fresh
        build = regrouping | (reach | self.returning(home)) & wanted | bases & self.covering
        if not space and KINGS & (outside | self.covering):
            build |= bases & ~KINGS
        return build & fits, following & (free | reach)

    def moved(self, state: State, card: int, goes_home: bool) -> State:
        """The state after that card's move alone."""
        up, bases, home, talon, drawn = state
        bit = 1 << card
        if not (up | home) & bit:
            at = talon.index(card)
            talon = talon[:at] + talon[at + 1 :]
            drawn = at if at % self.size and at < len(talon) else 0
        if goes_home:
            return up & ~bit, bases & ~bit, home | bit, talon, drawn
        return up | bit, bases & ~bit | bit & KINGS, home & ~bit, talon, drawn

    def safe_now(self, state: State) -> Cards:
        """The cards that can go home at no cost, and turn nothing up."""
        up, bases, home, _, _ = state
        cards = _DUE[home] & _SAFE[home] & ~(self.down | self.covering & bases)
        if self.size > 1:
            cards &= up
        if cards & up:
            cards &= ~up | with_twins(places(up, up & ~bases)) << 4 | ACES
        return cards

    def settled(self, state: State) -> State:
        while cards := self.safe_now(state):
            state = self.moved(state, (cards & -cards).bit_length() - 1, True)
        return state

    def after(self, state: State, card: int, goes_home: bool) -> State:
        return self.settled(self.moved(state, card, goes_home))

    def named_under(self, base: int) -> Cards:
        """The card right under a base, if undo has shown it."""
        return set_of(self.under[base][-1:])

    def could_turn_up(self, base: int) -> list[int]:
        """The cards that might lie next under a base, all equally likely."""
        named = self.named_under(base)
        return list(each(named or self.down & ~set_of(b"".join(self.under.values()))))

    def turned_up(self, state: State, base: int, card: int) -> tuple["Table", State]:
        """The table and the state once that card has turned up where the base was."""
        up, bases, home, talon, drawn = state
        under = self.under.copy()
        if rest := under.pop(base)[:-1]:
            under[card] = rest
        table = replace(self, under=under, covering=set_of(under), down=self.down & ~(1 << card))
        return table, (up | 1 << card, bases | 1 << card, home, talon, drawn)


def read(game: Game, position: Position, size: int) -> tuple[Table, State]:
    """A position whose talon is all known. Face-up cards below a run count as face down."""
    layout, up, bases, under = game.layout, 0, 0, {}
    for pile in filter(None, (position[i] for i in layout.tableau)):
        cards, at = pile.translate(NUMBERED), len(pile) - game.tableau.movable(pile)
        up |= set_of(cards[at:])
        bases |= 1 << cards[at]
        if at:
            under[cards[at]] = cards[:at]
    home = set_of(b"".join(position[i] for i in layout.foundations).translate(NUMBERED))
    talon, drawn = talon_of(game, position)
    talon = talon.translate(NUMBERED)
    down = DECK & ~(up | home | set_of(talon))
    gives_back = relations(game).foundations_give_back
    table = Table(size, len(layout.tableau), gives_back, under, set_of(under), down)
    return table, (up, bases, home, talon, drawn if drawn % size and drawn < len(talon) else 0)
