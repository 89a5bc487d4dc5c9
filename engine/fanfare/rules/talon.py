"""The talon: a waste and its stock, seen as one row of cards in the order drawn.

A search can then treat "turn the stock until that card shows, and play it" as one step. All of it
is found by making the game's own draws, so how a stock is drawn is written only in `actions`.

    w: 5C 9D   s: [KH] [2S] [7H]      The talon is 5C 9D 7H 2S KH, with 2 drawn. In threes,
                                      the 9D shows now, the KH next, and then the 7H.
"""

from collections.abc import Iterator
from functools import cache

from ..core.cards import FACE_UP, Card
from ..core.moves import Move
from ..core.position import Position
from .actions import Draw, TurnOver
from .game import Game


def talon(game: Game, position: Position) -> tuple[bytes, int]:
    """The cards in the order drawn, each face up or down as it lies, and how many are drawn."""
    waste = game.layout.waste(position)
    return waste + game.layout.stock(position)[::-1], len(waste)


def is_endless(game: Game) -> bool:
    """Whether the waste may be turned over without limit."""
    return TurnOver() in game.actions


def turns(game: Game, waste: bytes, stock: bytes) -> Iterator[tuple[Move, bytes, bytes]]:
    """Each deal or redeal in a row, with the waste and the stock after it, until they repeat.

    A waste that may be turned over only so often is not turned over here.
    """
    draw, over = game.part(Draw), game.part(TurnOver)
    met = {len(waste)}
    while draw and (stock or (over and over.limit is None)):
        action = draw if stock else over
        assert action
        waste, stock = action.turn(waste, stock)
        if len(waste) in met:
            return
        met.add(len(waste))
        yield action.move, waste, stock


@cache
def within_reach(game: Game, cards: int, drawn: int) -> tuple[int, ...]:
    """The places, from 0, in a talon of that many cards that can come to the top, soonest first."""
    later = (len(waste) for _, waste, _ in turns(game, bytes(drawn), bytes(cards - drawn)))
    return tuple(size - 1 for size in (drawn, *later) if size)


def turns_until(game: Game, position: Position, card: Card) -> list[Move]:
    """The deals and redeals that bring a card that is within reach to the top of the waste."""
    waste, stock = game.layout.waste(position), game.layout.stock(position)
    wanted, moves = bytes([FACE_UP[card]]), list[Move]()
    if waste.endswith(wanted):
        return moves
    for move, grown, _ in turns(game, waste, stock):
        moves.append(move)
        if grown.endswith(wanted):
            return moves
    raise ValueError("No turn of the stock brings that card to the top.")
