"""Remembers the game that a tab has just left, until the player makes a move in another."""

from contextlib import suppress
from typing import NamedTuple

from ..errors import FanfareError
from . import results
from .dealer import Dealt
from .fields import checked, is_count, is_text
from .records import Record
from .saved_game import count
from .store import TAB, Store, packed, unpacked

LEFT, LEFT_FORMAT = f"{TAB}left", 1


class PreviousGame(NamedTuple):
    key: str
    gave_up_at: int | None
    """When, if that counts as a loss."""


def _standing(record: Record) -> str:
    """It changes when the game's cards move."""
    return f"{record.prefix}{record.updated}"


def _recalled(store: Store, on_table: Record | None) -> PreviousGame | None:
    with suppress(FanfareError):
        data = checked(
            unpacked(store.get(LEFT) or "", LEFT_FORMAT),
            {"key": is_text, "gaveUpAt": lambda at: at is None or is_count(at)},
        )
        if on_table and data.get("for") == _standing(on_table):
            return PreviousGame(data["key"], data.get("gaveUpAt"))
    return None


def change_over(store: Store, before: Record | None, dealt: Dealt) -> PreviousGame | None:
    """Note what the new deal leaves behind. Coming straight back to that takes its loss away."""
    left, record = _recalled(store, before), dealt.saved.record
    if left and left.key.startswith(record.prefix):
        if left.gave_up_at is not None:
            count(store, record, results.WENT_BACK, left.gave_up_at)
        left = None
    if dealt.displaced:
        left = PreviousGame(dealt.displaced.key, dealt.gave_up_at)
    if left:
        kept = {"key": left.key, "gaveUpAt": left.gave_up_at, "for": _standing(record)}
        store.set(LEFT, packed({"format": LEFT_FORMAT, **kept}))
    elif store.get(LEFT) is not None:
        store.set(LEFT, None)
    return left
