"""How many puzzles each game gets, and where they are cheapest to find."""

from collections.abc import Callable
from typing import NamedTuple

from fanfare.core.position import Position
from fanfare.rules import Game


def has_stock_left(game: Game, position: Position) -> bool:
    return bool(game.layout.stock(position))


def has_free_cell(game: Game, position: Position) -> bool:
    return not all(position[i] for i in game.layout.cells)


class Plan(NamedTuple):
    size: int = 100
    feature: Callable[[Game, Position], bool] | None = None
    """What over half of the puzzles must have."""
    playouts: int = 6
    """How many to make in a deal, each from some point of its known win..."""
    playout: int = 20
    """...of this many moves..."""
    after: int = 4
    """...and how many positions to try from where it lost."""
    probes: int = 0
    """How many positions of the known win itself to try."""
    stock: int = 104
    """The most cards in the stock and the waste. With many, a loss is too deep to see."""
    shallow: int = 200
    """Positions within which a loss has to be proven, for a person to see why."""
    choices: int = 3
    """The fewest first moves that really differ."""
    longest: int = 8
    """Moves in a solution."""
    grades: tuple[str, ...] = ("medium", "easy", "hard")
    """The order in which to try the banked deals."""

    def is_wanted(self, game: Game, position: Position) -> bool:
        return not self.feature or self.feature(game, position)


_HARD_FIRST = ("hard", "medium", "easy")
_CLEARING = Plan(playout=50, after=8, shallow=800, choices=2, longest=10, grades=_HARD_FIRST)
_KLONDIKE = Plan(playout=40, stock=12, shallow=100, longest=9, grades=_HARD_FIRST)
_SPIDER = Plan(stock=10, playout=30)
PLANS = {
    "bristol": Plan(400, has_stock_left, stock=10, grades=_HARD_FIRST),
    "ripple-fan": Plan(400),
    "freecell": Plan(400, has_free_cell),
    "ripple-fan-redeal": Plan(140),
    "cruel": Plan(140),
    "shamrocks": Plan(120, playouts=2, probes=60),
    "bakers-dozen": Plan(140),
    "bakers-game": Plan(),
    "eight-off": Plan(),
    "seahaven": Plan(),
    "beleaguered-castle": Plan(),
    "simple-simon": Plan(),
    "black-hole": _CLEARING._replace(longest=9),
    "pyramid": _CLEARING,
    "tripeaks": _CLEARING._replace(playouts=12),
    "klondike-1": _KLONDIKE,
    "klondike-3": _KLONDIKE,
    "yukon": Plan(),
    "spider-1": _SPIDER,
    "spider-2": _SPIDER,
    "spider-4": _SPIDER,
}
