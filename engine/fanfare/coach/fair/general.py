"""Fair hints for any game, from the moves that its rules allow.

It searches for the best position in which a card has just turned up. With no turn in sight it
deals, and with no deal left it heads for the tidiest position, which in the end is the win. Yukon,
Scorpion and most variants of Klondike are played this way.
"""

from collections.abc import Iterator

from ...core.cards import DOWN, FACE_UP, TURNED, UNKNOWN, suit
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import safe_move
from ...rules import Game
from ...rules.relations import relations
from ...rules.unknown import shows_unseen
from ...solver.memo import Memo
from ..progress import undealt
from .player import Node, Player, SearchResult, best_first

_BUDGET, _STRIDE = 1500, 40
_DEPTH, _SPACE, _SETTLED, _HOME = 10, 10, 15, 8
"""Rewards: for each face-down card of the pile in which one turns, a space, a space's own kind of
card at the bottom of a pile, and a card home."""
_LOOSE, _BLOCKS = 3, 4
"""Costs of a face-up card: not on a parent, and over a lower one that must go home first."""
_KNOWN = 30
"""The cost of a card that has been seen, and lies face down again."""
_BUILT, _EARLY = 9, 18
"""Costs, when a card turns, of what is no longer there for it to use: each parent that has been
built on, and each card home."""
_UNDEALT, _PUT_OFF, _DEAL, _NO_TURN, _WON = 20, 1000, 5000, 10_000, -100_000
"""Costs: of a card in the stock or the waste, of searching on past a turn, and of stopping with a
deal, with nothing new shown, and with the win."""
_REDEAL = 3
"""The reward for each redeal that is left, so that none is spent for nothing."""
_MARGIN = 30


class GeneralPlayer(Player):
    """A state is a whole position. A face-down card that undo has shown turns up as itself."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.relations = relations(game)
        self.costs = Memo(self._pile_costs)
        self.unseen_stock = 0
        """How many of the stock's cards are unseen where the search starts."""

    @staticmethod
    def covers(game: Game) -> bool:
        return True

    def plan(self, position: Position) -> Work[list[Move]]:
        if move := safe_move(self.game, position):
            return [move]
        return (yield from self._search(position))[0]

    def approves(self, position: Position, move: Move) -> Work[bool]:
        _, best = yield from self._search(position)
        after = self._node(self.game.apply(position, move))
        _, result = yield from best_first(after, self._children, _BUDGET, _STRIDE)
        return result.cost <= best.cost + _MARGIN

    def _search(self, position: Position) -> Work[tuple[list[Move], SearchResult]]:
        self.relations = relations(self.game, position)
        self.unseen_stock = self.game.layout.stock(position).count(UNKNOWN)
        return best_first(self._node(position), self._children, _BUDGET, _STRIDE)

    def _children(self, position: Position) -> list[tuple[Node, Move]]:
        if shows_unseen(position):
            return []
        return [(self._node(self.game.apply(position, m)), m) for m in self._moves(position)]

    def _moves(self, position: Position) -> Iterator[Move]:
        """The legal moves, but for idle ones and take-backs, which autoplay could undo for ever,
        and a shuffle, whose outcome is unseen."""
        game, layout = self.game, self.game.layout
        names, parents = layout.names, self.relations.parents
        tops = {position[i][-1]: i for i in layout.tableau if position[i]}
        space = [i for i in layout.tableau if not position[i]][:1]
        # Looking parents up is several times faster than offering each group to each pile.
        for i in layout.tableau:
            for count, card in enumerate(reversed(position[i]), 1):
                targets = [tops[parent] for parent in parents(card) if parent in tops]
                if count < len(position[i]) and card in self.relations.space_fillers:
                    targets += space
                lifts = (Move(names[i], names[j], count) for j in sorted(targets))
                yield from (move for move in lifts if not game.refusal(position, move))
        for i in layout.tableau:
            if position[i]:
                for places in (layout.foundations, layout.cells):
                    if places and (move := next(game.moves(position, places, [i]), None)):
                        yield move
        elsewhere = set(range(len(names))) - {*layout.tableau, *layout.foundations}
        moves = game.moves(position, None, sorted(elsewhere))
        yield from (move for move in moves if move.target or not self.relations.redeal_shuffles)

    def _node(self, position: Position) -> Node:
        game, layout = self.game, self.game.layout
        if game.won(position):
            return _WON, _WON, position
        costs = [self.costs[position[i]] for i in layout.tableau]
        home = layout.home(position)
        disorder = sum(cost for cost, _ in costs) - _HOME * home
        disorder += _UNDEALT * undealt(game, position)
        disorder -= _REDEAL * (self.relations.redeals_left(position) or 0)
        if not shows_unseen(position):
            return disorder, _NO_TURN + disorder, position
        stop = disorder + sum(cost for _, cost in costs)
        stop += _EARLY * home * (not self.relations.scores_by_runs)
        stop += _DEAL * (layout.stock(position).count(UNKNOWN) < self.unseen_stock)
        return disorder + _PUT_OFF, stop, position

    def _pile_costs(self, pile: bytes) -> tuple[int, int]:
        """A pile's disorder, and what is added to that if the plan ends here with a card turned."""
        if not pile:
            return -_SPACE, 0
        cards, hidden = self.relations, pile.count(UNKNOWN)
        disorder, at_turn = 0, -_DEPTH * hidden * (pile[-1] == TURNED)
        for at, card in enumerate(pile):
            if card & DOWN or card == TURNED:
                disorder += _KNOWN * (at >= hidden and card != TURNED)
                continue
            if not at and card in cards.space_fillers:
                disorder -= _SETTLED
            elif at and cards.builds_on(card, pile[at - 1]):
                at_turn += _BUILT
            else:
                disorder += _LOOSE
            if not cards.scores_by_runs:
                under = pile[hidden:at].translate(FACE_UP)
                disorder += _BLOCKS * any(suit(low) == suit(card) and low < card for low in under)
        return disorder, at_turn
