"""Tells the player, once, that the browser may not keep their games."""

from ..library import game_store, results
from ..library.records import RECORDS
from ..messages import say
from .context import RequestContext
from .modes.playing.guide import Welcome
from .protocol.requests import StorageRisk

TOLD = "told:"
"""The rest of the key is the risk."""
WORTH_KEEPING = 10
"""Moves. With fewer, a visitor is only trying the game."""


def warn(context: RequestContext, risk: StorageRisk) -> None:
    """Give the notice for a risk, if this request is the moment for it."""
    store, own, played = context.store, context.own, context.played
    if not own or store.get(TOLD + risk) is not None:
        return
    # Only after a card's move. After a deal it would come under a finger about to deal again.
    is_moment = played and played.target and own.record.kind != "guide"
    moves = own.session.moves_made if is_moment else 0
    if risk == "installed":
        # At each start until it has a game, since the player may leave it to fetch their file.
        if context.before or _offers_import(context):
            return
    elif risk == "frame" and moves:
        text = say("Inside this page, the browser may forget your game when it quits.")
        context.tell(text, {"label": say("Keep it"), "dialog": "fullSite"}, "keeping")
    elif risk == "eviction" and moves >= WORTH_KEEPING:
        text = say("This browser may delete your games after a week without a visit.")
        context.tell(text, {"label": say("Keep them"), "dialog": "data"}, "keeping")
    else:
        return
    store.set(TOLD + risk, str(store.today))


def _offers_import(context: RequestContext) -> bool:
    """Point an installed copy that has no games to Import. Returns whether it did."""
    store, own = context.store, context.mode.own
    store.need(f"{RECORDS}*", f"{results.RESULTS}*")
    if store.scan(results.RESULTS) or any(each.in_progress for each in game_store.records(store)):
        return False
    text = say("Played in the browser before? Export your games there, and import them here.")
    context.tell(text, {"label": say("Import"), "dialog": "data"}, "keeping")
    # Whoever installs it has had the welcome in the browser.
    if own and context.mode is own and isinstance(own.note, Welcome):
        context.enter(own.noting(None))
    return True
