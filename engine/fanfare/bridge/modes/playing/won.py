"""What follows a win: how it went, the next step, and the text that shares it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ....coach.answers import sentences
from ....coach.par import shortest_win
from ....coach.remarks import about_win
from ....core.moves import Move
from ....library import clock, days, game_store, practice, puzzle_results, results, wins
from ....library.banks import has_calendar
from ....library.puzzles import has_puzzles
from ....library.records import Record
from ....library.results import Event
from ....library.settings import Settings
from ....library.store import Store
from ....messages import number, say, say_count, say_in
from ....rules import Game
from ....text.dates import day_name, duration
from ....text.game_words import game_name
from ...buttons import button
from ...context import RequestContext
from ...jobs import Job, no_work
from ...protocol.puzzle_requests import OpenPuzzle
from ...protocol.replies import Button, Figure, Panel, Result, Win

if TYPE_CHECKING:
    from .state import Playing


class Standing(NamedTuple):
    """A win beside the player's others. That reads every result, so it follows the winning move."""

    wins: int
    """In a row, if this is the latest result."""
    days: int
    """In a row, if this is a day's deal in the current streak."""
    day: str
    """Its date, in words."""
    shows_time: bool
    best_time: int | None
    is_new_best: bool
    is_repeat: bool
    """The game was won before, and counted then."""
    next_step: Button


def jobs(mode: "Playing", settings: Settings) -> Iterator[Job]:
    """The work that would delay the winning move, if it were done with it."""
    if not mode.standing or mode.standing.shows_time != settings["clock"]:
        yield Job("standing", mode.session, no_work, partial(_look_up_standing, mode))
    yield Job("clean-up", mode.session, no_work, partial(_clean_up, mode))
    if mode.par is None and mode.saved.record.kind != "puzzle" and not mode.session.plays_along:
        yield Job("par", mode.session, partial(shortest_win, mode.session), partial(_set_par, mode))


def _look_up_standing(mode: "Playing", context: RequestContext, result: None) -> None:
    store, record = context.store, mode.saved.record
    events = results.events(store, record.game)
    counted = results.results(events)
    day = date.fromisoformat(record.day) if record.day else None
    standing = Standing(
        wins=results.tally(counted).streak if counted and counted[-1].id == record.id else 0,
        days=days.streak_with(days.won(events), day, store.today) if day else 0,
        day=day_name(day, store.today.year) if day else "",
        shows_time=context.settings["clock"],
        best_time=results.best_time(counted) if record.deal else None,
        is_new_best=_is_new_best(record, counted),
        is_repeat=any(e.id == record.id and e.at != record.updated for e in counted),
        next_step=_next_step(store, mode.session.game, record),
    )
    context.enter(replace(mode, standing=standing))


def _is_new_best(record: Record, counted: list[Event]) -> bool:
    """Only a game's first win can be, since that is the one whose time is kept."""
    own = results.best_time(e for e in counted if (e.id, e.at) == (record.id, record.updated))
    others = results.best_time(each for each in counted if each.id != record.id)
    return own is not None and (others is None or own < others)


def _next_step(store: Store, game: Game, record: Record) -> Button:
    """After a puzzle, the next. Otherwise today's deal, its puzzle, a mistake, a new game."""
    if record.kind == "puzzle":
        return button(say("Next puzzle"), {"op": "puzzle", "game": game.id}, primary=True)
    if has_calendar(game) and days.progress(store, game.id) == "unplayed":
        return button(say("Today’s deal"), {"op": "daily"}, primary=True)
    was_daily = record.day == str(store.today)
    if was_daily and has_puzzles(game) and not puzzle_results.of_today(store, game.id):
        puzzle: OpenPuzzle = {"op": "puzzle", "game": game.id, "daily": True}
        return button(say("Puzzle of the day"), puzzle, primary=True)
    if due := practice.due(store, game.id):
        own: OpenPuzzle = {"op": "puzzle", "game": game.id, "mistake": due[0].id}
        return button(say("Retry a mistake"), own, primary=True)
    return button(say("New game"), {"op": "newGame"}, primary=True)


def _clean_up(mode: "Playing", context: RequestContext, result: None) -> None:
    game_store.remove_obsolete(context.store, mode.saved.record)
    wins.remove_oldest(context.store)


def _set_par(mode: "Playing", context: RequestContext, par: list[Move]) -> None:
    context.enter(replace(mode, par=par))


# On the felt


def summary(mode: "Playing") -> Win | None:
    """Only the note on par can change once this is drawn, so nothing in it moves."""
    standing, record = mode.standing, mode.saved.record
    if not standing:
        return None
    figures = [_moves(mode), _time(record, standing), _streak(standing)]
    return {
        "title": say("You won!"),
        "day": standing.day,
        "figures": [each for each in figures if each],
        "help": list(_help(record)),
        "remark": _remark(record, standing) or about_win(mode.session),
    }


def _moves(mode: "Playing") -> Figure:
    moves, par = mode.session.moves_made, len(mode.par or ())
    note = say("Par {number}", number=number(par)) if par else ""
    if moves < par:
        note = say_count("{count} under par", "{count} under par", par - moves)
    elif moves == par:
        note = say("Exactly par")
    return Figure(
        value=number(moves), label=say_count("move", "moves", moves), note=note, feat=moves <= par
    )


def _seconds(record: Record, standing: Standing) -> int | None:
    return clock.seconds(record) if standing.shows_time else None


def _time(record: Record, standing: Standing) -> Figure | None:
    seconds, best, is_new = _seconds(record, standing), standing.best_time, standing.is_new_best
    if seconds is None:
        return None
    note = "" if best is None else say("Best {time}", time=duration(best))
    note = say("New best") if is_new else note
    return Figure(value=duration(seconds), label=say("time"), note=note, feat=is_new)


def _streak(standing: Standing) -> Figure | None:
    if count := standing.days:
        label = say_count("day in a row", "days in a row", count)
    elif (count := standing.wins) > 1:
        label = say_count("win in a row", "wins in a row", count)
    else:
        return None
    return Figure(value=number(count), label=label, note="", feat=False)


def _help(record: Record) -> Iterator[tuple[str, bool]]:
    yield (say("With hints"), False) if record.hinted else (say("No hints"), True)
    if record.took_back is not None:
        yield (say("With undo"), False) if record.took_back else (say("No undo"), True)


def _remark(record: Record, standing: Standing) -> str:
    if standing.is_repeat:
        return say("You won this game before, so it counts once.")
    counts = record.deal or record.kind == "puzzle"
    return "" if counts else say("A set-up position doesn’t count in the statistics.")


# In words


def panel(mode: "Playing") -> Panel | None:
    """It waits for the standing, so that its main button never changes under a finger."""
    standing, record = mode.standing, mode.saved.record
    if not standing:
        return None
    moves, seconds, streak = mode.session.moves_made, _seconds(record, standing), ""
    if standing.days > 1:
        streak = say_count(
            "That is {count} day in a row.", "That is {count} days in a row.", standing.days
        )
    elif standing.wins > 1:
        streak = say_count("That is {count} in a row.", "That is {count} in a row.", standing.wins)
    text = sentences(
        say_count("{count} move.", "{count} moves.", moves)
        if seconds is None
        else say_count(
            "{count} move in {time}.", "{count} moves in {time}.", moves, time=duration(seconds)
        ),
        say("A new best time!") if standing.shows_time and standing.is_new_best else "",
        _help_sentence(record),
        streak,
        _remark(record, standing) or about_win(mode.session),
        say("Par: {number}.", number=len(mode.par)) if mode.par else "",
    )
    review = button(say_in("a command", "Review"), {"op": "review"})
    share: Button = {"label": say("Share"), "dialog": "share", "icon": "share-2"}
    if shared := result(mode):
        share["result"] = shared
    buttons = [standing.next_step, review, share]
    return {"kind": "won", "title": say("You won!"), "text": text, "buttons": buttons}


def _help_sentence(record: Record) -> str:
    """What the player is known to have done without."""
    if record.took_back is False:
        return say("No undo.") if record.hinted else say("No hints, no undo.")
    return "" if record.hinted else say("No hints.")


def result(mode: "Playing") -> Result | None:
    """Describe a won deal for a chat. A day's link has its date, so it keeps its cards."""
    session, record = mode.session, mode.saved.record
    if not (session.won and session.deal):
        return None
    name = say("Deal {number}", number=session.deal)
    if record.day:
        name = say("Deal of {date}", date=day_name(date.fromisoformat(record.day)))
    facts = sentences(
        say_count("Won in {count} move.", "Won in {count} moves.", session.cursor),
        say("Par: {number}.", number=len(mode.par)) if mode.par else "",
        say("With hints.") if record.hinted else _help_sentence(record),
    )
    query = {"game": record.game, "deal": record.day or str(session.deal)}
    return {"text": f"Fanfare · {game_name(session.game)} · {name}\n{facts}", "query": query}
