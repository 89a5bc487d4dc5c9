"""The stored games: finding them, and which is each game's current one.

A tab notes its own current game as well as the shared one, with a copy of its record. So it comes
back to its own deal, whatever another tab has done meanwhile.
"""

from contextlib import suppress

from ..errors import FanfareError
from ..games import GAMES
from ..messages import say
from . import results, wins
from .records import RECORDS, UNREADABLE, Record, game_of, read_record
from .store import TAB, Store

CURRENT, COPY, FINISHED, LAST = "current:", f"{TAB}copy:", "finished:", "last"
POINTERS = (f"{TAB}{CURRENT}*", f"{CURRENT}*", TAB + LAST, LAST)


def read(store: Store, key: str) -> Record | None:
    record = store.read(key, read_record, UNREADABLE) if key.startswith(RECORDS) else None
    if record and record.key != key:
        store.set(key, None)
        store.set(record.key, record.text)
    return record


def records(store: Store, prefix: str = RECORDS) -> list[Record]:
    """Newest first."""
    found = filter(None, [read(store, key) for key in store.scan(prefix)])
    return sorted(found, key=lambda record: (record.updated, record.key), reverse=True)


def last_played(store: Store) -> str | None:
    store.need(*POINTERS)
    return next((game for game in map(store.get, (TAB + LAST, LAST)) if game in GAMES), None)


def own_copy(store: Store, game: str) -> Record | None:
    """The record as this tab last had it."""
    with suppress(FanfareError):
        return read_record(store.get(COPY + game) or "")
    return None


def exactly(store: Store, key: str) -> Record | None:
    """That very record, even if another tab has replaced it since this one drew it."""
    copy = own_copy(store, game_of(key))
    return copy if copy and copy.key == key else read(store, key)


def current(store: Store, game: str) -> Record | None:
    store.need(*POINTERS, COPY + game)
    copy = own_copy(store, game)
    if copy and copy.game == game and (record := latest(store, copy)):
        return record
    for pointer in (TAB + CURRENT + game, CURRENT + game):
        key = store.get(pointer)
        if key and (record := find(store, game, key)):
            return record
    return None


def find(store: Store, game: str, key: str) -> Record | None:
    """The record under that key or, if that has been replaced, the game's newest copy."""
    prefix = f"{RECORDS}{game}:"
    if not key.startswith(prefix):
        return None
    family = key.rpartition(":")[0] + ":"
    return read(store, key) or next(iter(records(store, family)), None)


def latest(store: Store, record: Record) -> Record | None:
    """A record that this tab had, as it now stands: itself, or what has replaced it.

    If another tab has cleared it away it is put back, unless the game has since been won.
    """
    if store.get(record.key) is not None:
        return read(store, record.key) or latest(store, record)
    copies = records(store, record.family)
    if successor := next((each for each in copies if each.supersedes(record)), None):
        return successor
    if not record.won and outplayed(record, _first_wins(store, record)):
        return None
    for earlier in filter(record.supersedes, copies):
        store.set(earlier.key, None)
    store.set(record.key, record.text)
    return record


def _first_wins(store: Store, record: Record) -> dict[str, int]:
    if record.deal:
        return results.first_wins(results.events(store, record.game))
    return wins.uncounted([wins.read(store, wins.key_of(record))])


def outplayed(record: Record, first_wins: dict[str, int]) -> bool:
    """Whether another copy of the game was won after this one was last played."""
    return not record.won and record.updated <= first_wins.get(record.id, -1)


def make_current(store: Store, record: Record, last: bool = True) -> None:
    store.set(COPY + record.game, record.text)
    store.set(TAB + CURRENT + record.game, None)
    store.set(CURRENT + record.game, record.key)
    if last:
        store.set(TAB + LAST, record.game)
        store.set(LAST, record.game)


def leave(store: Store, record: Record) -> None:
    """Another deal takes its place. Only an untouched deal goes, or the win before this one."""
    if record.won:
        earlier = store.get(FINISHED + record.game)
        if earlier and earlier != record.key and earlier.startswith(RECORDS):
            store.set(earlier, None)
        store.set(FINISHED + record.game, record.key)
    elif not record.in_progress:
        store.set(record.key, None)


def remove(store: Store, record: Record) -> None:
    """Take it away, and this tab's copy, from which it would come back."""
    copy = own_copy(store, record.game)
    if copy and record.supersedes(copy):
        store.set(COPY + record.game, None)
    store.set(record.key, None)


def put_aside(store: Store, record: Record, error: FanfareError) -> None:
    """Its moves do not replay."""
    store.put_aside(record.key, say(UNREADABLE, cause=error))
    remove(store, record)


def unfinished(store: Store) -> list[Record]:
    """Newest first. What other tabs left behind goes on the way: finished and untouched deals, and
    copies of a won game that have no move of their own."""
    store.need(f"{RECORDS}*", f"{CURRENT}*", f"{FINISHED}*", f"{wins.WINS}*")
    wanted = {*store.scan(CURRENT).values(), *store.scan(FINISHED).values()}
    found = []
    for record in records(store):
        win = wins.read(store, wins.key_of(record))
        if record.in_progress and not (win and win.supersedes(record)):
            found.append(record)
        elif record.in_progress or record.key not in wanted:
            store.set(record.key, None)
    return found
