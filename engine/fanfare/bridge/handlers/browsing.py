"""What the dialogs show and change."""

from ...errors import BadLink
from ...games import GAMES, find_game
from ...library import dealer, exports, merging, results, settings, shelf
from ...library.dealer import Dealt
from ...library.records import Record, read_record
from ...library.store import ASIDE
from ...messages import say, say_count
from ...play.links import link_moves
from ..modes import Watching
from ..protocol.replies import (
    Aside,
    Bar,
    Begun,
    Deleted,
    Links,
    Recent,
    RecentGame,
    Statistics,
    Text,
)
from ..protocol.requests import (
    DeleteAside,
    DeleteGame,
    GetAside,
    GetBegun,
    GetExport,
    GetLinks,
    GetRecent,
    GetStatistics,
    Import,
    Imported,
    Refresh,
    SetGrade,
    SetSetting,
    Undelete,
)
from ..turn import Turn, handler
from .dealing import sit

BARS = 30
RECENT_PAGE = 40


@handler()
def refresh(turn: Turn, request: Refresh) -> None:
    """Every reply carries the settings as they are stored."""


@handler()
def set_setting(turn: Turn, request: SetSetting) -> None:
    settings.change(turn.store, request["name"], request["value"])


@handler()
def set_grade(turn: Turn, request: SetGrade) -> None:
    grades = {**turn.settings["grades"], turn.mode.session.game.id: request["grade"]}
    settings.change(turn.store, "grades", grades)


@handler()
def get_begun(turn: Turn, request: GetBegun) -> Begun:
    turn.store.need(*shelf.POINTERS, f"{shelf.COPY}*")
    turn.store.need(*turn.store.scan(shelf.CURRENT).values())
    current = (shelf.current(turn.store, game) for game in GAMES)
    return {"games": [record.game for record in current if record and record.in_progress]}


@handler()
def get_statistics(turn: Turn, request: GetStatistics) -> Statistics:
    counted = results.results(results.events(turn.store, find_game(request["game"]).id))
    tally, latest = results.tally(counted), counted[-BARS:]
    figures = {
        say("Played"): tally.played,
        say("Won"): tally.won,
        say("Won without hints"): tally.unaided,
        say("Current streak"): tally.streak,
        say("Best streak"): tally.best_streak,
        say("Fewest moves"): tally.fewest_moves,
    }
    longest = max([1, *(each.moves for each in latest)])
    return {
        "figures": [
            (name, "–" if value is None else f"{value:,}") for name, value in figures.items()
        ],
        "bars": [_bar(each, longest) for each in latest],
        "room": BARS,
        "summary": say_count(
            "Of the last {count} game, {won} won.",
            "Of the last {count} games, {won} won.",
            len(latest),
            won=results.tally(latest).won,
        ),
    }


def _bar(result: results.Event, longest: int) -> Bar:
    won, moves = result.outcome == results.WON, result.moves
    label = (
        say_count("Won after {count} move", "Won after {count} moves", moves)
        if won
        else say_count("Given up after {count} move", "Given up after {count} moves", moves)
    )
    return {"won": won, "height": moves / longest, "label": label}


@handler()
def get_recent(turn: Turn, request: GetRecent) -> Recent:
    """The earlier tries of the player's own game, and then every other unfinished game."""
    own = turn.own.record if turn.own else None
    tries = [] if request["skip"] or not own else own.tries
    listed: list[RecentGame] = [
        {
            "title": say("An earlier try at your current deal"),
            "moves": _moves(line.cursor),
            "updated": None,
            "open": {"op": "goBack", "index": index},
            "key": None,
        }
        for index, line in enumerate(tries)
    ]
    games = [each for each in shelf.unfinished(turn.store) if not own or each.key != own.key]
    end = request["skip"] + RECENT_PAGE
    listed += map(_recent, games[request["skip"] : end])
    return {"games": listed, "more": len(games) > end}


def _moves(count: int) -> str:
    return say_count("{count} move", "{count} moves", count)


def _recent(record: Record) -> RecentGame:
    name, moves = say(GAMES[record.game].name), [_moves(record.line.cursor)]
    if record.tries and (longest := record.tries[record.longest_try].cursor) > record.line.cursor:
        moves.append(say_count("Longest try: {count} move", "Longest try: {count} moves", longest))
    return {
        "title": say("{game}, deal {number}", game=name, number=record.deal)
        if record.deal
        else name,
        "moves": " · ".join(moves),
        "updated": record.updated,
        "open": {"op": "pickUp", "key": record.key},
        "key": record.key,
    }


@handler()
def delete_game(turn: Turn, request: DeleteGame) -> Deleted:
    record = shelf.read(turn.store, request["key"])
    if not record:
        raise dealer.gone()
    shelf.remove(turn.store, record)
    if turn.own and turn.own.record.family == record.family:
        shelf.make_current(turn.store, turn.own.record)
    return {"record": record.text}


@handler()
def undelete(turn: Turn, request: Undelete) -> None:
    record = read_record(request["record"])
    turn.store.set(record.key, record.text)


@handler()
def get_links(turn: Turn, request: GetLinks) -> Links:
    mode = turn.mode
    session = mode.whole if isinstance(mode, Watching) else mode.own.session
    links: Links = {"query": None, "replay": "", "label": "", "problem": ""}
    if not session.deal:
        return {**links, "problem": say("This game started from a position, so it has no link.")}
    links["query"] = {"game": session.game.id, "deal": str(session.deal)}
    label = say("This game, replayed move by move")
    if isinstance(mode, Watching) and not mode.shared:
        label = say("The coach’s whole solution, replayed move by move")
    try:
        return {**links, "replay": link_moves(session), "label": label}
    except BadLink as error:
        return {**links, "problem": str(error)}


@handler()
def get_aside(turn: Turn, request: GetAside) -> Aside:
    found = turn.store.scan(ASIDE)
    return {"texts": {key.removeprefix(ASIDE): text for key, text in found.items()}}


@handler()
def delete_aside(turn: Turn, request: DeleteAside) -> None:
    turn.store.set(ASIDE + request["id"], None)


@handler()
def get_export(turn: Turn, request: GetExport) -> Text:
    return {"text": exports.write_export(turn.store)}


@handler()
def import_file(turn: Turn, request: Import) -> Text:
    # Before the slow checking, which would otherwise be done twice.
    turn.store.need(*exports.EVERYTHING)
    export = exports.read_export(request["text"])
    games = merging.merge(turn.store, export)
    counted = sum(len(results.results(events)) for events in export.events.values())
    sentences = [
        say_count("Imported {count} unfinished game.", "Imported {count} unfinished games.", games)
        if games
        else say("Imported, with no unfinished game that is new here."),
        say_count(
            "The file’s {count} result is in your statistics.",
            "The file’s {count} results are in your statistics.",
            counted,
        ),
        say("Your settings are now the file’s."),
    ]
    return {"text": " ".join(sentences)}


@handler()
def imported(turn: Turn, request: Imported) -> None:
    """The file may have brought the player's game further on, or another in its place."""
    mode, own = turn.mode, turn.own
    if not own:
        return
    sitting = dealer.switch_to(turn.store, own.record.game)
    if sitting.record != own.record or isinstance(mode, Watching):
        sit(turn, Dealt(sitting))
