"""Which move a hint gives: of those that keep the win, the most natural that can be proven.

Hints follow one line to the win, which repeats no position. A more natural move replaces it only
with another such line that avoids the positions played so far, so hints never repeat one. The new
line is no longer, except that moves which make progress share an allowance of a tenth of the first
line and `SPARE` more. So hints win, and take at most that many moves more than the solver's line.

Autoplay steps off the line, but only by a safe move. The rest of the line is then played with the
card already home, which is no longer. If that fails the solver gives a new line, with a new
allowance. No win needs a safe card back, so that happens about once for each card at worst.

All this rests on remembering the line, in the `Analysis` or else beside the session. A caller that
keeps neither gets hints that each keep the win, with no promise that they arrive.
"""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.moves import Move
from ..core.work import Work, timed
from ..play.session import Session
from ..solver import Portfolio, Verdict
from ..solver.models import Key
from .analysis import Analysis
from .guessing import plan as guess_line
from .hidden import hidden_in
from .natural import natural_moves
from .plans import Plan, Trajectory, rejoin, repair, trajectory_of
from .progress import progress
from .prover import MEMORY_LIMIT
from .reasons import reason
from .reasons.fair import explained

SPARE = 4
"""The moves that a plan may grow by for the sake of natural moves, besides a tenth of it."""
CANDIDATES = 7
"""How many moves that look better than the line's are tried."""
STEP_BUDGET = 1000
"""The steps of search that they share, with one deck. Counting time would make hints vary."""
REMEMBERED = 30
"""How many hints back an undo finds the same hint again."""

_plans = WeakKeyDictionary[Session, list[Plan]]()
"""Each session's plans too, for a caller that keeps no `Analysis` from one hint to the next."""


class Found(NamedTuple):
    """What the search for a hint came to."""

    verdict: Verdict
    move: Move | None
    reason: str
    trap: Move | None
    """The most natural move, if it is proven to lose."""
    goal: str = ""
    plan: Sequence[Move] = ()
    """The moves to the goal, starting with `move`."""


def find_hint(session: Session, analysis: Analysis, seconds: float) -> Work[Found]:
    """A proven move, or a guess if the verdict is unknown. The session is left as it was."""
    if session.won:
        return Found("winnable", None, "", None)
    finder = _Finder(session, analysis)
    for spent in timed(finder.work(seconds)):
        yield
        if finder.plan and spent >= seconds:
            break
    if plan := finder.plan:
        analysis.plans = _plans[session] = [*finder.earlier[-REMEMBERED:], plan]
        analysis.proofs.mark_winnable(plan.line.keys)
        moves = plan.line.moves
    elif finder.verdict == "lost":
        return Found("lost", None, "", None)
    else:
        moves = yield from guess_line(session, analysis)
    return Found(
        "winnable" if plan else "unknown",
        moves[0] if moves else None,
        _why(session, moves, proven=bool(plan)) if moves else "",
        plan.trap if plan else None,
    )


def _why(session: Session, moves: Sequence[Move], proven: bool) -> str:
    """Once a game's hidden cards have all been seen, its hints go on as the fair ones spoke."""
    game = session.game
    if game.hides_cards and hidden_in(session) == "nothing":
        return explained(session, session.position, moves)
    found = reason(game, session.position, moves, proven)
    return found.text if found else ""


class _Finder:
    """An anytime search for a hint: once it has a `plan`, it only improves on that."""

    def __init__(self, session: Session, analysis: Analysis) -> None:
        self.session, self.proofs, self.model = session, analysis.proofs, analysis.proofs.model
        self.prover = analysis.prover
        self.earlier = analysis.plans or _plans.get(session, [])
        self.verdict: Verdict = "unknown"
        self.plan: Plan | None = None
        # A step takes about four times as long with two decks.
        self.steps = STEP_BUDGET // max(len(session.game.deck) // 52, 1) ** 2

    def _line(self, *moves: Move) -> Trajectory:
        return trajectory_of(self.model, self.session.position, moves)

    def work(self, seconds: float) -> Work[None]:
        line = self._line()
        for index, plan in enumerate(self.earlier):
            if plan.line.positions[0] == self.session.position:
                self.earlier, self.plan = self.earlier[:index], plan
                return
        if self.earlier and (yield from repair(self.model, line, self.earlier[-1].line)):
            spare = self.earlier[-1].spare
        else:
            self.verdict = yield from self.prover.decide(self.session.position, seconds)
            if self.verdict != "winnable":
                return
            line = self._line()
            for move in self.proofs.walk(self.session.position):
                line.add(self.model, move)
                yield
            spare = SPARE + len(line.moves) // 10
        if not set(line.keys).isdisjoint(plan.line.keys[0] for plan in self.earlier):
            self.earlier = []
        self.plan = Plan(line, spare)
        yield from self._improve(self.plan)

    def _improve(self, plan: Plan) -> Work[None]:
        game, position = self.session.game, self.session.position
        visited = yield from self._visited()
        # A line that already goes back over the player's moves may still do so.
        visited -= set(plan.line.keys)
        level = progress(game, position)
        # The solver's lines have moves that nothing needs, and those have no reason to give.
        while plan.line.moves[1:] and progress(game, plan.line.positions[1]) <= level:
            line = self._line()
            won = yield from repair(self.model, line, plan.line.rest())
            if not won or len(line.moves) >= len(plan.line.moves) or visited & set(line.keys):
                break
            self.plan = plan = plan._replace(line=line)
        old = plan.line
        for place, move in enumerate(natural_moves(game, position, self.model)[:CANDIDATES]):
            after = game.apply(position, move)
            key = self.model.exact_key(after)
            if key == old.keys[1]:
                break
            if key in visited:
                continue
            verdict, line = yield from self._prove(move, old)
            if verdict == "lost" and not place:
                self.plan = plan = plan._replace(trap=move)
            extra = len(line.moves) - len(old.moves)
            allowed = plan.spare if progress(game, after) > level else 0
            all_new = len(set(line.keys) - visited) == len(line.keys)
            if verdict == "winnable" and extra <= allowed and all_new:
                self.plan = Plan(line, plan.spare - extra, plan.trap)
                break

    def _visited(self) -> Work[set[Key]]:
        keys = {plan.line.keys[0] for plan in self.earlier}
        for count in range(self.session.cursor):
            keys.add(self.model.exact_key(self.session.position_after(count)))
            if not count % 100:
                yield
        return keys

    def _prove(self, move: Move, old: Trajectory) -> Work[tuple[Verdict, Trajectory]]:
        """Whether a move keeps the win, and if so a line that starts with it."""
        game, line = self.session.game, self._line(move)
        after = line.positions[1]
        if (yield from repair(self.model, line, old)):
            return "winnable", line
        if self.proofs.is_lost(after):
            return "lost", line
        if self.steps <= 0:
            return "unknown", line
        portfolio = Portfolio(game, after, goals=set(old.keys), memory=MEMORY_LIMIT)
        keep = self.steps // 2
        for _ in portfolio.work():
            yield
            self.steps -= 1
            if self.steps <= keep and portfolio.verdict == "unknown":
                break
        if portfolio.verdict == "lost":
            self.proofs.mark_lost(after)
        elif portfolio.verdict == "winnable":
            line = self._line(move, *portfolio.moves)
            if not game.won(line.positions[-1]):
                yield from rejoin(self.model, line, old)
        return portfolio.verdict, line
