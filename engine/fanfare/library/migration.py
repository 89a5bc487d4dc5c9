"""Converts what earlier releases stored and exported to the current formats.

No other module knows about an old format. Format 2 needs no conversion: it is format 3 with each
game's undos and time unknown.
"""

from collections.abc import Container, Mapping
from dataclasses import replace
from zlib import crc32

from ..games import GAMES, find_game
from . import days, game_store, results, settings, wins
from .fields import checked, is_count, is_flag, is_game, is_id
from .pending import make_move
from .records import RECORD_FORMAT, RECORDS, UNREADABLE, Record, record_from
from .results import Event
from .store import Store, day_at, unpacked

OLD_GAMES, OLD_RESULTS = "game:", "result:"
DONE, _VERSION = "migrated", "1"
"""Present once the conversions that have to read the whole library have been made."""
_YEAR_9000 = 221_845_392_000_000


def old_record(data: object) -> Record:
    """Convert a game of format 1. Its `result` becomes its id, and its `id` its revision."""
    old = checked(data, {"id": is_id, "result": is_id})
    defaults = {"hinted": False, "won": False, "updated": 0}
    new = {"format": RECORD_FORMAT, "id": old["result"], "revision": old["id"], "edits": {}}
    record = record_from({**defaults, **old, **new})
    # The same moves get the same edit, so a stored game and its old export are seen to be one.
    moves, cursor = record.line
    edit = crc32(f"{cursor} {moves}".encode(errors="replace"))
    # Its date was not kept. A local one is at most a day ahead of UTC.
    until = day_at(min(record.updated, _YEAR_9000)) + days.DAY
    game = find_game(record.game)
    day = days.last_day_of(game, record.deal, until) if record.kind == "daily" else ""
    return replace(record, edits={f"{edit:x}": 1}, day=day)


def old_result(data: object) -> tuple[str, Event]:
    """Convert a result of format 1 to its game's id and an event."""
    fields = {"id": is_id, "game": is_game, "won": is_flag, "moves": is_count, "at": is_count}
    old = checked(data, fields)
    outcome = results.WON if old["won"] else results.GAVE_UP
    return old["game"], Event(
        old["id"], outcome, old.get("hinted") is True, old["moves"], old["at"]
    )


def with_grades(old: Mapping[str, object], shuffled: Container[str | None]) -> dict[str, object]:
    """Give each game the one grade of format 1. "Any shuffle" stays only where it was in use."""
    data = dict(old)
    grade = data.pop("grade", "easy")
    if grade != "easy":
        games = [game for game in GAMES if grade != "any" or game in shuffled]
        data["grades"] = settings.valid({"grades": dict.fromkeys(games, grade)})["grades"]
    return data


def with_last_wins(kept: list[Record], records: list[Record]) -> list[Record]:
    """Complete a list of wins. Format 1 had each game's last win only among its other records."""
    return [*kept, *(record for record in records if record.won)]


def migrate(store: Store) -> None:
    """Convert the browser's storage, at start-up. With nothing to convert it reads little."""
    store.need(f"{OLD_GAMES}*", f"{OLD_RESULTS}*", DONE, settings.SETTINGS, *game_store.POINTERS)
    has_old_games = bool(store.scan(OLD_GAMES))
    _results(store)
    moved = _games(store)
    if has_old_games or (store.get(DONE) is None and game_store.has_current(store)):
        store.need(f"{RECORDS}*", f"{wins.WINS}*")
        wins.add(store, with_last_wins([], game_store.records(store)))
    stored = settings.stored(store)
    if "grade" in stored:
        shuffled = {
            game_store.last_played(store),
            *(each.game for each in moved if each.kind == "any"),
        }
        settings.write(store, with_grades(stored, shuffled))


def mark_done(store: Store, has_games: bool) -> None:
    """Record that `migrate` has run. A visitor with no game yet is left with empty storage."""
    if store.get(DONE) is None and (has_games or game_store.has_current(store)):
        store.set(DONE, _VERSION)


def _results(store: Store) -> None:
    by_game: dict[str, list[Event]] = {}
    keys = store.scan(OLD_RESULTS)
    if keys:
        store.need(f"{results.RESULTS}*")
    for key in keys:
        if found := store.read(key, lambda text: old_result(unpacked(text, 1)), results.UNREADABLE):
            by_game.setdefault(found[0], []).append(found[1])
            store.set(key, None)
    for game, events in by_game.items():
        results.add(store, game, events)


def _games(store: Store) -> list[Record]:
    """Convert the games of format 1. Returns the records that were current."""
    current = []

    def read(text: str) -> tuple[Record, object]:
        old = unpacked(text, 1)
        record = old_record(old)
        if store.get(game_store.CURRENT + record.game) == record.revision:
            record = replace(record, won=record.replay().won)
        return record, old.get("pending")

    for key in store.scan(OLD_GAMES):
        if found := store.read(key, read, UNREADABLE):
            record, pending = found
            was_current = store.get(game_store.CURRENT + record.game) == record.revision
            store.set(key, None)
            store.set(record.key, record.text)
            if pending:
                record = make_move(store, record, pending)
            if was_current:
                store.set(game_store.CURRENT + record.game, record.key)
                current.append(record)
    return current
