"""What follows a win: its panel, its streak and par, and the text that shares it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from ....coach.answers import sentences
from ....coach.par import shortest_win
from ....coach.remarks import about_par
from ....core.moves import Move
from ....library import days, game_store, results, wins
from ....messages import say, say_count, say_in
from ....text.dates import day_name
from ...buttons import button
from ...context import RequestContext
from ...jobs import Job, no_work
from ...protocol.replies import Button, Panel, Result
from .note import Note

if TYPE_CHECKING:
    from .state import Playing


@dataclass(frozen=True)
class Streak(Note):
    """The win has been counted, so the panel can say how many came in a row."""

    wins: int
    days: int = 0
    """After a deal of the day."""

    def panel(self, mode: "Playing") -> Panel:
        days, wins, streak = self.days, self.wins, ""
        if days > 1:
            streak = say_count(
                "That is {count} day in a row.", "That is {count} days in a row.", days
            )
        elif wins > 1:
            streak = say_count("That is {count} in a row.", "That is {count} in a row.", wins)
        return panel(mode, streak)


def jobs(mode: "Playing") -> Iterator[Job]:
    """The work that would delay the winning move, if it were done with it."""
    yield Job("streak", mode.session, no_work, partial(_count_streak, mode))
    yield Job("clean-up", mode.session, no_work, partial(_clean_up, mode))
    if mode.par is None and mode.saved.record.kind != "puzzle":
        yield Job("par", mode.session, partial(shortest_win, mode.session), partial(_set_par, mode))


def _count_streak(mode: "Playing", context: RequestContext, result: None) -> None:
    events = results.events(context.store, mode.session.game.id)
    counted, record = results.results(events), mode.saved.record
    if counted and counted[-1].id == record.id and not mode.note:
        in_a_row = days.current_streak(days.won(events), context.store.today) if record.day else 0
        context.enter(mode.noting(Streak(results.tally(counted).streak, in_a_row)))


def _clean_up(mode: "Playing", context: RequestContext, result: None) -> None:
    game_store.remove_obsolete(context.store, mode.saved.record)
    wins.remove_oldest(context.store)


def _set_par(mode: "Playing", context: RequestContext, par: list[Move]) -> None:
    context.enter(replace(mode, par=par))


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
        say("With hints.") if record.hinted else say("No hints."),
    )
    query = {"game": record.game, "deal": record.day or str(session.deal)}
    return {"text": f"Fanfare · {say(session.game.name)} · {name}\n{facts}", "query": query}


def panel(mode: "Playing", streak: str = "") -> Panel:
    moves, record = mode.session.cursor, mode.saved.record
    text = sentences(
        say_count("{count} move.", "{count} moves.", moves)
        if record.hinted
        else say_count("{count} move, without a hint.", "{count} moves, without a hint.", moves),
        about_par(len(mode.par), moves) if mode.par else "",
        streak,
    )
    share: Button = {"label": say("Share"), "dialog": "share"}
    if shared := result(mode):
        share["result"] = shared
    buttons: list[Button] = [
        button(say("New game"), {"op": "newGame"}, primary=True),
        button(say_in("a command", "Review"), {"op": "review"}),
        share,
    ]
    if record.kind == "puzzle":
        buttons[0]["primary"] = False
        following = button(say("Next puzzle"), {"op": "puzzle", "game": record.game}, True)
        buttons = [following, *buttons[:2]]
    elif record.day:
        buttons.append({"label": say("Calendar"), "dialog": "calendar"})
    elif record.deal:
        buttons.append({"label": say("Statistics"), "dialog": "statistics"})
    else:
        text = sentences(text, say("A set-up position doesn’t count in the statistics."))
    return {"kind": "won", "title": say("You won!"), "text": text, "buttons": buttons}
