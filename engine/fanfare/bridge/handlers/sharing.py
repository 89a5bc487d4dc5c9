"""The requests for links to what is on the table."""

from ...messages import say
from ...play.links import link_moves
from .. import addresses
from ..context import RequestContext, query
from ..protocol.replies import Link, Links
from ..protocol.requests import GetLinks, GetOwnLink


@query
def get_links(context: RequestContext, request: GetLinks) -> Links:
    return context.mode.links()


@query
def get_own_link(context: RequestContext, request: GetOwnLink) -> Link:
    """Link to the player's game, to continue elsewhere. A won game has nothing to continue."""
    session = context.own.session if context.own else context.mode.session
    label = say("Open the full site")
    if not context.own or session.won:
        return addresses.link(label, {"game": session.game.id})
    moves = {"moves": link_moves(session)} if session.cursor else {}
    return addresses.link(label, addresses.of_start(session) | moves)
