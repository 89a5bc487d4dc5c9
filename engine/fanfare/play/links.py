"""Games as links."""

from ..errors import BadLink, IllegalMove
from ..messages import say
from .saves import replay
from .session import Session, new_game

MAX_LINK_MOVES = 20_000
_PUNCTUATION = ".,;:!?…)]}>\"'”’»*_~`。 \t\r\n\u00a0\u200b"


def unpunctuated(part: str) -> str:
    """The end of an address, without what a chat or a sentence stuck to it. Markup is no link."""
    return part if "<" in part else part.rstrip(_PUNCTUATION)


def link_moves(session: Session) -> str:
    """The moves in force, as a link carries them."""
    if session.cursor > MAX_LINK_MOVES:
        raise BadLink(say("A link holds 20,000 moves at most. Export the game instead."))
    return ".".join(str(entry.move) for entry in session.history[: session.cursor])


def from_link(game: str, deal: int | str, moves: object) -> Session:
    """A shared game, at its start, with every move ready to be redone."""
    if not isinstance(moves, str):
        raise BadLink(say("The link's moves are missing."))
    moves = unpunctuated(moves)
    if moves.count(".") >= MAX_LINK_MOVES:
        raise BadLink(say("The link has over 20,000 moves, which is too many to open."))
    session = new_game(game, deal)
    try:
        replay(session, moves.split(".") if moves else [])
    except IllegalMove as error:
        raise BadLink(say("The link is damaged. {cause}", cause=error)) from error
    session.cursor = 0
    return session
