"""Games as stored data. Opening one replays it through the rules."""

from ..errors import BadSave, FanfareError, IllegalMove, NewerSave
from ..messages import say
from ..text.notation import write_board
from .session import Session, from_board, new_game
from .tree import TreePath

SAVE_FORMAT = 2
"""The newest. Only a game with unknown cards needs it, and any other is written as format 1."""


def check_format(data: object, newest: int) -> dict[str, object]:
    """The data as a mapping, if it carries a format version that this release can read."""
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(data, dict) or type(version) is not int or version < 1:
        raise BadSave(say("It is damaged: it has no format version."))
    if version > newest:
        raise NewerSave(say("It is from a newer version of Fanfare."))
    return data


def to_save(session: Session) -> dict[str, object]:
    return {
        "format": save_format(written_start(session)),
        "game": session.game.id,
        "deal" if session.deal else "board": written_start(session),
        "moves": written_moves(session),
        "cursor": session.cursor,
    }


def save_format(start: int | str) -> int:
    """The oldest format that can hold a game with that deal or board."""
    return SAVE_FORMAT if isinstance(start, str) and "??" in start else 1


def written_start(session: Session) -> int | str:
    return session.deal or write_board(session.game, session.start)


def written_moves(session: Session) -> str:
    return " ".join([entry.token for entry in session.history])


def from_save(data: object) -> Session:
    save = check_format(data, SAVE_FORMAT)
    game, deal, board = save.get("game"), save.get("deal"), save.get("board")
    moves, cursor = save.get("moves"), save.get("cursor")
    try:
        if not isinstance(game, str) or not isinstance(moves, str) or type(cursor) is not int:
            raise BadSave(say("Its game, moves or cursor is missing."))
        if isinstance(board, str):
            session = from_board(game, board)
        elif isinstance(deal, int):
            session = new_game(game, deal)
        else:
            raise BadSave(say("Its deal is missing."))
        replay(session, moves.split())
        if not 0 <= cursor <= session.cursor:
            raise BadSave(say("Its undo cursor lies outside its moves."))
    except FanfareError as error:
        raise BadSave(say("The save is damaged. {cause}", cause=error)) from error
    session.cursor = cursor
    return session


def checked_line(session: Session, path: TreePath) -> Session:
    """Go to another place in a tree that was loaded. Raises `BadSave` if its line is damaged."""
    try:
        line = session.along(path.end)
        if path.cursor > line.cursor:
            raise BadSave(say("Its undo cursor lies outside its moves."))
    except FanfareError as error:
        raise BadSave(say("The save is damaged. {cause}", cause=error)) from error
    return line.at(path.cursor)


def replay(session: Session, tokens: list[str]) -> None:
    for number, token in enumerate(tokens, 1):
        try:
            session.play(token.removeprefix("+"), automatic=token.startswith("+"))
        except IllegalMove as error:
            cause = say("Move {number}: {cause}", number=format(number, ","), cause=error)
            raise IllegalMove(cause) from error
