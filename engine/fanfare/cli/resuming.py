"""Reads the file of a survey that was stopped, and checks that it is the same survey."""

import csv
import json
import re
from collections.abc import Iterator, Mapping
from heapq import nsmallest
from pathlib import Path
from typing import Any, get_args

from ..errors import FanfareError, quote
from ..solver import Verdict
from ..surveys import Row, solve_deal

_SPOT_CHECKS = 5


def _row(fields: Mapping[str, Any]) -> Row:
    try:
        deal, verdict, moves, seconds = (str(fields[name]).strip() for name in Row._fields)
        known = next(each for each in get_args(Verdict) if each == verdict.lower())
        if len(fields) > len(Row._fields):  # Writing the file again would drop the others.
            raise ValueError
        return Row(int(deal), known, int(moves), float(seconds.replace(",", ".")))
    except (KeyError, StopIteration, ValueError):
        shown = ",".join(str(value) for value in fields.values() if value is not None)
        raise FanfareError(f"{quote(shown)} is not a row of a survey.") from None


def _csv_rows(text: str) -> Iterator[Row]:
    head, *lines = text.lstrip().splitlines(keepends=True)
    names = re.findall(r"\w+", head.lower())
    if sorted(names) != sorted(Row._fields):
        raise FanfareError(f"Its first line must have just the columns {', '.join(Row._fields)}.")
    # A last line with no end may have been cut short, so its deal is solved again.
    whole = [line for line in lines if line.endswith(("\n", "\r")) and re.search(r"\w", line)]
    delimiter = next((each for each in ";\t" if each in head), ",")
    return map(_row, csv.DictReader(whole, names, delimiter=delimiter, skipinitialspace=True))


def _json_rows(text: str, game_id: str) -> Iterator[Row]:
    """Each row is read alone, since a killed run may have left the file with no end."""
    named = re.search(r'"game"\s*:\s*"([^"]*)"', text)
    if not named or not re.search(r'"deals"\s*:\s*\[', text):
        raise FanfareError("It is not a survey in JSON.")
    if named[1] != game_id:
        raise FanfareError(f"It is a survey of {quote(named[1])}, not of {game_id}.")
    for row in re.findall(r'\{[^{}]*"verdict"[^{}]*\}', text):
        try:
            fields = json.loads(row)
        except ValueError:
            raise FanfareError(f"{quote(row)} is not a row of a survey.") from None
        yield _row(fields)


def _check_deals(rows: list[Row], deals: range) -> None:
    if rows and rows[0].deal != deals[0]:
        raise FanfareError(f"It starts at deal {rows[0].deal}, not at {deals[0]}.")
    for expected, row in enumerate(rows, deals[0]):
        if row.deal < expected:
            raise FanfareError(f"It has deal {row.deal} twice.")
        if row.deal > expected:
            raise FanfareError(f"It lacks deal {expected}.")
    if len(rows) > len(deals):
        raise FanfareError(f"It goes on to deal {rows[-1].deal}, past {deals[-1]}.")


def _check_game(rows: list[Row], game_id: str) -> None:
    """CSV does not name its game, so the quickest wins and losses are solved again."""
    for verdict in ("winnable", "lost"):
        decided = (row for row in rows if row.verdict == verdict)
        old = nsmallest(_SPOT_CHECKS, decided, key=lambda row: row.seconds)
        pairs = [(row, solve_deal(game_id, 1 + 3 * row.seconds, row.deal)) for row in old]
        pairs = [(row, new) for row, new in pairs if new.verdict != "unknown"]
        for row, new in pairs:
            if new.verdict != verdict:
                raise FanfareError(
                    f"It is of another game: its deal {row.deal} is {verdict}, "
                    f"and in {game_id} that is {new.verdict}."
                )
        if len(pairs) == _SPOT_CHECKS and all(row.moves != new.moves for row, new in pairs):
            raise FanfareError(
                f"It is of another game, or from another release: its wins are not {game_id}’s."
            )


def finished_rows(path: Path, as_json: bool, game_id: str, deals: range) -> list[Row]:
    """The rows of the first deals, from a file that may be missing or empty."""
    data = path.read_bytes() if path.is_file() else b""
    text = data.decode(json.detect_encoding(data), errors="replace")
    if not text.strip():
        return []
    try:
        rows = sorted(_json_rows(text, game_id) if as_json else _csv_rows(text))
        _check_deals(rows, deals)
        if not as_json:
            _check_game(rows, game_id)
    except (FanfareError, csv.Error) as error:
        raise FanfareError(f"{path} can’t be resumed, and is unchanged. {error}") from error
    return rows
