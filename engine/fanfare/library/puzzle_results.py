"""Tracks the player's puzzle results. Each has a key of its own, so tabs never collide.

The player's rating is never stored. It is worked out from the first tries, in the order of their
times, so two sets of results can be joined in any order and any number of times.
"""

from typing import Literal, NamedTuple, TypeAlias, get_args

from ..messages import mark
from .fields import Check, checked, is_count, is_day, is_flag, is_game
from .store import Store, packed, unpacked

PROGRESS_FORMAT = 1
PROGRESS = "puzzle:"
FIRST_RATING = 1000
"""Where the player's rating in a game starts."""
_STEPS = (80, 32)
"""The most that a first try moves the rating: to begin with, and once it has settled."""
_UNREADABLE = mark("A puzzle’s result can’t be opened. {cause}")

Outcome: TypeAlias = Literal["missed", "shown", "solved"]
"""The player went wrong or took a hint, asked for the answer, or found it."""
_OUTCOMES = get_args(Outcome)


class PuzzleResult(NamedTuple):
    game: str
    deal: int
    outcome: Outcome
    """The best so far."""
    tried: int = 0
    """When the first try ended, in milliseconds. It is 0 in a result from before ratings."""
    rating: int = 0
    """The puzzle's, at the time."""
    clean: bool = False
    """The first try solved it, with no help."""
    daily: str = ""
    """The last date on which it was tried as the puzzle of the day."""


_FIELDS: dict[str, Check] = {
    "game": is_game,
    "deal": is_count,
    "outcome": lambda value: value in _OUTCOMES,
    "tried": is_count,
    "rating": lambda value: is_count(value) and value < 10_000,
    "clean": is_flag,
    "daily": lambda value: value == "" or is_day(value),
}


def result_from(data: object) -> PuzzleResult:
    fields = checked(PuzzleResult._field_defaults | checked(data, {}), _FIELDS)
    return PuzzleResult(**{name: fields[name] for name in _FIELDS})


def _read(store: Store, key: str) -> PuzzleResult | None:
    return store.read(key, lambda text: result_from(unpacked(text, PROGRESS_FORMAT)), _UNREADABLE)


def _key(game: str, deal: int) -> str:
    return f"{PROGRESS}{game}:{deal}"


def find(store: Store, game: str, deal: int) -> PuzzleResult | None:
    return _read(store, _key(game, deal))


def everything(store: Store, prefix: str = PROGRESS) -> list[PuzzleResult]:
    return [done for key in store.scan(prefix) if (done := _read(store, key))]


def of_game(store: Store, game: str) -> list[PuzzleResult]:
    return everything(store, f"{PROGRESS}{game}:")


def outcomes(store: Store, game: str) -> dict[int, Outcome]:
    """By deal."""
    return {done.deal: done.outcome for done in of_game(store, game)}


def of_today(store: Store, game: str) -> Outcome | None:
    """How the puzzle of the day went, if it was tried today. This reads no puzzle."""
    today = str(store.today)
    return next((done.outcome for done in of_game(store, game) if done.daily == today), None)


def ratings(store: Store, game: str) -> list[int]:
    """The player's Elo rating after each first try. This reads no puzzle."""
    found, rating = [], float(FIRST_RATING)
    tries = sorted((done.tried, done) for done in of_game(store, game) if done.tried)
    for count, (_, done) in enumerate(tries):
        expected = 1 / (1 + 10 ** ((done.rating - rating) / 400))
        rating += max(_STEPS[0] / (1 + count / 20), _STEPS[1]) * (done.clean - expected)
        found.append(round(rating))
    return found


def rating(store: Store, game: str) -> int | None:
    """The player's rating, or None before any first try."""
    return next(reversed(ratings(store, game)), None)


def note(store: Store, done: PuzzleResult) -> None:
    """Join a result to the stored one: the earlier first try stays, and the better outcome."""
    before = find(store, done.game, done.deal)
    both = [done, before or done]
    joined = min(both, key=lambda each: (each.tried, each.clean, each.rating))._replace(
        outcome=max((each.outcome for each in both), key=_OUTCOMES.index),
        daily=max(each.daily for each in both),
    )
    if joined != before:
        text = packed({"format": PROGRESS_FORMAT, **joined._asdict()})
        store.set(_key(done.game, done.deal), text)
