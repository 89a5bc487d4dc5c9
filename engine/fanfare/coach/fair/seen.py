"""Views of a seen position that the fair players share."""

from ...core.cards import TURNED, UNKNOWN
from ...core.position import Position
from ...rules import Game


def tableau_of(game: Game, position: Position) -> list[bytes]:
    """The tableau's piles, in which a card turned in a search is an `UNKNOWN` top."""
    return [position[i].replace(bytes([TURNED]), bytes([UNKNOWN])) for i in game.layout.tableau]
