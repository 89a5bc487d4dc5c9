"""Which move a hint gives: the next of a plan, which is cut from a line that is proven to win.

The line repeats no position. Before a plan is announced, a more natural move may replace one of
the line's, but only with another such line that avoids the positions played so far. The new line is
no longer, except that moves which make progress share an allowance of a tenth of the first line and
`SPARE` more. So hints win, and take at most that many moves more than the solver's line. Once a
plan is announced it is held, for as long as the game stays on it.

Autoplay can make a plan's own moves, and steps off the line only after the plan, by a safe move.
The rest of the line is then played with the card already home, which is no longer. If that fails
the solver gives a new line, with a new allowance. No win needs a safe card back, so that happens
about once for each card at worst.

All this rests on remembering the line, in the `Analysis` or else beside the session. A caller that
keeps neither gets hints that each keep the win, with no promise that they arrive.
"""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work, timed
from ..play.session import Session
from ..rules import Game
from ..rules.effects import Effects
from ..solver import Portfolio, Verdict
from ..solver.models import Key
from .analysis import Analysis
from .guessing import guess
from .hidden import hidden_in
from .natural import natural_moves
from .planning import Planner
from .plans import Plan, Temptation, Trajectory, rejoin, repair, resumed, temptation, trajectory_of
from .progress import progress
from .prover import MEMORY_LIMIT
from .reasons import reasons
from .reasons.goals import LONGEST, MAJOR, goal_at, goal_text
from .reasons.trace import MoveTrace

SPARE = 4
"""The moves that a line may grow by for the sake of natural moves, besides a tenth of it."""
CANDIDATES = 7
"""How many moves that look better than one of the line's are tried."""
RESCUE = 4
"""The most moves that are tried together, to play a reserve card before a deal buries it."""
SHORTCUTS = 3
"""How many shorter ways to a plan's goal are tried."""
STEP_BUDGET = 1000
"""The steps of search in one hint, with one deck. Counting time would make hints vary."""
REMEMBERED = 30
"""How many hints back an undo finds the same hint again."""

_plans = WeakKeyDictionary[Session, list[Plan]]()
"""Each session's plans too, for a caller that keeps no `Analysis` from one hint to the next."""
_guesses = WeakKeyDictionary[Session, Plan]()


class Found(NamedTuple):
    """What the search for a hint came to."""

    verdict: Verdict
    move: Move | None = None
    reason: str = ""
    trap: Move | None = None
    """The most natural move, if it is proven to lose and no earlier hint has said so."""
    goal: str = ""
    plan: Sequence[Move] = ()
    """The moves to the goal, starting with `move`."""


def find_hint(session: Session, analysis: Analysis, seconds: float) -> Work[Found]:
    """A proven move, or a guess if the verdict is unknown. The session is left as it was."""
    if session.won:
        return Found("winnable")
    known = hidden_in(session) == "nothing"
    finder = _Finder(session, analysis, known)
    plan = yield from finder.find(seconds)
    if plan:
        analysis.plans = _plans[session] = [*finder.earlier[-REMEMBERED:], plan]
        analysis.proofs.mark_winnable(plan.line.keys)
    elif finder.verdict == "lost":
        return Found("lost")
    elif plan := (yield from guess(session, analysis, analysis.guess or _guesses.get(session))):
        analysis.guess = _guesses[session] = plan
    else:
        return Found("unknown")
    game, proven, whole = session.game, finder.verdict == "winnable", plan.announced
    steps = MoveTrace(game, whole.positions[0], whole.moves, True).steps
    goal = plan.goal._replace(at=plan.left - 1)
    why = reasons(game, session.position, plan.line.moves, proven, goal, known)
    return Found(
        finder.verdict,
        plan.line.moves[0],
        " ".join(each.text for each in why[: 1 if plan.trap else None]),
        plan.trap,
        goal_text(plan.goal, steps),
        plan.line.moves[: plan.left],
    )


def _rescue(game: Game, position: Position, deal: Move) -> list[Move]:
    """A few moves to one foundation, ending with a reserve card that the deal would bury."""
    buried = set(Effects(game, position, deal).dealt_to).intersection(game.layout.reserves)
    lines = [(position, [home], list[Move]()) for home in game.layout.foundations if buried]
    for here, home, line in lines:
        for move in game.moves(here, home):
            if line and game.layout.index[move.source] in buried:
                return [*line, move]
            if len(line) < RESCUE - 1:
                lines.append((game.apply(here, move), home, [*line, move]))
    return []


def _buries(trace: MoveTrace) -> bool:
    """Whether a move builds over a card that a foundation needs next, with spaces to spare."""
    step = trace.steps[0]
    return trace.has_room and step.builds and any(trace.is_due(step.before, c) for c in step.base)


class _Finder:
    """The search for one proven hint."""

    def __init__(self, session: Session, analysis: Analysis, known: bool) -> None:
        self.session, self.proofs, self.model = session, analysis.proofs, analysis.proofs.model
        self.game, self.prover, self.known = session.game, analysis.prover, known
        self.earlier = analysis.plans or _plans.get(session, [])
        self.verdict: Verdict = "winnable"
        self.plan: Plan | None = None
        """The best so far. Once there is one, the work can be dropped."""
        self.tried: dict[Position, Verdict] = {}
        # A step takes about four times as long with two decks.
        self.steps = STEP_BUDGET // max(len(session.game.deck) // 52, 1) ** 2

    def find(self, seconds: float) -> Work[Plan | None]:
        position = self.session.position
        for index, plan in enumerate(self.earlier):
            if plan.line.positions[0] == position:
                self.earlier = self.earlier[:index]
                return plan
        last = self.earlier[-1] if self.earlier else None
        self.plan = last and (yield from resumed(self.model, last, position))
        if not self.plan:
            self.plan = yield from self._new_plan(last, seconds)
        if self.plan:
            for spent in timed(self._warn(self.plan, last.warned if last else frozenset())):
                yield
                if spent >= seconds:
                    break
        return self.plan

    def _new_plan(self, last: Plan | None, seconds: float) -> Work[Plan | None]:
        model, position = self.model, self.session.position
        line = trajectory_of(model, position)
        if last and (yield from repair(model, line, last.line)):
            spare = last.spare
        else:
            self.verdict = yield from self.prover.decide(position, seconds)
            if self.verdict != "winnable":
                return None
            line = trajectory_of(model, position)
            for move in self.proofs.walk(position):
                line.add(model, move)
                yield
            spare = SPARE + len(line.moves) // 10
        if not set(line.keys).isdisjoint(plan.line.keys[0] for plan in self.earlier):
            self.earlier = []
        moved = None
        if last and last.line.keys[1] == line.keys[0] and last.line.moves[0].target:
            moved = self.game.card_moved(last.line.positions[0], last.line.moves[0])
        # A line that already goes back over the player's moves may still do so.
        visited = (yield from self._visited()) - set(line.keys)
        planner = Planner(model, visited, self.known, moved)
        self.line, self.longest = line, len(line.moves) + spare
        for spent in timed(self._improve(planner)):
            yield
            if spent >= seconds:
                break
        line, goal = yield from planner.cut(self.line)
        for moves in (yield from planner.shortcuts(line, goal))[:SHORTCUTS]:
            new = yield from self._prove(moves, line)
            if new and len(new.moves) <= self.longest and planner.is_new(new):
                line, goal = new, goal._replace(at=len(moves) - 1)
                break
        return Plan(
            line, goal, line.until(goal.at + 1), goal.at + 1, self.longest - len(line.moves)
        )

    def _visited(self) -> Work[set[Key]]:
        keys = {plan.line.keys[0] for plan in self.earlier}
        for count in range(self.session.cursor):
            keys.add(self.model.exact_key(self.session.position_after(count)))
            if not count % 100:
                yield
        return keys

    def _improve(self, planner: Planner) -> Work[None]:
        """Make the line's moves natural, up to its first major gain. It can be cut short."""
        index = moved = 0
        while index < len(self.line.moves) and moved < LONGEST:
            yield from self._improve_at(planner, index)
            trace = planner.trace(self.line.positions[0], self.line.moves[: index + 1])
            if index >= len(trace.steps) or trace.steps[index].places:
                break
            goal = goal_at(trace, index)
            if goal and goal.kind in MAJOR and not trace.relations.plays_runs:
                break
            moved += bool(self.line.moves[index].target)
            index += 1

    def _improve_at(self, planner: Planner, index: int) -> Work[None]:
        game, line = self.game, self.line
        old, here = line.since(index), line.positions[index]
        natural = natural_moves(game, here, self.model)[:CANDIDATES]
        tries = [
            [move] for move in sorted(natural, key=lambda m: _buries(planner.trace(here, [m])))
        ]
        if rescue := _rescue(game, here, old.moves[0]):
            tries.insert([*tries, old.moves[:1]].index(old.moves[:1]), rescue)
        for moves in tries:
            move = moves[0]
            yield
            after = game.apply(here, move)
            key = self.model.exact_key(after)
            if key == old.keys[1]:
                return
            again = not index and move.target and game.card_moved(here, move) == planner.last
            if again or key in planner.visited or key in line.keys[:index]:
                continue
            if rest := (yield from self._prove(moves, old)):
                new = line.until(index).then(rest)
                gains = progress(game, after) > progress(game, here)
                most = self.longest if gains else len(line.moves)
                if len(new.moves) <= most and planner.is_new(new):
                    self.line = new
                    return

    def _warn(self, plan: Plan, warned: frozenset[Temptation]) -> Work[None]:
        """Note the most natural move if it loses, unless that has been said of its card."""
        game, position = self.game, self.session.position
        self.plan = plan = plan._replace(trap=None, warned=warned)
        move = natural_moves(game, position, self.model)[0]
        after, tempting = game.apply(position, move), temptation(game, position, move)
        if tempting in warned or self.model.exact_key(after) == plan.line.keys[1]:
            return
        if after not in self.tried:
            yield from self._prove([move], plan.line)
        if self.tried[after] == "lost":
            self.plan = plan._replace(trap=move, warned=warned | {tempting})

    def _prove(self, moves: list[Move], old: Trajectory) -> Work[Trajectory | None]:
        """A win that starts with other moves than the old line's. The verdict goes in `tried`."""
        line = trajectory_of(self.model, old.positions[0], moves)
        after = line.positions[-1]
        if self.proofs.is_lost(after):
            self.tried[after] = "lost"
            return None
        if (yield from repair(self.model, line, old)):
            self.tried[after] = "winnable"
            return line
        if self.steps <= 0:
            self.tried[after] = "unknown"
            return None
        portfolio = Portfolio(self.game, after, goals=set(old.keys), memory=MEMORY_LIMIT)
        keep = self.steps // 2
        for _ in portfolio.work():
            yield
            self.steps -= 1
            if self.steps <= keep and portfolio.verdict == "unknown":
                break
        self.tried[after] = portfolio.verdict
        if portfolio.verdict == "lost":
            self.proofs.mark_lost(after)
        if portfolio.verdict != "winnable":
            return None
        line = trajectory_of(self.model, old.positions[0], [*moves, *portfolio.moves])
        if not self.game.won(line.positions[-1]):
            yield from rejoin(self.model, line, old)
        return line
