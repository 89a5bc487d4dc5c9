"""Groups the generated data into bundles, which the page downloads when it needs them."""

import json

from fanfare import GAMES
from fanfare.library.data_files import data_file

_BUNDLES = {"": "", "-daily": "", "-lines": "", "-puzzles": "-puzzles"}
"""What follows a game's id in the name of its bank, daily deals, stored solutions and puzzles, and
in that of each one's bundle. Only the puzzles can wait until they are opened."""


def deferred() -> dict[str, str]:
    """The files that the page's wheel leaves out, each with its bundle's name."""
    files = {game + end: game + bundle for game in GAMES for end, bundle in _BUNDLES.items()}
    return {name: bundle for name, bundle in files.items() if data_file(name)}


def bundles() -> dict[str, str]:
    """Each download by its name, as `data_files.supply` takes it."""
    files: dict[str, dict[str, object]] = {}
    for name, bundle in deferred().items():
        files.setdefault(bundle, {})[name] = data_file(name)
    return {bundle: json.dumps(own, separators=(",", ":")) for bundle, own in files.items()}
