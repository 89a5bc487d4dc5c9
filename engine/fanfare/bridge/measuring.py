"""Keeps the win rates that are being measured for the house-rules dialog."""

from dataclasses import dataclass, field
from random import choice

from ..rules import Game
from ..solver.win_rate_sample import WinRateSample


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
