"""Measures of how far a game has got, which the coach compares between positions."""

from itertools import pairwise

from ..core.cards import face_down_in
from ..core.position import Position
from ..play.session import Session
from ..rules import Game
from ..rules.relations import relations


def face_down(game: Game, position: Position) -> int:
    """How many cards of the tableau and the reserves lie face down."""
    piles = (position[i] for i in (*game.layout.tableau, *game.layout.reserves))
    return face_down_in(b"".join(piles))


def undealt(game: Game, position: Position) -> int:
    """How many cards are in the stock and the waste."""
    return len(game.layout.stock(position)) + len(game.layout.waste(position))


def progress(game: Game, position: Position) -> tuple[int, int, int]:
    """A score that rises as cards leave the stock or the reserves, turn up or go home, and where
    only whole runs score, as they join runs."""
    layout, cards = game.layout, relations(game)
    waiting = sum(len(position[i]) for i in layout.reserves)
    joined = 0
    if cards.scores_by_runs:
        pairs = (pair for i in layout.tableau for pair in pairwise(position[i]))
        joined = sum(cards.in_run(card, under) for under, card in pairs)
    cleared = layout.home(position) - face_down(game, position) - waiting
    return -undealt(game, position), cleared, joined


def stock_has_run_out(session: Session) -> bool:
    """Whether the stock is empty or has been, so that the player has seen all its cards."""
    stock = session.game.layout.stock
    return not all(stock(session.position_after(i)) for i in range(session.cursor + 1))
