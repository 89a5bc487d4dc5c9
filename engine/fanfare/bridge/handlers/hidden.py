"""The request for what the coach's menu may offer to peek at."""

from ..context import RequestContext, query
from ..protocol.replies import Unseen
from ..protocol.requests import GetUnseen


@query
def get_unseen(context: RequestContext, request: GetUnseen) -> Unseen:
    own = context.mode.in_play
    return {"hidden": own.hidden if own else "nothing"}
