"""Cuts the next plan from a winning line, so that each of its moves serves one goal.

The line is only rearranged, and never grows. Each rearrangement is played through the rules, and
kept only if it comes back to a position of the old line.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules.effects import Effects
from ..solver.models import Key, Model
from .plans import Trajectory, counterparts, rejoin
from .progress import progress
from .reasons.goals import LONGEST, MAJOR, PlanGoal, goal_at, is_timely, plain_goal, run_goal
from .reasons.trace import MoveTrace, TracedMove

_WINDOW = 20
"""How many moves of cards ahead a goal is looked for."""
_DEALS = 4
"""A plan may be that much longer, if the rest of it is deals."""
_SHORTCUT_POSITIONS = 40
"""How many positions are searched for a shorter way to a goal."""
_MINOR = ("reserves", "room", "cell", "join", "reserve", "stock", "draw", "home", "clear", "dig")
"""The other kinds of goal, the best first. Any that is not listed comes after them."""
_FARTHEST = ("home", "dig")
"""Of several goals of these kinds the last is taken, and otherwise the first."""


class _Cut(NamedTuple):
    goal: PlanGoal
    moves: list[Move]
    """The plan, and then the moves that it has put off."""
    starts_line: bool
    """The plan needs the line's first move, which is the most natural that is known to win."""
    height: int
    """With "dig", how many cards a foundation takes before the one that is dug out."""

    def order(self) -> tuple[int, ...]:
        """Lowest is best: a short plan that starts naturally, and then by its kind of goal."""
        kind, at = self.goal[:2]
        played = sum(bool(move.target) for move in self.moves[: at + 1])
        if played > LONGEST or at >= LONGEST + _DEALS:
            return 3, at
        rank = -1 if kind in MAJOR else (*_MINOR, kind).index(kind)
        # Digging has no end that a player can see, so any major goal comes before it.
        tier = (1 if kind == "dig" else 0) if self.starts_line else (1 if kind in MAJOR else 2)
        return tier, rank, self.height, -at if kind in _FARTHEST else at


class Planner:
    """Rearranges lines from one position, keeping them clear of the `visited` ones."""

    def __init__(self, model: Model, visited: set[Key], known: bool, last: int | None) -> None:
        """With `known`, the face-down cards have been seen. The `last` hint moved that card."""
        self.model, self.game = model, model.game
        self.visited, self.known, self.last = visited, known, last

    def is_new(self, line: Trajectory) -> bool:
        return len(set(line.keys) - self.visited) == len(line.keys)

    def trace(self, start: Position, moves: list[Move]) -> MoveTrace:
        return MoveTrace(self.game, start, moves, True, self.known)

    def cut(self, line: Trajectory) -> Work[tuple[Trajectory, PlanGoal]]:
        """The line with a plan at its start, and that plan's goal."""
        line = yield from self._tidied(line)
        played = accumulate(bool(move.target) for move in line.moves)
        trace = self.trace(line.positions[0], line.moves[: sum(n <= _WINDOW for n in played)])
        if trace.relations.plays_runs:
            return line, run_goal(self.trace(line.positions[0], line.moves))
        cuts = []
        for at in self._gains(trace):
            yield
            if cut := self._cut_at(line, at):
                cuts.append(cut)
                if cut.order() < (0, 0):
                    break
        for cut in sorted(cuts, key=_Cut.order):
            if new := (yield from self._spliced(line, 0, cut.moves)):
                shorter = new if new.moves == line.moves else (yield from self._tidied(new))
                return (new, cut.goal) if shorter is new else (yield from self.cut(shorter))
        return line, plain_goal(trace.steps[0])

    def shortcuts(self, line: Trajectory, aim: PlanGoal) -> Work[list[list[Move]]]:
        """The shortest ways to a plan's goal that move only its cards, if they save a move."""
        game, start = self.game, line.positions[0]
        steps = self.trace(start, line.moves[: aim.at + 1]).steps
        if aim.card is None or steps[0].relations.clears or not game.one_deck:
            return []
        if not all(step.cards and not step.turned_up for step in steps[:-1]):
            return []
        kinds = {(step.card, step.destination) for step in steps if not step.builds}
        cards, last = {step.card for step in steps}, steps[-1]
        ways, reached, found = [(start, list[Move](), cards)], {start}, list[list[Move]]()
        for here, moves, left in islice(ways, _SHORTCUT_POSITIONS):
            if len(moves) >= aim.at or (found and len(moves) == len(found[0])):
                break
            yield
            for did in (Effects(game, here, move) for move in game.moves(here) if move.target):
                fits = did.builds or (did.card, did.destination) in kinds
                if did.card not in left or not fits or did.after in reached:
                    continue
                reached.add(did.after)
                way = [*moves, did.move]
                if did.card != last.card:
                    ways.append((did.after, way, left - {did.card}))
                elif self._meets(self.trace(start, way), aim):
                    found.append(way)
        return found

    def _meets(self, trace: MoveTrace, goal: PlanGoal) -> bool:
        at = len(trace.steps) - 1
        return goal_at(trace, at) == goal._replace(at=at) and self._holds(trace.steps, at)

    @staticmethod
    def _gains(trace: MoveTrace) -> Iterator[int]:
        """The steps that a plan might end with. It goes past a deal only if it starts with one."""
        for at, step in enumerate(trace.steps):
            if goal := goal_at(trace, at):
                yield at
            if step.places or (goal and goal.kind in ("deal", "reserves")):
                return

    def _cut_at(self, line: Trajectory, end: int) -> _Cut | None:
        """The plan for one step's gain: every earlier move that can wait until after it does."""
        needed, later = [end], list[int]()
        for index in reversed(range(end)):
            trial = self._replay(line, index, [*needed, index, *later])
            waits = trial and self.model.exact_key(trial[1]) == line.keys[end + 1]
            (later if waits else needed).insert(0, index)
        if not (played := self._replay(line, 0, needed + later)):
            return None
        at, moves = len(needed) - 1, played[0]
        trace = self.trace(line.positions[0], [*moves, *line.moves[end + 1 : end + 3]][: at + 3])
        if self.model.exact_key(played[1]) != line.keys[end + 1] or len(trace.steps) <= at:
            return None
        goal = goal_at(trace, at)
        if not goal or not self._holds(trace.steps[: at + 2], at):
            return None
        height = trace.steps[at].height(goal.other or 0) if goal.kind == "dig" else 0
        return _Cut(goal, moves, needed[0] == 0, height)

    def _holds(self, steps: list[TracedMove], at: int) -> bool:
        """Whether autoplay would make only the plan's moves, and no card moves twice running."""
        if steps[0].cards and steps[0].card == self.last:
            return False
        if any(a.cards and b.cards and a.card_id == b.card_id for a, b in pairwise(steps)):
            return False
        return not at or all(map(is_timely, steps[: at + 1]))

    def _tidied(self, line: Trajectory) -> Work[Trajectory]:
        """The line without those of its first moves that nothing needs."""
        index = 0
        while index < min(LONGEST + 2, len(line.moves) - 1):
            yield
            for moves in self._without(line, index):
                if shorter := (yield from self._spliced(line, index, moves)):
                    line, index = shorter, max(index - 2, -1)
                    break
            index += 1
        return line

    def _without(self, line: Trajectory, index: int) -> Iterator[list[Move]]:
        """Ways to skip a move, by making the card's next one from where it lies, late or early, or
        not at all if that only brings it back."""
        game, move, before = self.game, line.moves[index], line.positions[index]
        if not move.target or move.goes_home or game.pairing:
            return
        card, rest = game.card_moved(before, move), range(index + 1, len(line.moves))
        again = (i for i in rest if line.moves[i].source == move.target)
        end = next(
            (i for i in again if game.card_moved(line.positions[i], line.moves[i]) == card),
            rest[-1],
        )
        between = range(index + 1, end)
        # A card that comes into play now is not left to lie through a deal.
        gains = progress(game, line.positions[index + 1]) > progress(game, before)
        if gains and not all(line.moves[i].target for i in between):
            return
        for order in ([*between, end], [end, *between], between):
            trial = self._replay(line, index, order)
            if trial and self.model.exact_key(trial[1]) == line.keys[end + 1]:
                yield trial[0]

    def _replay(
        self, line: Trajectory, start: int, order: Iterable[int]
    ) -> tuple[list[Move], Position] | None:
        """Play the cards of the line's moves in another order, if that is legal."""
        game, here, moves = self.game, line.positions[start], []
        for index in order:
            same = counterparts(game, line.positions[index], line.moves[index], here)
            if not (move := next((each for each in same if not game.refusal(here, each)), None)):
                return None
            moves.append(move)
            here = game.apply(here, move)
        return moves, here

    def _spliced(self, line: Trajectory, start: int, moves: list[Move]) -> Work[Trajectory | None]:
        """The line with other moves from `start` on, which come back to it."""
        new = line.until(start)
        for move in moves:
            new.add(self.model, move)
        yield from rejoin(self.model, new, line)
        return new if self.is_new(new) else None
