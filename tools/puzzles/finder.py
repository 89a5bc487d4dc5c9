"""The base of the searches for puzzles in one deal: quick moves, and remembered verdicts."""

from random import Random

from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.play.autoplay import safe_move
from fanfare.rules import Game
from fanfare.solver import Verdict
from fanfare.solver.heuristics import Weights
from fanfare.solver.memo import Memo
from fanfare.solver.models import Key, model_for
from fanfare.solver.pruning import pruning_for
from fanfare.solver.solutions import positions_along

from .judging import NODE_BUDGET, can_be_undone, choices, searched

FEWEST_CHOICES, FEWEST_CARDS = 3, 20
LONGEST = 70
"""Moves from the deal."""
DEAL_BUDGET, QUICK = 20_000, 300
"""Positions that the solver may look at in one deal, and in a first look at one move."""
MOST_FOUND = 8
NOISE = 30
"""The most that chance adds to what a move costs."""


class Finder:
    """Searches one deal for positions in which only one choice keeps the win."""

    def __init__(self, game: Game, deal: int, weights: Weights | None = None) -> None:
        self.game, self.start, self.random = game, game.deal(deal), Random(deal)
        # A player sends the safe cards up, as the solver does, but also moves a pile's last card.
        pruning = pruning_for(game)._replace(lone_cards=False)
        self.model = model_for(game, self.start, weights, pruning)
        self.following = Memo(self._following)
        self.found: list[list[Move]] = []
        """The moves to each position in which one choice keeps the win."""
        self._spent = 0
        self._winnable: set[Key] = set()
        self._others: dict[Key, Verdict] = {}

    def _following(self, key: Key) -> dict[Key, tuple[int, int]]:
        return {child: (cost, stage) for child, cost, stage in self.model.children(key)}

    @property
    def done(self) -> bool:
        return self._spent >= DEAL_BUDGET or len(self.found) >= MOST_FOUND

    def reversible_moves(self, key: Key) -> int:
        """How many of its moves can be taken straight back. None of those can lose."""
        return sum(key in self.following[child] for child in self.following[key])

    def is_endgame(self, position: Position) -> bool:
        return len(self.game.deck) - self.game.layout.home(position) < FEWEST_CARDS

    def verdict(self, position: Position, node_budget: int = NODE_BUDGET) -> Verdict:
        key = self.model.exact_key(position)
        if key in self._winnable:
            return "winnable"
        if key in self._others:
            return self._others[key]
        search = searched(self.game, position, node_budget, self._winnable)
        # Setting a search up is worth some positions too.
        self._spent += search.expanded + 30
        if search.verdict == "winnable":
            line = positions_along(self.game, position, search.moves)
            self._winnable.update(map(self.model.exact_key, line))
        elif search.verdict == "lost" or node_budget == NODE_BUDGET:
            self._others[key] = search.verdict
        return search.verdict

    def examine(self, position: Position, moves: list[Move]) -> None:
        """Note the moves that led here, if every choice but one loses quickly and that one wins."""
        if self.is_endgame(position) or safe_move(self.game, position):
            return
        options = choices(self.model, position)
        if len(options) < FEWEST_CHOICES:
            return
        may_win, untried = list[Position](), list[Position]()
        for each in options:
            is_known = self.model.exact_key(each.after) in self._winnable
            is_open = is_known or can_be_undone(self.game, position, each.moves[0])
            (may_win if is_open else untried).append(each.after)
        while untried and len(may_win) < 2:
            after = untried.pop()
            if self.verdict(after, QUICK) != "lost":
                may_win.append(after)
        if len(may_win) == 1 and self.verdict(may_win[0]) == "winnable":
            self.found.append(moves)
