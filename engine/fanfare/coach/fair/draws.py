"""Fair hints where a stock is drawn to a waste and comes round again, as in Klondike.

The player heads for the most cards turned up, deepest piles first. It leaves a card in the stock
until it has a use, since it can come back for it.
"""

from collections.abc import Iterator
from typing import TypeAlias

from ...core.cards import DOWN, FACE_UP, UNKNOWN, Card, is_red, rank, suit
from ...core.moves import DEAL, Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import finish, move_home, safe_move
from ...play.safety import colour_limits
from ...rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Lifts,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ...rules.effects import Effects
from ...rules.patterns import ANY, Like, made_of
from ...rules.relations import relations
from ...rules.talon import talon as talon_of
from ...rules.talon import turns_until, within_reach
from ...solver.memo import Memo
from .player import Node, Player, SearchResult, best_first
from .seen import TURNED, tableau_of

CardMove: TypeAlias = tuple[Card, bytes | None]
"""A card, and the top of the pile that it goes to: empty for a space, None for a foundation."""

_BUDGET = 2000
_TURN, _DEPTH, _HOME, _IN_TALON = 100, 20, 12, 8
"""Rewards: for a card turned, each card under it, a card home, and one still to be drawn."""
_EARLY, _SPACE = 20, 10
"""Costs: of a card home before it is safe, and of an empty pile."""
_MARGIN = 60
_NO_GAIN = 10_000
"""The least cost of stopping with no card turned and the game not won."""

_KINDS = [rank(card) * 2 + is_red(card) for card in range(64)]
"""Rank and colour, which are all that building looks at."""


class DrawPlayer(Player):
    """A state is the piles in sorted order, the foundations' sizes, the talon (the waste and then
    the stock, in the order drawn), and the waste's size. One step turns to a card and plays it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.size = len(Effects(game, game.deal(1), DEAL).drawn)
        """How many cards a deal draws."""
        self.costs = Memo(_pile_cost)
        self.early = Memo(_early)
        self.takes_back = False
        self.all_up = False

    @staticmethod
    def covers(game: Game) -> bool:
        colours = (Build(Suits.ALTERNATE_COLOURS),)
        return bool(game.one_deck and game.part(Draw) and game.part(TurnOver)) and made_of(
            game,
            Like(Tableau, build=colours, spaces=(Spaces.KINGS,), lifts=(Lifts.BUILT_RUN,)),
            Like(Foundations, give_back=ANY),
            Like(Waste),
            Like(Stock),
            Like(Draw, size=ANY),
            Like(TurnOver),
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game, unseen = self.game, UNKNOWN in self.game.layout.stock(position)
        if not unseen and (moves := finish(game, position)):
            return moves
        if move := safe_move(game, position):
            return [move]
        steps, result = yield from self._search(position)
        if result.cost >= _NO_GAIN and (unseen or result.complete):
            return [DEAL] if unseen else []
        moves = []
        for card, onto in steps:
            if card in talon_of(game, position)[0].translate(FACE_UP):
                for turn in turns_until(game, position, card):
                    moves.append(turn)
                    position = game.apply(position, turn)
            moves.append(self._move(position, card, onto))
            position = game.apply(position, moves[-1])
        return moves

    def approves(self, position: Position, move: Move) -> Work[bool]:
        if move == DEAL and UNKNOWN in self.game.layout.stock(position):
            return True
        _, best = yield from self._search(position)
        _, after = yield from self._search(self.game.apply(position, move))
        return after.cost <= best.cost + _MARGIN

    def _move(self, position: Position, card: Card, onto: bytes | None) -> Move:
        layout = self.game.layout
        name, pile = next(
            each
            for each in zip(layout.names, layout.piles(position), strict=True)
            if card in each[1]
        )
        if onto is None:
            move = move_home(self.game, position, name)
            assert move
            return move
        target = next(i for i in layout.tableau if position[i][-1:] == onto)
        return Move(name, layout.names[target], len(pile) - pile.index(card))

    def _search(self, position: Position) -> Work[tuple[list[CardMove], SearchResult]]:
        """Cards come back from the foundations only if nothing else gains."""
        piles, (cards, drawn) = tableau_of(self.game, position), talon_of(self.game, position)
        talon, heights = cards.translate(FACE_UP), bytes(self.game.heights(position))
        self.all_up, self.takes_back = not any(UNKNOWN in pile for pile in piles), False
        root = self._node(piles, heights, talon, drawn)
        found = yield from best_first(root, self._children, _BUDGET)
        give_back = relations(self.game).foundations_give_back
        if found[1].cost < _NO_GAIN or TURNED in talon or not give_back:
            return found
        self.takes_back = True
        root = self._node(piles, heights, talon, drawn)
        wider = yield from best_first(root, self._children, _BUDGET)
        return wider if wider[1].cost < _NO_GAIN else found

    def _node(self, piles: list[bytes], heights: bytes, talon: bytes, drawn: int) -> Node:
        piles.sort()
        left, home = len(talon), sum(heights)
        if self.all_up:
            cost = 3 * left - home
            stop = _NO_GAIN + 52 + left - home if talon or piles[-1] else cost
        else:
            cost = stop = sum(map(self.costs.__getitem__, piles))
            cost -= _HOME * home + _IN_TALON * left
            if not self.takes_back:
                cost += _EARLY * self.early[heights]
            # Only a turned card takes the piles' cost below zero.
            stop = cost if stop < 0 else _NO_GAIN + 52 + left - home
        # The same cards are within reach as at the start of a round.
        if (drawn % self.size == 0 or drawn == left) and TURNED not in talon:
            drawn = 0
        return cost, stop, (*piles, heights, talon, bytes([drawn]))

    def _within_reach(self, talon: bytes, drawn: int) -> tuple[int, ...]:
        """The places in the talon that can come to the top, with no unseen card drawn.

        Taking one regroups a stock that is drawn several at a time, so that is looked over first.
        """
        if TURNED in talon:
            return (drawn - 1,) if drawn and self.size == 1 else ()
        return within_reach(self.game, len(talon), drawn)

    def _children(self, state: Position) -> list[tuple[Node, CardMove]]:
        *piles, heights, talon, (drawn,) = state
        king = self.game.layout.king * 2
        takers = {} if piles[0] else {king: [0], king + 1: [0]}
        for i, pile in enumerate(piles):
            if pile and pile[-1] < DOWN:
                takers.setdefault(_KINDS[pile[-1]] - 2 ^ 1, []).append(i)
        due = {height * 4 + each for each, height in enumerate(heights)}

        def land(
            run: bytes, rest: list[bytes], heights: bytes, talon: bytes, drawn: int
        ) -> Iterator[tuple[Node, CardMove]]:
            card = run[0]
            if card in due and len(run) == 1:
                yield (
                    self._node(rest.copy(), _changed(heights, card, 1), talon, drawn),
                    (card, None),
                )
            for j in takers.get(_KINDS[card], ()):
                after = rest.copy()
                after[j] += run
                yield self._node(after, heights, talon, drawn), (card, piles[j][-1:])

        found: list[tuple[Node, CardMove]] = []
        for i, pile in enumerate(piles):
            if pile and pile[-1] < DOWN:
                base = len(pile) - self.game.tableau.movable(pile)
                for at in range(base, len(pile)):
                    # A run is split only for a card to go home.
                    splits = at == base or pile[at - 1] in due
                    if (splits and _KINDS[pile[at]] in takers) or pile[at] in due:
                        rest = [*piles[:i], pile[:at], *piles[i + 1 :]]
                        found += land(pile[at:], rest, heights, talon, drawn)
        for at in self._within_reach(talon, drawn):
            if talon[at] in due or _KINDS[talon[at]] in takers:
                found += land(talon[at : at + 1], piles, heights, talon[:at] + talon[at + 1 :], at)
        if self.takes_back:
            # A safe card stays, or autoplay could send it home again for ever.
            for each, limit in enumerate(colour_limits(heights, True)):
                if heights[each] - 1 > limit:
                    card = (heights[each] - 1) * 4 + each
                    found += land(bytes([card]), piles, _changed(heights, card, -1), talon, drawn)
        return found


def _pile_cost(pile: bytes) -> int:
    if not pile:
        return _SPACE
    return -_TURN - _DEPTH * len(pile) if pile[-1] & DOWN else 0


def _early(heights: bytes) -> int:
    """How many cards are home that might still be wanted in the tableau."""
    limits = colour_limits(heights, True)
    return sum(max(height - 1 - limit, 0) for height, limit in zip(heights, limits, strict=True))


def _changed(heights: bytes, card: Card, by: int) -> bytes:
    at = suit(card)
    return heights[:at] + bytes([heights[at] + by]) + heights[at + 1 :]
