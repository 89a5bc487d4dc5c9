"""The exported file. It is checked whole, so that a bad one changes nothing."""

import json
import re
from collections.abc import Callable, Mapping

from ..errors import BadSave, FanfareError
from ..games import GAMES
from ..play.saves import check_format, from_save, to_save

BACKUP_FORMAT = 1
MAX_BACKUP_BYTES = 5 * 1024 * 1024

Check = Callable[[object], bool]


def _is_id(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[\w-]{1,64}", value, re.ASCII) is not None


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


_FIELDS: dict[str, dict[str, Check]] = {
    "games": {
        "id": _is_id,
        "result": _is_id,
        "save": lambda value: value is not None,
        "kind": lambda value: value in ("easy", "medium", "hard", "any", "daily", "number"),
        "hinted": _is_flag,
        "current": _is_flag,
        "updated": _is_count,
    },
    "results": {
        "id": _is_id,
        "game": lambda value: isinstance(value, str) and value in GAMES,
        "won": _is_flag,
        "hinted": _is_flag,
        "moves": _is_count,
        "at": _is_count,
    },
    "aside": {"id": _is_id, "text": _is_text},
}


def read_backup(text: object) -> dict[str, object]:
    """The file's known fields, with every game in it replayed."""
    if not isinstance(text, str):
        raise BadSave("The file is not text.")
    if len(text) > MAX_BACKUP_BYTES:
        raise BadSave("The file is over 5 MB, which is too large to import.")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BadSave(
            "The file is cut short or is not a Fanfare export: it is not JSON."
        ) from error
    if not isinstance(data, dict) or data.get("fanfare") != "backup":
        raise BadSave("The file is not a Fanfare export.")
    backup = check_format(data, BACKUP_FORMAT)
    lists = {name: _entries(backup.get(name), name, fields) for name, fields in _FIELDS.items()}
    for number, game in enumerate(lists["games"], 1):
        try:
            session = from_save(game["save"])
        except FanfareError as error:
            raise BadSave(f"Game {number} in the file can't be opened. {error}") from error
        game.update(save=to_save(session), won=session.won)
    settings = backup.get("settings")
    if not isinstance(settings, dict):
        raise BadSave("The file is damaged: its settings are missing.")
    return {**lists, "settings": {k: v for k, v in settings.items() if isinstance(v, str | bool)}}


def _entries(data: object, name: str, fields: Mapping[str, Check]) -> list[dict[str, object]]:
    if not isinstance(data, list):
        raise BadSave(f"The file is damaged: its list of {name} is missing.")
    for number, entry in enumerate(data, 1):
        for field, check in fields.items():
            if not isinstance(entry, dict) or not check(entry.get(field)):
                raise BadSave(f"The file is damaged: entry {number} of {name} has a bad “{field}”.")
    return [{field: entry[field] for field in fields} for entry in data]
