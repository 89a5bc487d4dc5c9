"""Formats dates in the player's language: by `Intl` in the page, and elsewhere in English."""

from collections.abc import Callable
from datetime import date
from typing import Literal, TypeAlias

from ..messages import language

DateStyle: TypeAlias = Literal["date", "day", "month", "weekday"]
DateFormatter: TypeAlias = Callable[[str, str, DateStyle], str]
"""Takes a language's code, an ISO date and a style."""

_ENGLISH: dict[DateStyle, str] = {
    "date": "{0.day} {0:%B} {0.year}",
    "day": "{0.day} {0:%B}",
    "month": "{0:%B} {0.year}",
    "weekday": "{0:%a}",
}


def english_date(_language: str, day: str, style: DateStyle) -> str:
    """The default formatter, for the API and the command."""
    return _ENGLISH[style].format(date.fromisoformat(day))


_formatter: DateFormatter = english_date


def use_formatter(formatter: DateFormatter) -> None:
    global _formatter
    _formatter = formatter


def _format(day: date, style: DateStyle) -> str:
    return _formatter(language(), day.isoformat(), style)


def weekdays() -> list[str]:
    """Short names for a calendar's columns, from Monday."""
    return [_format(date.fromisocalendar(2026, 2, day), "weekday") for day in range(1, 8)]


def month_name(day: date) -> str:
    """A calendar's heading, such as "January 2026"."""
    return _format(day, "month")


def day_name(day: date, this_year: int | None = None) -> str:
    """A date such as "15 January 2026". The year is left out if it is `this_year`."""
    return _format(day, "day" if day.year == this_year else "date")


def duration(seconds: int) -> str:
    """A time as a stopwatch shows it, such as "4:07" or "1:04:07"."""
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
