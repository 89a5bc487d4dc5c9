"""Measures how many moves a game takes to win, and remembers it in `lengths.json`."""

import json
from itertools import islice
from pathlib import Path
from statistics import median_low

from fanfare.coach.par import searched_win
from fanfare.core.work import finished
from fanfare.library.banks import bank
from fanfare.rules import Game

from ..data_writing import json_lines, locked, replace_text

FILE = Path(__file__).with_name("lengths.json")
_DEALS = 5


def _load() -> dict[str, int]:
    lengths: dict[str, int] = json.loads(FILE.read_bytes())
    return lengths


def recorded(game: Game) -> int | None:
    return _load().get(game.id)


def measure(game: Game) -> None:
    """Record the median par of the game's first few easy deals."""
    wins = (finished(searched_win(game, game.deal(deal))) for deal in bank(game)["easy"])
    moves = median_low(map(len, islice(filter(None, wins), _DEALS)))
    with locked():
        replace_text(FILE, json_lines({**_load(), game.id: moves}))
