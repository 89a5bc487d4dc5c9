"""The requests that list the player's unfinished games and latest wins, and delete a game."""

from datetime import date

from ...games import find_game
from ...library import dealer, game_store, wins
from ...library.records import Record, read_record
from ...messages import mark, say, say_count
from ...text.dates import day_name
from ...text.game_words import changes_line, game_name
from ..context import RequestContext, command, query
from ..protocol.replies import (
    Deleted,
    Recent,
    RecentGame,
)
from ..protocol.requests import (
    DeleteGame,
    GetRecent,
    GetWins,
    Request,
    Undelete,
)

FIRST_PAGE, LATER_PAGE = 3, 50
"""Games to a page. The first is short, since My games has other things below it."""
_TITLES = {"puzzle": mark("{game}, from a puzzle"), "review": mark("{game}, from a review")}


@query
def get_recent(context: RequestContext, request: GetRecent) -> Recent:
    """List the earlier tries of the player's own game, and then every other unfinished game."""
    own = context.own.record if context.own else None
    tries = [] if request["skip"] or not own else own.tries
    listed: list[RecentGame] = [
        {
            "title": say("An earlier try at your current deal"),
            "moves": _moves(line.moves_made),
            "updated": None,
            "open": {"op": "goBack", "index": index},
            "key": None,
            "review": None,
        }
        for index, line in enumerate(tries)
    ]
    games = [
        each for each in game_store.unfinished(context.store) if not own or each.key != own.key
    ]
    page, more = _page(games, request["skip"])
    return {"games": [*listed, *map(_recent, page)], "more": more}


def _page(games: list[Record], skip: int) -> tuple[list[Record], bool]:
    """Give the games that follow those already listed, and whether any are left after them."""
    end = skip + (LATER_PAGE if skip else FIRST_PAGE)
    return games[skip:end], len(games) > end


def _moves(count: int) -> str:
    return say_count("{count} move", "{count} moves", count)


def _recent(record: Record) -> RecentGame:
    game, moves = find_game(record.game), [_moves(made := record.line.moves_made)]
    title = mark("{game}, deal {number}") if record.deal else mark("{game}, a set-up position")
    title = mark("{game}, played along") if record.plays_along else title
    if record.tries and (longest := record.tries[record.longest_try].moves_made) > made:
        moves.append(say_count("Longest try: {count} move", "Longest try: {count} moves", longest))
    day = record.day and day_name(date.fromisoformat(record.day))
    title = mark("{game}, deal of {date}") if day else _TITLES.get(record.kind, title)
    return {
        "title": say(title, game=game_name(game.base), number=record.deal, date=day),
        "houseRules": changes_line(game),
        "moves": " · ".join(moves),
        "updated": record.updated,
        "open": {"op": "pickUp", "key": record.key},
        "key": record.key,
        "review": {"op": "reviewSaved", "key": record.key} if record.line.moves else None,
    }


@query
def get_wins(context: RequestContext, request: GetWins) -> Recent:
    """List the latest wins. Opening one reviews it."""

    def row(record: Record) -> RecentGame:
        review: Request = {"op": "reviewSaved", "key": wins.key_of(record)}
        moves = _moves(record.line.moves_made)
        return {**_recent(record), "moves": moves, "open": review, "key": None, "review": None}

    page, more = _page(wins.latest(context.store), request.get("skip", 0))
    return {"games": list(map(row, page)), "more": more}


@command
def delete_game(context: RequestContext, request: DeleteGame) -> Deleted:
    record = game_store.read(context.store, request["key"])
    if not record:
        raise dealer.gone()
    game_store.remove(context.store, record)
    if context.own and context.own.record.prefix == record.prefix:
        game_store.make_current(context.store, context.own.record)
    return {"record": record.text}


@command
def undelete(context: RequestContext, request: Undelete) -> None:
    record = read_record(request["record"])
    context.store.set(record.key, record.text)
