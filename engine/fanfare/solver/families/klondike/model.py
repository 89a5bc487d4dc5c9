"""Games that build in alternate colours, and draw from a stock that comes round: the Klondikes.

Two things are left out of a key, which makes a step of the search several moves.

Which of two twins a run lies on. While either is uncovered, the run can cross over and back. While
both are covered, no move can tell which run is on which. So all that matters is how many of each
pair are uncovered, and that follows from which cards are in the tableau's open runs.

Turns of the stock. A step turns to a card and plays it. Turning further only loses cards from
reach, so nothing is gained by turning and then playing elsewhere.
"""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from ....core.cards import DOWN, rank
from ....core.moves import DEAL, REDEAL, Move
from ....core.position import Position
from ....play.safety import colour_limits
from ....rules import Draw, Game
from ...card_sets import BIT, CARD, set_of, uncovered
from ...dominances import late_parents
from ...heuristics import Weights
from ...memo import Memo
from ...model import Model
from ...pruning import NO_PRUNING, Pruning
from ...relaxations.crowding import Crowding
from ...space import AT_ONCE, GAP, ONE, Child, Key, Space

_SET = 7
"""Bytes in a set of cards."""
_FIXED, _HOME, _TALON = slice(0, _SET), slice(_SET, 2 * _SET), slice(2 * _SET, None)


def _packed(cards: int) -> bytes:
    return cards.to_bytes(_SET)


class _Piles(NamedTuple):
    covered: int
    feet: int
    """The card at the foot of each pile's open run, unless it is a king with nothing beneath."""
    cost: int
    lifted: dict[int, tuple[bytes, int]]
    """For each foot, the fixed cards once it has gone, and their cost."""


class _Homes(NamedTuple):
    cards: int
    due: int
    safe: int
    tops: int
    """Those that are worth taking back."""
    cost: int
    queue: int


class _Talon(NamedTuple):
    cards: int
    in_reach: int
    spare: int
    """Those in reach that regroup nothing by leaving: any drawn singly, or a fresh stock's last."""
    cost: int
    drawn: dict[int, bytes]
    """For each card in reach, the talon once it has gone."""


class KlondikeModel(Model):
    """A key is three sets of `card_sets`, and a byte.

    The sets are the fixed cards (the feet and all that they cover), the cards at home, and the
    talon (the waste and the stock). The byte is the size of the waste, or 0 if the cards in reach
    are those of a fresh stock.
    """

    stride = 32

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        draw = game.part(Draw)
        assert draw
        self.size = draw.size
        self.order = [BIT[card] for card in start[-2] + self.stock[::-1]]
        self.stock = b""
        self.runs = [self._runs(pile) for pile in start[: self.width]]
        self.deck = set_of(game.deck)
        self.kings = 15 << game.layout.king * 4
        self.piles = Memo(self._piles)
        self.homes = Memo(self._homes)
        self.talons = Memo(self._talon)
        self.crowding = Crowding(game, sum(self.order), self._feet)

    @staticmethod
    def covers(game: Game) -> bool:
        return late_parents.holds(game)

    def _runs(self, pile: bytes) -> list[bytes]:
        """A pile as the runs that come open in turn, top first. A face-down card is one alone."""
        runs = []
        while pile:
            count = 1 if pile[-1] & DOWN else self.game.tableau.movable(pile)
            runs.append(pile[-count:])
            pile = pile[:-count]
        return runs

    def _fixed(self, pile: bytes) -> int:
        beneath = len(pile) - self.game.tableau.movable(pile)
        settled = not pile or (not beneath and rank(pile[0]) == self.game.layout.king)
        return 0 if settled else set_of(pile[: beneath + 1])

    def _pile_cost(self, covered: int) -> int:
        """For a pile that has a foot. The deeper its covered cards lie, the more they cost."""
        weights = self.weights
        return weights.hidden * covered + weights.buried * covered * covered - weights.space

    def _piles(self, packed: bytes) -> _Piles:
        fixed = int.from_bytes(packed)
        left = [[run for run in runs if fixed & BIT[run[0] & ~DOWN]] for runs in self.runs]
        left = [runs for runs in left if runs]
        costs = [self._pile_cost(len(runs) - 1) for runs in left]
        cost, feet, lifted = sum(costs), 0, {}
        for runs, own in zip(left, costs, strict=True):
            foot = set_of(runs[0][:1])
            feet |= foot
            after, then = fixed ^ foot, 0
            if len(runs) > 1:
                settles = len(runs) == 2 and set_of(runs[1][:1]) & self.kings
                after ^= set_of(runs[1] if settles else runs[1][1:])
                then = 0 if settles else self._pile_cost(len(runs) - 2)
            lifted[foot] = _packed(after), cost - own + then
        return _Piles(fixed ^ feet, feet, cost, lifted)

    def _feet(self, fixed: int) -> dict[int, int]:
        lifted = self.piles[_packed(fixed)].lifted
        return {foot: int.from_bytes(after) for foot, (after, _) in lifted.items()}

    def _homes(self, packed: bytes) -> _Homes:
        cards, ranks = int.from_bytes(packed), self.game.layout.king + 1
        heights = [(cards & sum(BIT[suit::4])).bit_count() for suit in range(4)]
        give_back = self.game.foundations.give_back
        limits = colour_limits(heights, give_back) if self.pruning.safe_colours else [-1] * 4
        due = safe = tops = 0
        for suit, height in enumerate(heights):
            if height < ranks:
                due |= BIT[height * 4 + suit]
                safe |= BIT[height * 4 + suit] if height <= limits[suit] else 0
            # A safe card that came back would be sent straight up again.
            if give_back and height and height - 1 > limits[suit]:
                tops |= BIT[height * 4 - 4 + suit]
        weights = self.weights
        cost = weights.gap * (max(heights) - min(heights)) - weights.card * sum(heights)
        return _Homes(
            cards, due, safe, tops, cost, sum(heights) // weights.stages if weights.stages else 0
        )

    def _packed_talon(self, cards: int, waste: int) -> bytes:
        fresh = waste % self.size == 0 or waste == cards.bit_count()
        return _packed(cards) + ONE[0 if fresh else waste]

    def _talon(self, packed: bytes) -> _Talon:
        cards, waste, size = int.from_bytes(packed[:_SET]), packed[-1], self.size
        order = [bit for bit in self.order if bit & cards]
        count = len(order)
        tops = {*range(waste, count, size), *range(0, count, size), count} - {0}
        drawn = {order[i - 1]: self._packed_talon(cards ^ order[i - 1], i - 1) for i in tops}
        spare = cards if size == 1 else 0 if waste else sum(order[-1:])
        return _Talon(cards, sum(drawn), spare, self.weights.reserve * count, drawn)

    def key(self, position: Position) -> Key:
        *_, waste, stock = position
        fixed = sum(map(self._fixed, position[: self.width]))
        home = set_of(b"".join([position[i] for i in self.game.layout.foundations]))
        return (
            _packed(fixed) + _packed(home) + self._packed_talon(set_of(waste + stock), len(waste))
        )

    def exact_key(self, position: Position) -> Key:
        heights = bytes(self.game.heights(position))
        return GAP.join([*sorted(position[: self.width]), heights, *position[-2:]])

    def won(self, key: Key) -> bool:
        return key[_HOME] == _packed(self.deck)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        fixed, home, talon = key[_FIXED], key[_HOME], key[_TALON]
        covered, feet, piles_cost, lifted = self.piles[fixed]
        if self.pruning.crowding and self.crowding.hopeless(covered | feet):
            return []
        at_home, due, safe, tops, home_cost, queue = self.homes[home]
        in_talon, in_reach, spare, talon_cost, drawn = self.talons[talon]
        in_runs = self.deck ^ covered ^ at_home ^ in_talon
        built = in_runs ^ feet
        free = uncovered(in_runs, built & ~self.kings)
        placeable = free >> 4
        if feet.bit_count() + (built & self.kings).bit_count() < self.width:
            placeable |= self.kings
        singly = self.size == 1
        drawn_cost = talon_cost - self.weights.reserve
        children = []

        # `cards & -cards` is the lowest bit of a set.
        cards = due & (in_runs & free | in_reach)
        if forced := cards & safe & (in_runs | spare):
            cards = forced & -forced
        while cards:
            card = cards & -cards
            cards ^= card
            raised = _packed(at_home | card)
            homes = self.homes[raised]
            after, cost = lifted[card] if card & feet else (fixed, piles_cost)
            rest, left = (drawn[card], drawn_cost) if card & in_reach else (talon, talon_cost)
            then = AT_ONCE if forced else homes.queue
            children.append((after + raised + rest, cost + homes.cost + left, then))
        if forced:
            return children

        cards = feet | in_reach | tops
        if self.pruning.late_parents:
            movers = feet if singly else feet | in_reach
            waiting = at_home | in_reach if singly else at_home
            cards &= movers | late_parents.needed(movers, due & in_runs, ~free, waiting, at_home)
        cards &= placeable
        while cards:
            card = cards & -cards
            cards ^= card
            if card & feet:
                after, cost = lifted[card]
                children.append((after + home + talon, cost + home_cost + talon_cost, queue))
            elif card & in_reach:
                cost = piles_cost + home_cost + drawn_cost
                children.append((fixed + home + drawn[card], cost, queue))
            else:
                lowered = _packed(at_home ^ card)
                homes = self.homes[lowered]
                cost = piles_cost + homes.cost + talon_cost
                children.append((fixed + lowered + talon, cost, homes.queue))
        return children

    def changed(self, position: Position, child: Key) -> list[int]:
        key, moved = self.key(position), 0
        for part in _FIXED, _HOME, _TALON:
            moved |= int.from_bytes(key[part][:_SET]) ^ int.from_bytes(child[part][:_SET])
        return [i for i, pile in enumerate(position) if set_of(pile) & moved]

    def route(self, position: Position, child: Key) -> list[Move]:
        game, key = self.game, self.key(position)
        drawn, raised = (
            int.from_bytes(more[part][:_SET]) & ~int.from_bytes(fewer[part][:_SET])
            for more, fewer, part in ((key, child, _TALON), (child, key, _HOME))
        )
        moves = []
        while drawn and position[-2][-1:] != ONE[CARD[drawn]]:
            moves.append(DEAL if position[-1] else REDEAL)
            position = game.apply(position, moves[-1])
        for source, pile in enumerate(position[: self.width] if raised else ()):
            if CARD[raised] in pile[:-1]:
                crossing = game.layout.names[source], len(pile) - pile.index(CARD[raised]) - 1
                onto_piles = game.moves(position, game.layout.tableau)
                moves.append(next(m for m in onto_piles if (m.source, m.cards) == crossing))
                position = game.apply(position, moves[-1])
        return moves + super().route(position, child)

    def relaxations(self, position: Position) -> Iterator[Space]:
        """Drawing one card at a time brings every card within reach."""
        if self.size > 1 and self.pruning.late_parents:
            model = KlondikeModel(self.game, position, self.weights, self.pruning)
            model.size = 1
            yield model

    @cached_property
    def _unpruned(self) -> "KlondikeModel":
        return KlondikeModel(self.game, self.start, self.weights, NO_PRUNING)

    def following(self, position: Position) -> Iterator[Position]:
        key = self.key(position)
        for child, _, _ in self._unpruned.children(key):
            after = position
            for move in self.route(position, child):
                after = self.game.apply(after, move)
            yield after
        # `children` leaves out the moves that keep the key, such as a king's between two spaces.
        yield from (after for after in super().following(position) if self.key(after) == key)
