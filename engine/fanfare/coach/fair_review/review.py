"""Spends a review's budget: on the odds through the game, and on testing what they point at."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ...core.work import Work
from ...play.session import Session
from ...play.tree import NodeId
from ..review import MAIN, Moment, Review
from .doubts import find_doubts
from .sampling import SampledLine, SampledStretch
from .searches import Searches
from .significance import Counts
from .stretches import stretches_of
from .suspects import SIZES, Choice, Finding, Suspect, Turn, most_samples

BUDGET = 13_000
"""Work, as `Searches` counts it. In Pyodide that takes most of a minute."""
_A_STRETCH = 700
"""The work that the graph may take for each stretch, so that a short game is soon done."""
_A_STEP = 200
"""The work between one screen and the next."""
MOST_MARKS = 3
"""Of choices, and again of luck."""
_UNDONE_LINES, _UNDONE_SAMPLES = 10, SIZES[1]
"""How many of the latest undone lines are looked at, and on how many samples at first."""
_LITTLE = 1 / 3
"""The samples decide little if this share of the searches settles nothing."""
_SLOW = 100
"""The work of a search at which the budget can't cover a whole game."""


class FairReview:
    """It grows a step at a time, and is true at every step. A step may be dropped.

    The order of its work rests on nothing but the seen cards, so a game always gets the same one.
    """

    def __init__(self, spans: dict[NodeId, tuple[Session, int, int]]) -> None:
        """For each line: its session, and the first and the last place to look at."""
        self._spans = spans
        self.searches = Searches(spans[MAIN][0].game)
        self.lines: dict[NodeId, SampledLine] = {}
        self.findings: dict[Moment, Finding] = {}
        """The few that matter most, in order of that."""
        self.steps = 0
        self.done = False
        self._found: dict[tuple[NodeId, int, bool], Finding] = {}
        self._doubted = False
        self._script: Work[None] | None = None

    @staticmethod
    def before(review: Review) -> "FairReview":
        """Of whatever a review by proofs leaves alone."""
        main = review.main
        spans = {MAIN: (main.session, 0, min(main.first, main.length))}
        for name, line in review.lines.items():
            if name != MAIN and line.first > line.length:
                spans[name] = (line.session, review.fork(name), line.length)
        return FairReview(spans)

    def __getstate__(self) -> dict[str, object]:
        """A generator cannot be in a pickle, so a review that is under way starts again."""
        return vars(self if self.done else FairReview(self._spans))

    def step(self) -> Work[None]:
        until = self.searches.work + _A_STEP
        self._script = self._script or self._work()
        for _ in self._script:
            yield
            if self.searches.work >= until:
                break
        else:
            self.done, self._script = True, None
        self.steps += 1

    def complete(self) -> Work[None]:
        while not self.done:
            yield from self.step()

    def line(self, name: NodeId) -> Work[SampledLine]:
        """A line's stretches, which are made at their first use."""
        if name not in self.lines:
            session, first, last = self._spans[name]
            sampled: list[SampledStretch] = []
            for stretch in (yield from stretches_of(session, first, last)):
                sampled.append(
                    SampledStretch(session.game, stretch, sampled[-1] if sampled else None)
                )
                yield
            self.lines.setdefault(name, SampledLine(session, sampled))
        return self.lines[name]

    def counts(self, name: NodeId, place: int) -> Counts | None:
        """The odds at a place, once it has enough samples to speak of."""
        located = self.lines[name].locate(place) if name in self.lines else None
        if not located or len(located[0].bounds) < SIZES[0]:
            return None
        return located[0].counts(located[1])

    def graph(self) -> Iterator[tuple[int, Counts]]:
        """The odds through the game: at the ends of each sampled stretch, and where they change."""
        stretches = self.lines[MAIN].stretches if MAIN in self.lines else []
        for stretch in stretches:
            if len(stretch.bounds) >= SIZES[0]:
                # A stretch's last step is the same place as the next one's first.
                last = stretch.end - (stretch is not stretches[-1])
                edges = {edge for each in stretch.bounds for edge in (each.good, each.bad - 1)}
                steps = {0, last, *edges, *(edge + 1 for edge in edges)}
                shown = sorted(step for step in steps if 0 <= step <= last)
                yield from ((stretch.first + step, stretch.counts(step)) for step in shown)

    @property
    def decides_little(self) -> bool:
        """Whether many samples stayed undecided, or most of the game had to go without any."""
        stretches = self.lines[MAIN].stretches
        sampled = sum(len(each.bounds) >= SIZES[0] for each in stretches)
        return self.searches.undecided >= _LITTLE or 2 * sampled < len(stretches)

    def _work(self) -> Work[None]:
        searches, early = self.searches, True
        for _ in self._measure():
            yield
            if searches.work >= BUDGET:
                break
            if early and searches.work >= BUDGET / 6:
                # Where the samples are going to say little, the player should not wait for that.
                early = False
                if searches.undecided >= _LITTLE or searches.mean_work > _SLOW:
                    yield from self._doubt()
            if searches.outcomes.total() >= 6 * SIZES[0] and searches.undecided > 1 - _LITTLE / 2:
                break
        if MAIN in self.lines and self.decides_little:
            yield from self._doubt()

    def _doubt(self) -> Work[None]:
        if not self._doubted:
            self._doubted = True
            for found in (yield from find_doubts(self.searches, self.lines[MAIN], MOST_MARKS)):
                self._add(MAIN, found)

    def _measure(self) -> Work[None]:
        """Sample the game and examine its suspects by turns, each with about half of the work."""
        searches, lines = self.searches, {}
        for name in list(self._spans)[: _UNDONE_LINES + 1]:
            lines[name] = yield from self.line(name)
        suspects, to_sample = _suspects(lines), _sampling_order(lines)
        allowed, examining = _A_STRETCH * sum(len(each.stretches) for each in lines.values()), 0.0
        while True:
            yield
            sampling, before = searches.work - examining, searches.work
            suspect = yield from _most_urgent(suspects, most_samples(searches))
            due = not suspect or sampling < examining
            if due and sampling < allowed and (wanted := next(to_sample, None)):
                while len(wanted[0].bounds) < wanted[1]:
                    yield from wanted[0].add_sample(searches)
            elif suspect:
                if found := (yield from suspect.examine(searches)):
                    self._add(suspects[suspect], found)
                examining += searches.work - before
            else:
                return

    def _add(self, name: NodeId, found: Finding) -> None:
        """Keep the costliest choices, with doubts to make up their number, and the most luck."""
        key = (name, found.at, _is_luck(found))
        if found.comparison or key not in self._found:
            self._found[key] = found
        ranked = sorted(self._found.items(), key=lambda each: -_size(each[1]))
        self.findings, kept = {}, Counter[tuple[bool, bool]]()
        for (line, at, is_luck), each in ranked:
            kept[line == MAIN, is_luck] += 1
            if kept[line == MAIN, is_luck] <= MOST_MARKS:
                place = at if line == MAIN else self._spans[line][1]
                self.findings[Moment(place, line, at, each.kind)] = each


def _size(found: Finding) -> float:
    return found.comparison.margin if found.comparison else 0


def _is_luck(found: Finding) -> bool:
    return found.kind in ("badLuck", "goodLuck")


def _most_urgent(suspects: Iterable[Suspect], most: int) -> Work[Suspect | None]:
    chosen, highest = None, 0.0
    for count, suspect in enumerate(suspects, 1):
        urgency = suspect.promise(most)
        if urgency > highest:
            chosen, highest = suspect, urgency
        if not count % 20:
            yield
    return chosen


def _suspects(lines: dict[NodeId, SampledLine]) -> dict[Suspect, NodeId]:
    """Every choice in every line, and every new card of the game itself."""
    choices = [
        (name, stretch, step)
        for name, line in lines.items()
        for stretch in line.stretches
        for step in line.choices(stretch)
    ]
    turns = [each for each in lines[MAIN].stretches if each.before and each.before.ends_in_luck]
    found: dict[Suspect, NodeId] = {
        Choice(lines[name], stretch, step, len(choices)): name for name, stretch, step in choices
    }
    return found | {Turn(lines[MAIN], each, len(turns)): MAIN for each in turns}


def _sampling_order(lines: dict[NodeId, SampledLine]) -> Iterator[tuple[SampledStretch, int]]:
    """Each stretch to sample next, and up to how many samples: a few everywhere, and then more."""
    undone = [
        stretch
        for name, line in lines.items()
        for stretch in line.stretches
        if name != MAIN and line.choices(stretch)
    ]
    for size in SIZES[:-2]:
        for stretch in _coarse_to_fine(lines[MAIN].stretches):
            # More samples would only be undecided too.
            if set(stretch.verdicts(stretch.end)) != {"unknown"}:
                yield stretch, size
        if size <= _UNDONE_SAMPLES:
            yield from ((stretch, size) for stretch in undone)


def _coarse_to_fine(stretches: list[SampledStretch]) -> Iterator[SampledStretch]:
    """The ends, and then the middle of each gap: first of those across which the odds move most."""

    def need(gap: tuple[int, int]) -> float:
        left, right = (stretches[i] for i in gap)
        one, other = left.counts(left.end), right.counts(0)
        change = abs(one.winnable / one.samples - other.winnable / other.samples)
        return (gap[1] - gap[0]) / len(stretches) + change / 2

    done = sorted({0, len(stretches) - 1}) if stretches else []
    yield from (stretches[i] for i in reversed(done))
    while gaps := [gap for gap in pairwise(done) if gap[1] - gap[0] > 1]:
        middle = sum(max(gaps, key=need)) // 2
        yield stretches[middle]
        done = sorted([*done, middle])
