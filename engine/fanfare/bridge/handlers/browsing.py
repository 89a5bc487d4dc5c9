"""What the dialogs show and change."""

from collections.abc import Mapping

from ...errors import BadLink
from ...games import GAMES
from ...library import dealer, exports, game_store, merging, results, settings
from ...library.store import ASIDE
from ...messages import say, say_count
from ...play.links import link_board, link_moves
from ...play.session import Session
from ..context import RequestContext, handler
from ..modes import Playing, Previewing, Puzzling, Reviewing, Watching
from ..panels.won import result_of
from ..protocol.replies import (
    Aside,
    Begun,
    Link,
    Links,
    Merged,
    Text,
)
from ..protocol.requests import (
    DeleteAside,
    GetAside,
    GetBegun,
    GetExport,
    GetLinks,
    GetOwnLink,
    Import,
    Imported,
    Refresh,
    SetGrade,
    SetSetting,
    SetSettings,
)
from .dealing import resume
from .playing import without_coach


@handler()
def refresh(context: RequestContext, request: Refresh) -> None:
    """Every reply carries the settings as they are stored."""


@handler()
def set_setting(context: RequestContext, request: SetSetting) -> None:
    _change_settings(context, {request["name"]: request["value"]})


@handler()
def set_settings(context: RequestContext, request: SetSettings) -> None:
    _change_settings(context, settings.valid(request["settings"]))


def _change_settings(context: RequestContext, changes: Mapping[str, object]) -> None:
    was_fair = context.settings["fairHints"]
    settings.change(context.store, changes)
    if context.settings["fairHints"] != was_fair and isinstance(context.before, Playing):
        context.enter(without_coach(context.before))


@handler()
def set_grade(context: RequestContext, request: SetGrade) -> None:
    grades = {**context.settings["grades"], context.mode.session.game.id: request["grade"]}
    settings.change(context.store, {"grades": grades})


@handler()
def get_begun(context: RequestContext, request: GetBegun) -> Begun:
    context.store.need(*game_store.POINTERS, f"{game_store.COPY}*")
    context.store.need(*context.store.scan(game_store.CURRENT).values())
    current = (game_store.current(context.store, game) for game in GAMES)
    return {"games": [record.game for record in current if record and record.in_progress]}


def _link(label: str, session: Session, *parts: str) -> Link:
    """To the session's deal or starting position, with more parts for its fragment."""
    query = {"game": session.game.id} | ({"deal": str(session.deal)} if session.deal else {})
    start = [] if session.deal else [f"board={link_board(session.game, session.start)}"]
    return Link(label=label, query=query, fragment="&".join([*start, *parts]))


@handler()
def get_links(context: RequestContext, request: GetLinks) -> Links:
    mode = context.mode
    if isinstance(mode, Puzzling):
        address = {"game": mode.puzzle.game, "puzzle": str(mode.puzzle.deal)}
        link = Link(label=say("This puzzle"), query=address, fragment="")
        return Links(result=None, links=[link], problem="", board=mode.base.board(), warning="")
    if isinstance(mode, Reviewing):
        session = mode.review.main.session
    else:
        session = mode.whole if isinstance(mode, Watching) else mode.own.session
    game, shown = session.game, mode.session
    label = (
        say("This deal, to play from the start")
        if session.deal
        else say("The position that was set up, to play from the start")
    )
    links, problem = [_link(label, session)], ""
    label = say("This game, replayed move by move")
    if isinstance(mode, Watching) and (mode.is_par or not mode.shared):
        label = say("The coach’s whole solution, replayed move by move")
    try:
        if moves := link_moves(session):
            links.append(_link(label, session, f"replay={moves}"))
    except BadLink as error:
        problem = str(error)
    warning = say("It names the face-down cards too.") if game.hides_cards else ""
    result = result_of(mode) if isinstance(mode, Playing) else None
    return Links(result=result, links=links, problem=problem, board=shown.board(), warning=warning)


@handler()
def get_own_link(context: RequestContext, request: GetOwnLink) -> Link:
    """A game that is won, or is not the player's, has nothing to go on with."""
    session = context.own.session if context.own else context.mode.session
    label = say("Open the full site")
    if not context.own or session.won:
        return Link(label=label, query={"game": session.game.id}, fragment="")
    moves = [f"moves={link_moves(session)}"] if session.cursor else []
    return _link(label, session, *moves)


@handler()
def get_aside(context: RequestContext, request: GetAside) -> Aside:
    found = context.store.scan(ASIDE)
    return {"texts": {key.removeprefix(ASIDE): text for key, text in found.items()}}


@handler()
def delete_aside(context: RequestContext, request: DeleteAside) -> None:
    context.store.set(ASIDE + request["id"], None)


@handler()
def get_export(context: RequestContext, request: GetExport) -> Text:
    return {"text": exports.write_export(context.store)}


@handler()
def import_file(context: RequestContext, request: Import) -> Merged:
    # Before the slow checking, which would otherwise be done twice.
    context.store.need(*exports.EVERYTHING)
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
        say("Games that are not on the table are under Recent games.") if games else "",
    ]
    others = export.settings if export.settings != context.settings else None
    return {"text": " ".join(filter(None, sentences)), "settings": others}


@handler()
def imported(context: RequestContext, request: Imported) -> None:
    """The file may have brought the player's game further on, or another in its place."""
    mode, own = context.mode, context.own
    if not own:
        return
    saved = dealer.switch_to(context.store, own.record.game)
    if saved.record != own.record or not isinstance(mode, Playing | Previewing):
        resume(context, saved)
