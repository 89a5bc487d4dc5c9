"""Keeps the win rates that are being measured for the house-rules dialog."""

from dataclasses import dataclass, field
from random import choice

from ..rules import Game
from ..solver.win_rate_sample import WinRateSample

_TELLING = 30
"""So many deals without a win suggest that winnable ones are rare."""


@dataclass
class Measuring:
    """Each variant's sample is kept, so that changing a rule back shows its figures at once."""

    samples: dict[Game, WinRateSample] = field(default_factory=dict)
    running: WinRateSample | None = None
    """The one that the engine works on between requests."""

    def winnable_deal(self, game: Game) -> int | None:
        """Any that the game's sample has proven."""
        deals = self.samples[game].deals("winnable") if game in self.samples else []
        return choice(deals) if deals else None

    def found_none(self, game: Game) -> bool:
        """Whether many of the game's deals have been tried, and none proven winnable."""
        sample = self.samples.get(game)
        return bool(sample and len(sample.verdicts) >= _TELLING and not sample.deals("winnable"))
