"""A relaxation that counts the cells which the loose cards need, and forgets where each one lies.

A pile's *foot* is its last card that does not lie on a parent. The cards above the feet and in the
cells are *loose*. From the kings down, as many of them as possible lie on feet, on each other or in
spaces, and the rest need cells. A step takes one foot off its pile, if the cells would do with
nothing lying on that card. A loose card that is due goes home on the same terms. It then needs no
place, but may still take one to serve as a parent, so sending it home is never a choice.

Every real position passes that count, and a supermove is a series of single moves. So if no order
of steps clears the piles, the position is lost. In

    game: freecell.cells-1.spaces-none
    t1: QH QC KC KH

the KH takes the cell, and none is left for the KC.

As in `loose_runs`, the cards below a *floor* need no place, and leave their piles at once. So does
a foot that is due when every lower card needs none. Only such cards could have lain on these.

It needs one deck, building down, spaces that take kings or nothing, single cards or supermoves, and
no cards but those of the tableau and the cells. In suit, or with no cell, it proves no more than
the real search does, so it is not used there.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import accumulate
from operator import getitem
from typing import TypeAlias

from ...core.cards import FACE_UP, rank
from ...core.position import Position
from ...rules import Build, Cells, Foundations, Game, Lifts, Spaces, Suits, Tableau
from ...rules.patterns import ANY, Like, made_of
from ...rules.tables import tables_for
from ..fixed_cards import bits
from ..memo import Memo
from ..space import Child, Key, Space

_FLOORS = (9, 7, 5, 3, 0)
_Table: TypeAlias = tuple[int, int, int, int]
"""The sets of the feet, the loose cards and those that need no place; and the spaces for kings."""


def holds(game: Game) -> bool:
    builds, spaces = (Build(), Build(Suits.ALTERNATE_COLOURS)), (Spaces.NOTHING, Spaces.KINGS)
    return (
        game.one_deck
        and bool(game.layout.cells)
        and made_of(
            game,
            Like(Tableau, build=builds, spaces=spaces),
            Like(
                Tableau, build=builds, spaces=spaces, lifts=(Lifts.BUILT_RUN,), supermoves=(True,)
            ),
            Like(Foundations, give_back=ANY),
            Like(Cells),
        )
    )


def relaxations(game: Game, position: Position) -> Iterator[Space]:
    return (CountedCells(game, position, floor) for floor in _FLOORS if floor < game.layout.king)


class CountedCells(Space):
    """The relaxation for one floor. A key is the foundations' sizes and each pile's number of feet.

    Sets of cards have a bit for each, so a rank is four bits and a suit every fourth.
    """

    stride = 8

    def __init__(self, game: Game, position: Position, floor: int) -> None:
        layout, tables = game.layout, tables_for(game)
        self.floor, self.cells, self.deck = floor, len(layout.cells), bits(game.deck)
        self.spaces_fill = bool(tables.fillers)
        self.kings = 15 << 4 * layout.king
        self.chains = _chains(game)
        self.overflows = Memo(self._overflow)
        self.feet: list[list[int]] = []
        self.fixed: list[list[int]] = []
        """For each pile and number of feet: the set of the top foot, and of all up to it."""
        for pile in (position[i].translate(FACE_UP) for i in layout.tableau):
            ends = [i for i, c in enumerate(pile) if not i or pile[i - 1] not in tables.parents[c]]
            self.feet.append([0, *(1 << pile[i] for i in ends)])
            self.fixed.append([0, *(bits(pile[: i + 1]) for i in ends)])
        self.homes = [[0, *accumulate(1 << c for c in range(s, 52, 4))] for s in range(4)]
        """For each suit and size, the set of a foundation."""
        if not game.foundations.give_back:
            self.deck -= bits(b"".join(position[i] for i in layout.foundations))
        self.root = self._settled([*game.heights(position), *(len(f) - 1 for f in self.feet)])

    def won(self, key: Key) -> bool:
        return not any(key[4:])

    def _table(self, counts: Sequence[int]) -> _Table:
        depths = counts[4:]
        loose = self.deck - sum(map(getitem, self.fixed, depths))
        excused = sum(map(getitem, self.homes, counts)) | (1 << 4 * self.floor) - 1
        spaces = depths.count(0) if self.spaces_fill else 0
        return sum(map(getitem, self.feet, depths)), loose, excused, spaces

    def _overflow(self, question: tuple[int, int, int, int, int]) -> int:
        """The cells that one chain needs, but for its kings."""
        chain, feet, hosts, needy, room = question
        kings, *others = self.chains[chain][1]
        room = (feet & kings).bit_count() + min((hosts & kings).bit_count(), room)
        cells = 0
        for rivals in others:
            cells += max((needy & rivals).bit_count() - room, 0)
            room = (feet & rivals).bit_count() + min((hosts & rivals).bit_count(), room)
        return cells

    def _fits(self, table: _Table, card: int, goes_home: bool) -> bool:
        """Whether the cells would do once that card, as a set, has moved with nothing on it."""
        feet, loose, excused, spaces = table
        needy = (loose & ~card if goes_home else loose | card) & ~excused
        feet, hosts = feet & ~card, loose & ~card
        cells = max((needy & self.kings).bit_count() - spaces, 0)
        for chain, (cards, _) in enumerate(self.chains):
            cells += self.overflows[chain, feet & cards, hosts & cards, needy & cards, spaces]
        return cells <= self.cells

    def _settled(self, counts: list[int]) -> Key:
        """The key once all that needs no choice has been done."""
        while True:
            before, table = counts.copy(), self._table(counts)
            lowest = min(counts[:4])
            leaving = (1 << 4 * max(self.floor, lowest)) - 1
            for suit in range(4):
                card = 1 << counts[suit] * 4 + suit
                if card & table[1] and self._fits(table, card, goes_home=True):
                    counts[suit] += 1
                elif card & table[0] and counts[suit] <= max(self.floor, lowest):
                    counts[suit] += 1
                    leaving |= card
            if table[0] & leaving:
                for i, feet in enumerate(self.feet, 4):
                    counts[i] -= bool(feet[counts[i]] & leaving)
            if counts == before:
                return bytes(counts)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        table, children = self._table(key), []
        for i, feet in enumerate(self.feet, 4):
            if card := feet[key[i]]:
                height, suit = divmod(card.bit_length() - 1, 4)
                due = key[suit] == height
                if self._fits(table, card, due):
                    counts = list(key)
                    counts[i] -= 1
                    counts[suit] += due
                    child = self._settled(counts)
                    children.append((child, 2 * sum(child[4:]) - sum(child[:4]), 0))
        return children


def _chains(game: Game) -> list[tuple[int, list[int]]]:
    """The cards that can lie in one run: all of them, and those of each rank from the king down."""
    children = tables_for(game).children
    kings = [card for card in game.deck if rank(card) == game.layout.king]
    chains = []
    for below in sorted({children[king] for king in kings}):
        ranks = [bits(king for king in kings if children[king] == below)]
        while below:
            ranks.append(bits(below))
            below = children[below[0]]
        chains.append((sum(ranks), ranks))
    return chains
