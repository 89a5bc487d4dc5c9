"""The requests for the deal of the day, and for its calendar."""

from datetime import date
from itertools import takewhile

from ...games import GAMES
from ...library import banks, days, dealer, game_store, practice, puzzle_results, results
from ...library.days import DAY
from ...library.puzzles import has_puzzles
from ...library.records import RECORDS
from ...messages import mark, number, say, say_count
from ...text.dates import day_name, month_name, weekdays
from ...text.game_words import game_name
from ..buttons import button
from ..context import RequestContext, command, query
from ..modes.playing.dealing import put_on_table
from ..protocol.replies import Button, Calendar, Day
from ..protocol.requests import Daily, GetCalendar

_LABELS = {"open": "{date}", "begun": mark("{date}, in progress"), "won": mark("{date}, won")}


@command
def daily(context: RequestContext, request: Daily) -> None:
    day = days.read_day(request.get("day", "daily"), context.store.today)
    put_on_table(
        context, dealer.daily_deal(context.store, context.mode.session.game.id, day, context.own)
    )
    context.reply["said"] = say("Deal of {date}", date=day_name(day, context.store.today.year))


@query
def get_calendar(context: RequestContext, request: GetCalendar) -> Calendar:
    store, game, today = context.store, context.mode.session.game, context.store.today
    store.need(f"{results.RESULTS}{game.id}:*", f"{RECORDS}{game.id}:*")
    won = days.won(results.events(store, game.id))
    records = game_store.of_game(store, game.id)
    begun = {each.day for each in records if each.in_progress}
    due, own = practice.due(store, game.id), context.mode.own_on_table
    wanted = request.get("month") or (own and own.saved.record.day) or str(today)
    first = date.fromisoformat(wanted).replace(day=1)
    month = list(takewhile(lambda d: d.month == first.month, (first + i * DAY for i in range(31))))

    def cell(day: date) -> Day:
        found: Day = {
            "number": day.day,
            "state": "open",
            "today": day == today,
            "label": "",
            "open": None,
        }
        if day in won or str(day) in begun:
            found["state"] = "won" if day in won else "begun"
        if banks.FIRST_DAY <= day <= today:
            found["open"] = {"op": "daily", "day": str(day)}
        found["label"] = say(_LABELS[found["state"]], date=day_name(day))
        return found

    streak = days.current_streak(won, today)
    return {
        "about": say(
            "{game}: one winnable deal a day, the same for everyone.", game=game_name(game)
        ),
        "month": month_name(first),
        "earlier": str(first - DAY) if first > banks.FIRST_DAY else None,
        "later": str(month[-1] + DAY) if month[-1] < today else None,
        "weekdays": weekdays(),
        "blanks": first.weekday(),
        "days": list(map(cell, month)),
        "figures": [
            (say_count("Day streak", "Day streak", streak), number(streak)),
            (say("Best streak"), number(days.best_streak(won))),
            (say_count("Day won", "Days won", len(won)), number(len(won))),
        ],
        "buttons": [
            button(say("Today’s deal, won"), {"op": "daily"})
            if today in won
            else button(say("Today’s deal"), {"op": "daily"}, primary=True),
            _puzzle(context, primary=today in won),
            *[button(say("Retry a mistake"), {"op": "puzzle", "game": game.id})] * bool(due),
        ],
    }


def _puzzle(context: RequestContext, primary: bool) -> Button:
    """The button for the puzzle of the day. It reads no puzzle, since those are a download."""
    store, own = context.store, context.mode.session.game
    game = next(filter(has_puzzles, (own, *GAMES.values())))
    solved = puzzle_results.of_today(store, game.id) == "solved"
    label = say("Puzzle of the day, solved") if solved else say("Puzzle of the day")
    if game is not own:
        label = f"{label} · {game_name(game)}"
    return button(label, {"op": "puzzle", "game": game.id, "daily": True}, primary and not solved)
