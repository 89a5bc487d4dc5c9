"""Hides from the fair players every card that the player has not seen."""

from ...core.cards import BLANKED, DOWN, UNKNOWN
from ...core.position import Position
from ...play.session import Session
from ...rules import Game
from ...rules.counters import SEED

TURNED = UNKNOWN & ~DOWN
"""An unseen card that a move has turned up in a search. It has no rank, so nothing fits it."""


def seen_position(session: Session) -> Position:
    """The position with `UNKNOWN` for each card that the moves in force have not shown."""
    position, stock = session.position, session.game.layout.stock
    piles = [pile.translate(BLANKED) for pile in position]
    # A stock that has been empty came back from the waste, where all of it was face up.
    if stock(position) and not all(stock(session.position_after(i)) for i in range(session.cursor)):
        piles[session.game.layout.index["s"]] = stock(position)
    # The seed decides how a shuffle falls, so every position gets the same one.
    if (place := session.game.layout.counter_places.get(SEED.name)) is not None:
        piles[place] = session.game.layout.empty[place]
    return tuple(piles)


def shows_unseen(position: Position) -> bool:
    """Whether the moves made from a seen position have turned up a card that it hid."""
    return any(TURNED in pile for pile in position)


def tableau_of(game: Game, position: Position) -> list[bytes]:
    """The tableau's piles, in which a card turned in a search is an `UNKNOWN` top."""
    return [position[i].replace(bytes([TURNED]), bytes([UNKNOWN])) for i in game.layout.tableau]
