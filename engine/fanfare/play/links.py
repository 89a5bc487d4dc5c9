"""Writes positions and moves in the compact form that links use, and reads them back."""

import re

from ..core.cards import DOWN, code
from ..core.position import Position
from ..errors import BadBoard, BadLink, IllegalMove
from ..messages import say
from ..rules import Game
from ..text.boards import check_size
from .saves import replay
from .session import Session, from_board, new_game

MAX_LINK_MOVES = 20_000
_PUNCTUATION = ".,;:!?…)]}>\"'”’»*_~`。 \t\r\n\u00a0\u200b"


def unpunctuated(part: str) -> str:
    """Strip the punctuation that a chat or a sentence stuck to a link. Markup is left as it is."""
    return part if "<" in part else part.rstrip(_PUNCTUATION)


def link_moves(session: Session) -> str:
    """Write the moves in force for a link."""
    if session.cursor > MAX_LINK_MOVES:
        raise BadLink(say("A link holds 20,000 moves at most. Export the game instead."))
    return ".".join(str(entry.move) for entry in session.history[: session.cursor])


def link_board(game: Game, position: Position) -> str:
    """Write a position for a link, like `t1-ks4D.t3-9C.redeals-2`. Face-down cards are in lower
    case."""
    layout = game.layout
    piles = [
        f"{name}-" + "".join(code(c ^ DOWN).lower() if c & DOWN else code(c) for c in pile)
        for name, pile in zip(layout.names, layout.piles(position), strict=True)
        if pile
    ]
    counters = [f"{name}-{layout.counter(position, name)}" for name in layout.counter_places]
    return ".".join(piles + counters)


def from_link_board(game: str, board: str) -> Session:
    try:
        check_size(board)
        lines = [
            f"{name}: " + re.sub("[2-9atjqk][cdhs]", r"[\g<0>]", cards)
            for name, _, cards in (pile.partition("-") for pile in unpunctuated(board).split("."))
        ]
        return from_board(game, "\n".join(lines))
    except BadBoard as error:
        raise BadLink(say("The link is damaged. {cause}", cause=error)) from error


def from_link(game: str, deal: int | str, moves: object, board: str | None = None) -> Session:
    """Read a shared game. It is at its start, with every move ready to be redone."""
    if not isinstance(moves, str):
        raise BadLink(say("The link’s moves are missing."))
    start = new_game(game, deal) if board is None else from_link_board(game, board)
    return with_link_moves(start, moves)


def with_link_moves(game: Session, moves: str) -> Session:
    """Start again from a session's deal, with a link's moves ready to be redone."""
    moves = unpunctuated(moves)
    if moves.count(".") >= MAX_LINK_MOVES:
        raise BadLink(say("The link has over 20,000 moves, which is too many to open."))
    session = Session(game.game, game.start, game.deal)
    try:
        replay(session, moves.split(".") if moves else [])
    except IllegalMove as error:
        raise BadLink(say("The link is damaged. {cause}", cause=error)) from error
    session.cursor = 0
    return session
