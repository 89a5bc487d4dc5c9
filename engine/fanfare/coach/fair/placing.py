"""Fair hints where the stock is placed card by card and the piles then cleared, as in Strategy."""

from collections import Counter
from contextlib import suppress

from ...core.cards import DOWN, rank, suit
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import move_home
from ...play.clearing import GaveUp, clearing_order
from ...rules import Foundations, Game, Shows, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of
from ...rules.relations import relations
from .player import Player

_ROUNDS, _CHOICES_A_ROUND = 30, 100
_NO_FIT, _LOOSE_FIT, _COVER, _SPAN = 40, 2, 30, 11
"""Costs: of each card to come that is higher than every top, of each rank wasted by a fit, of
covering a lower card, and of each rank between the two."""
_BURIED = (0, 5, 75, 180, 2000)
"""The cost of a rank, by how many of its cards lie under higher ones. All four lose the game."""
_MARGIN = 25


class PlacingPlayer(Player):
    """Places each card where a one-move look ahead costs least."""

    @staticmethod
    def covers(game: Game) -> bool:
        return (
            game.one_deck
            and game.layout.has_stock
            and made_of(
                game,
                Like(Tableau, build=(None,), takes_stock=(True,)),
                Like(Foundations, same_suit=ANY, wait_for_stock=(True,)),
                Like(Stock, shows=(Shows.TOP,)),
            )
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game, layout = self.game, self.game.layout
        home = next(game.moves(position, layout.foundations), None)
        if layout.stock(position):
            costs = self._costs(position)
            return [home or Move("s", layout.names[costs.index(min(costs))])]
        order = yield from self._clearing(position)
        if order is None:
            return []
        moves = []
        for pile in order:
            move = move_home(game, position, layout.names[pile])
            assert move
            moves.append(move)
            position = game.apply(position, move)
        return moves

    def approves(self, position: Position, move: Move) -> Work[bool]:
        if not self.game.layout.stock(position):
            after = yield from self._clearing(self.game.apply(position, move))
            return after is not None or (yield from self._clearing(position)) is None
        if move.goes_home:
            return True
        costs = self._costs(position)
        return costs[self.game.layout.index[move.target]][1] <= min(costs)[1] + _MARGIN

    def _clearing(self, position: Position) -> Work[list[int] | None]:
        piles, heights = position[: len(self.game.layout.tableau)], self.game.heights(position)
        failed: set[tuple[int, ...]] = set()
        suited = relations(self.game).foundations_follow_suit
        for _ in range(_ROUNDS):
            with suppress(GaveUp):
                return clearing_order(piles, heights, suited, _CHOICES_A_ROUND, failed=failed)
            yield
        return None

    def _costs(self, position: Position) -> list[tuple[bool, int]]:
        """For the stock's card on each pile: whether that is ruled out, and its cost."""
        layout = self.game.layout
        piles = [[rank(card) for card in position[i]] for i in layout.tableau]
        tops = [pile[-1] if pile else layout.king + 1 for pile in piles]
        card = layout.stock(position)[-1]
        value, suited = rank(card), relations(self.game).foundations_follow_suit
        to_come = Counter(map(rank, self.game.deck))
        to_come.subtract(rank(each) for each in b"".join(layout.piles(position)) if each < DOWN)
        closest = min((top for top in tops if top >= value), default=None)
        # A lower card is covered only to save a high top, or the last space, for higher cards.
        must_fit = closest is not None and (closest - value < 2 or piles.count([]) > 1)
        costs = []
        for i, top in enumerate(tops):
            after = [*piles[:i], [*piles[i], value], *piles[i + 1 :]]
            highest = max(pile[-1] if pile else layout.king for pile in after)
            cost = _NO_FIT * sum(count for each, count in to_come.items() if each > highest)
            cost += sum(_BURIED[count] for count in _buried(after).values())
            if top >= value:
                cost += _LOOSE_FIT * (top - value)
            else:
                cost += _COVER + _SPAN * (value - top)
            allowed = top == closest or (top < value and not must_fit)
            # Where foundations follow suit, covering a lower card of the same suit loses.
            fatal = suited and any(suit(low) == suit(card) and low < card for low in position[i])
            costs.append((fatal or not allowed, cost + _BURIED[-1] * 4 * fatal))
        return costs


def _buried(piles: list[list[int]]) -> Counter[int]:
    """How many cards of each rank lie under a higher one."""
    return Counter(value for pile in piles for i, value in enumerate(pile) if value < max(pile[i:]))
