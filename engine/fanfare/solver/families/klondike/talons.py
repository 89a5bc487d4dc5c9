"""The talon, which is the waste and the stock together, as a part of a key.

That part is the set of its cards and then its *clock*: the size of the waste, and the redeals that
are left if they are counted. Where they are not, clocks with the same cards in reach are made one.
"""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from ....core.cards import DOWN
from ....core.moves import Move
from ....core.position import Position
from ....rules import Draw, Game, TurnOver
from ....rules.talon import is_endless, talon, within_reach
from ...card_sets import SET_SIZE, Twins
from ...space import ONE, Key

_MOST_ENTRIES = 150_000


def turn(game: Game, position: Position) -> Move:
    """The deal, or the redeal if the stock is empty."""
    return Draw.move if game.layout.stock(position) else TurnOver.move


@cache
def _clock(game: Game, cards: int, waste: int, redeals: int) -> bytes:
    if not is_endless(game):
        return bytes([waste, redeals])
    fresh = set(within_reach(game, cards, waste)) == set(within_reach(game, cards, 0))
    return ONE[0 if fresh else waste]


@cache
def _draws(game: Game, cards: int, clock: bytes) -> dict[int, bytes]:
    """Each place within reach, soonest first, and the clock once its card has been played."""
    waste, redeals = clock[0], sum(clock[1:])
    found = {at: _clock(game, cards - 1, at, redeals) for at in within_reach(game, cards, waste)}
    for at in within_reach(game, cards, 0) if redeals else ():
        found.setdefault(at, _clock(game, cards - 1, at, redeals - 1))
    return found


class Talon(NamedTuple):
    """What follows from the talon's cards and its clock."""

    cards: int
    in_reach: int
    spare: int
    """Those in reach whose leaving takes no other card out of reach."""
    clocks: dict[int, bytes]
    """For each card in reach, soonest first, the clock once it has gone."""


class Talons:
    """The talons that can follow from `start`, if they are drawn as they are in `drawing`."""

    def __init__(self, game: Game, start: Position, twins: Twins, drawing: Game) -> None:
        self.game, self.twins, self.drawing = game, twins, drawing
        self.order = [twins.bits[card & ~DOWN] for card in talon(game, start)[0]]
        self.singly, self.endless = Draw(1) in drawing.actions, is_endless(drawing)

    def pack(self, position: Position) -> bytes:
        cards, waste = talon(self.game, position)
        clock = _clock(
            self.drawing, len(cards), waste, self.game.layout.redeals_left(position) or 0
        )
        return self.twins.set_of(cards).to_bytes(SET_SIZE) + clock

    def unpack(self, packed: bytes) -> Talon:
        cards, waste = int.from_bytes(packed[:SET_SIZE]), packed[SET_SIZE]
        order = [bit for bit in self.order if bit & cards]
        draws = _draws(self.drawing, len(order), packed[SET_SIZE:])
        clocks = {order[place]: clock for place, clock in draws.items()}
        if self.singly:
            spare = cards if self.endless else sum(order[max(waste - 1, 0) : waste + 1])
        else:
            spare = sum(order[-1:]) if self.endless and not waste else 0
        return Talon(cards, sum(clocks), spare, clocks)


@cache
def _clock_sets(game: Game, cards: int, clock: bytes) -> tuple[int, int]:
    """A clock's bit in a set of clocks, and the set of those that are no better."""
    (waste, redeals), row = clock, cards + 1
    own = 1 << redeals * row + waste
    ahead = sum(2 << at for at in within_reach(game, cards, waste)) | 1 << waste
    fresh = sum(2 << at for at in within_reach(game, cards, 0)) | 1
    later = sum((ahead | fresh) << fewer * row for fewer in range(redeals))
    return own, (later | ahead << redeals * row) ^ own


class LateClocks:
    """A dominance for one search, where redeals are counted.

    A position need not be tried if the search has met one that leads to it by turns of the stock
    alone, or to the same with more redeals left. Every step from it is open to that one too.
    """

    def __init__(self, game: Game, seen: Container[Key]) -> None:
        self.game, self.seen = game, seen
        """`seen` is the search's own, and so tells it from any other."""
        self._late: dict[bytes, int] = {}

    def is_late(self, key: Key, cards: int) -> bool:
        """Whether it is dominated. If not, the search must keep it. Its talon has `cards`."""
        own, later = _clock_sets(self.game, cards, key[-2:])
        late = self._late.get(key[:-2], 0)
        if late & own:
            return True
        if len(self._late) > _MOST_ENTRIES:
            self._late.clear()
        self._late[key[:-2]] = late | later
        return False
