"""Games as stored data and as links. Opening either replays it through the rules."""

from ..errors import BadLink, BadSave, FanfareError, IllegalMove, NewerSave
from ..text.notation import write_board
from .session import Session, from_board, new_game

SAVE_FORMAT = 1
MAX_LINK_MOVES = 20_000


def check_format(data: object, newest: int, what: str) -> dict[str, object]:
    """The data as a mapping, if it carries a format version that this release can read."""
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(data, dict) or type(version) is not int or version < 1:
        raise BadSave(f"The {what} is damaged: it has no format version.")
    if version > newest:
        raise NewerSave(f"The {what} is from a newer version of Fanfare.")
    return data


def to_save(session: Session) -> dict[str, object]:
    start: dict[str, object] = {"deal": session.deal}
    if session.deal is None:
        start = {"board": write_board(session.game, session.start)}
    return {
        "format": SAVE_FORMAT,
        "game": session.game.id,
        **start,
        "moves": " ".join([entry.token for entry in session.history]),
        "cursor": session.cursor,
    }


def from_save(data: object) -> Session:
    save = check_format(data, SAVE_FORMAT, "save")
    game, deal, board = save.get("game"), save.get("deal"), save.get("board")
    moves, cursor = save.get("moves"), save.get("cursor")
    try:
        if not isinstance(game, str) or not isinstance(moves, str) or type(cursor) is not int:
            raise BadSave("Its game, moves or cursor is missing.")
        if isinstance(board, str):
            session = from_board(game, board)
        elif isinstance(deal, int):
            session = new_game(game, deal)
        else:
            raise BadSave("Its deal is missing.")
        _replay(session, moves.split())
        if not 0 <= cursor <= session.cursor:
            raise BadSave("Its undo cursor lies outside its moves.")
    except FanfareError as error:
        raise BadSave(f"The save is damaged. {error}") from error
    session.cursor = cursor
    return session


def link_moves(session: Session) -> str:
    """The moves in force, as a link carries them."""
    if session.cursor > MAX_LINK_MOVES:
        raise BadLink(f"A link holds {MAX_LINK_MOVES:,} moves at most. Export the game instead.")
    return ".".join(str(entry.move) for entry in session.history[: session.cursor])


def from_link(game: str, deal: int, moves: object) -> Session:
    """A shared game, at its start, with every move ready to be redone."""
    if not isinstance(moves, str):
        raise BadLink("The link's moves are missing.")
    if moves.count(".") >= MAX_LINK_MOVES:
        raise BadLink(f"The link has over {MAX_LINK_MOVES:,} moves, which is too many to open.")
    session = new_game(game, deal)
    try:
        _replay(session, moves.split(".") if moves else [])
    except IllegalMove as error:
        raise BadLink(f"The link is damaged. {error}") from error
    session.cursor = 0
    return session


def _replay(session: Session, tokens: list[str]) -> None:
    for number, token in enumerate(tokens, 1):
        try:
            session.play(token.removeprefix("+"), automatic=token.startswith("+"))
        except IllegalMove as error:
            raise IllegalMove(f"Move {number:,}: {error}") from error
