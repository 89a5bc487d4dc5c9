"""Remembers which games were sent to another device or came from one, and may yet be won there.

Leaving such a game is no loss here, until its cards move here again.
"""

from . import game_store
from .records import RECORDS, Record, game_prefix
from .store import Store

SENT = "sent:"
"""The rest of the key is `GAME:DEAL:ID:`, and the value is the record's `updated`."""


def _key(record: Record) -> str:
    return SENT + record.prefix.removeprefix(RECORDS)


def is_unmoved(store: Store, record: Record) -> bool:
    """Whether no card has moved here since the game was sent or received."""
    return store.get(_key(record)) == str(record.updated)


def note(store: Store, record: Record) -> None:
    """Mark a game, and drop the marks of that game's other deals that no longer apply."""
    marks = f"{SENT}{record.game}:"
    store.need(f"{marks}*", f"{game_prefix(record.game)}*")
    kept = {
        _key(each) for each in game_store.of_game(store, record.game) if is_unmoved(store, each)
    }
    for key in store.scan(marks).keys() - kept:
        store.set(key, None)
    store.set(_key(record), str(record.updated))
