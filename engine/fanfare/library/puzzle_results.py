"""Tracks the player's puzzle results. Each has a key of its own, so tabs never collide."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from ..messages import mark
from .fields import checked, is_count, is_game
from .store import Store, packed, unpacked

PROGRESS_FORMAT = 1
PROGRESS = "puzzle:"
_UNREADABLE = mark("A puzzle’s result can’t be opened. {cause}")

Outcome: TypeAlias = Literal["shown", "solved"]
"""The player asked for the answer, or found it."""


class PuzzleResult(NamedTuple):
    game: str
    deal: int
    outcome: Outcome


def result_from(data: object) -> PuzzleResult:
    fields = checked(
        data,
        {"game": is_game, "deal": is_count, "outcome": lambda value: value in get_args(Outcome)},
    )
    return PuzzleResult(fields["game"], fields["deal"], fields["outcome"])


def _read(store: Store, key: str) -> PuzzleResult | None:
    return store.read(key, lambda text: result_from(unpacked(text, PROGRESS_FORMAT)), _UNREADABLE)


def everything(store: Store, prefix: str = PROGRESS) -> list[PuzzleResult]:
    return [done for key in store.scan(prefix) if (done := _read(store, key))]


def outcomes(store: Store, game: str) -> dict[int, Outcome]:
    """By deal."""
    return {done.deal: done.outcome for done in everything(store, f"{PROGRESS}{game}:")}


def note(store: Store, done: PuzzleResult) -> None:
    """A puzzle that has been solved stays solved."""
    key = f"{PROGRESS}{done.game}:{done.deal}"
    before = _read(store, key)
    if not before or before.outcome != "solved":
        store.set(key, packed({"format": PROGRESS_FORMAT, **done._asdict()}))
