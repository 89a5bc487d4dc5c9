"""A relaxation for games that place the whole stock, in which only its high cards need a place.

It is played from the end, as `chains` explains. Stock cards below a floor are out from the start.
A pile's own cards come out in order once the pile is touched, and only one that covers a lower card
has to wait. That card, or a high one of the stock, is the n-th of its rank to be taken only when n
cards of every lower rank are out, as they must be for n foundations to have come so far. Nothing
else is asked, so every real win is a win here. In

    game: strategy
    t1: 2C    t2: 2D    t3: 2H    t4: 2S
    t5: 3C    t6: 3D    t7: 3H    t8: 3S

the kings of the stock are enough to lose. The last to go home needs every 2 and 3 to be out, and
it has to lie on one of them.

A step that costs nothing is taken at once: touching a pile when no stock is left, or taking a card
when all of its rank could be taken, if it is a pile's own or the first of the stock.

It needs one deck, no building, and foundations that ignore suits and wait for the stock.
"""

from collections.abc import Container, Iterator
from itertools import accumulate

from ...core.cards import ACE, rank
from ...core.position import Position
from ...rules import Foundations, Game, Shows, Stock, Tableau
from ...rules.patterns import Like, made_of
from ..chains import CHAIN, closed, stranded, taken, unplaced
from ..space import AT_ONCE, Child, Key, Space

_OUT, _TAKEN, _STEPS = 0, 13, 26
"""Where things lie in a key."""


def holds(game: Game) -> bool:
    return game.one_deck and made_of(
        game,
        Like(Tableau, build=(None,), takes_stock=(True,)),
        Like(Foundations, same_suit=(False,), wait_for_stock=(True,)),
        Like(Stock, shows=(Shows.TOP,)),
    )


def relaxations(game: Game, position: Position) -> Iterator[Space]:
    for floor in range(game.layout.king, ACE, -1):
        yield HighStock(game, position, floor)


def _steps(pile: bytes) -> list[tuple[int, list[int]]]:
    """A pile from the top down: a rank that has to wait, or `ACE`, and the ranks then out."""
    steps: list[tuple[int, list[int]]] = [(ACE, [])] if pile else []
    for i in reversed(range(len(pile))):
        if pile[i] > min(pile[: i + 1]):
            steps.append((pile[i], []))
        steps[-1][1].append(pile[i])
    return steps


class HighStock(Space):
    """The relaxation for one floor.

    A key is how many of each rank are out, how many have been taken, how many steps each pile has
    gone, and the stock.
    """

    def __init__(self, game: Game, position: Position, floor: int) -> None:
        layout = game.layout
        # Aces on top leave while the stock lasts, and touch no pile.
        piles = [bytes(map(rank, position[i])).rstrip(bytes([ACE])) for i in layout.tableau]
        high = bytes(value for value in map(rank, layout.stock(position)) if value >= floor)
        self.steps = [_steps(pile) for pile in piles]
        self.size = _STEPS + len(piles)
        self.finished = bytes(map(len, self.steps))
        waiting = high + bytes(value for steps in self.steps for value, _ in steps)
        self.wanted = [waiting.count(value) for value in range(_TAKEN)]
        held = high + b"".join(piles)
        out = bytes(4 - held.count(value) for value in range(_TAKEN))
        self.root = out + bytes(self.size - _TAKEN) + unplaced(high, len(piles))

    def won(self, key: Key) -> bool:
        return key[_STEPS : self.size] == self.finished and not _cost(key[self.size :])

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        counts, stock = key[: self.size], key[self.size :]
        room = [4, *accumulate(counts[_OUT:_TAKEN], min)]
        children = []
        first = len(stock) - len(stock.lstrip(CHAIN))
        for at, value in enumerate(stock):
            if value != CHAIN[0] and room[value] > counts[_TAKEN + value]:
                block = bytearray(counts)
                block[_OUT + value] += 1
                block[_TAKEN + value] += 1
                left = taken(stock, at)
                if at == first and room[value] >= self.wanted[value]:
                    return [(bytes(block) + left, 0, AT_ONCE)]
                if not stranded(left):
                    children.append((bytes(block) + left, _cost(left), 0))
        for i, steps in enumerate(self.steps):
            if counts[_STEPS + i] == len(steps):
                continue
            value, out = steps[counts[_STEPS + i]]
            if value and room[value] <= counts[_TAKEN + value]:
                continue
            block, left = bytearray(counts), stock if value else closed(stock)
            block[_STEPS + i] += 1
            block[_TAKEN + value] += 1
            for each in out:
                block[_OUT + each] += 1
            if room[value] >= self.wanted[value] if value else not _cost(stock):
                return [(bytes(block) + left, 0, AT_ONCE)]
            if not stranded(left):
                children.append((bytes(block) + left, _cost(left), 0))
        return children


def _cost(stock: bytes) -> int:
    return len(stock.replace(CHAIN, b""))
