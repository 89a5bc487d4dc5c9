"""A best-first search for the best place to stop in Spider: at a card that turns up, or at a deal.

A hand-made heuristic, which is a sum over the piles, orders the search. The network values the
places to stop. The search goes on past a turned card as if nothing fitted it, and a turn is
credited with part of what can still be gained beyond it.

As in `best_first`, the order rests on the state alone. So a search from a line's next state finds
the rest of that line or a better end, and hints cannot cycle.
"""

from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from ....core.cards import UNKNOWN, face_down_in, top_turned_up
from ....core.position import Position
from ....core.work import Work
from ....rules import Game
from ....solver.memo import Memo
from ..seen import tableau_of
from .features import Context, pile_costs
from .network import Network

Step: TypeAlias = tuple[int, int, int]
"""The source pile, the target pile, and how many cards go."""

WON, LAST_RESORT = 1e6, 1000
"""Scores are roughly log-odds of a win, less a last resort for each space that forbids the deal,
or for turning no card when no deal is left."""
_COST_UNIT, _SPACE, _TURN = 770, 0.26, 0.33
"""The heuristic's cost that is worth 1 in log-odds, and rewards that don't order the search."""
_DEAL, _BEYOND, _TRUST = 0.15, 0.8, 0.85
"""The cost of dealing, and the shares that count of a gain beyond a turn and of the network's
correction."""
_HASH_BITS, _PRIME = 44, 2**40 - 87
_OPENING, _VALUING, _STRIDE = 4, 16, 600
"""What a state costs, in moves; what one costs from which to deal; and the cost between pauses."""


class Pile:
    """A pile, with what the search has worked out about it. An unseen top is left face down."""

    __slots__ = (
        "cards",
        "census",
        "hidden",
        "key",
        "onto",
        "parents",
        "row",
        "run",
        "sets",
        "top",
        "wants",
    )

    def __init__(self, cards: bytes) -> None:
        self.cards, self.hidden = cards, face_down_in(cards)
        shown = len(cards) - self.hidden
        run = min(shown, 1)
        while run < shown and cards[-run - 1] == cards[-run] + 4:
            run += 1
        self.run, self.top = run, cards[-1] >> 2 if shown else -1
        self.parents = tuple(range(self.top + run, self.top, -1))
        """The ranks that could take its top run, or a part of it."""
        self.wants = cards[-run] + 4 if run else None
        mixed = (int.from_bytes(cards) % _PRIME + 2**32) ** 3 % _PRIME
        order, cost = pile_costs(cards, self.hidden)
        turned = bool(cards) and not shown
        self.key = (order << _HASH_BITS) + mixed
        """Summed over a state's piles, it both ranks the state and tells it from others."""
        self.census = cost << 24 | len(cards) << 16 | (not cards) << 8 | turned
        """Summed likewise, its bytes give the turned cards, spaces, cards and then the cost."""
        self.row = self.sets = 0
        self.onto: dict[Pile, Transfer] = {}


State: TypeAlias = list[Pile]
Transfer: TypeAlias = tuple[int, int, Pile, Pile, tuple[bool, int, int] | None]
"""A move's change to the state's key, how many cards go, and the two piles afterwards. A shift that
makes no longer run also has what could make it useful: whether a whole run goes, the rank that the
run beneath needs, and the card uncovered, unless it is the target's twin."""
Turn: TypeAlias = tuple[int, float, float]
"""The state at which a line first turns a card: its key, score and heuristic."""


class Found(NamedTuple):
    steps: list[Step]
    score: float
    complete: bool
    """Every state within reach was tried."""


class Search:
    def __init__(self, game: Game, seen: Position) -> None:
        self._layout, self._context = game.layout, Context(game, seen)
        self._network, self._piles = Network(self._context), Memo(self._pile)
        self._root = [self._piles[cards] for cards in tableau_of(game, seen)]

    def best(self, budget: int) -> Work[Found]:
        """The best place to stop. The budget counts moves, and a few more for each state."""
        root, deals = self._root, self._context.deals
        key = start = sum(pile.key for pile in root)
        # How each state was first reached, and the turn before it.
        sources: dict[int, tuple[int, State, int, int, Transfer, Turn | None]] = {}
        frontier: list[int] = []
        state, turn, best, best_score = root, None, key, -WON
        pause = budget - _STRIDE
        while True:
            census = sum([pile.census for pile in state])
            turned, spaces, cards = census & 255, census >> 8 & 255, census >> 16 & 255
            heuristic = _SPACE * spaces + _TURN * turned - (census >> 24) / _COST_UNIT
            if turn:
                end, score = turn[0], turn[1] + _BEYOND * (heuristic - turn[2])
            else:
                end, score = key, heuristic + self._beyond_heuristic(state, census, best_score)
                if turned:
                    # The line to a state decides whether it counts as a turn, so turns never tie.
                    score += key % 2**20 * 1e-12
                    turn = key, score, heuristic
            if not (cards or deals):
                best, best_score = key, WON
                break
            if score > best_score:
                best, best_score = end, score
            moves = self._moves(state, spaces > 0)
            for i, j, transfer in moves:
                if (child := key + transfer[0]) not in sources and child != start:
                    sources[child] = key, state, i, j, transfer, turn
                    heappush(frontier, child)
            budget -= len(moves) + (_OPENING if turned or not deals else _VALUING)
            if budget < 0 or not frontier:
                break
            _, state, i, j, transfer, turn = sources[key := heappop(frontier)]
            state = state.copy()
            state[i], state[j] = transfer[2:4]
            if budget < pause:
                pause = budget - _STRIDE
                yield
        steps = []
        while best != start:
            best, _, i, j, transfer, _ = sources[best]
            steps.append((i, j, transfer[1]))
        return Found(steps[::-1], best_score, not frontier)

    def _beyond_heuristic(self, state: State, census: int, best: float) -> float:
        """The rest of the score for stopping here, which is cut short if it can't beat `best`."""
        context, network = self._context, self._network
        turned, spaces, cards = census & 255, census >> 8 & 255, census >> 16 & 255
        if not (turned or context.deals):
            return -LAST_RESORT
        handicap = 0 if turned else _DEAL + LAST_RESORT * spaces * (cards >= len(state))
        if best > LAST_RESORT / 2 - handicap:
            return -WON
        rows = sets = 0
        for pile in state:
            if not pile.row:
                pile.row = network.pile_row(pile.cards, pile.hidden)
                pile.sets = context.pile_sets(pile.cards, pile.hidden)
            rows += pile.row
            sets |= pile.sets
        inputs = context.inputs(sets, turned, spaces, cards)
        return _TRUST * network.correction(rows, inputs) - handicap

    def _pile(self, cards: bytes) -> Pile:
        """The pile once whole suits have left, and a face-down top that has a name has turned."""
        while cards.endswith(self._layout.full_runs):
            cards = cards[: -self._layout.king - 1]
        if cards and cards[-1] != UNKNOWN:
            cards = top_turned_up(cards)
        return Pile(cards)

    def _transfer(self, source: Pile, target: Pile) -> Transfer:
        """Works out the one move between two piles, and keeps it with the source.

        A shift, from one parent to another, is tried only if it makes a longer run, or uncovers
        something of use. Leaving out the rest makes the search go much further.
        """
        count = target.top - source.top if target.cards else source.run
        lifted = source.cards[-count:]
        rest, grown = self._piles[source.cards[:-count]], self._piles[target.cards + lifted]
        shift = None
        if target.cards and rest.top == target.top and rest.hidden == source.hidden:
            under, onto = rest.cards[-1], target.cards[-1]
            if onto != lifted[0] + 4 or (under == onto and target.run <= rest.run):
                whole = count == source.run
                shift = whole, rest.top + rest.run, under if under != onto else -1
        change = rest.key + grown.key - source.key - target.key
        found = source.onto[target] = change, count, rest, grown, shift
        return found

    def _moves(self, state: State, has_space: bool) -> list[tuple[int, int, Transfer]]:
        """The moves that are worth trying, by source and target. Only whole runs go to a space."""
        found, wanted = [], [pile.wants for pile in state]
        takers: list[tuple[int, ...]] = [()] * 15
        for i, pile in enumerate(state):
            takers[pile.top] += (i,)
        for i, pile in enumerate(state):
            for parent in pile.parents:
                for j in takers[parent]:
                    transfer = pile.onto.get(state[j]) or self._transfer(pile, state[j])
                    if shift := transfer[4]:
                        whole, needed, uncovered = shift
                        if not ((whole and (has_space or takers[needed])) or uncovered in wanted):
                            continue
                    found.append((i, j, transfer))
        if has_space:
            j = next(j for j in takers[-1] if not state[j].cards)
            space = state[j]
            for i, pile in enumerate(state):
                if 0 < pile.run < len(pile.cards):
                    found.append((i, j, pile.onto.get(space) or self._transfer(pile, space)))
        return found
