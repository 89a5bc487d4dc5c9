"""The requests for export, import and the data that was set aside."""

import re

from ...library import data_files, dealer, exports, merging, results
from ...library.store import ASIDE
from ...messages import say, say_count
from ..context import RequestContext, command, query
from ..modes.playing.dealing import go_to
from ..protocol.replies import Aside, Merged, Text
from ..protocol.requests import DeleteAside, GetAside, GetExport, Import, Imported

_NAMED_GAME = re.compile(r'"game":\s*"([^"]+)"')


@query
def get_aside(context: RequestContext, request: GetAside) -> Aside:
    found = context.store.scan(ASIDE)
    return {"texts": {key.removeprefix(ASIDE): text for key, text in found.items()}}


@command
def delete_aside(context: RequestContext, request: DeleteAside) -> None:
    context.store.set(ASIDE + request["id"], None)


@query
def get_export(context: RequestContext, request: GetExport) -> Text:
    return {"text": exports.write_export(context.store)}


@command
def import_file(context: RequestContext, request: Import) -> Merged:
    # Before the slow checking, which would otherwise be done again after each of these is loaded.
    context.store.need(*exports.EVERYTHING)
    for game in dict.fromkeys(_NAMED_GAME.findall(request["text"])):
        data_files.require(game)
    export = exports.read_export(request["text"])
    games = merging.merge(context.store, export)
    counted = sum(len(results.results(events)) for events in export.events.values())
    sentences = [
        say_count("Imported {count} unfinished game.", "Imported {count} unfinished games.", games)
        if games
        else say("Imported, with no unfinished game that is new here."),
        say_count(
            "The file’s {count} result is in your statistics.",
            "The file’s {count} results are in your statistics.",
            counted,
        )
        if counted
        else "",
        say("Games that are not on the table are listed above.") if games else "",
    ]
    others = export.settings if export.settings != context.settings else None
    return {"text": " ".join(filter(None, sentences)), "settings": others}


@command
def imported(context: RequestContext, request: Imported) -> None:
    """Show the player's game afresh, since the file may have advanced or replaced it."""
    mode, own = context.mode, context.own
    if not own:
        return
    if dealer.current(context.store, own.record.game) != own.record or not mode.in_play:
        go_to(context, own.record.game)
