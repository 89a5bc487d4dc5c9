"""Serialises an engine's state, so that a fresh engine can take its place.

WebAssembly's memory never shrinks, so the page gives it back by replacing Python. The text goes
straight from one engine to another of the same build, and is never stored.
"""

from base64 import b64decode, b64encode
from io import BytesIO
from pickle import Pickler, loads
from typing import NamedTuple

from ..games import find_game
from ..rules import Game
from .jobs import JobKey
from .measuring import Measuring
from .modes import Mode


class Handover(NamedTuple):
    """The state of an idle engine."""

    mode: Mode
    opened_at: dict[str, str]
    reads: list[str]
    finished: list[JobKey]
    measuring: Measuring


def write_handover(handover: Handover) -> str:
    file = BytesIO()
    pickler = Pickler(file)
    pickler.dispatch_table = {Game: lambda game: (find_game, (game.id,))}
    pickler.dump(handover)
    return b64encode(file.getvalue()).decode()


def read_handover(text: str) -> Handover:
    handover: Handover = loads(b64decode(text))
    return handover
