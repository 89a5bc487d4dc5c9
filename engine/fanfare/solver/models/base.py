"""What the search needs from a game: compact positions, and the positions that follow each."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from ...core.cards import CARDS, DOWN, KING, rank
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ..memo import Memo
from ..pruning import Pruning
from ..pruning.suit_blind import NO_SUITS
from ..tuning import Ordering

Key: TypeAlias = bytes
"""A whole position, never a hash of one. Each model describes its own layout."""
Child: TypeAlias = tuple[Key, int, int]
"""A position, its cost under the ordering, and the queue that it waits in."""

GAP = b"\xff"
"""Parts a key's piles. No card or counter has this value."""
ONE = [bytes([value]) for value in range(256)]
"""Each value as one byte, made once."""


@cache
def _hosts(game: Game, suit_blind: bool) -> list[tuple[int, ...]]:
    """For each card, the cards that it may be built on, found by asking the rules."""
    build, noun = game.tableau.build, game.tableau.noun
    cards = [card for card in sorted(set(game.deck)) if not (suit_blind and card & 3)]
    return [
        tuple(onto for onto in cards if build and not build.refusal(card, onto, noun))
        for card in CARDS
    ]


class Model(ABC):
    """The positions reachable from `start`, which supplies the order of the stock."""

    stride = 16
    """How many positions to expand between pauses."""

    def __init__(self, game: Game, start: Position, ordering: Ordering, pruning: Pruning) -> None:
        self.game = game
        self.ordering = ordering
        self.pruning = pruning
        self.hosts = _hosts(game, pruning.suit_blind)
        self.width = len(game.layout.tableau)
        self.stock = self.strip(bytes(card & ~DOWN for card in game.layout.stock(start)))
        self.costs = Memo(self.pile_cost)

    @staticmethod
    @abstractmethod
    def covers(game: Game) -> bool:
        """Whether the model knows every rule of the game."""

    def strip(self, pile: bytes) -> bytes:
        return pile.translate(NO_SUITS) if self.pruning.suit_blind else pile

    @abstractmethod
    def key(self, position: Position) -> Key: ...

    @abstractmethod
    def children(self, key: Key) -> list[Child]:
        """The positions one step on, less those that the pruning rules out."""

    @abstractmethod
    def won(self, key: Key) -> bool: ...

    def exact_key(self, position: Position) -> Key:
        """Positions that share one are the same number of moves from a win.

        A model whose steps can be several moves has keys that are too coarse for that.
        """
        return self.key(position)

    def route(self, position: Position, child: Key) -> list[Move]:
        """The rules' moves for one step."""
        for move in self.game.moves(position):
            if self.key(self.game.apply(position, move)) == child:
                return [move]
        raise AssertionError("The solver made a move that the rules do not have.")

    def following(self, position: Position) -> Iterator[Position]:
        """The positions one step on, with no pruning."""
        return (self.game.apply(position, move) for move in self.game.moves(position))

    def kinder(self) -> "Model | None":
        """The model of an easier game, with a smaller search. A loss there is a loss here."""
        return None

    def plan(self, position: Position) -> Work[list[Move]]:
        """Moves that should win, found other than by search. Finding none proves nothing."""
        yield
        return []

    def pile_cost(self, pile: bytes) -> int:
        """What the ordering charges for a pile. `card & 3` is a suit."""
        weights, hosts = self.ordering, self.hosts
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
