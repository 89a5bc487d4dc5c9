"""What the search needs from a game: compact positions, and the positions that follow each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from ..core.cards import CARDS, DOWN, KING, rank
from ..core.position import Move, Position
from ..rules.game import Game
from ..rules.shortcuts import Ordering, PileOrderFree, SafeHome, SuitBlind

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""A computation that yields every millisecond or so, and can be paused or dropped there."""

Key: TypeAlias = bytes
"""A whole position, not a hash of one: its piles joined by `GAP`, then a part for the counters."""
Child: TypeAlias = tuple[Key, int, int]
"""A position, its cost under the ordering, and the queue that it waits in."""

GAP = b"\xff"
ONE = [bytes([value]) for value in range(256)]
_NO_SUITS = bytes(value & ~3 for value in range(256))


class Memo(dict[bytes, T]):
    """A function of a pile that remembers its answers, up to a bound."""

    def __init__(self, function: Callable[[bytes], T]) -> None:
        self.function = function

    def __missing__(self, pile: bytes) -> T:
        if len(self) > 40_000:
            self.clear()
        value = self[pile] = self.function(pile)
        return value


class Tables:
    """A game's rules as look-up tables, found by asking its parts about every pair of cards."""

    def __init__(self, game: Game) -> None:
        self.blind = game.shortcut(SuitBlind) is not None
        self.safe = game.shortcut(SafeHome)
        self.any_order = game.shortcut(PileOrderFree) is not None
        build = game.tableau.build
        cards = CARDS[::4] if self.blind else CARDS
        self.hosts = [
            tuple(onto for onto in cards if build and not build.refusal(card, onto))
            for card in CARDS
        ]
        """For each card, the cards that it may be built on."""
        self.host_bits = [sum(1 << host for host in hosts) for hosts in self.hosts]


_tables: dict[Game, Tables] = {}


class Model(ABC):
    """The positions reachable from `start`, which supplies the order of the stock."""

    stride = 16
    """How many positions to expand between pauses."""

    def __init__(self, game: Game, start: Position, ordering: Ordering) -> None:
        if game not in _tables:
            _tables[game] = Tables(game)
        self.game = game
        self.tables = _tables[game]
        self.ordering = ordering
        self.width = len(game.layout.tableau)
        self.stock = self.strip(game.layout.stock(start))
        self.costs = Memo(self.pile_cost)

    def strip(self, pile: bytes) -> bytes:
        return pile.translate(_NO_SUITS) if self.tables.blind else pile

    @abstractmethod
    def key(self, position: Position) -> Key: ...

    @abstractmethod
    def children(self, key: Key) -> list[Child]:
        """The positions one move on, less those that the game's shortcuts rule out."""

    @abstractmethod
    def won(self, key: Key) -> bool: ...

    def plan(self, position: Position) -> Work[list[Move]]:
        """Winning moves found other than by search. Finding none proves nothing."""
        yield
        return []

    def pile_cost(self, pile: bytes) -> int:
        weights, hosts = self.ordering, self.tables.hosts
        if not pile:
            return weights.space
        cost = buried = 0
        ranks = [rank(card) for card in pile]
        lowest, lowest_in_suit = KING, [KING] * 4
        for i, card in enumerate(pile):
            value = ranks[i]
            cost += weights.card + weights.low * (KING - value)
            if card & DOWN:
                cost += weights.hidden
            if value > lowest:
                cost += weights.block
                if value > lowest_in_suit[card & 3]:
                    cost += weights.suit_block
                if weights.buried:
                    buried += sum(KING - under for under in ranks[:i] if under < value)
            else:
                lowest = value
            if value < lowest_in_suit[card & 3]:
                lowest_in_suit[card & 3] = value
            if i and pile[i - 1] & ~DOWN not in hosts[card & ~DOWN]:
                cost += weights.gap
            elif i and (pile[i - 1] ^ card) & 3:
                cost += weights.mixed
        return cost + weights.buried * buried // 8
