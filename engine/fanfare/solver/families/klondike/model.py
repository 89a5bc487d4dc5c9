"""A fast model for Klondike: runs in alternate colours, and a stock that comes round again.

The *talon* is the waste and the stock together. A pile's *foot* is the lowest-lying card of the run
on top. Two things are left out of a key, which makes a step of the search a macro move.

Which of two twins a run lies on. While either is uncovered, the run can cross over and back. While
both are covered, no move can tell which run is on which. So all that matters is how many of each
pair are uncovered, and that follows from which cards are in the tableau's open runs.

Turns of the stock, as in Bjarnason's K+ representation. A step turns to a card and plays it.
Turning further only loses cards from reach, so nothing is gained by turning and playing elsewhere.
"""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from ....core.cards import DOWN, rank, top_turned_up
from ....core.moves import Move
from ....core.position import Position
from ....play.safety import colour_limits
from ....rules import Draw, Game
from ....rules.talon import talon, turns_until, within_reach
from ...card_sets import BIT, CARD, SUITS, set_of, uncovered
from ...dominances import late_parents
from ...dominances.late_parents import needed
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...memo import Memo
from ...model import Model
from ...pruning import NO_PRUNING, Pruning
from ...relaxations.free_talon import FreeTalon
from ...space import AT_ONCE, GAP, ONE, Child, Key, Space

_SET = 7
"""Bytes in a set of cards."""
_FIXED, _HOME, _TALON = slice(0, _SET), slice(_SET, 2 * _SET), slice(2 * _SET, None)


def _packed(cards: int) -> bytes:
    return cards.to_bytes(_SET)


@cache
def _canonical(game: Game, cards: int, waste: int) -> int:
    """The waste's size as a key has it: 0 if the cards within reach are those of a fresh stock."""
    fresh = set(within_reach(game, cards, waste)) == set(within_reach(game, cards, 0))
    return 0 if fresh else waste


@cache
def _draws(game: Game, cards: int, waste: int) -> list[tuple[int, bytes]]:
    """Each place within reach in a talon, and a key's last byte once its card has been played."""
    places = set(within_reach(game, cards, waste))
    return [(place, ONE[_canonical(game, cards - 1, place)]) for place in places]


@cache
def _drawn_singly(game: Game) -> Game:
    actions = (Draw(1) if isinstance(action, Draw) else action for action in game.actions)
    return replace(game, actions=tuple(actions))


class _Layer(NamedTuple):
    """One pile, with a given foot on top."""

    foot: int
    after: int
    """The pile's fixed cards once the foot has gone."""
    cost: int


class _Piles(NamedTuple):
    """What follows from the fixed cards."""

    covered: int
    feet: int
    """The card at the foot of each pile's open run, unless it is a king with nothing beneath."""
    cost: int
    lifted: dict[int, tuple[bytes, int]]
    """For each foot, the fixed cards once it has gone, and their cost."""


class _Homes(NamedTuple):
    """What follows from the cards on the foundations."""

    cards: int
    due: int
    safe: int
    tops: int
    """Those that are worth taking back."""
    cost: int


class _Talon(NamedTuple):
    """What follows from the talon's cards and the size of the waste."""

    cards: int
    in_reach: int
    spare: int
    """Those in reach that regroup nothing by leaving: any drawn singly, or a fresh stock's last."""
    drawn: dict[int, bytes]
    """For each card in reach, the talon once it has gone."""


class KlondikeModel(Model):
    """Searches Klondike by macro moves.

    A key is three sets of `card_sets`: the fixed cards (the feet and all that they cover), the
    cards at home, and the talon. Its last byte is the size of the waste, made `_canonical`.
    The novelty penalty counts the fixed cards and the talon. Stages are by the talon's size.
    """

    stride = 32

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.drawing = game
        """The game whose draws are made. A relaxation has another."""
        self.singly = Draw(1) in game.actions
        self.order = [BIT[card & ~DOWN] for card in talon(game, start)[0]]
        self.layers = [(self._fixed(pile), self._layers(pile)) for pile in start[: self.width]]
        self.deck = set_of(game.deck)
        self.finished = _packed(self.deck)
        self.kings = 15 << game.layout.king * 4
        self.piles = Memo(self._piles)
        self.homes = Memo(self._homes)
        self.talons = Memo(self._talon)
        self.free_talon = FreeTalon(game, sum(self.order), self._feet)
        self.fixed_met: VisitCounts[bytes] = VisitCounts()
        self.talons_met: VisitCounts[int] = VisitCounts()

    @staticmethod
    def covers(game: Game) -> bool:
        return late_parents.holds(game)

    def _fixed(self, pile: bytes) -> int:
        beneath = len(pile) - self.game.tableau.movable(pile)
        settled = not pile or (not beneath and rank(pile[0]) == self.game.layout.king)
        return 0 if settled else set_of(pile[: beneath + 1])

    def _layers(self, pile: bytes) -> dict[int, _Layer]:
        """What a pile is like as each of its feet comes to the top, by its fixed cards."""
        layers, weights = {0: _Layer(0, 0, 0)}, self.weights
        fixed = []
        while cards := self._fixed(pile):
            run = self.game.tableau.movable(pile)
            fixed.append((cards, BIT[pile[-run]]))
            pile = top_turned_up(pile[:-run])
        after = 0
        # What is left of the pile is a king's run, which never has to move, or nothing.
        for depth, (cards, foot) in enumerate(reversed(fixed), 1 if pile else 0):
            # The deeper the covered runs lie, the more they cost.
            cost = weights.hidden * depth + weights.buried * depth * depth - weights.space
            layers[cards], after = _Layer(foot, after, cost), cards
        return layers

    def _piles(self, packed: bytes) -> _Piles:
        fixed = int.from_bytes(packed)
        cost = sum([layers[fixed & cards].cost for cards, layers in self.layers])
        lifted = {}
        for cards, layers in self.layers:
            if fixed & cards:
                foot, after, own = layers[fixed & cards]
                lifted[foot] = _packed(fixed & ~cards | after), cost - own + layers[after].cost
        feet = sum(lifted)
        return _Piles(fixed ^ feet, feet, cost, lifted)

    def _feet(self, fixed: int) -> dict[int, int]:
        found = {}
        for cards, layers in self.layers:
            if fixed & cards:
                foot, after, _ = layers[fixed & cards]
                found[foot] = fixed & ~cards | after
        return found

    def _homes(self, packed: bytes) -> _Homes:
        cards, ranks = int.from_bytes(packed), self.game.layout.king + 1
        heights = [(cards & suit).bit_count() for suit in SUITS]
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
        return _Homes(cards, due, safe, tops, cost)

    def _talon(self, packed: bytes) -> _Talon:
        cards, waste = int.from_bytes(packed[:_SET]), packed[_SET]
        order = [bit for bit in self.order if bit & cards]
        drawn = {
            order[place]: (cards ^ order[place]).to_bytes(_SET) + after
            for place, after in _draws(self.drawing, len(order), waste)
        }
        spare = cards if self.singly else 0 if waste else sum(order[-1:])
        return _Talon(cards, sum(drawn), spare, drawn)

    def key(self, position: Position) -> Key:
        fixed = sum(map(self._fixed, position[: self.width]))
        home = set_of(b"".join([position[i] for i in self.game.layout.foundations]))
        cards, waste = talon(self.game, position)
        waste = _canonical(self.drawing, len(cards), waste)
        return _packed(fixed) + _packed(home) + _packed(set_of(cards)) + ONE[waste]

    def exact_key(self, position: Position) -> Key:
        layout, heights = self.game.layout, bytes(self.game.heights(position))
        piles = sorted(position[: self.width])
        return GAP.join([*piles, heights, layout.waste(position), layout.stock(position)])

    def won(self, key: Key) -> bool:
        return key[_HOME] == self.finished

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        fixed, home, rest = key[_FIXED], key[_HOME], key[_TALON]
        covered, feet, piles_cost, lifted = self.piles[fixed]
        pruning, weights = self.pruning, self.weights
        if pruning.free_talon and self.free_talon.lost(covered | feet, int.from_bytes(rest) >> 8):
            return []
        in_talon, in_reach, spare, drawn = self.talons[rest]
        at_home, due, safe, tops, home_cost = self.homes[home]
        in_runs = self.deck ^ covered ^ at_home ^ in_talon
        built = in_runs ^ feet
        free = uncovered(in_runs, built & ~self.kings)

        # `cards & -cards` is the lowest bit of a set.
        rising = due & (in_runs & free | in_reach)
        if forced := rising & safe & (in_runs | spare):
            rising, cards = forced & -forced, 0
        else:
            cards = feet | in_reach | tops
            if pruning.late_parents and (tops or self.singly):
                movers = feet if self.singly else feet | in_reach
                waiting = at_home | in_reach if self.singly else at_home
                cards &= movers | needed(movers, due & in_runs, ~free, waiting, at_home)
            has_space = feet.bit_count() + (built & self.kings).bit_count() < self.width
            cards &= free >> 4 | self.kings if has_space else free >> 4

        # One loop makes the moves to the foundations, and then those to the tableau.
        children = []
        while rising or cards:
            if rising:
                card = rising & -rising
                rising ^= card
                changes_home = True
            else:
                card = cards & -cards
                cards ^= card
                changes_home = card & at_home > 0
            new_home = (at_home ^ card).to_bytes(_SET) if changes_home else home
            new_fixed, cost = lifted[card] if card & feet else (fixed, piles_cost)
            child = new_fixed + new_home + (drawn[card] if card & in_reach else rest)
            if child in seen:
                continue
            left = in_talon & ~card
            size = left.bit_count()
            cost += self.homes[new_home].cost if changes_home else home_cost
            cost += weights.reserve * size
            if forced:
                return [(child, cost, AT_ONCE)]
            if weights.pile_novelty:
                piles_met, talon_met = self.fixed_met[new_fixed], self.talons_met[left]
                self.fixed_met[new_fixed], self.talons_met[left] = piles_met + 1, talon_met + 1
                cost += weights.pile_novelty * (piles_met.bit_length() + talon_met.bit_length())
            children.append((child, cost, size // weights.stages if weights.stages else 0))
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
        moves = turns_until(game, position, CARD[drawn]) if drawn else []
        for move in moves:
            position = game.apply(position, move)
        for source, pile in enumerate(position[: self.width] if raised else ()):
            if CARD[raised] in pile[:-1]:
                crossing = game.layout.names[source], len(pile) - pile.index(CARD[raised]) - 1
                onto_piles = game.moves(position, game.layout.tableau)
                moves.append(next(m for m in onto_piles if (m.source, m.cards) == crossing))
                position = game.apply(position, moves[-1])
        return moves + super().route(position, child)

    def relaxations(self, position: Position) -> Iterator[Space]:
        """The same game drawn one card at a time, which brings every card within reach."""
        if not self.singly and self.pruning.late_parents:
            model = KlondikeModel(self.game, position, self.weights, self.pruning)
            model.drawing, model.singly = _drawn_singly(self.game), True
            model.free_talon = self.free_talon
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
