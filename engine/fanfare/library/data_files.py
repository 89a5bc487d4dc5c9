"""Reads the games' generated data from `games/data/`: banks, stored solutions, puzzles and guides.

An installed wheel has every file. The page's wheel leaves out those that belong to one game, and
lists them in `deferred.json`. Reading one of these raises `DataNotLoaded` until the page has
downloaded that game's files and passed them to `supply`. It then repeats the request.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parents[1] / "games/data"
DEFERRED = "deferred"
"""The file that maps each file which the wheel leaves out to its game's id."""

_supplied: dict[str, dict[str, dict[str, Any]]] = {}
"""The downloaded files, by game and name."""


class DataNotLoaded(Exception):
    """The request has to be repeated once this game's files have been supplied."""

    def __init__(self, game: str) -> None:
        super().__init__(game)
        self.game = game


@cache
def data_file(name: str) -> dict[str, Any]:
    """The contents of `name.json`, or an empty dictionary if there is no such file."""
    if name != DEFERRED and (game := data_file(DEFERRED).get(name)):
        require(game)
        return _supplied[game][name]
    path = DATA / f"{name}.json"
    entries: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
    return entries


def has_entries(name: str) -> bool:
    """Whether a file exists and has something in it. This needs no download."""
    return name in data_file(DEFERRED) or bool(data_file(name))


def require(game: str) -> None:
    """Raise `DataNotLoaded` unless all of a game's files can be read."""
    if game not in _supplied and game in data_file(DEFERRED).values():
        raise DataNotLoaded(game)


def supply(game: str, text: str) -> None:
    """Accept a game's downloaded files, as a JSON object of their contents by name."""
    _supplied[game] = json.loads(text)


def read_all() -> None:
    """Cache every file on disk, since a memory snapshot of this Python has no file system."""
    for path in DATA.glob("*.json"):
        data_file(path.stem)
