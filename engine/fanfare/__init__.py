"""Solitaire rules and an exact solver. The names exported here are the stable API."""

from .core.moves import Move
from .errors import BadBoard, BadDeal, FanfareError, IllegalMove, UnknownGame
from .games import GAMES
from .play.session import Session, from_board, new_game
from .solver import Result, solve

__version__ = "1.0.0"
__all__ = [
    "GAMES",
    "BadBoard",
    "BadDeal",
    "FanfareError",
    "IllegalMove",
    "Move",
    "Result",
    "Session",
    "UnknownGame",
    "from_board",
    "new_game",
    "solve",
]
