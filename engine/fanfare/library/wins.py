"""Keeps the player's latest wins whole, so that they can be reviewed."""

from collections.abc import Iterable

from .records import UNREADABLE, Record, read_record
from .store import Store

WINS = "won:"
KEPT = 100


def key_of(record: Record) -> str:
    return WINS + record.id


def keep(store: Store, record: Record) -> None:
    """Store a win. Of two wins of one game the shorter stays, or else the later."""
    here = read(store, key_of(record))
    if not here or (record.line.cursor, here.updated) < (here.line.cursor, record.updated):
        store.set(key_of(record), record.text)


def read(store: Store, key: str) -> Record | None:
    return store.read(key, read_record, UNREADABLE) if key.startswith(WINS) else None


def _newest_first(store: Store) -> list[tuple[str, Record]]:
    found = [(key, record) for key in store.scan(WINS) if (record := read(store, key))]
    return sorted(found, key=lambda each: (each[1].updated, each[0]), reverse=True)


def latest(store: Store) -> list[Record]:
    """List the last `KEPT` wins, newest first."""
    return [record for _, record in _newest_first(store)[:KEPT]]


def remove_oldest(store: Store) -> None:
    """Delete any wins beyond the last `KEPT`."""
    for key, _ in _newest_first(store)[KEPT:]:
        store.set(key, None)


def uncounted(records: Iterable[Record | None]) -> dict[str, int]:
    """Map the id of each won set-up position to when it was won. The results leave those out."""
    return {each.id: each.updated for each in records if each and each.won and not each.deal}


def add(store: Store, records: list[Record]) -> None:
    """Store the won games among some records."""
    store.need(f"{WINS}*")
    for record in records:
        if record.won:
            keep(store, record)
    remove_oldest(store)
