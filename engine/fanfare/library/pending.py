"""Replays a move that the page stored, if the page closed before the engine answered it."""

from contextlib import suppress

from ..core.moves import Move
from ..errors import FanfareError
from ..text.notation import parse_move
from . import game_store, settings
from .fields import is_count
from .records import Record
from .saved_game import SavedGame
from .store import Store, unpacked

PENDING = "pending:"
"""The rest of the key is that of the record which the move follows."""
PENDING_FORMAT = 2


def make_move(store: Store, record: Record, move: object) -> Record:
    """The record after the move, or as it was if the rules refuse that."""
    with suppress(FanfareError):
        saved = SavedGame.resume(store, record)
        if saved:
            return saved.play(store, parse_move(move), settings.load(store)["autoplay"]).record
    return record


def settle(store: Store, shown: str | None) -> None:
    """Make each such move. One that follows the `shown` record is this tab's, and is on its way."""
    for key, text in store.scan(PENDING).items():
        follows = key.removeprefix(PENDING)
        if follows == shown:
            continue
        if record := game_store.read(store, follows):
            with suppress(FanfareError):
                data = unpacked(text, PENDING_FORMAT)
                if isinstance(played := data.get("playedMs"), int) and is_count(played):
                    store.clocks[record.id] = played
                source, target, cards = (data.get(name) for name in Move._fields)
                make_move(store, record, f"{source}-{target}:{cards}" if target else source)
        store.set(key, None)
