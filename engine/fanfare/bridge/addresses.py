"""Builds the page's addresses and reads their parameters. `docs/hosting.md` lists them."""

from contextlib import suppress

from ..errors import BadLink, UnknownGame, quote
from ..games import find_game
from ..messages import say
from ..play.links import link_board, link_moves, unpunctuated
from ..play.session import Session
from ..rules import Game
from .context import RequestContext
from .protocol.replies import Address, Link
from .protocol.requests import Open

IN_QUERY = (
    *("game", "deal", "puzzle", "guide", "preview", "after", "move"),
    *("review", "peek", "undone"),
)
IN_FRAGMENT = ("board", "replay", "resume", "solution")
"""These follow `#`, so they never reach a server."""
YES = "1"


def asked_for(request: Open) -> dict[str, str]:
    """The parameters of the address that a request opens."""
    values = {name: request.get(name) for name in (*IN_QUERY, *IN_FRAGMENT)}
    return {name: str(value) for name, value in values.items() if value is not None}


def names_game(parameters: dict[str, str], game: Game) -> bool:
    """Whether an address has that game's id, in any spelling, or else has none."""
    with suppress(UnknownGame):
        return find_game(unpunctuated(parameters.get("game", game.id))) is game
    return False


def written(parameters: dict[str, str]) -> Address:
    """Split parameters into a query and a fragment. No value in a fragment needs escaping."""
    return {
        "query": {name: value for name, value in parameters.items() if name in IN_QUERY},
        "fragment": "&".join(f"{n}={parameters[n]}" for n in IN_FRAGMENT if n in parameters),
    }


def link(label: str, parameters: dict[str, str]) -> Link:
    address = written(parameters)
    return {"label": label, "query": address["query"], "fragment": address["fragment"]}


def of_start(session: Session) -> dict[str, str]:
    """The parameters that name a session's deal, or its starting position."""
    if session.deal:
        return {"game": session.game.id, "deal": str(session.deal)}
    return {"game": session.game.id, "board": link_board(session.game, session.start)}


def of_moves(name: str, session: Session) -> dict[str, str]:
    """A parameter with the moves in force, or none if they are too many for a link."""
    with suppress(BadLink):
        return {name: link_moves(session)}
    return {}


def move_number(context: RequestContext, name: str) -> int | None:
    """Read a parameter that counts moves. One that is not a number is ignored, with a notice."""
    text = context.opened_at.get(name)
    if text is None:
        return None
    if (digits := unpunctuated(text)).isdecimal() and len(digits) < 10:
        return int(digits)
    context.tell(say("{text} is not a number of moves.", text=quote(text)), topic="address")
    return None
