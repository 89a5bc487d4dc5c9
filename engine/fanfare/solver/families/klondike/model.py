"""A fast model for one deck and a waste, where any run may move: Klondike and Canfield.

Three things are left out of a key, which makes a step of the search a macro move.

Which of its twins a run lies on. While one is uncovered, the runs can cross over and back. While
all are covered, no move can tell which run is on which. So all that matters is how many of them are
uncovered, and that follows from which cards are in the tableau's open runs.

Which runs lie in spaces, where a space takes any card. Such a run can go to a parent and back, so
it is taken to lie on one whenever it can, and a space counts as a parent to every card.

Turns of the stock, as in Bjarnason's K+ representation. A step turns to a card and plays it.
Turning further only loses cards from reach, so nothing is gained by turning and playing elsewhere.
"""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from ....core.moves import Move
from ....core.position import Position
from ....play.safety import colour_limits
from ....rules import Draw, Game, Spaces, TurnOver
from ...card_sets import SET_SIZE, twins_for
from ...dominances import late_parents
from ...dominances.late_parents import needed
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...memo import Memo
from ...model import Model
from ...pruning import NO_PRUNING, Pruning
from ...relaxations.free_talon import FreeTalon
from ...space import AT_ONCE, GAP, Child, Key, Space
from .piles import Fixed, Piles, RefilledPiles
from .talons import LateClocks, Talon, Talons, turn

_FIXED, _HOME, _TALON = (slice(i * SET_SIZE, (i + 1) * SET_SIZE) for i in range(3))
_TALON_AND_CLOCK = slice(_TALON.start, None)


@cache
def _looser_draws(game: Game) -> list[Game]:
    """The game with endless redeals, drawn singly and then as it is, where those are easier."""
    draw = game.part(Draw)
    assert draw
    looser = dict.fromkeys([(Draw(1), TurnOver()), (draw, TurnOver())])
    return [replace(game, actions=each) for each in looser if set(each) != set(game.actions)]


class _Homes(NamedTuple):
    """What follows from the cards on the foundations."""

    cards: int
    due: int
    safe: int
    tops: int
    """Those that are worth taking back."""
    cost: int


class KlondikeModel(Model):
    """Searches by macro moves.

    A key is three sets of `card_sets`: the fixed cards of `piles`, the cards at home, and the
    talon. Then comes the clock of `talons`.
    The novelty penalty counts the fixed cards and the talon. Stages are by the talon's size.
    """

    stride = 32

    def __init__(
        self,
        game: Game,
        start: Position,
        weights: Weights,
        pruning: Pruning,
        drawing: Game | None = None,
    ) -> None:
        """`drawing` is the game whose draws are made, if this is a relaxation."""
        super().__init__(game, start, weights, pruning)
        assert game.tableau.build
        twins = self.twins = twins_for(game.tableau.build.suits, game.layout.order(start))
        self.finished = twins.deck.to_bytes(SET_SIZE)
        self.fillers = {
            Spaces.NOTHING: 0,
            Spaces.KINGS: 15 << game.layout.king * 4,
            Spaces.ANY_CARD: twins.deck,
        }[game.tableau.spaces]
        kind = RefilledPiles if game.layout.reserves else Piles
        self.piles = kind(game, start, weights, twins, self.fillers)
        self.talons = Talons(game, start, twins, drawing or game)
        self.at_will = self.talons.singly and self.talons.endless
        """Whether every card of the talon is always within reach."""
        self.unpacked_piles = Memo(self.piles.unpack)
        self.unpacked_talons = Memo(self.talons.unpack)
        self.homes = Memo(self._homes)
        self.free_talon = FreeTalon(game, sum(self.talons.order), self.piles.feet)
        self.late_clocks = LateClocks(game, ())
        self.overhead = 0 if self.talons.endless else 30
        self.fixed_met: VisitCounts[bytes] = VisitCounts()
        self.talons_met: VisitCounts[int] = VisitCounts()

    @staticmethod
    def covers(game: Game) -> bool:
        return late_parents.holds(game)

    def _homes(self, packed: bytes) -> _Homes:
        cards, pruning = int.from_bytes(packed), self.pruning
        heights = [(cards & suit).bit_count() for suit in self.twins.suits]
        give_back = self.game.foundations.give_back
        if pruning.safe_colours:
            limits = colour_limits(heights, give_back)
        else:
            limits = [min(heights) + pruning.safe_reach - 1 if pruning.safe_reach else -1] * 4
        due = safe = tops = 0
        for rising, height, limit in zip(self.twins.rising, heights, limits, strict=True):
            if height < len(rising):
                due |= rising[height]
                safe |= rising[height] if height <= limit else 0
            # A safe card that came back would be sent straight up again.
            if give_back and height and height - 1 > limit:
                tops |= rising[height - 1]
        weights = self.weights
        cost = weights.gap * (max(heights) - min(heights)) - weights.card * sum(heights)
        return _Homes(cards, due, safe, tops, cost)

    def key(self, position: Position) -> Key:
        home = self.twins.set_of(b"".join([position[i] for i in self.game.layout.foundations]))
        fixed = self.piles.fixed(position)
        return fixed.to_bytes(SET_SIZE) + home.to_bytes(SET_SIZE) + self.talons.pack(position)

    def exact_key(self, position: Position) -> Key:
        homes, heights = self.game.layout.foundations, bytes(self.game.heights(position))
        others = position[self.width : homes.start] + position[homes.stop :]
        return GAP.join([*sorted(position[: self.width]), heights, *others])

    def unpacked(self, key: Key) -> tuple[Fixed, Talon]:
        return self.unpacked_piles[key[_FIXED]], self.unpacked_talons[key[_TALON_AND_CLOCK]]

    def won(self, key: Key) -> bool:
        return key[_HOME] == self.finished

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        fixed, home, rest = key[_FIXED], key[_HOME], key[_TALON_AND_CLOCK]
        covered, feet, movers, room, piles_cost, lifted = self.unpacked_piles[fixed]
        pruning, weights, twins = self.pruning, self.weights, self.twins
        if pruning.free_talon and self.free_talon.lost(covered | feet, int.from_bytes(key[_TALON])):
            return []
        in_talon, in_reach, spare, clocks = self.unpacked_talons[rest]
        at_home, due, safe, tops, home_cost = self.homes[home]
        if counted := not self.talons.endless:
            if self.late_clocks.seen is not seen:
                self.late_clocks = LateClocks(self.game, seen)
            is_late = self.late_clocks.is_late if pruning.late_parents and seen else None
            if is_late and is_late(key, in_talon.bit_count()):
                return []
            if self.talons.singly and safe & in_reach:
                in_reach = _up_to(safe, clocks)
        in_runs = twins.deck ^ covered ^ at_home ^ in_talon
        free, lacking = twins.match(in_runs, in_runs ^ feet)
        fillers = self.fillers if lacking.bit_count() < room else 0
        loose = in_reach | movers & covered

        # `cards & -cards` is the lowest bit of a set.
        rising = due & (in_runs & (free | fillers << 4) | loose)
        if forced := rising & safe & (~in_talon | spare):
            rising, cards = forced & -forced, 0
        else:
            cards = movers | in_reach | tops
            if pruning.late_parents and (tops or self.at_will):
                waiting = at_home | in_reach if self.at_will else at_home
                urgent = cards & ~waiting
                wanted = urgent << 4 | due & in_runs | lacking
                cards &= urgent | needed(twins, wanted, waiting & ~free, at_home)
            cards &= free >> 4 | fillers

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
            new_home = (at_home ^ card).to_bytes(SET_SIZE) if changes_home else home
            new_fixed, cost = lifted[card] if card & movers else (fixed, piles_cost)
            if card & in_reach:
                left = in_talon ^ card
                child = new_fixed + new_home + left.to_bytes(SET_SIZE) + clocks[card]
            else:
                left, child = in_talon, new_fixed + new_home + rest
            if child in seen:
                continue
            size = left.bit_count()
            if counted:
                if is_late and is_late(child, size):
                    continue
                cost += weights.redeal * child[-2] // (size + 1) - weights.redeal * child[-1]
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

    def route(self, position: Position, child: Key) -> list[Move]:
        key = self.key(position)
        fixed, home, talon = (
            int.from_bytes(key[part]) ^ int.from_bytes(child[part])
            for part in (_FIXED, _HOME, _TALON)
        )
        lifted = self.unpacked_piles[key[_FIXED]].lifted
        # The last card of a reserve frees every pile, so it may be any of several that moves.
        movers = [home | talon] if home | talon else [c for c in lifted if c & fixed]
        cards = [self.twins.cards[card] for card in movers]
        moves: list[Move] = []
        while talon and self.game.layout.waste(position)[-1:] != bytes(cards):
            moves.append(turn(self.game, position))
            position = self.game.apply(position, moves[-1])
        while not (move := self._finishing_move(position, cards, child)):
            moves.append(self._preparing_move(position, cards[0] if home else None))
            position = self.game.apply(position, moves[-1])
        return [*moves, move]

    def _finishing_move(self, position: Position, cards: list[int], child: Key) -> Move | None:
        """A move of one of the cards that leads to the key, and takes a space only if it must."""
        game, layout = self.game, self.game.layout
        piles = enumerate(layout.piles(position))
        sources = [i for i, pile in piles if any(card in pile for card in cards)]
        targets = sorted(layout.takers, key=lambda i: not position[i])
        moves = game.moves(position, targets, sources)
        lifts = (move for move in moves if game.card_moved(position, move) in cards)
        return next((m for m in lifts if self.key(game.apply(position, m)) == child), None)

    def _preparing_move(self, position: Position, rising: int | None) -> Move:
        """A move that keeps the key, and uncovers the card that is to go home or makes a space."""
        game, key, index = self.game, self.key(position), self.game.layout.index
        piles = game.layout.tableau
        targets = sorted(piles, key=lambda i: not position[i])
        uncovering, emptying = [], []
        for move in game.moves(position, targets, piles):
            left = position[index[move.source]][: -move.cards]
            if left and left[-1] == rising:
                uncovering.append(move)
            elif not left and position[index[move.target]]:
                emptying.append(move)
        for move in uncovering + emptying:
            if self.key(game.apply(position, move)) == key:
                return move
        raise AssertionError("The solver made a move that the rules do not have.")

    def relaxations(self, position: Position) -> Iterator[Space]:
        """The same game with more of the talon within reach."""
        for drawing in _looser_draws(self.game) if self.pruning.late_parents else ():
            model = KlondikeModel(self.game, position, self.weights, self.pruning, drawing)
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


def _up_to(safe: int, soonest_first: dict[int, bytes]) -> int:
    """The cards that show no later than a safe one, which is best sent home in passing."""
    cards = 0
    for card in soonest_first:
        cards |= card
        if card & safe:
            break
    return cards
