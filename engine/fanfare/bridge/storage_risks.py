"""Telling the player, once, that the browser may not keep their games."""

from ..library import game_store, results
from ..library.records import RECORDS
from ..messages import say
from .context import RequestContext
from .modes import Playing, Welcome
from .protocol.requests import StorageRisk

TOLD = "told:"
"""The rest of the key is the risk."""
WORTH_KEEPING = 10
"""Moves. With fewer, a visitor is only trying the game."""


def warn(context: RequestContext, risk: StorageRisk) -> None:
    store, own = context.store, context.own
    if not own or store.get(TOLD + risk) is not None:
        return
    # Only after a card's move. After a deal it would come under a finger about to deal again.
    moved = "-" in context.reply.get("move", "") and own.record.kind != "guide"
    moves = own.session.cursor if moved else 0
    if risk == "installed":
        # Until it has a game, since the player may leave it to fetch their file.
        if context.before:
            return
        store.need(f"{RECORDS}*", f"{results.RESULTS}*")
        if not store.scan(results.RESULTS) and not any(
            r.in_progress for r in game_store.records(store)
        ):
            text = say(
                "Played in the browser before? Export your games there, and import them here."
            )
            context.tell(text, {"label": say("Import"), "dialog": "data"}, "keeping")
            # Whoever installs it has had the welcome in the browser.
            if isinstance(mode := context.mode, Playing) and isinstance(mode.note, Welcome):
                context.enter(mode.noting(None))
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
