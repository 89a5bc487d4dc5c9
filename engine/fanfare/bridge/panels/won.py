"""What the panel says after a win, and the lines that share it."""

from datetime import date

from ...coach.remarks import about_par
from ...messages import say, say_count, say_in
from ...text.dates import day_name
from ..modes import Playing, Streak
from ..protocol.replies import Button, Panel, Result
from .parts import button


def result_of(mode: Playing) -> Result | None:
    """For a deal that has been won. A day's link has its date, so it is the same cards tomorrow."""
    session, record = mode.session, mode.saved.record
    if not (session.won and session.deal):
        return None
    name = say("Deal {number}", number=session.deal)
    if record.day:
        name = say("Deal of {date}", date=day_name(date.fromisoformat(record.day)))
    facts = [
        say_count("Won in {count} move.", "Won in {count} moves.", session.cursor),
        say("Par: {number}.", number=len(mode.par)) if mode.par else "",
        say("With hints.") if record.hinted else say("No hints."),
    ]
    lines = [f"Fanfare · {say(session.game.name)} · {name}", " ".join(filter(None, facts))]
    query = {"game": record.game, "deal": record.day or str(session.deal)}
    return {"text": "\n".join(lines), "query": query}


def won(mode: Playing) -> Panel:
    moves, note, record = mode.session.cursor, mode.note, mode.saved.record
    sentences = [
        say_count("{count} move.", "{count} moves.", moves)
        if record.hinted
        else say_count("{count} move, without a hint.", "{count} moves, without a hint.", moves)
    ]
    if mode.par:
        sentences.append(about_par(len(mode.par), moves))
    if isinstance(note, Streak) and note.days > 1:
        sentences.append(
            say_count("That is {count} day in a row.", "That is {count} days in a row.", note.days)
        )
    elif isinstance(note, Streak) and note.wins > 1:
        sentences.append(
            say_count("That is {count} in a row.", "That is {count} in a row.", note.wins)
        )
    share: Button = {"label": say("Share"), "dialog": "share"}
    if result := result_of(mode):
        share["result"] = result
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
        sentences.append(say("A set-up position doesn’t count in the statistics."))
    return {
        "kind": "won",
        "title": say("You won!"),
        "text": " ".join(sentences),
        "buttons": buttons,
    }
