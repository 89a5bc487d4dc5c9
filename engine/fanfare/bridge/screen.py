"""The header, the toolbar and the panel, as the mode has them."""

from datetime import date

from ..library import days, dealer
from ..library.banks import has_calendar
from ..library.puzzles import puzzle_of_the_day
from ..library.records import STUDIES
from ..library.settings import Settings, grade_for
from ..library.store import Store
from ..messages import mark, say
from ..play.saves import written_start
from ..play.session import Session
from ..rules import Game
from ..text.dates import day_name
from .highlights import lit, pointer
from .modes import Mode, Playing, Puzzling, Reviewing, Study, Thinking, Watching, own_deal
from .panels import panel
from .protocol.replies import Button, Chip, Command, Screen, Today

_KINDS = {
    "easy": mark("Easy"),
    "guide": mark("Easy"),
    "medium": mark("Medium"),
    "hard": mark("Hard"),
    "any": mark("Any shuffle"),
    "daily": mark("Deal of the day"),
    "puzzle": mark("From a puzzle"),
    "review": mark("From a review"),
}
_VERDICTS = {
    "winnable": (mark("Winnable"), mark("Winnable, by the hidden cards")),
    "lost": (mark("Can’t be won"), mark("Can’t be won, by the hidden cards")),
    "unknown": (mark("Don’t know yet"), mark("Don’t know yet")),
}
_NOT_IN_PLAY = {
    "watching": mark("This is a playback, and not your own game."),
    "reviewing": mark("This is a review. Your game is waiting."),
    "puzzling": mark("This is a puzzle, and not your own game."),
}


def not_in_play(mode: Mode) -> tuple[str, Button]:
    """Why a command is off in this mode, and the way out."""
    back: Button = {"label": say("End it"), "request": {"op": "dismiss"}}
    return say(_NOT_IN_PLAY[mode.name]), back


def screen(mode: Mode, settings: Settings, store: Store) -> Screen:
    session, game = mode.session, mode.session.game
    own = mode.own if isinstance(mode, Reviewing) else own_deal(mode)
    note = mode.note if isinstance(mode, Playing) else None
    studying = isinstance(mode, Study)
    dealt = own_deal(mode)
    day = dealt.saved.record.day if dealt else ""
    return {
        "mode": mode.name,
        "live": mode.live if isinstance(mode, Study) else isinstance(mode, Playing),
        "game": game.id,
        "deal": session.deal,
        "day": day,
        "today": _today(game, day if isinstance(mode, Playing) else "", store),
        "puzzle": mode.puzzle.deal if isinstance(mode, Puzzling) else None,
        "moves": session.cursor,
        "won": session.won,
        "title": say("{game} · Fanfare Solitaire", game=say(game.name)),
        "subtitle": _subtitle(mode, day, store.today),
        "counters": counters(session),
        "off": _off(mode),
        "panel": panel(mode),
        "pointer": pointer(mode),
        "lit": lit(mode),
        "verdict": _chip(mode) if settings["watch"] and not studying else None,
        "asking": note.question if isinstance(note, Thinking) else None,
        "ticking": isinstance(mode, Watching) and mode.running,
        "key": own.saved.record.key if own and not studying else None,
        "bookmark": dealer.bookmark(own.saved.record) if own else None,
        "grade": grade_for(settings, game.id),
        "settings": settings,
    }


def table_of(mode: Mode) -> str:
    """Which deal's cards are on the table."""
    if own := own_deal(mode):
        return own.saved.record.prefix
    return f"{mode.session.game.id} {written_start(mode.session)}"


def _today(game: Game, on_table: str, store: Store) -> Today | None:
    if not has_calendar(game):
        return None
    progress = days.progress(store, game.id)
    unplayed = progress == "unplayed"
    if progress == "won" or on_table == str(store.today):
        return {"label": say("Today: the calendar"), "dialog": "calendar", "unplayed": unplayed}
    label = say("Today’s deal, not played yet") if unplayed else say("Today’s deal")
    return {"label": label, "request": {"op": "daily"}, "unplayed": unplayed}


def _subtitle(mode: Mode, day: str, today: date) -> str:
    """A list of labels, each whole."""
    game, deal = mode.session.game, mode.session.deal
    labels = [
        say(game.option) if game.family != game.name else "",
        say("Deal {number}", number=deal) if deal else say("Set-up position"),
    ]
    if day:
        labels[-1] = say("Deal of {date}", date=day_name(date.fromisoformat(day), today.year))
    if isinstance(mode, Watching):
        labels.append(say("Replay") if mode.shared and not mode.is_par else say("Solution"))
    elif isinstance(mode, Reviewing):
        labels.append(say("Review"))
    elif isinstance(mode, Puzzling):
        labels[-1] = say("Puzzle {number}", number=mode.puzzle.number)
        if mode.puzzle == puzzle_of_the_day(game, today):
            labels[-1] = say("Puzzle of the day")
    elif mode.own.saved.record.kind in STUDIES:
        labels[-1] = say(_KINDS[mode.own.saved.record.kind])
    elif not day:
        labels.append(say(_KINDS.get(mode.own.saved.record.kind, "")))
    return " · ".join(filter(None, labels))


def counters(session: Session) -> list[tuple[str, str]]:
    game, layout, position = session.game, session.game.layout, session.position
    found = [(say("Foundations"), f"{layout.home(position)}/{len(game.deck)}")]
    if layout.has_stock:
        found.append((say("Stock"), str(len(position[-1]))))
    if layout.reserves:
        found.append((say("Reserve"), str(sum(len(position[i]) for i in layout.reserves))))
    return [*found, (say("Moves"), str(session.cursor))]


def _off(mode: Mode) -> list[Command]:
    can: dict[Command, object]
    if isinstance(mode, Watching):
        can = {"undo": not mode.at_start, "restart": not mode.at_start, "redo": not mode.at_end}
        can |= {"newGame": False, "hint": False, "coach": False, "tries": False}
    elif isinstance(mode, Study):
        stepped = mode.session is not mode.base
        can = {"undo": stepped, "restart": stepped, "redo": False, "coach": False, "tries": False}
        if isinstance(mode, Reviewing):
            back = stepped or mode.base.cursor
            on = mode.line or mode.place < mode.review.main.length
            can |= {"undo": back, "restart": back, "redo": on, "newGame": False}
    else:
        saved, playing = mode.own.saved, isinstance(mode, Playing)
        can = {
            "undo": saved.can_undo or not playing,
            "restart": saved.session.cursor,
            "redo": saved.can_redo and playing,
            "tries": saved.record.tries,
        }
    return [command for command, on in can.items() if not on]


def _chip(mode: Mode) -> Chip:
    verdict = mode.analysis.proofs.known(mode.session.position)
    if verdict == "unknown" and mode.analysis.prover.at_limit(mode.session.position):
        return {"verdict": verdict, "text": say("Don’t know")}
    return {"verdict": verdict, "text": say(_VERDICTS[verdict][mode.session.game.hides_cards])}
