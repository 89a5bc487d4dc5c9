"""Searches any game at all through its ordinary rules, slowly.

It serves a kind of part that the move tables don't cover yet, and is the benchmark's baseline.
"""

from collections.abc import Container

from ..core.position import Position
from ..play.autoplay import safe_move
from ..rules import Game
from .model import Model
from .space import GAP, Child, Key


class ReferenceModel(Model):
    """A key is every pile of the position, joined by `GAP`."""

    @staticmethod
    def covers(game: Game) -> bool:
        return True

    def key(self, position: Position) -> Key:
        return GAP.join(position)

    def won(self, key: Key) -> bool:
        return self.game.won(tuple(key.split(GAP)))

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        game, position = self.game, tuple(key.split(GAP))
        in_play = game.layout.foundations.start
        children = []
        safe = self.pruning.safe_reach and safe_move(game, position)
        for move in [safe] if safe else game.moves(position):
            after = game.apply(position, move)
            cost = sum(map(self.costs.__getitem__, after[:in_play]))
            children.append((self.key(after), cost, -len(game.layout.stock(after))))
        return children
