"""The engine's modes: one module or folder each, with its state, requests, jobs and panel.

The engine is in one mode at a time, and the header, the toolbar and the address follow it. A mode
is immutable: a request that changes anything enters another. Only the coach's `Analysis` and
`Review` grow in place. Importing a mode registers its handlers.
"""

from .base import Mode
from .comparing import Comparing
from .playing import Playing, checking, coaching, moves, naming_requests
from .playing.deal_search import Dealing
from .previewing import Previewing
from .puzzling import Puzzling
from .reviewing import Reviewing
from .watching import Watching

__all__ = [
    "Comparing",
    "Dealing",
    "Mode",
    "Playing",
    "Previewing",
    "Puzzling",
    "Reviewing",
    "Watching",
    "checking",
    "coaching",
    "moves",
    "naming_requests",
]
