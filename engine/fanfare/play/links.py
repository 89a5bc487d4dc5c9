"""Writes positions and moves in the compact form that links use, and reads them back."""

import re

from ..core.cards import DOWN, Card, code
from ..core.position import Position
from ..errors import BadBoard, BadLink, IllegalMove
from ..messages import say
from ..rules import Game
from ..rules.counters import COUNTER_TITLES
from ..text.boards import check_size
from .saves import replay
from .session import Session, from_board, new_game

MAX_LINK_MOVES = 20_000
_PUNCTUATION = ".,;:!?…)]}>\"'”’»*_~`。 \t\r\n\u00a0\u200b"


def unpunctuated(part: str) -> str:
    """Strip the punctuation that a chat or a sentence stuck to a link. Markup is left as it is."""
    return part if "<" in part else part.rstrip(_PUNCTUATION)


def _without_marks(text: str) -> str:
    """A link can't end with a question mark, which would be taken for a sentence's."""
    return text.replace("??", "XX")


def link_moves(session: Session) -> str:
    """Write the moves in force for a link."""
    if session.cursor > MAX_LINK_MOVES:
        raise BadLink(say("A link holds 20,000 moves at most. Export the game instead."))
    return _without_marks(".".join(str(entry.move) for entry in session.history[: session.cursor]))


def link_board(game: Game, position: Position) -> str:
    """Write a position for a link, like `t1-ks4D.t3-9C.redeals-2`. Face-down cards are in lower
    case, and an unknown one is `xx`."""
    layout = game.layout
    piles = [
        f"{name}-" + "".join(map(_link_card, pile))
        for name, pile in zip(layout.names, layout.piles(position), strict=True)
        if pile
    ]
    values = zip(layout.counters, position[len(layout.names) :], strict=True)
    counters = [f"{counter.name}-{counter.written(value)}" for counter, value in values]
    return _without_marks(".".join(piles + counters))


def _link_card(card: Card) -> str:
    text = _without_marks(code(card & ~DOWN))
    return text.lower() if card & DOWN else text


def _board_line(part: str) -> str:
    name, _, cards = part.partition("-")
    if name not in COUNTER_TITLES:
        cards = re.sub("[2-9atjqk][cdhs]", r"[\g<0>]", cards)
        cards = cards.replace("xx", "[??]").replace("XX", "(??)")
    return f"{name}: {cards}"


def from_link_board(game: str, board: str) -> Session:
    try:
        check_size(board)
        return from_board(game, "\n".join(map(_board_line, unpunctuated(board).split("."))))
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
