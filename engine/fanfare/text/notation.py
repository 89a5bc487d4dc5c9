"""Reads moves from text, and writes boards. `boards` reads boards."""

import re

from ..core.cards import code
from ..core.moves import DEAL, REDEAL, Move
from ..core.position import Position
from ..errors import IllegalMove, quote
from ..messages import say
from ..rules import Game

_NAME = "([trcf][1-9][0-9]?|[ws])"
_MOVE = re.compile(f"{_NAME}-{_NAME}(?::([1-9][0-9]{{0,2}}))?")


def parse_move(text: object) -> Move:
    if not isinstance(text, str | Move):
        raise IllegalMove(
            say("A move is text such as t3-f1, not {type}.", type=type(text).__name__)
        )
    clean = str(text).strip().lower()
    if clean in ("deal", "redeal"):
        return DEAL if clean == "deal" else REDEAL
    match = _MOVE.fullmatch(clean)
    if not match:
        raise IllegalMove(
            say("{text} is not a move. Write it like t3-f1, t3-t5:4 or deal.", text=quote(text))
        )
    return Move(match[1], match[2], int(match[3] or 1))


def write_board(game: Game, position: Position) -> str:
    """A position as text: a line for each pile, and then one for each counter."""
    layout = game.layout
    piles = zip(layout.names, layout.piles(position), strict=True)
    lines = [" ".join([f"{name}:", *map(code, pile)]) for name, pile in piles]
    lines += [f"{name}: {layout.counter(position, name)}" for name in layout.counter_places]
    return "\n".join(lines)
