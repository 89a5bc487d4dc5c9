"""Finds the stored games, and tracks which is each game's current one.

A tab notes its own current game as well as the shared one, with a copy of its record. So it comes
back to its own deal, whatever another tab has done meanwhile.
"""

from contextlib import suppress
from functools import partial

from ..errors import FanfareError
from ..games import GAMES
from . import results, wins
from .fields import is_game, wrong
from .records import RECORDS, UNREADABLE, Record, game_of, game_prefix, read_record
from .store import TAB, Store

CURRENT, FINISHED, LAST = "current:", "finished:", "last"
TAB_CURRENT, COPY = TAB + CURRENT, f"{TAB}copy:"
"""The key and the text of this tab's own current record."""
POINTERS = (*(CURRENT + game for game in GAMES), TAB + LAST, LAST)
"""A variant's is read only when it is wanted, since the player may have any number of them."""


# Reading


def _record_under(key: str, text: str) -> Record:
    record = read_record(text)
    if record.key != key:
        raise wrong("id")
    return record


def read(store: Store, key: str) -> Record | None:
    if not key.startswith(RECORDS):
        return None
    return store.read(key, partial(_record_under, key), UNREADABLE)


def records(store: Store, prefix: str = RECORDS) -> list[Record]:
    """List the records whose keys have that prefix, newest first."""
    found = filter(None, [read(store, key) for key in store.scan(prefix)])
    return sorted(found, key=lambda record: (record.updated, record.key), reverse=True)


def of_game(store: Store, game: str) -> list[Record]:
    return records(store, game_prefix(game))


def last_played(store: Store) -> str | None:
    store.need(*POINTERS)
    return next((game for game in map(store.get, (TAB + LAST, LAST)) if is_game(game)), None)


def has_current(store: Store) -> bool:
    """Whether any game without house rules has a current deal."""
    store.need(*POINTERS)
    return any(store.get(CURRENT + game) for game in GAMES)


def is_empty(store: Store) -> bool:
    """Whether no game has ever been on the table."""
    return not (last_played(store) or has_current(store))


def own_copy(store: Store, game: str) -> Record | None:
    """Read a game's record as this tab last had it."""
    with suppress(FanfareError):
        return read_record(store.get(COPY + game) or "")
    return None


def exactly(store: Store, key: str) -> Record | None:
    """Read that very record, even if another tab has replaced it since this one drew it."""
    copy = own_copy(store, game_of(key))
    return copy if copy and copy.key == key else read(store, key)


def current(store: Store, game: str) -> Record | None:
    """Find the deal of a game that this tab would resume. It may need to be `restored`."""
    store.need(CURRENT + game, COPY + game)
    copy = own_copy(store, game)
    if copy and copy.game == game and (record := latest(store, copy)):
        return record
    return find(store, game, store.get(CURRENT + game) or "")


def all_current(store: Store) -> list[Record]:
    """Find the current deal of every game and variant that has one."""
    store.need(f"{CURRENT}*", f"{COPY}*")
    games = {key.removeprefix(prefix) for prefix in (CURRENT, COPY) for key in store.scan(prefix)}
    return [record for game in sorted(games) if (record := current(store, game))]


def find(store: Store, game: str, key: str) -> Record | None:
    """Read the record under a key or, if that has been replaced, the same game's newest copy."""
    if not key.startswith(game_prefix(game)):
        return None
    return read(store, key) or next(iter(records(store, key.rpartition(":")[0] + ":")), None)


def latest(store: Store, record: Record) -> Record | None:
    """Find what has become of a record that this tab had: itself, or what has replaced it.

    One that another tab has removed still counts, unless the game has since been won.
    """
    if stored := read(store, record.key):
        return stored
    copies = records(store, record.prefix)
    if successor := next((each for each in copies if each.supersedes(record)), None):
        return successor
    return None if not record.won and won_since(record, first_wins_of(store, record)) else record


def first_wins_of(store: Store, record: Record) -> dict[str, int]:
    """Read the times of the wins that `won_since` needs for one record."""
    if record.deal:
        return results.first_wins(results.events(store, record.game))
    return wins.uncounted([wins.read(store, wins.key_of(record))])


def won_since(record: Record, first_wins: dict[str, int]) -> bool:
    """Whether another copy of the game was won after this one was last played."""
    return not record.won and record.updated <= first_wins.get(record.id, -1)


def _is_unfinished(store: Store, record: Record) -> bool:
    """Whether a game is in progress, and is more than an earlier stage of a kept win."""
    win = wins.read(store, wins.key_of(record))
    return record.in_progress and not (win and win.supersedes(record))


def unfinished(store: Store) -> list[Record]:
    """List the games in progress, newest first."""
    store.need(f"{RECORDS}*", f"{wins.WINS}*")
    return [record for record in records(store) if _is_unfinished(store, record)]


# Writing


def restored(store: Store, record: Record | None) -> Record | None:
    """Store a record again if another tab has removed it, and return it."""
    if record and store.get(record.key) is None:
        for earlier in filter(record.supersedes, records(store, record.prefix)):
            store.set(earlier.key, None)
        store.set(record.key, record.text)
    return record


def make_current(store: Store, record: Record, last: bool = True) -> None:
    store.set(COPY + record.game, record.text)
    store.set(TAB_CURRENT + record.game, record.key)
    store.set(CURRENT + record.game, record.key)
    if last:
        store.set(TAB + LAST, record.game)
        store.set(LAST, record.game)


def leave(store: Store, record: Record) -> None:
    """Take a deal off the table. That removes it if it is untouched, or else any earlier win."""
    if record.won:
        earlier = store.get(FINISHED + record.game)
        if earlier and earlier != record.key and earlier.startswith(RECORDS):
            store.set(earlier, None)
        store.set(FINISHED + record.game, record.key)
    elif not record.in_progress:
        store.set(record.key, None)


def remove(store: Store, record: Record) -> None:
    """Delete a record, and this tab's copy, from which it would be restored."""
    copy = own_copy(store, record.game)
    if copy and record.supersedes(copy):
        store.set(COPY + record.game, None)
        store.set(TAB_CURRENT + record.game, None)
    store.set(record.key, None)


def remove_obsolete(store: Store, in_play: Record) -> None:
    """Delete what other tabs left behind of one game: finished and untouched deals, and copies of
    a won deal that have no move of their own."""
    pointers = CURRENT + in_play.game, FINISHED + in_play.game
    store.need(f"{game_prefix(in_play.game)}*", f"{wins.WINS}*", *pointers)
    wanted = {in_play.key, *map(store.get, pointers)}
    for record in of_game(store, in_play.game):
        if not _is_unfinished(store, record) and (record.in_progress or record.key not in wanted):
            store.set(record.key, None)
