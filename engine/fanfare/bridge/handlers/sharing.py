"""The request for the contents of the Share dialog."""

from ..context import RequestContext, query
from ..protocol.replies import Links
from ..protocol.requests import GetLinks


@query
def get_links(context: RequestContext, request: GetLinks) -> Links:
    return context.mode.links()
