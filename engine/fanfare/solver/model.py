"""The base of every model: a game as a search space, with the way back from keys to moves."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain, pairwise

from ..core.cards import DOWN, FACE_UP, KING
from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Game
from ..rules.symmetries import NO_SUITS
from ..rules.tables import tables_for
from .beam import BeamSearch
from .heuristics import Weights
from .memo import Memo
from .pruning import Pruning, relaxed_spaces
from .space import GAP, Key, Space


@cache
def parents_for(game: Game, suit_blind: bool) -> tuple[tuple[int, ...], ...]:
    """For each card, the cards that it may be built on. With `suit_blind`, only the clubs."""
    return tuple(
        tuple(onto for onto in parents if not (suit_blind and onto & 3))
        for parents in tables_for(game).parents
    )


class Model(Space):
    """The positions reachable from `start`, which supplies the order of the stock."""

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        self.game = game
        self.start = start
        self.step, self.burst = weights.step, weights.burst
        self.weights = weights
        self.pruning = pruning
        self.parents = parents_for(game, pruning.suit_blind)
        self.width = len(game.layout.tableau)
        self.stock = self.strip(bytes(card & ~DOWN for card in game.layout.stock(start)))
        self.costs = Memo(self.pile_cost)
        self.counts_blocks = any(
            (weights.block, weights.suit_block, weights.buried, weights.suit_buried)
        )

    @staticmethod
    @abstractmethod
    def covers(game: Game) -> bool:
        """Whether the model knows every rule of the game."""

    def strip(self, pile: bytes) -> bytes:
        return pile.translate(NO_SUITS) if self.pruning.suit_blind else pile

    @abstractmethod
    def key(self, position: Position) -> Key: ...

    @cached_property
    def root(self) -> Key:  # type: ignore[override]
        return self.key(self.start)

    def exact_key(self, position: Position) -> Key:
        """Positions that share one are the same number of moves from a win.

        A model whose steps can be several moves has keys that are too coarse for that.
        """
        return self.key(position)

    def changed(self, position: Position, child: Key) -> list[int]:
        """The piles that a step's move is likely to come from."""
        kept = set(child.split(GAP))
        in_play = position[: self.game.layout.foundations.start]
        return [i for i, pile in enumerate(in_play) if self.strip(pile) not in kept]

    def likely_moves(self, position: Position, child: Key) -> Iterator[Move]:
        """Moves to try before all the others, since making each and its key is slow."""
        return self.game.moves(position, sources=self.changed(position, child))

    def route(self, position: Position, child: Key) -> list[Move]:
        """The rules' moves for one step."""
        game = self.game
        for move in chain(self.likely_moves(position, child), game.moves(position)):
            if self.key(game.apply(position, move)) == child:
                return [move]
        raise AssertionError("The solver made a move that the rules do not have.")

    def following(self, position: Position) -> Iterator[Position]:
        """The positions one step on, with no pruning."""
        return (self.game.apply(position, move) for move in self.game.moves(position))

    def relaxations(self, position: Position) -> Iterator[Space]:
        """Relaxed games with smaller searches, the loosest first. A loss in one is a loss here."""
        return relaxed_spaces(self.game, position, self.pruning)

    def plan(self, position: Position) -> Work[list[Move]]:
        """Moves that should win, found other than by search. Finding none proves nothing."""
        yield
        return []

    def beam(self, position: Position) -> BeamSearch | None:
        """A search of the family's own, which decides the position in place of the portfolio's."""
        return None

    def pile_cost(self, pile: bytes) -> int:
        """What the weights charge for a pile: its top card, and the rest of it, remembered.

        `card >> 2` is a rank and `card & 3` a suit.
        """
        weights = self.weights
        if not pile:
            return weights.space
        cards = pile.translate(FACE_UP)
        card, under = cards[-1], cards[:-1]
        value = card >> 2
        cost = weights.card + weights.low * (KING - value) + weights.hidden * (pile[-1] != card)
        if not under:
            return cost + weights.top * (KING - value)
        cost += self.costs[pile[:-1]] + weights.top * ((under[-1] >> 2) - value)
        if self.counts_blocks and min(under) >> 2 < value:
            buried = in_suit = 0
            for lower in under:
                if lower >> 2 < value:
                    buried += KING - (lower >> 2)
                    if not (lower ^ card) & 3:
                        in_suit += value - (lower >> 2)
            cost += weights.block + (weights.suit_block if in_suit else 0)
            cost += (weights.buried * buried + weights.suit_buried * in_suit + 4) // 8
        parents = self.parents
        if under[-1] not in parents[card]:
            cost += weights.gap + weights.rise * (value >= under[-1] >> 2)
        elif (under[-1] ^ card) & 3:
            cost += weights.mixed
        if weights.deep:
            cost += weights.deep * sum([a not in parents[b] for a, b in pairwise(cards)])
        return cost
