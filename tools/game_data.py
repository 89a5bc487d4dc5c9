"""Groups the generated data by game, so that the page can download each game's when it needs it."""

import json

from fanfare import GAMES
from fanfare.library.data_files import data_file

_SUFFIXES = ("", "-lines", "-puzzles")
"""Of a game's own files: its bank, stored solutions and puzzles."""


def deferred() -> dict[str, str]:
    """The files that the page's wheel leaves out, each with its game's id."""
    return {game + end: game for game in GAMES for end in _SUFFIXES if data_file(game + end)}


def bundles() -> dict[str, str]:
    """Each game's download, as `data_files.supply` takes it. A game with no files has none."""
    files: dict[str, dict[str, object]] = {}
    for name, game in deferred().items():
        files.setdefault(game, {})[name] = data_file(name)
    return {game: json.dumps(own, separators=(",", ":")) for game, own in files.items()}
