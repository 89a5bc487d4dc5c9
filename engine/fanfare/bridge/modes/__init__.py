"""The engine is in one mode at a time. The header, the toolbar, the keys and the address follow it.

A mode is a value: a request that changes anything puts another in its place. Only what the coach
has proven, in its `Analysis` and its `Review`, grows in place.
"""

from typing import TypeAlias

from ...coach.prover import Prover
from ...core.position import Position
from .playing import (
    Advised,
    Dismissed,
    Familiar,
    Playing,
    Previewing,
    Streak,
    Stuck,
    Thinking,
    Watching,
    Welcome,
)
from .studying import Puzzling, Reviewing, Study

__all__ = [
    "Advised",
    "Dismissed",
    "Familiar",
    "Mode",
    "Playing",
    "Previewing",
    "Puzzling",
    "Reviewing",
    "Streak",
    "Stuck",
    "Study",
    "Thinking",
    "Watching",
    "Welcome",
    "in_view",
    "own_deal",
]

Mode: TypeAlias = Playing | Previewing | Watching | Reviewing | Puzzling


def in_view(mode: Mode) -> dict[Prover, list[Position]]:
    """The positions that the player can still ask about: on the table, and in their own game."""
    found = {mode.analysis.prover: [mode.session.position]}
    if mode.own:
        found.setdefault(mode.own.analysis.prover, []).append(mode.own.session.position)
    return found


def own_deal(mode: Mode) -> Playing | None:
    """The player's game, if the cards on the table are of its deal."""
    if isinstance(mode, Watching):
        return None if mode.shared else mode.own
    if isinstance(mode, Study):
        return mode.own if isinstance(mode, Reviewing) and mode.is_own else None
    return mode.own
