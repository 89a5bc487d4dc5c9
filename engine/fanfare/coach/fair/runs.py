"""Fair hints where whole runs leave the tableau, and a deal covers every pile, as in Spider.

The player heads for the best position with a card turned up, or else for the tidiest one from
which to deal. Its weights were tuned by self-play, on one, two and four suits together.
"""

from itertools import pairwise
from math import sqrt
from typing import TypeAlias

from ...core.cards import ACE, DOWN, UNKNOWN, rank
from ...core.moves import DEAL, Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Build, DealTo, Game, Lifts, Role, RunFoundations, Spaces, Stock, Tableau
from ...rules.patterns import Like, made_of
from ...solver.memo import Memo
from .player import Node, Player, SearchResult, best_first
from .seen import shows_unseen, tableau_of

RunMove: TypeAlias = tuple[bytes, bytes, int]
"""The source pile, the target pile, and how many cards go."""

_BUDGET = 6000
_TURN, _DEPTH, _LAST_TURN = 160, 15, 16
"""Rewards: for a card turned, for each face-down card of its pile, and for the last of them."""
_SPACE, _ONE_RUN, _LONG_RUN, _PARENT = 44, 54, 3.2, 20
"""Rewards: for a space, a pile of one run, the square of a run's length, and each rank that the
tops offer to a card that is turned."""
_CARD, _LAYERS, _OVER_HIDDEN, _TOP_ACE = 25, 92, 25, 16
"""Costs: of a card, the root of a pile's runs and face-down cards, each further run over face-down
cards, and an ace on top."""
_OFF_SUIT, _HIGH_FIRST, _BREAK, _UPHILL, _KING = 92, 3, 4, 32, 38
"""Costs of a run: on another suit, less something a rank; on a card that it does not fit, more if
that is lower; and of a king on anything."""
_PUT_OFF, _NO_TURN, _FILL = 75, 190, 250
"""Costs: of searching on past a turn, of stopping without one, and of each space that must then be
filled for the deal, which exceeds that of any move that fills it."""
_MARGIN = 80
_WON = -100_000
_NO_TOP, _UNSEEN_TOP = -1, rank(UNKNOWN)


class RunPlayer(Player):
    """A state is the tableau's piles in sorted order, with an unseen top left face down."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.costs = Memo(self._cost)
        self.tops = Memo(lambda pile: rank(pile[-1]) if pile else _NO_TOP)
        self.lifts = Memo(self._lifts)
        self.has_stock = False

    @staticmethod
    def covers(game: Game) -> bool:
        return made_of(
            game,
            Like(Tableau, build=(Build(),), spaces=(Spaces.ANY_CARD,), lifts=(Lifts.SUIT_RUN,)),
            Like(RunFoundations),
            Like(Stock),
            Like(DealTo, role=(Role.TABLEAU,), no_spaces=(True,)),
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game, names = self.game, self.game.layout.names
        steps, result = yield from self._search(position)
        moves = []
        for source, target, count in steps:
            piles = tableau_of(game, position)
            start = piles.index(source)
            end = next(i for i, pile in enumerate(piles) if pile == target and i != start)
            moves.append(Move(names[start], names[end], count))
            position = game.apply(position, moves[-1])
        if shows_unseen(position) or game.won(position):
            return moves
        if not game.refusal(position, DEAL):
            return [*moves, DEAL]
        return [] if result.complete and not self.has_stock else moves

    def approves(self, position: Position, move: Move) -> Work[bool]:
        _, best = yield from self._search(position)
        if move == DEAL:
            return self._node(tableau_of(self.game, position))[1] <= best.cost + _MARGIN
        _, after = yield from self._search(self.game.apply(position, move))
        return after.cost <= best.cost + _MARGIN

    def _search(self, position: Position) -> Work[tuple[list[RunMove], SearchResult]]:
        self.has_stock = bool(self.game.layout.stock(position))
        return best_first(self._node(tableau_of(self.game, position)), self._children, _BUDGET)

    def _node(self, piles: list[bytes]) -> Node:
        piles.sort()
        cost = sum(map(self.costs.__getitem__, piles))
        tops, spaces = set(map(self.tops.__getitem__, piles)), piles.count(b"")
        if _UNSEEN_TOP in tops:
            offered = len(tops) - 1 - (ACE in tops) - (_NO_TOP in tops) + spaces
            cost += _PUT_OFF - _PARENT * (offered - 6)
            return cost, cost, tuple(piles)
        stop = cost + _NO_TURN if piles[-1] else _WON
        if spaces and self.has_stock and sum(map(len, piles)) >= len(piles):
            stop += _FILL * spaces
        return cost, stop, tuple(piles)

    def _children(self, state: Position) -> list[tuple[Node, RunMove]]:
        takers: dict[int, list[int]] = {}
        for i, pile in enumerate(state):
            takers.setdefault(self.tops[pile] - 1, []).append(i)
        fills = self.has_stock and _UNSEEN_TOP - 1 not in takers
        full_runs, size = self.game.layout.full_runs, self.game.layout.king + 1
        found = []
        for i, pile in enumerate(state):
            for value, rest, run, whole in self.lifts[pile]:
                targets = takers.get(value, [])
                # A run is split into a space only to allow the deal.
                if rest and not state[0] and (whole or (fills and len(run) == 1)):
                    targets = [*targets, 0]
                for j in targets:
                    piles, grown = list(state), state[j] + run
                    while grown.endswith(full_runs):
                        grown = grown[:-size]
                    piles[i], piles[j] = rest, grown
                    found.append((self._node(piles), (pile, state[j], len(run))))
        return found

    def _lifts(self, pile: bytes) -> list[tuple[int, bytes, bytes, bool]]:
        """For each run that can leave: its rank, what stays, its cards, and whether it is whole."""
        most = self.game.tableau.movable(pile) if pile and pile[-1] < DOWN else 0
        return [(rank(pile[-n]), pile[:-n], pile[-n:], n == most) for n in range(most, 0, -1)]

    def _cost(self, pile: bytes) -> int:
        if not pile:
            return -_SPACE
        hidden = pile.count(UNKNOWN)
        starts = [i for i in range(hidden, len(pile)) if not i or pile[i - 1] != pile[i] + 4]
        cost = _CARD * len(pile) + _LAYERS * sqrt(len(starts) + hidden)
        if not starts:
            return round(cost - _TURN - _DEPTH * hidden - _LAST_TURN * (hidden == 1))
        for start, end in pairwise([*starts, len(pile)]):
            cost -= _LONG_RUN * (end - start) ** 2
            value, under = rank(pile[start]), rank(pile[start - 1])
            if start > hidden and under == value + 1:
                cost += _OFF_SUIT - _HIGH_FIRST * (value - 6)
            elif start:
                cost += _KING * (value == self.game.layout.king)
                if start > hidden:
                    cost += _BREAK + _UPHILL * (value > under)
        if hidden:
            cost += _OVER_HIDDEN * (len(starts) - 1)
        elif len(starts) == 1:
            cost -= _ONE_RUN
        return round(cost + _TOP_ACE * (rank(pile[-1]) == ACE))
