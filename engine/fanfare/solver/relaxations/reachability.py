"""A delete relaxation for games that build: whatever has once been possible stays possible.

A card that has been uncovered takes any number of children for ever, a foundation that has waited
for a card always will, and a space is never filled. An unknown card is every unseen card at once.
What can happen then only grows, so it is found as a fixed point. Each real move is a move here too.
So a card that never leaves here never leaves in play, however the unknown cards lie. In

    game: klondike-1.takeback-no
    t1: [QS] [QC] [TH] JH
    t2: KS QH
    w: QD KC KD KH

the JH covers both its parents, and the heart that has to go home before it.

It needs every way out to be counted: no cell, and no redeal of the tableau.
"""

from collections.abc import Iterable, Iterator, Set
from functools import cache, lru_cache

from ...core.cards import FACE_UP, TURNED, Card
from ...core.position import Position, Spot
from ...rules import (
    Build,
    DealTo,
    Draw,
    Foundations,
    Game,
    Ranking,
    Reserves,
    Role,
    RunFoundations,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ...rules.patterns import ANY, Like, made_of
from ...rules.relations import Relations, relations
from ...rules.talon import within_reach
from ...rules.unknown import unseen_cards
from ..blocking import members

_TABLE = (
    Like(Tableau, build=tuple(map(Build, Suits)), spaces=ANY, lifts=ANY, supermoves=ANY),
    Like(Foundations, same_suit=ANY, give_back=ANY),
    Like(Ranking, base_is_dealt=ANY),
    Like(Stock),
)
_DRAWN = (
    Like(Reserves, face_down=ANY, fills_spaces=ANY),
    Like(Waste),
    Like(Draw, size=ANY),
    Like(TurnOver, limit=ANY),
)
_DEALT_ACROSS = Like(RunFoundations), Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY)
_DEALT_ASIDE = Like(Reserves), Like(DealTo, role=(Role.RESERVE,), no_spaces=ANY)


@cache
def holds(game: Game) -> bool:
    return any(made_of(game, *_TABLE, *more) for more in (_DRAWN, _DEALT_ACROSS, _DEALT_ASIDE))


def _bits(cards: Iterable[Card]) -> int:
    return sum({1 << card for card in cards})


@lru_cache(maxsize=1000)
def _parents(rules: Relations, names: int) -> int:
    return _bits(parent for card in members(names) for parent in rules.parents(card))


class Reach:
    """All that can happen from a position in which no card waits for its name.

    A set of names is an integer with bit `card` set for each.
    """

    def __init__(self, game: Game, position: Position, barred: Set[Spot] = frozenset()) -> None:
        """`barred` is what a search has proven: the cards that never leave, or in a waste and its
        stock never come to the top."""
        layout, rules = game.layout, relations(game, position)
        self.game, self.position, self.rules, self._barred = game, position, rules, barred
        unseen = _bits(unseen_cards(game, position))
        self.names = {
            (i, at): unseen if card == TURNED else 1 << card
            for i, pile in enumerate(layout.piles(position))
            for at, card in enumerate(pile.translate(FACE_UP))
        }
        """What each card may be."""
        self.lifted: set[Spot] = set()
        """The cards that can be picked up."""
        self.left: set[Spot] = set()
        """Those that can leave the card beneath them, or the pile."""
        self.open: set[Spot] = set()
        """Those that can lie uncovered in the tableau."""
        self.space = not all(position[i] for i in layout.tableau)
        self.emptied = self.space
        """Whether a pile can lose its last card. A reserve may then leave no `space`."""
        self.runs = 0
        """The names of the suits of which a whole run can leave."""
        self.due = _bits(card for card in rules.cards if rules.is_due(position, card))
        self._open_names = self._risen = self._in_run = 0
        self._fillers = _bits(rules.space_fillers)
        self._refills = any(isinstance(p, Reserves) and p.fills_spaces for p in game.piles)
        before = None
        while before != (before := self._size()):
            self._sweep()

    @property
    def lost(self) -> bool:
        homes = self.game.layout.foundations
        return any(spot not in self.left and spot[0] not in homes for spot in self.names)

    def _size(self) -> tuple[int, ...]:
        return len(self.lifted), len(self.left), len(self.open), self.due, self.runs, self.space

    def _sweep(self) -> None:
        game, layout = self.game, self.game.layout
        for i in layout.tableau:
            self._sweep_tableau(i)
        for i in *layout.reserves, *(layout.foundations if game.foundations.give_back else ()):
            for spot in self._from_top(i):
                if spot in self._barred:
                    self.lifted.add(spot)
                else:
                    self._play(spot, placed=self._refills and self.emptied and i in layout.reserves)
                if spot not in self.left:
                    break
        deal = game.part(DealTo)
        for spot in self._from_top(layout.index["s"]) if deal and game.stock else self._showing():
            self._play(spot, placed=bool(deal and deal.role is Role.TABLEAU))
        reserve = (spot for i in layout.reserves if self._refills for spot in self._from_top(i))
        self.space |= self.emptied and self.left.issuperset(reserve)
        if self.rules.scores_by_runs:
            suits = map(_bits, layout.full_runs)
            self.runs = sum({suit for suit in suits if not suit & ~self._in_run})

    def _from_top(self, place: int) -> Iterator[Spot]:
        return ((place, at) for at in reversed(range(len(self.position[place]))))

    def _sweep_tableau(self, place: int) -> None:
        pile, tableau = self.position[place], self.game.tableau
        order, free, riding = self.game.layout.order(self.position), True, 0
        for spot in self._from_top(place):
            at, names = spot[1], self.names[spot]
            if not free and tableau.movable(pile[at : at + 2], order) < 2:
                return
            self.lifted.add(spot)
            if free:
                self._opens(spot)
                riding = 0
            rises = free and spot not in self._barred and self._rises(names)
            if spot not in self._barred and spot not in self.left:
                if rises or names & self.runs or self._has_place(names, riding):
                    self.left.add(spot)
                    self.emptied |= not at
                if spot in self.left or (at and self.rules.in_run(pile[at], pile[at - 1])):
                    self._in_run |= names
                self._in_run |= names & 15 << self.game.layout.king * 4
            # A card can't go on one that it carries, unless that has a twin.
            free, riding = spot in self.left, riding | names * self.game.one_deck

    def _showing(self) -> list[Spot]:
        """The cards of the waste and its stock that can come to the top.

        One that leaves uncovers the card before it, and may regroup all that come after it.
        """
        game, position = self.game, self.position
        if not game.layout.has_waste:
            return []
        waste = [*self._from_top(game.layout.index["w"])][::-1]
        talon = [*waste, *(self._from_top(game.layout.index["s"]) if game.stock else ())]
        reach = {*within_reach(game, len(talon), len(waste))}
        if self.rules.may_redeal(position):
            reach.update(within_reach(game, len(talon), 0))
        first = next((i for i, spot in enumerate(talon) if spot in self.left), len(talon) + 1)
        shown = (spot for i, spot in enumerate(talon) if i in reach or i >= first - 1)
        return [spot for spot in shown if spot not in self._barred]

    def _play(self, spot: Spot, placed: bool) -> None:
        """For a card off the tableau. It is `placed` if the rules put it there by themselves."""
        names, home = self.names[spot], spot[0] in self.game.layout.foundations
        self.lifted.add(spot)
        if spot not in self.open and (placed or self._has_place(names)):
            self._opens(spot)
            self.left.add(spot)
            self._in_run |= names
            if home:
                self.due |= self._alike(names)
        if not home and self._rises(names):
            self.left.add(spot)

    def _alike(self, names: int) -> int:
        """The cards that a foundation takes once it has given that one back."""
        return names if self.game.foundations.same_suit else 15 << (names.bit_length() - 1 & ~3)

    def _opens(self, spot: Spot) -> None:
        self.open.add(spot)
        self._open_names |= self.names[spot]

    def _has_place(self, names: int, riding: int = 0) -> bool:
        parents = _parents(self.rules, names) & self._open_names & ~riding
        return bool(parents or (self.space and names & self._fillers))

    def _rises(self, names: int) -> bool:
        """Whether a free card can go home. If so, the next is due."""
        while fresh := names & self.due & ~self._risen:
            self._risen |= fresh
            self.due |= _bits(c for card in members(fresh) for c in self.rules.neighbours(card))
        return bool(names & self.due)
