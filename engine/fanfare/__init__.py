"""Solitaire rules, an exact solver and a coach. The names exported here are the stable API."""

from .api import Coach, Explanation, Hint, Odds, daily, house_rules, puzzles
from .core.moves import Move
from .errors import BadBoard, BadDeal, FanfareError, IllegalMove, UnknownGame
from .games import GAMES
from .library.puzzles import Puzzle
from .play.session import Session, from_board, new_game
from .solver import Result, solve
from .surveys import Row, survey

__version__ = "1.0.0"
__all__ = [
    "GAMES",
    "BadBoard",
    "BadDeal",
    "Coach",
    "Explanation",
    "FanfareError",
    "Hint",
    "IllegalMove",
    "Move",
    "Odds",
    "Puzzle",
    "Result",
    "Row",
    "Session",
    "UnknownGame",
    "daily",
    "from_board",
    "house_rules",
    "new_game",
    "puzzles",
    "solve",
    "survey",
]
