"""A relaxation that merges the positions which differ only by reversible moves.

A card that lies on one a rank higher is *loose*, and a pile's *foot* is its last card that is not.
Moving a loose card swaps the top ranks of two piles, so the count of tops in each rank stays the
same. The relaxation keeps that count, and forgets which pile has which top and which loose cards.
Each pile has only a *reach*, the highest rank that its top may have. A reach falls to a rank that
is on top somewhere, and climbs, as far as the foot, while the next rank is too. No real move takes
a top past its reach. A foot may leave once the reach is its own rank, and a loose card may go home
while its rank is on top, so every real win is a win here. In

    game: bakers-dozen
    t1: JS KS QH
    t2: QS KH

the QH is loose, and the position is the same whichever king it lies on. The KS can never leave.

Most losses lie among the high cards. So all cards below a *floor* are set aside as soon as they are
uncovered, and go home as soon as they can: no higher card could have been built on one. A higher
floor makes an easier and much smaller game. As in `lone_cards`, a pile's last card is never built
with, and as in `safety`, a card goes home at once when every lower one is there.

It needs one deck, single cards built down in any suit, spaces that stay empty, foundations that
keep their cards, and no stock but one that is dealt to reserves.
"""

from collections.abc import Container, Iterator
from functools import cache

from ...core.position import Position
from ...rules import Build, DealTo, Foundations, Game, Reserves, Role, Shows, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from ...rules.symmetries import NO_SUITS
from ..space import AT_ONCE, GAP, ONE, Child, Key, Space

# Where things lie in a key. There is a count of tops for one rank above the king, which stays 0.
TOPS, HOMES, STOCK, LOOSE, FIXED = 0, 14, 18, 19, 75
_PRESENT = bytes([0] + [1] * 255)


def holds(game: Game) -> bool:
    return (
        game.one_deck
        and bool(game.stock) == bool(game.actions)
        and made_of(
            game,
            Like(Tableau, build=(Build(),)),
            Like(Foundations, same_suit=ANY),
            Like(Reserves),
            Like(Stock, shows=(Shows.ALL, Shows.NONE)),
            Like(DealTo, role=(Role.RESERVE,)),
        )
    )


def relaxations(game: Game, position: Position) -> Iterator[Space]:
    """One for each floor, highest first. Without a stock even the lowest makes a small game."""
    highest = game.layout.king - 2 if game.stock else 1
    for floor in range(max(highest, 1), 0, -1):
        yield LooseRuns(game, position, floor)


@cache
def _reaches(present: bytes) -> bytes:
    """A table for `translate` that moves each `foot * 16 + reach`, given the ranks on top."""
    ends = [0] * 16
    for value in range(1, 16):
        end = value
        while present[end : end + 2] == b"\1\1":
            end += 1
        ends[value] = end if present[value : value + 1] == b"\1" else ends[value - 1]
    return bytes([foot * 16 + (end if end < foot else foot) for foot in range(16) for end in ends])


class LooseRuns(Space):
    """The relaxation for one floor. A key is a block of counts, and each reserve after a `GAP`.

    The block has the tops by rank, the foundations' sizes, the stock's size, the loose cards by
    card, each pile's size up to its foot, and each pile's `foot * 16 + reach`. `card >> 2` is a
    rank. Where foundations ignore suits, every card is a club.
    """

    def __init__(self, game: Game, position: Position, floor: int) -> None:
        layout = game.layout
        self.floor, self.suited = floor, game.foundations.same_suit
        table = None if self.suited else NO_SUITS
        # Masking with 63 turns a card face up.
        cards = [bytes(card & 63 for card in pile).translate(table) for pile in position]
        self.piles = [cards[i] for i in layout.tableau]
        self.stock = layout.stock(tuple(cards))
        self.reaches = FIXED + len(self.piles)
        self.size = self.reaches + len(self.piles)
        self.finished = ONE[layout.king + 1] * 4
        block = bytearray(self.size)
        block[HOMES : STOCK + 1] = *game.heights(position), len(self.stock)
        for i, pile in enumerate(self.piles):
            self._uncover(block, i, len(pile))
        self.root = self._child(block, [cards[i] for i in layout.reserves])[0]

    def won(self, key: Key) -> bool:
        return key[HOMES:STOCK] == self.finished

    def _uncover(self, block: bytearray, i: int, size: int) -> None:
        """Cut pile `i` down to its first `size` cards, and find its new foot."""
        pile = self.piles[i]
        while size and pile[size - 1] >> 2 < self.floor:
            size -= 1
            block[LOOSE + pile[size]] += 1
        block[self.reaches + i] = 0
        if size:
            top = pile[size - 1] >> 2
            block[TOPS + top] += 1
            while size > 1 and pile[size - 2] >> 2 == (pile[size - 1] >> 2) + 1:
                size -= 1
                block[LOOSE + pile[size]] += 1
            block[self.reaches + i] = (pile[size - 1] >> 2) * 16 + top
        block[FIXED + i] = size

    def _settle_reaches(self, block: bytearray) -> None:
        table = _reaches(bytes(block[:HOMES]).translate(_PRESENT))
        block[self.reaches :] = block[self.reaches :].translate(table)

    def _change_top(self, block: bytearray, lost: int, gained: int = 0) -> list[bytearray]:
        """What the block may become when a top goes, and perhaps one of a rank beside it comes."""
        if gained:
            block[TOPS + gained] += 1
        if gained > lost:
            # The reaches climb to the card beneath before this one's rank can be missed.
            self._settle_reaches(block)
        block[TOPS + lost] -= 1
        return [block]

    def _child(self, block: bytearray, reserves: list[bytes]) -> Child:
        """Set the low cards aside or send them home, and make the key."""
        floor, suited = self.floor, self.suited
        for i, pile in enumerate(reserves):
            while pile and pile[-1] >> 2 < floor:
                block[LOOSE + pile[-1]] += 1
                pile = reserves[i] = pile[:-1]
        homes = block[HOMES:STOCK]
        if min(homes) < floor:
            for slot in 3, 2, 1, 0:
                while homes[slot] < floor and block[at := LOOSE + homes[slot] * 4 + slot * suited]:
                    block[at] -= 1
                    homes[slot] += 1
        block[HOMES:STOCK] = homes if suited else sorted(homes)
        self._settle_reaches(block)
        key = GAP.join([block, *reserves])
        return key, 2 * (len(key) + sum(block[FIXED : self.reaches])) - sum(homes), -block[STOCK]

    def _moved(
        self, block: bytearray, reserves: list[bytes], i: int, lost: int, gained: int = 0
    ) -> list[Child]:
        """The children once a card has left pile `i`, or reserve `~i`. A rank of 0 is none."""
        if i < 0:
            reserves = reserves.copy()
            reserves[~i] = reserves[~i][:-1]
        else:
            block[self.reaches + i] = 0
        children = []
        for after in self._change_top(block, lost, gained) if lost else [block]:
            if i >= 0:
                self._uncover(after, i, after[FIXED + i] - 1)
            children.append(self._child(after, reserves.copy()))
        return children

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        counts, *reserves = key.split(GAP)
        homes, suited = counts[HOMES:STOCK], self.suited
        due = {height * 4 + slot * suited: slot for slot, height in enumerate(homes)}
        safe, children = min(homes), []

        for card, slot in due.items():
            value = card >> 2
            if counts[LOOSE + card] and counts[TOPS + value]:
                block = bytearray(counts)
                block[LOOSE + card] -= 1
                block[HOMES + slot] += 1
                for after in self._change_top(block, value, value + 1):
                    children.append(self._child(after, reserves))
                    if value == safe:
                        return [(children[-1][0], 0, AT_ONCE)]

        movers = [(pile[-1], ~i, True) for i, pile in enumerate(reserves) if pile]
        for i, reach in enumerate(counts[self.reaches :]):
            if reach and reach >> 4 == reach & 15:
                movers.append((self.piles[i][counts[FIXED + i] - 1], i, counts[FIXED + i] > 1))
        for card, i, may_build in movers:
            value = card >> 2
            if card in due:
                block = bytearray(counts)
                block[HOMES + due[card]] += 1
                raised = self._moved(block, reserves, i, value if i >= 0 else 0)
                if value == safe:
                    # No top is lower, so there is one way at most for this one to go.
                    return [(child, 0, AT_ONCE) for child, _, _ in raised]
                children += raised
            if may_build and counts[TOPS + value + 1]:
                block = bytearray(counts)
                block[LOOSE + card] += 1
                children += self._moved(block, reserves, i, value + 1, value if i < 0 else 0)

        if size := counts[STOCK]:
            block = bytearray(counts)
            for i in range(min(len(reserves), size)):
                block[STOCK] -= 1
                reserves[i] += ONE[self.stock[block[STOCK]]]
            children.append(self._child(block, reserves))
        return children
