"""The names of mistakes, each with its lesson. The ids are stored, and are the puzzles' themes."""

from typing import NamedTuple

from ...messages import mark
from ...rules import Game


class Kind(NamedTuple):
    """Both texts are marked for translation, and go through `say`."""

    name: str
    lesson: str
    """Two sentences."""


KINDS = {
    "buried": Kind(
        mark("Buried a low card"),
        mark(
            "A low card must go up before the higher ones can. "
            "Before you cover one, see how its cover will come off again."
        ),
    ),
}


def kinds_of(game: Game) -> list[str]:
    """The mistakes that can be made in a game, the commonest first."""
    return list(KINDS)
