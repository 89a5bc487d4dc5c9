"""Warms the engine up with a scratch game, since a browser runs code slowly the first few times."""

from collections.abc import Callable

from ..core.work import Work
from .memory_tab import MemoryTab

_MOVES = 250
"""Enough for Chromium to optimise the interpreter, which a start from a snapshot has barely run."""


def warm_up(call: Callable[[str], str], game: str) -> Work[None]:
    """Make some moves of that game in a fresh engine, given as its `call`."""
    tab = MemoryTab(call)
    reply = tab.send({"op": "open", "game": game, "deal": "1"})
    for _ in range(_MOVES):
        yield
        lifts = reply["view"]["lifts"].items() if "view" in reply else ()
        moves = [(pile, each[0]["to"][0]) for pile, each in lifts if each and each[0]["to"]]
        source, target = moves[0] if moves else ("", "")
        reply = tab.send(
            {"op": "move", "source": source, "target": target, "cards": 1}
            if moves
            else {"op": "undo"}
        )
