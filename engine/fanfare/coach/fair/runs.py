"""Games in which whole runs leave the tableau, and a deal covers every pile: Spider."""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ...core.cards import DOWN, UNKNOWN, rank
from ...core.moves import DEAL, Move
from ...core.position import Position
from ...core.work import Work
from ...rules import (
    Build,
    DealTo,
    Game,
    Lifts,
    Role,
    RunFoundations,
    Spaces,
    Stock,
    Tableau,
)
from ...rules.patterns import Like, made_of
from ...solver.memo import Memo
from .player import Node, Outlook, Player, explore
from .seen import TURNED

Step: TypeAlias = tuple[bytes, bytes, int]
"""The source pile, the target pile, and how many cards go."""
_BUDGET = 6000
_MARGIN = 40


class RunPlayer(Player):
    """A state is the tableau's piles in sorted order, with an unseen top left face down."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.costs = Memo(self._cost)
        self.lifts = Memo(self._lifts)
        self.must_deal = False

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
        steps, outlook = yield from self._explore(position)
        moves = []
        for source, target, count in steps:
            piles = self._piles(position)
            start = piles.index(source)
            end = next(i for i, pile in enumerate(piles) if pile == target and i != start)
            moves.append(Move(names[start], names[end], count))
            position = game.apply(position, moves[-1])
        if not game.refusal(position, DEAL):
            return [*moves, DEAL]
        turns = any(TURNED in pile for pile in position)
        return (
            moves if turns or self.must_deal or game.won(position) or not outlook.complete else []
        )

    def approves(self, position: Position, move: Move) -> Work[bool]:
        _, best = yield from self._explore(position)
        if move == DEAL:
            return self._node(self._piles(position))[1] <= best.cost + _MARGIN
        _, after = yield from self._explore(self.game.apply(position, move))
        return after.cost <= best.cost + _MARGIN

    def _explore(self, position: Position) -> Work[tuple[list[Step], Outlook]]:
        self.must_deal = bool(self.game.layout.stock(position))
        return explore(self._node(self._piles(position)), self._children, _BUDGET)

    def _piles(self, position: Position) -> list[bytes]:
        turned, unknown = bytes([TURNED]), bytes([UNKNOWN])
        return [position[i].replace(turned, unknown) for i in self.game.layout.tableau]

    def _node(self, piles: list[bytes]) -> Node:
        piles.sort()
        cost = sum(map(self.costs.__getitem__, piles))
        stop = cost
        if self.must_deal and not piles[0] and not any(p[-1] & DOWN for p in piles if p):
            stop += 150 * piles.count(b"")
        return cost, stop, tuple(piles)

    def _children(self, state: Position) -> list[tuple[Node, Step]]:
        hosts: dict[int, list[int]] = {}
        for i, pile in enumerate(state):
            if pile:
                hosts.setdefault((pile[-1] >> 2) - 1, []).append(i)
        spaces = [] if state[0] else [0]
        full_runs, size = self.game.layout.full_runs, self.game.layout.king + 1
        found = []
        for i, pile in enumerate(state):
            for value, rest, run in self.lifts[pile]:
                for j in hosts.get(value, []) + (spaces if rest else []):
                    piles, grown = list(state), state[j] + run
                    piles[i], piles[j] = rest, grown[:-size] if grown.endswith(full_runs) else grown
                    found.append((self._node(piles), (pile, state[j], len(run))))
        return found

    def _lifts(self, pile: bytes) -> list[tuple[int, bytes, bytes]]:
        most = self.game.tableau.movable(pile) if pile and pile[-1] < DOWN else 0
        return [(rank(pile[-n]), pile[:-n], pile[-n:]) for n in range(most, 0, -1)]

    def _cost(self, pile: bytes) -> int:
        if not pile:
            return -60
        hidden = pile.count(UNKNOWN)
        cost = 100 * hidden - 3 * hidden * hidden + 2 * len(pile)
        for under, card in pairwise(pile):
            if card < DOWN and under != card + 4:
                cost += 100 if under & DOWN else 25 if rank(under) == rank(card) + 1 else 55
        return cost
