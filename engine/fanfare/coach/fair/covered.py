"""Unknown cards that a draw shows only under its top card.

Some apps never show those, so a player who follows one can't name them, and no number of passes
through the stock makes them known. Advice must not wait for them.
"""

from random import Random

from ...core.cards import DOWN, TURNED, UNKNOWN
from ...core.moves import DEAL, REDEAL
from ...core.position import Position
from ...rules import Game
from ...rules.relations import relations
from ...rules.unknown import shows_unseen, unseen_cards


def left_unnamed(game: Game, position: Position) -> Position:
    """The position once the waste's covered cards that have turned up are left without a name."""
    if not game.layout.has_waste or TURNED not in (waste := game.layout.waste(position))[:-1]:
        return position
    at, covered = game.layout.index["w"], waste[:-1].replace(bytes([TURNED]), bytes([UNKNOWN]))
    return (*position[:at], covered + waste[-1:], *position[at + 1 :])


def stay_covered(game: Game, seen: Position) -> bool:
    """Whether the stock and the waste have unknown cards, and dealing brings none to the top."""
    layout = game.layout
    if not layout.has_waste or not relations(game).stock_cycles:
        return False
    unknown = UNKNOWN in layout.waste(seen) + layout.stock(seen)
    return unknown and not _dealing_reaches_one(game, seen)


def with_stand_ins(game: Game, seen: Position) -> Position:
    """The position to plan from. If dealing brings none of the unknown cards of the stock and the
    waste to the top, unseen cards stand in for them.

    They are given out in the order of dealing, so that each deal leaves the plan as it was.
    """
    if not stay_covered(game, seen):
        return seen
    layout = game.layout
    waste, stock = layout.waste(seen), layout.stock(seen)
    names, piles = list(unseen_cards(game, seen)), list(seen)
    Random(0).shuffle(names)
    piles[layout.index["w"]] = bytes(names.pop() if c == UNKNOWN else c for c in waste)
    dealt = bytes(names.pop() | DOWN if c == UNKNOWN else c for c in reversed(stock))
    piles[layout.index["s"]] = dealt[::-1]
    return tuple(piles)


def _dealing_reaches_one(game: Game, position: Position) -> bool:
    met = set()
    while position not in met and not shows_unseen(position):
        met.add(position)
        move = DEAL if game.layout.stock(position) else REDEAL
        position = left_unnamed(game, game.apply(position, move))
    return shows_unseen(position)
