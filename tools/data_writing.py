"""Writes generated data safely: a run may be stopped at any time, or share the checkout."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from fanfare.library.data_files import DATA, data_file
from fanfare.rules import Game

from .setup import CACHE, digest


@contextmanager
def locked() -> Iterator[None]:
    """Keep other runs out while a file that all games share is read and rewritten.

    SQLite's lock is the one in the standard library that works on every system, and it ends with
    the process that holds it.
    """
    CACHE.mkdir(exist_ok=True)
    with closing(sqlite3.connect(CACHE / "data.lock", timeout=60)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def replace_text(path: Path, text: str) -> None:
    """Write a file so that a reader sees all of the old text or all of the new."""
    partial = path.with_name(f"{path.name}.partial")
    partial.write_text(text, encoding="utf-8", newline="\n")
    partial.replace(path)


def json_lines(entries: Mapping[str, object]) -> str:
    """Format a JSON object with one entry on each line, which keeps diffs short."""
    lines = (f'"{key}": {json.dumps(each, separators=(",", ":"))}' for key, each in entries.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write_data(name: str, entries: Mapping[str, object]) -> None:
    """Replace a file of the games' data folder. With no entries there is no file."""
    if entries:
        replace_text(DATA / f"{name}.json", json_lines(entries))
    else:
        (DATA / f"{name}.json").unlink(missing_ok=True)
    data_file.cache_clear()


def write_entry(name: str, game: Game, entry: object) -> None:
    """Set one game's entry in a data file that all games share."""
    with locked():
        data_file.cache_clear()
        write_data(name, {**data_file(name), game.id: entry})


@contextmanager
def resumed(
    game: Game, task: str, more: Callable[[list[Any]], Iterable[Any]]
) -> Iterator[list[Any]]:
    """Collect a long task's results, starting from those that a stopped run left in the cache.

    `more` is given the results so far and yields the rest, as JSON values. They are kept until the
    `with` block has ended without an error, and are not used if the game's rules have changed.
    """
    parts = game.piles, game.dealing, game.actions, game.deck, game.ranking, game.goal
    rules = digest(repr(parts).encode())
    CACHE.mkdir(exist_ok=True)
    path = CACHE / f"{game.id}-{task}-{rules}.jsonl"
    with path.open("a+b", buffering=0) as file:
        file.seek(0)
        whole_lines = file.read().split(b"\n")[:-1]
        file.truncate(sum(len(line) + 1 for line in whole_lines))
        results = list(map(json.loads, whole_lines))
        for result in more(results.copy()):
            results.append(result)
            file.write(json.dumps(result).encode() + b"\n")
    yield results
    path.unlink()
