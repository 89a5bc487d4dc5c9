"""The requests for statistics: of all the games side by side, and of each by grade and time."""

from itertools import chain

from ...games import find_game
from ...library import results
from ...library.results import WON, Event
from ...messages import mark, number, percent, say, say_count, say_in
from ...rules import Game
from ...text.dates import duration
from ...text.game_words import changes_line, game_name
from .. import progress
from ..context import RequestContext, query
from ..protocol.requests import GetOverview, GetStatistics
from ..protocol.statistics import Chart, Grid, Overview, Row, Series, Statistics

_KINDS = {
    "e": mark("Easy"),
    "m": mark("Medium"),
    "h": mark("Hard"),
    "w": mark("Winnable"),
    "a": mark("Any shuffle"),
    "d": mark("Deal of the day"),
    "n": mark("By number"),
}
"""By an event's `kind`."""
_LEAST_WINDOW, _WINDOWS, _POINTS = 5, 8, 40


def _rate(won: int, played: int) -> str:
    """Format a win rate. Only all or nothing is shown as 100% or 0%."""
    if not played:
        return "–"
    return percent(min(max(won / played, 0.01), 0.99) if 0 < won < played else won / played)


def _row(name: str, counted: list[Event]) -> Row:
    played, won = len(counted), sum(each.outcome == WON for each in counted)
    return {"cells": [name, number(played), number(won), _rate(won, played)]}


def _game_row(game: Game, counted: list[Event]) -> Row:
    row: Row = {**_row(game_name(game.base), counted), "game": game.id}
    return {**row, "houseRules": changes_line(game)} if game.variant_of else row


def _head(first: str) -> list[str]:
    return [first, say_in("a heading", "Played"), say_in("a heading", "Won"), say("Win rate")]


@query
def get_overview(context: RequestContext, request: GetOverview) -> Overview:
    """Tabulate the games that have a result, and the one on the table if it has been practised."""
    store, on_table = context.store, context.mode.session.game
    store.need(f"{results.RESULTS}*", *progress.needs(on_table))
    stored = results.by_game(store).items()
    played = {game: counted for game, events in stored if (counted := results.results(events))}
    if progress.has_practised(store, on_table):
        played.setdefault(on_table.id, [])
    rows = [_game_row(find_game(game), counted) for game, counted in played.items()]
    if len(rows) > 1:
        rows.insert(0, _row(say("All games"), list(chain(*played.values()))))
    most_played = max(played, key=lambda game: len(played[game]), default=None)
    return {
        "head": _head(say("Game")),
        "rows": rows,
        "game": on_table.id if on_table.id in played else most_played,
        "about": say(
            "A game counts when you win it, or leave it for a new deal after making a move. "
            "Go straight back, and it is no loss. Win it later, and the loss becomes a win. "
            "Undo and restart cost nothing."
        ),
    }


@query
def get_statistics(context: RequestContext, request: GetStatistics) -> Statistics:
    store, game = context.store, find_game(request["game"])
    store.need(f"{results.RESULTS}{game.id}:*", *progress.needs(game))
    counted = results.results(results.events(store, game.id))
    tally, chart = results.tally(counted), _chart(counted)
    figures = {
        say_count("Played", "Played", tally.played): number(tally.played),
        say_count("Won", "Won", tally.won): number(tally.won),
        say("Win rate"): _rate(tally.won, tally.played),
        say_count("Won without hints", "Won without hints", tally.unaided): number(tally.unaided),
        say("Current streak"): number(tally.streak),
        say("Best streak"): number(tally.best_streak),
        say("Fewest moves"): "–" if tally.fewest_moves is None else number(tally.fewest_moves),
    }
    if context.settings["clock"] and (best := results.best_time(counted)) is not None:
        figures[say("Best time")] = duration(best)
    listed = list(figures.items())
    # After the first three, a figure is listed only when it has something to say.
    listed[3:] = [each for each in listed[3:] if each[1] not in (number(0), "–")]
    return {
        "progress": progress.progress(store, game, counted),
        "figures": listed if counted else [],
        "grades": _grades(counted),
        "chart": chart,
    }


def _grades(counted: list[Event]) -> Grid:
    """Tabulate results by kind of deal."""
    by_kind: dict[str, list[Event]] = {kind: [] for kind in (*_KINDS, "")}
    for each in counted:
        by_kind[each.kind if each.kind in _KINDS else ""].append(each)
    rows = [
        _row(say(_KINDS.get(kind) or mark("Not recorded")), games)
        for kind, games in by_kind.items()
        if games
    ]
    return {"head": _head(say("Deals")), "rows": rows}


def _chart(counted: list[Event]) -> Chart | None:
    """Chart the win rate over a sliding window of games."""
    total = len(counted)
    window = max(_LEAST_WINDOW, total // _WINDOWS)
    if total < 2 * window:
        return None
    span = total - window
    starts = sorted({span * i // _POINTS for i in range(_POINTS + 1)})

    def series(name: str, scores: list[bool]) -> Series:
        points = [(at / span, sum(scores[at : at + window]) / window) for at in starts]
        return {"name": name, "points": points}

    wins = [each.outcome == WON for each in counted]
    unaided = [each.outcome == WON and not each.hinted for each in counted]
    return {
        "series": [
            series(say_in("a heading", "Won"), wins),
            series(say_in("a heading", "Won without hints"), unaided),
        ],
        "across": [
            (at / span, say("Game {number}", number=number(at + window))) for at in (0, span)
        ],
        "up": [(share, percent(share)) for share in (0, 0.25, 0.5, 0.75, 1)],
        "about": say_count(
            "Each point covers {count} game.", "Each point covers {count} games in a row.", window
        ),
        "summary": say(
            "You won {first} of your first {number} games, and {last} of your last {number}.",
            number=number(window),
            first=_rate(sum(wins[:window]), window),
            last=_rate(sum(wins[-window:]), window),
        ),
    }
