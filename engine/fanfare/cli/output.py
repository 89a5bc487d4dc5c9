"""Writing a survey as it comes, so that whatever stops it leaves the finished rows behind."""

import json
import os
import shutil
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import TextIO

from ..solver.intervals import wilson_interval
from ..surveys import Row


def summary(counts: Counter[str]) -> dict[str, float]:
    """The counts of a survey's verdicts, with a 95% interval for the win rate."""
    total, won, undecided = counts.total(), counts["winnable"], counts["unknown"]
    low, high = wilson_interval(won, undecided, total, 0.95)
    return {
        "deals": total,
        "winnable": won,
        "lost": counts["lost"],
        "undecided": undecided,
        "low": low,
        "high": high,
    }


class Csv:
    def head(self) -> str:
        return self._line(Row._fields)

    def row(self, row: Row, counts: Counter[str]) -> str:
        """`counts` are of the rows before this one."""
        return self._line(row)

    def tail(self, counts: Counter[str]) -> str:
        return ""

    def _line(self, values: Iterable[object]) -> str:
        return ",".join(map(str, values)) + "\n"


class Json:
    def __init__(self, game: str) -> None:
        self.game = game

    def head(self) -> str:
        return f'{{"game": "{self.game}", "deals": ['

    def row(self, row: Row, counts: Counter[str]) -> str:
        return f"{',' * bool(counts)}\n{json.dumps(row._asdict())}"

    def tail(self, counts: Counter[str]) -> str:
        return f'\n], "summary": {json.dumps(summary(counts))}}}\n'


def to_stream(stream: TextIO, form: Csv | Json, rows: Iterable[Row]) -> None:
    counts: Counter[str] = Counter()
    stream.write(form.head())
    try:
        for row in rows:
            stream.write(form.row(row, counts))
            counts[row.verdict] += 1
            stream.flush()
    finally:
        stream.write(form.tail(counts))


def _opening(form: Csv | Json, rows: Iterable[Row]) -> tuple[str, Counter[str]]:
    """A file's text up to its tail, and the counts of its verdicts."""
    texts, counts = [form.head()], Counter[str]()
    for row in rows:
        texts.append(form.row(row, counts))
        counts[row.verdict] += 1
    return "".join(texts), counts


def rewrite(path: Path, form: Csv | Json, rows: Iterable[Row]) -> None:
    """Replace a file by these rows in one step, so that a failure leaves it as it was."""
    text, counts = _opening(form, rows)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_bytes((text + form.tail(counts)).encode())
        shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def to_file(file: FileIO, form: Csv | Json, rows: Iterable[Row], done: Sequence[Row] = ()) -> None:
    """Each row goes over the last tail and brings a new one, so the file is always whole.

    `done` are the rows that it has already, as `rewrite` left them.
    """
    opening, counts = _opening(form, done)
    end, tail = (len(opening), form.tail(counts)) if done else (0, "")

    def put(text: str) -> None:
        file.seek(end)
        data = text.encode()
        while data:
            data = data[file.write(data) :]
        file.truncate()

    def add(text: str) -> None:
        nonlocal end, tail
        ending = form.tail(counts)
        put(text + ending)
        end, tail = end + len(text), ending

    try:
        if not done:
            add(opening)
        for row in rows:
            text = form.row(row, counts)
            counts[row.verdict] += 1
            add(text)
    except BaseException:
        # The room that the last tail had is still there, even on a full disk.
        with suppress(OSError):
            put(tail)
        raise
