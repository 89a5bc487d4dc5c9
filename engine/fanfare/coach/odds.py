"""In how many of the ways that the unseen cards could lie a position can be won.

Each sample is solved with all its cards in view. So this is more than anyone can expect to win,
and it is never called the player's chance.
"""

from ..core.position import Position
from ..core.work import Work
from ..rules import Game
from ..solver import Portfolio, Verdict
from ..solver.unknown_cards import lost_however
from .prover import MEMORY_LIMIT
from .samples import arrangements, sample

SAMPLES = 40
NODE_BUDGET = 20_000
"""Positions for one sample, as `decide` counts them. The clock never decides a verdict."""
ROUNDS = (1200, 5000, NODE_BUDGET)
"""The budgets for odds that are shown as they come, so that no hard sample holds the first up."""
FIRST_FEW = 4
"""How many samples are tried before the odds are worth showing."""
_POSITIONS_A_STEP = 32


class OddsSampler:
    """Solves the samples of one seen position. It is true at any point, and can be resumed.

    A sample that one of the `budgets` leaves undecided is tried again with the next, so the final
    verdicts depend on the last budget alone. With `exhaustive`, every arrangement is solved once
    if there are no more of them than `samples`.
    """

    def __init__(
        self,
        game: Game,
        seen: Position,
        samples: int = SAMPLES,
        budgets: tuple[int, ...] = (NODE_BUDGET,),
        exhaustive: bool = False,
    ) -> None:
        self.game, self.seen, self._budgets = game, seen, budgets
        self._every = arrangements(game, seen, samples) if exhaustive else None
        self.samples = len(self._every) if self._every else samples
        self.verdicts: list[Verdict] = []
        """Of the samples that have been tried, by number."""
        self.steps = 0
        self.lost_however: bool | None = None
        """What `lost_however` said. It is asked only if the first sample is not won."""
        self._retries: list[tuple[int, int]] = []
        """Each undecided sample that has a round left, with that round."""
        self._solved: dict[tuple[Position, int], Verdict] = {}
        """With few unseen cards, samples repeat."""

    def count(self, verdict: Verdict) -> int:
        return self.verdicts.count(verdict)

    @property
    def done(self) -> bool:
        return len(self.verdicts) == self.samples and not self._retries

    @property
    def worth_showing(self) -> bool:
        """Whether a few samples have been tried, and one of them is finished."""
        tried = len(self.verdicts)
        return self.done or (tried >= FIRST_FEW and tried > len(self._retries))

    @property
    def proven(self) -> Verdict:
        """The verdict that holds however the unseen cards lie, if one is proven to."""
        if self.lost_however:
            return "lost"
        agree = self._every and self.done and len(set(self.verdicts)) == 1
        return self.verdicts[0] if agree else "unknown"

    def step(self) -> Work[None]:
        """Try one more sample, or one again. It may be dropped and begun again."""
        tried, waiting = len(self.verdicts), len(self._retries)
        # Where the first budget decides little, more samples at it would say nothing.
        again = waiting and (tried == self.samples or (tried >= FIRST_FEW and 2 * waiting > tried))
        number, turn = self._retries[0] if again else (tried, 0)
        verdict = yield from self._solve(number, self._budgets[turn])
        if not self.steps and verdict != "winnable":
            self.lost_however = yield from lost_however(self.game, self.seen)
        self.steps += 1
        if self.lost_however:
            self.verdicts = ["lost"] * self.samples
            return
        if again:
            del self._retries[0]
        self.verdicts[number : number + 1] = [verdict]
        if verdict == "unknown" and turn + 1 < len(self._budgets):
            self._retries.append((number, turn + 1))

    def work(self) -> Work[None]:
        while not self.done:
            yield from self.step()
            yield

    def _solve(self, number: int, budget: int) -> Work[Verdict]:
        position = self._every[number] if self._every else sample(self.game, self.seen, number)
        if (position, budget) not in self._solved:
            self._solved[position, budget] = yield from decide(self.game, position, budget)
        return self._solved[position, budget]


def decide(game: Game, position: Position, node_budget: int) -> Work[Verdict]:
    """The verdict of a search that is limited by positions.

    A search expands as many positions in a step as take about a millisecond in its game. Each step
    is charged as the same number, so that a budget costs about the same in every game.
    """
    search, expanded = Portfolio(game, position, memory=MEMORY_LIMIT), 0
    for _ in search.work():
        # The steps that replay a win expand nothing, and are free.
        if search.expanded > expanded:
            expanded, node_budget = search.expanded, node_budget - _POSITIONS_A_STEP
        if search.verdict != "unknown" or node_budget < 0:
            break
        yield
    yield from search.release()
    return search.verdict
