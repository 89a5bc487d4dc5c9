"""The search for Pyramid. A step takes a free card off the tableau, with a partner from anywhere.

A king leaves as soon as it is free, which can only help, so the search leaves kings out. `talon`
says which partners are in reach, and a state is dropped if it is lost even in `free_talon`.

Dominance: of two positions with the same cards, the one that is earlier in the passes is at least
as good, since it can deal on to the other. So a state keeps only its earliest time.
"""

from functools import partial
from itertools import combinations, pairwise

from ....core.moves import Move
from ....core.position import Position
from ....rules import Game
from ...beam import PARENT_BITS, BeamSearch, Layer, Numbered, State
from ...blocking import Blocking, members
from .free_talon import FreeTalon
from .replay import Step, replay
from .talon import Talon

_COUNT_BITS = 8


class PairsSearch(BeamSearch):
    """A state is the talon's cards, the tableau's, and then a byte for each rank in the talon.

    Its cost is the time: the cursor's place, counted on through the passes that have been made.
    """

    first_width = 4
    stride = 16

    def __init__(self, game: Game, position: Position, redeals: int | None) -> None:
        self.game, self.position = game, position
        self.tableau = tableau = Blocking(game, position)
        self.talon = talon = Talon(game, position)
        cards = tableau.all ^ tableau.of_rank[game.layout.king]
        self._size = len(talon.ranks)
        self._pass = self._size + 1
        # One pass for each card is as good as no limit.
        self._last_pass = cards.bit_count() if redeals is None else redeals
        counts = self._size + len(tableau.ranks)
        self._in_state = [
            1 << card | 1 << counts + _COUNT_BITS * rank for card, rank in enumerate(talon.ranks)
        ]
        """What each card of the talon adds to a state."""
        root = sum(self._in_state) | cards << self._size
        super().__init__(root, cards.bit_count(), talon.cursor)
        self._relaxed = FreeTalon(tableau, self.memo)
        self._hopeful = self.memo(self._wins_relaxed, 100)
        self._plays = self.memo(self._plays_from, 1200)
        self._followers = self.memo(partial(talon.followers, first_pass=False), 700)
        self._first_followers = self.memo(partial(talon.followers, first_pass=True), 700)

    def _wins_relaxed(self, rest: int) -> bool:
        """From the part of a state above the talon's cards."""
        counts = (rest >> len(self.tableau.ranks)).to_bytes(self.game.layout.king, "little")
        return self._relaxed.can_win(rest & self.tableau.all, counts)

    def _plays_from(self, cards: int) -> tuple[list[int], list[tuple[int, list[int]]]]:
        """The tableau's free pairs, and each free card with its partners in the talon."""
        ranks, free = self.tableau.ranks, self.tableau.free(cards)
        total = self.game.layout.king - 1
        pairs = [1 << a | 1 << b for a, b in combinations(free, 2) if ranks[a] + ranks[b] == total]
        return [pair << self._size for pair in pairs], [
            (1 << card + self._size, list(members(self.talon.partners[ranks[card]])))
            for card in free
        ]

    def expand(self, states: Numbered, layers: list[Layer], left: int) -> None:
        size, hopeful, in_state = self._size, self._hopeful, self._in_state
        one_pass = self._pass << PARENT_BITS

        def reach(layer: Layer, child: State, way: int) -> None:
            if hopeful[child >> size] and way <= layer.get(child, way):
                layer[child] = way

        for number, (state, way) in states:
            time, talon = way >> PARENT_BITS, state & self.talon.all
            here = time << PARENT_BITS | number
            passes, cursor = divmod(time, self._pass)
            pairs, singles = self._plays[state >> size & self.tableau.all]
            for pair in pairs:
                reach(layers[left - 2], state - pair, here)
            followers = (self._followers if passes else self._first_followers)[talon]
            layer = layers[left - 1]
            for card, partners in singles:
                for partner in partners:
                    if not (after := followers[partner]):
                        continue
                    child = state - card - in_state[partner]
                    way = here + (partner - cursor << PARENT_BITS)
                    if not after & (1 << cursor) - 1:
                        reach(layer, child, way)
                        continue
                    # It lies under the waste's top: wait for the next pass, or clear those above.
                    if passes < self._last_pass:
                        reach(layer, child, way + one_pass)
                    if ahead := after & -1 << cursor:
                        block = talon & (ahead & -ahead) - (2 << partner)
                        child -= sum(in_state[each] for each in members(block))
                        reach(layer, child, way)

    def moves(self, path: list[tuple[State, int]]) -> list[Move]:
        steps = []
        for (before, _), (after, time) in pairwise(path):
            gone, passes = before ^ after, time // self._pass
            places = [
                self.tableau.places[i] for i in members(gone >> self._size & self.tableau.all)
            ]
            taken = gone & self.talon.all
            block = taken & taken - 1
            closers = self.talon.closers(block, not passes) if block else 0
            steps.append(Step(places, passes, (taken & -taken).bit_length() - 1, closers))
        return replay(self.game, self.position, steps)
