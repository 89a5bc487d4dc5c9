"""Decides what counts as a game's time.

The page has a stopwatch for the game on the table, which runs while the engine says so and the
page is visible. Each call brings its reading, and each change to the game stores that. A reading
is the game's whole time, so one that arrives twice, or from two tabs, is not counted twice.
"""

from .records import Record
from .store import TAB, Store


def keys(game: str) -> list[str]:
    """Where the page keeps a stopped reading, for this tab and for any. So a reload loses none of
    the time since the last move."""
    return [f"{TAB}clock:{game}", f"clock:{game}"]


def runs(record: Record) -> bool:
    """Whether time counts while this game is in play: from its first move until it is won."""
    return record.begun and not record.won and record.played_ms is not None


def played_ms(store: Store, record: Record) -> int | None:
    """A game's time up to now, with the thinking since its last move. None if it is not timed."""
    if not record.begun:
        return 0
    if runs(record):
        return max(record.played_ms or 0, store.clocks.get(record.id, 0))
    return record.played_ms


def seconds(record: Record) -> int | None:
    """A won game's time. Its clock never ran if it was won by one move, or with no page."""
    return record.played_ms // 1000 if record.played_ms else None
