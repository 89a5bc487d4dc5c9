"""Dates as a player reads them."""

from datetime import date

from ..messages import mark, say

_MONTHS = (
    mark("January"),
    mark("February"),
    mark("March"),
    mark("April"),
    mark("May"),
    mark("June"),
    mark("July"),
    mark("August"),
    mark("September"),
    mark("October"),
    mark("November"),
    mark("December"),
)


def weekdays() -> list[str]:
    return say("Mo Tu We Th Fr Sa Su").split()


def month_name(day: date) -> str:
    return say("{month} {year}", month=say(_MONTHS[day.month - 1]), year=day.year)


def day_name(day: date, this_year: int | None = None) -> str:
    """With its year, unless that is the one given."""
    month = say(_MONTHS[day.month - 1])
    if day.year == this_year:
        return say("{day} {month}", day=day.day, month=month)
    return say("{day} {month} {year}", day=day.day, month=month, year=day.year)
