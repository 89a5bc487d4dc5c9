"""Fair hints where the tableau is all face up, and only a stock, a reserve or a shuffle is unseen.

With no card to dig for, the player heads for the tidiest position that the cards in view allow, and
only then deals or redeals. Canfield, Forty Thieves and La Belle Lucie are played this way.
"""

from functools import reduce
from typing import NamedTuple

from ...core.cards import TURNED, UNKNOWN, suit
from ...core.moves import DEAL, REDEAL, Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import safe_move
from ...rules import Game
from ...rules.relations import relations
from ...rules.unknown import shows_unseen
from ..progress import undealt
from .general import GeneralPlayer
from .player import Node, SearchResult


class _Weights(NamedTuple):
    """Costs of a card: on a foundation, in a reserve, and in the stock or the waste."""

    home: int
    in_reserve: int
    undealt: int


_TIDY, _SPARING = _Weights(-14, 30, 12), _Weights(-4, 200, -6)
_SPACE, _REDEAL = 24, 3
"""Rewards: for a space that takes any card, and each redeal that is left."""
_LOOSE, _BLOCKS, _LAST_CARD = 4, 6, 8
"""Costs: of a card that is not on a parent, each lower card under one that must go home first, and
an emptied pile that nothing can fill."""
_WON = -100_000
_ONLY_HOME = 40
"""The reward for a card home, where a shuffle will undo everything else."""


class TidyingPlayer(GeneralPlayer):
    """It shares the general player's search, which here never deals an unseen card."""

    weights = _TIDY

    @staticmethod
    def covers(game: Game) -> bool:
        cards = relations(game)
        return not (game.dealt_face_down or cards.stock_is_placed or cards.scores_by_runs)

    def plan(self, position: Position) -> Work[list[Move]]:
        layout = self.game.layout
        if self.relations.stock_cycles and any(position[i] for i in layout.reserves):
            if move := safe_move(self.game, position):
                return [move]
            if line := (yield from self._for_reserve(position)) or self._to_new_cards(position):
                return line
        line = yield from super().plan(position)
        return line or self._to_new_cards(position)

    def _for_reserve(self, position: Position) -> Work[list[Move]]:
        """Moves that shorten the reserve, and spare the stock's cards, which come round again."""
        self.weights = _SPARING
        line, _ = yield from self._search(position)
        self.weights = _TIDY
        end, reserves = reduce(self.game.apply, line, position), self.game.layout.reserves
        return line if any(len(end[i]) < len(position[i]) for i in reserves) else []

    def approves(self, position: Position, move: Move) -> Work[bool]:
        if not self._is_blind(position, move):
            return (yield from super().approves(position, move))
        _, best = yield from self._search(position)
        return self._node(position)[1] < best.cost - _TIDY.home

    def _is_blind(self, position: Position, move: Move) -> bool:
        """Whether it is a legal deal or redeal whose outcome is unseen."""
        if move.target or self.game.refusal(position, move):
            return False
        if move == REDEAL and self.relations.redeal_shuffles:
            return True
        return shows_unseen(self.game.apply(position, move))

    def _to_new_cards(self, position: Position) -> list[Move]:
        """The deals up to the first unseen card, past any that undo has shown, or a shuffle."""
        if self._is_blind(position, REDEAL):
            return [REDEAL]
        game, deals = self.game, list[Move]()
        while UNKNOWN in game.layout.stock(position) and not game.refusal(position, DEAL):
            deals.append(DEAL)
            if shows_unseen(position := game.apply(position, DEAL)):
                break
        return deals

    def _search(self, position: Position) -> Work[tuple[list[Move], SearchResult]]:
        self.height = self.game.layout.order(position).height
        return super()._search(position)

    def _children(self, position: Position) -> list[tuple[Node, Move]]:
        if shows_unseen(position):
            return []
        moves = (move for move in self._moves(position) if not self._is_blind(position, move))
        return [(self._node(self.game.apply(position, move)), move) for move in moves]

    def _node(self, position: Position) -> Node:
        game, layout = self.game, self.game.layout
        if game.won(position):
            return _WON, _WON, position
        home = layout.home(position)
        cost = sum(self.costs[position[i]][0] for i in layout.tableau) + self.weights.home * home
        cost += self.weights.in_reserve * sum(len(position[i]) for i in layout.reserves)
        cost += self.weights.undealt * undealt(game, position)
        cost -= _REDEAL * (self.relations.redeals_left(position) or 0)
        shuffles = self.relations.shuffle_to_come(position)
        return cost, -_ONLY_HOME * home if shuffles else cost, position

    def _pile_costs(self, pile: bytes) -> tuple[int, int]:
        cards, cost = self.relations, 0
        if not pile:
            return -_SPACE if cards.spaces_take_any else 0 if cards.space_fillers else _LAST_CARD, 0
        for at, card in enumerate(pile.replace(bytes([TURNED]), b"")):
            lower = [each for each in pile[:at] if self.height(each) < self.height(card)]
            if cards.foundations_follow_suit:
                lower = [each for each in lower if suit(each) == suit(card)]
            cost += _BLOCKS * len(lower)
            cost += _LOOSE * bool(at and not cards.builds_on(card, pile[at - 1]))
        return cost, 0
