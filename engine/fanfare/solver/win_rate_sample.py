"""Measures a game's win rate in pausable steps, with figures that are true at any point."""

from math import sqrt

from ..core.work import Work, timed, within
from ..rules import Game
from .portfolio import Portfolio, Verdict

DEALS = 400
MINUTES = 2
"""The measurement ends at that many deals or after that much work, whichever comes first."""
LIMITS = (0.25, 1.0, 4.0)
"""The seconds of a deal's first try, and of each later one."""
_MEMORY = 60_000_000


class WinRateSample:
    """The verdicts of a game's deals from 1 on.

    Deals are taken in order, and one that runs out of time stays in the sample as undecided. So
    the sample does not favour the deals that are quick to decide.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.verdicts: dict[int, Verdict] = {}
        self._retries: dict[int, int] = {}
        """For each undecided deal that has a try left, how many it has had."""
        self._seconds = 0.0

    def deals(self, verdict: Verdict) -> list[int]:
        return [deal for deal, each in self.verdicts.items() if each == verdict]

    @property
    def ended(self) -> bool:
        complete = len(self.verdicts) >= DEALS and not self._retries
        return complete or self._seconds >= MINUTES * 60

    def work(self) -> Work[None]:
        """Go on to the end. If this is dropped, the next call repeats the try that was cut off."""
        earlier = self._seconds
        for spent in timed(self._tries()):
            self._seconds = earlier + spent
            yield

    def _next_deal(self) -> int:
        """A new deal, unless the undecided ones widen the interval more than chance does."""
        size = len(self.verdicts)
        if size < DEALS and len(self._retries) <= sqrt(size):
            return size + 1
        return min(self._retries, key=self._retries.__getitem__)

    def _tries(self) -> Work[None]:
        while not self.ended:
            deal = self._next_deal()
            tries = self._retries.get(deal, 0)
            portfolio = Portfolio(self.game, self.game.deal(deal), memory=_MEMORY)
            for _ in within(portfolio.work(), LIMITS[tries]):
                if portfolio.verdict != "unknown":
                    break  # The rest would only shorten the solution.
                yield
            self.verdicts[deal] = portfolio.verdict
            self._retries.pop(deal, None)
            if portfolio.verdict == "unknown" and tries + 1 < len(LIMITS):
                self._retries[deal] = tries + 1
            yield from portfolio.release()
            yield
