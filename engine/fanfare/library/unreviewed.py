"""The short queue of finished games whose losing moves have yet to be counted.

It only points to games, so one that is damaged is dropped without a word: that costs a few figures.
"""

from contextlib import suppress
from typing import NamedTuple

from ..errors import FanfareError
from ..games import find_game
from . import game_store, results, wins
from .fields import Check, checked, is_count, is_game, is_id, is_list, is_text
from .records import RECORDS, Record
from .results import Event
from .store import Store, packed, unpacked

QUEUE, QUEUE_FORMAT = "unreviewed", 1
KEPT = 8
"""Beyond that, the oldest go unreviewed."""
MOST_STARTS = 3
"""A review that has been begun this often, and never finished, is given up."""
_LONGEST = 20_000
"""Characters of a record. A longer game would take too long to replay."""
_FIELDS: dict[str, Check] = {
    "game": is_game,
    "id": is_id,
    "prefix": lambda value: is_text(value) and value.startswith(RECORDS),
    "updated": is_count,
    "result": lambda value: is_text(value) and len(results.read_events(value)) < 2,
    "starts": is_count,
}


class Waiting(NamedTuple):
    game: str
    id: str
    prefix: str
    updated: int
    """The record's. A game that has moved since is reviewed when it next ends."""
    result: str
    """Its line in the results, or "" for a set-up position."""
    starts: int = 0


def waiting(store: Store) -> list[Waiting]:
    """List the queue, oldest first."""
    if text := store.get(QUEUE):
        with suppress(FanfareError):
            entries = checked(unpacked(text, QUEUE_FORMAT), {"games": is_list})["games"][-KEPT:]
            return [Waiting(*map(checked(each, _FIELDS).__getitem__, _FIELDS)) for each in entries]
    return []


def _write(store: Store, queue: list[Waiting]) -> None:
    games = [each._asdict() for each in queue[-KEPT:]]
    store.set(QUEUE, packed({"format": QUEUE_FORMAT, "games": games}) if games else None)


def _without(store: Store, entry: Waiting) -> list[Waiting]:
    return [each for each in waiting(store) if each[:-1] != entry[:-1]]


def add(store: Store, record: Record, result: Event | None) -> None:
    """Queue a game that has been won or given up, unless it hid any card."""
    if (
        not (find_game(record.game).hides_cards or record.plays_along)
        and len(record.text) < _LONGEST
    ):
        entry = Waiting(record.game, record.id, record.prefix, record.updated, str(result or ""))
        _write(store, [*waiting(store), entry])


def start(store: Store, entry: Waiting) -> Record | None:
    """Note that a review begins, and find its game. If there is none to review, it is dropped."""
    store.need(f"{entry.prefix}*", wins.WINS + entry.id)
    copies = [*game_store.records(store, entry.prefix), wins.read(store, wins.WINS + entry.id)]
    record = next((each for each in copies if each and each.updated == entry.updated), None)
    if not record or entry.starts >= MOST_STARTS:
        _write(store, _without(store, entry))
        return None
    _write(store, [entry._replace(starts=entry.starts + 1), *_without(store, entry)])
    return record


def finish(store: Store, entry: Waiting, kinds: list[str] | None) -> None:
    """Take a game off the queue. `kinds` has one for each losing move, if they are all known."""
    if entry.result and kinds is not None:
        [event] = results.read_events(entry.result)
        named = "+".join(filter(None, kinds))
        results.add(store, entry.game, [event._replace(losing=len(kinds), kinds=named)])
    _write(store, _without(store, entry))
