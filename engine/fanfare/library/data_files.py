"""Reads the games' generated data from `games/data/`: banks, stored solutions, puzzles and guides.

An installed wheel has every file. The page's wheel leaves out those that belong to one game, and
lists them in `deferred.json`, each with its bundle: the game's id, or its puzzles' own name.
Reading one raises `DataNotLoaded` until the page has downloaded that bundle and passed it to
`supply`. It then repeats the request.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parents[1] / "games/data"
DEFERRED = "deferred"
"""The file that maps each file which the wheel leaves out to its bundle's name."""

_supplied: dict[str, dict[str, dict[str, Any]]] = {}
"""The downloaded files, by bundle and name."""


class DataNotLoaded(Exception):
    """The request has to be repeated once this bundle has been supplied."""

    def __init__(self, bundle: str) -> None:
        super().__init__(bundle)
        self.bundle = bundle


@cache
def data_file(name: str) -> dict[str, Any]:
    """The contents of `name.json`, or an empty dictionary if there is no such file."""
    if name != DEFERRED and (bundle := data_file(DEFERRED).get(name)):
        require(bundle)
        return _supplied[bundle][name]
    path = DATA / f"{name}.json"
    entries: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
    return entries


def has_entries(name: str) -> bool:
    """Whether a file exists and has something in it. This needs no download."""
    return name in data_file(DEFERRED) or bool(data_file(name))


def require(bundle: str) -> None:
    """Raise `DataNotLoaded` unless all of a bundle's files can be read."""
    if bundle not in _supplied and bundle in data_file(DEFERRED).values():
        raise DataNotLoaded(bundle)


def supply(bundle: str, text: str) -> None:
    """Accept a downloaded bundle, as a JSON object of its files' contents by name."""
    _supplied[bundle] = json.loads(text)


def read_all() -> None:
    """Cache every file on disk, since a memory snapshot of this Python has no file system."""
    for path in DATA.glob("*.json"):
        data_file(path.stem)
