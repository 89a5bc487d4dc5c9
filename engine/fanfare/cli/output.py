"""Writing a survey as it comes, so that whatever stops it leaves the finished rows behind."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from typing import TextIO

from .survey import Row, summary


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


def to_file(file: FileIO, form: Csv | Json, rows: Iterable[Row]) -> None:
    """Each row goes over the last tail and brings a new one, so the file is always whole."""
    counts: Counter[str] = Counter()
    end, tail = 0, ""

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
        add(form.head())
        for row in rows:
            text = form.row(row, counts)
            counts[row.verdict] += 1
            add(text)
    except BaseException:
        # The room that the last tail had is still there, even on a full disk.
        with suppress(OSError):
            put(tail)
        raise
