"""The deals of the day: which dates have one, and which of them the player has won."""

from collections.abc import Container, Iterable
from datetime import date, timedelta
from typing import Literal, TypeAlias

from ..errors import BadDeal, quote
from ..messages import say
from ..rules import Game
from ..text.dates import day_name
from . import banks, results
from .fields import is_day
from .store import Store

LATEST = "today"
"""A date, then `game=progress` for each game whose deal of that date has been played. The results
say as much, but this is read with every request."""
DAY = timedelta(days=1)
Progress: TypeAlias = Literal["unplayed", "begun", "won"]


def read_day(text: str, today: date) -> date:
    """Tomorrow is allowed, since it is already today for somebody who sends a link."""
    if text == "daily":
        return today
    if not is_day(text):
        raise BadDeal(say("{text} is not a date. Write it like 2026-12-29.", text=quote(text)))
    day = date.fromisoformat(text)
    if day < banks.FIRST_DAY and day != today:
        raise BadDeal(say("The deals of the day begin on {date}.", date=day_name(banks.FIRST_DAY)))
    if day > today + DAY:
        raise BadDeal(say("The deal of {date} is not out yet.", date=day_name(day)))
    return day


def _noted(store: Store) -> dict[str, str]:
    day, *entries = (store.get(LATEST) or "").split() or [""]
    return dict(each.partition("=")[::2] for each in entries) if day == str(store.today) else {}


def progress(store: Store, game: str) -> Progress:
    """With today's deal."""
    noted = _noted(store).get(game)
    return "won" if noted == "won" else "begun" if noted else "unplayed"


def note(store: Store, game: str, day: str, won: bool) -> None:
    """That day's deal has been played."""
    now = "won" if won else "begun"
    if day == str(store.today) and progress(store, game) not in ("won", now):
        entries = (f"{name}={how}" for name, how in (_noted(store) | {game: now}).items())
        store.set(LATEST, " ".join([day, *entries]))


def won(events: Iterable[results.Event]) -> set[date]:
    wins = (each for each in events if each.day and each.outcome == results.WON)
    return {date.fromisoformat(each.day) for each in wins}


def streak(days: Container[date], last: date) -> int:
    """How many days in a row are won, back from that one."""
    count = 0
    while last - count * DAY in days:
        count += 1
    return count


def current_streak(days: set[date], today: date) -> int:
    """It lasts while today's deal can still be played. A day that is caught up on counts."""
    return streak(days, today) or streak(days, today - DAY)


def streak_with(days: set[date], day: date, today: date) -> int:
    """The current streak if that day is in it, or else 0."""
    last, length = today if today in days else today - DAY, current_streak(days, today)
    return length if 0 <= (last - day).days < length else 0


def best_streak(days: set[date]) -> int:
    return max((streak(days, day) for day in days if day + DAY not in days), default=0)


def last_day_of(game: Game, deal: int | None, until: date) -> str:
    """The latest date that had that deal, or nothing."""
    deals = banks.calendar(game)
    if deal not in deals:
        return ""
    return str(until - ((until - banks.FIRST_DAY).days - deals.index(deal)) % len(deals) * DAY)
