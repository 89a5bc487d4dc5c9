"""What the two ways of looking through a deal share: cheap steps, and remembered verdicts."""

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

from .judging import EFFORT, attempted, can_be_undone, choices

FEWEST_CHOICES, FEWEST_CARDS = 3, 20
LONGEST = 70
"""Moves from the deal."""
BUDGET, QUICK = 20_000, 300
"""Positions that the solver may look at in one deal, and in a first look at one move."""
MOST_FOUND = 8
NOISE = 30
"""The most that chance adds to what a move costs."""


class Scout:
    def __init__(self, game: Game, deal: int, ordering: Weights | None = None) -> None:
        self.game, self.start, self.random = game, game.deal(deal), Random(deal)
        # A player sends the safe cards up, as the solver does, but also moves a pile's last card.
        pruning = pruning_for(game)._replace(lone_cards=False)
        self.model = model_for(game, self.start, ordering, pruning)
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
        return self._spent >= BUDGET or len(self.found) >= MOST_FOUND

    def ways_back(self, key: Key) -> int:
        """How many of its moves can be taken straight back. None of those can lose."""
        return sum(key in self.following[child] for child in self.following[key])

    def is_endgame(self, position: Position) -> bool:
        return len(self.game.deck) - self.game.layout.home(position) < FEWEST_CARDS

    def verdict(self, position: Position, effort: int = EFFORT) -> Verdict:
        key = self.model.exact_key(position)
        if key in self._winnable:
            return "winnable"
        if key in self._others:
            return self._others[key]
        attempt = attempted(self.game, position, effort, self._winnable)
        # Setting a search up is worth some positions too.
        self._spent += attempt.expanded + 30
        if attempt.verdict == "winnable":
            line = positions_along(self.game, position, attempt.moves)
            self._winnable.update(map(self.model.exact_key, line))
        elif attempt.verdict == "lost" or effort == EFFORT:
            self._others[key] = attempt.verdict
        return attempt.verdict

    def examine(self, position: Position, moves: list[Move]) -> None:
        """Note the moves that led here, if every choice but one loses quickly and that one wins."""
        if self.is_endgame(position) or safe_move(self.game, position):
            return
        options = choices(self.model, position)
        if len(options) < FEWEST_CHOICES:
            return
        hopes, doubts = list[Position](), list[Position]()
        for each in options:
            is_known = self.model.exact_key(each.after) in self._winnable
            is_hope = is_known or can_be_undone(self.game, position, each.moves[0])
            (hopes if is_hope else doubts).append(each.after)
        while doubts and len(hopes) < 2:
            after = doubts.pop()
            if self.verdict(after, QUICK) != "lost":
                hopes.append(after)
        if len(hopes) == 1 and self.verdict(hopes[0]) == "winnable":
            self.found.append(moves)
