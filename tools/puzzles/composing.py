"""Sets a task for a trap, and proves all that its judge will need. Dull ones are thrown out."""

from collections import Counter
from functools import cache, cached_property

from fanfare.coach.alike import alike_moves
from fanfare.coach.natural import natural_moves
from fanfare.coach.tasks import Task
from fanfare.coach.tasks.search import GoalSearch, MoveGraph
from fanfare.coach.tasks.setting import is_spoiled, landmarks
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.play.autoplay import safe_move
from fanfare.rules.relations import relations
from fanfare.solver.solutions import positions_along

from .plans import Plan
from .proving import Verdicts, searched
from .traps import Trap

SHORTEST = 3
WIDEST, MOST_ENDS = 350, 24
"""The most positions in the search for all the ways to a goal, and the most ways."""
BY_CHANCE, BY_DIGGING = 0.02, 0.5
"""The most that random moves may solve, and random moves of those that head for the goal."""
LONGER = 3
"""How many times the plan's `shallow` budget a win, or a first move that tempts less, may take."""


class Dull(Exception):
    """Says why a task is no good."""


class Composer:
    """For one trap."""

    def __init__(self, verdicts: Verdicts, plan: Plan, trap: Trap) -> None:
        self.verdicts, self.plan, self.trap = verdicts, plan, trap
        self.game, self.start = verdicts.game, trap.position
        self.graph = MoveGraph(self.game)
        self.faults = Counter[str]()

    @cached_property
    def solutions(self) -> list[Move]:
        """Every legal move that keeps the win. None at all unless each is decided."""
        found = []
        for group in alike_moves(self.verdicts.model, self.start):
            verdict = self.verdicts.of(
                self.game.apply(self.start, group[0]), LONGER * self.plan.shallow
            )
            if verdict == "unknown":
                return []
            found += group * (verdict == "winnable")
        return found

    def compose(self, wanted: int) -> tuple[Task, list[Move]] | None:
        """The first good task on the way to the win that takes the `wanted` moves, or else the
        longest, with its line."""
        best, tried = None, 0
        for task in landmarks(self.game, self.start, self.trap.win):
            search = GoalSearch(self.graph, self.start, task, self.start)
            shortest = len(best[1]) + 1 if best else SHORTEST
            if task.limit < shortest or search.moves_left(self.start) > self.plan.longest:
                continue
            try:
                if not finished(is_spoiled(self.graph, self.start, task, self.trap.mistake)):
                    raise Dull("the tempting move does not spoil the goal")
                if not self.solutions:
                    self.faults["a first move is not decided"] += 1
                    break
                best = self._checked(search, shortest)
            except Dull as dull:
                self.faults[str(dull)] += 1
            tried += search.expanded
            if tried >= WIDEST or (best and len(best[1]) >= wanted):
                break
        return best

    def _checked(self, search: GoalSearch, shortest: int) -> tuple[Task, list[Move]]:
        game, graph, start = self.game, self.graph, self.start
        legal = list(game.moves(start))
        lost = {graph.node(game.apply(start, m)) for m in legal if m not in self.solutions}
        limit, line, ends = self.plan.longest, list[Move](), dict[Position, bool]()
        while path := finished(search.next_end(limit, WIDEST, lost)):
            ends[path[-1]] = self._is_won(path[-1])
            if len(ends) > MOST_ENDS:
                raise Dull("there are too many ways to the goal")
            if ends[path[-1]] and not line:
                line = graph.moves_along(start, path)
                if len(line) < shortest:
                    raise Dull("the goal is too near")
                limit = len(line) + self._safe_moves_passed(line)
                self._check_line(search.task._replace(limit=limit), line)
        if not search.is_exhausted(limit):
            raise Dull("there are too many lines to think through")
        if not line:
            raise Dull("the goal is too far")
        if self._chance(search, limit, ends, lost, digs=False) > BY_CHANCE:
            raise Dull("random moves solve it")
        if self._chance(search, limit, ends, lost, digs=True) > BY_DIGGING:
            raise Dull("digging straight for the goal solves it")
        # The judge has none of the wins that were found on the way here.
        for end in (end for end, is_won in ends.items() if is_won):
            if searched(game, end).verdict != "winnable":
                raise Dull("the judge would be slow to find a win")
        return search.task._replace(limit=limit), line

    def _is_won(self, end: Position) -> bool:
        if self.verdicts.of(end, self.plan.shallow) == "lost":
            return False
        if self.verdicts.of(end, LONGER * self.plan.shallow) != "winnable":
            raise Dull("a way to the goal loses for no reason that a person could see")
        return True

    def _safe_moves_passed(self, line: list[Move]) -> int:
        """A player makes those without thinking, so the limit leaves room for them."""
        game, passed, moved = self.game, set[int](), set[int]()
        for position, move in zip(positions_along(game, self.start, line), line, strict=False):
            if move.goes_home:
                moved.add(game.card_moved(position, move))
            while safe := safe_move(game, position):
                passed.add(game.card_moved(position, safe))
                position = game.apply(position, safe)
        return len(passed - moved)

    def _check_line(self, task: Task, line: list[Move]) -> None:
        game, start = self.game, self.start
        if task.limit > len(line) + 1:
            raise Dull("safe moves leave too much slack")
        goes_up = [move.goes_home and not relations(game).clears for move in line]
        if goes_up.count(False) < 2 or all(goes_up[-4:]):
            raise Dull("sending cards up does most of it")
        if sum(not move.target for move in line) > 0.6 * len(line):
            raise Dull("dealing does most of it")
        positions = positions_along(game, start, line)[:-1]
        choices = [len(set(self.graph.following(self.graph.node(each)))) for each in positions]
        if 2 * sum(each > 1 for each in choices) <= len(line) + 1:
            raise Dull("the line is mostly forced")
        if self._natural_moves_reach(task):
            raise Dull("natural moves solve it")
        shortcuts = GoalSearch(self.graph, start, task, start)
        if task.card is None and finished(shortcuts.next_end(len(line) - 2, WIDEST)):
            raise Dull("it names no card, and much quicker ways lose")

    def _natural_moves_reach(self, task: Task) -> bool:
        """Whether they do, if those that repeat a position are left out."""
        game, line = self.game, [self.start]
        for _ in range(task.limit):
            moves = natural_moves(game, line[-1], self.verdicts.model)
            fresh = (each for m in moves if (each := game.apply(line[-1], m)) not in line)
            if not (position := next(fresh, None)):
                break
            if task.reached(game, self.start, position):
                return True
            line.append(position)
        return False

    def _chance(
        self,
        search: GoalSearch,
        limit: int,
        ends: dict[Position, bool],
        lost: set[Position],
        digs: bool,
    ) -> float:
        """The exact chance that random moves solve it. A player who `digs` picks from those that
        bring the goal nearer, if there are any."""
        moves_left = cache(search.moves_left)

        @cache
        def chance(node: Position, left: int) -> float:
            if node in lost or not 0 < moves_left(node) <= left:
                return ends.get(node, False)
            children = self.graph.following(node)
            nearer = [child for child in children if digs and moves_left(child) < moves_left(node)]
            tried = nearer or children
            return sum(chance(child, left - 1) for child in tried) / max(len(tried), 1)

        return chance(self.graph.node(self.start), limit)
