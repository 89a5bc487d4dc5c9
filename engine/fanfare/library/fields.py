"""Validates the fields of stored data."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeAlias

from ..errors import BadSave, UnknownGame
from ..games import find_game
from ..messages import say

Check: TypeAlias = Callable[[Any], bool]

ID = r"[A-Za-z0-9_-]{1,64}"
THEME = r"[a-z][a-z0-9_-]{0,31}"
"""The id of a kind of mistake."""
_ID = re.compile(ID)


def is_id(value: object) -> bool:
    return isinstance(value, str) and _ID.fullmatch(value) is not None


def is_theme(value: object) -> bool:
    """Whether it can be the id of a kind of mistake, or is empty for one with no name."""
    return isinstance(value, str) and re.fullmatch(f"{THEME}|", value) is not None


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**53


def is_flag(value: object) -> bool:
    return isinstance(value, bool)


def is_text(value: object) -> bool:
    return isinstance(value, str)


def is_game(value: object) -> bool:
    """Whether it is the proper id of a game or a variant, which is the only one that keys have."""
    try:
        return find_game(value).id == value
    except UnknownGame:
        return False


def is_list(value: object) -> bool:
    return isinstance(value, list)


def is_mapping(value: object) -> bool:
    return isinstance(value, dict)


def is_day(value: Any) -> bool:
    """Well inside the range of dates, so that counting days from it can't overflow."""
    try:
        day = date.fromisoformat(value)
        return str(day) == str(value) and 1900 < day.year < 9500
    except (TypeError, ValueError):
        return False


def checked(data: object, fields: Mapping[str, Check]) -> dict[str, Any]:
    """The data, if each field passes its check. A field that is left out is checked as None."""
    mapping = data if isinstance(data, dict) else {}
    for name, check in fields.items():
        if not check(mapping.get(name)):
            raise wrong(name)
    return mapping


def wrong(field: str) -> BadSave:
    return BadSave(say("It is damaged: its “{field}” is missing or wrong.", field=field))
