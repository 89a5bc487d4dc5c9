"""Builds the screen: all that surrounds the table, as the mode describes it."""

from datetime import date

from ..library import clock, days, dealer, practice
from ..library.banks import has_calendar
from ..library.records import Record
from ..library.settings import grade_for
from ..library.store import Store
from ..messages import say
from ..play.saves import written_start
from ..rules import Game
from ..text.dates import day_name
from ..text.game_words import game_name
from . import addresses, first_look
from .context import RequestContext
from .counters import counters
from .modes import Dealing, Mode
from .protocol.replies import Clock, Screen, Today
from .protocol.table import View
from .variant_facts import variant_facts
from .verdict_light import verdict_light
from .view import view


def screen(context: RequestContext) -> Screen:
    mode, store, settings = context.mode, context.store, context.settings
    session, game, own = mode.session, mode.session.game, mode.own
    day = mode.own_on_table.saved.record.day if mode.own_on_table else ""
    return {
        "mode": mode.name,
        "live": mode.live,
        "game": game.id,
        "variant": variant_facts(game),
        "deal": session.deal,
        "day": day,
        "today": _today(game, day if mode is own else "", store),
        "due": practice.any_due(store, game.id),
        "moves": session.moves_made,
        "won": session.won,
        "win": mode.win(),
        "clock": _clock(mode.in_play.saved.record) if mode.in_play else None,
        "title": say("{game} · Fanfare Solitaire", game=game_name(game)),
        "subtitle": _subtitle(mode, day, store.today),
        "counters": [] if _is_bare(mode) else counters(session),
        "off": mode.disabled(),
        "panel": mode.panel(),
        "pointer": mode.pointer(),
        "arrows": mode.arrows(),
        "highlights": mode.highlights(),
        "tray": own.tray() if own and mode is own else None,
        "correctable": bool(own and mode is own and own.can_correct),
        "verdict": verdict_light(mode) if mode.watches(settings) else None,
        "asking": mode.asking,
        "ticking": mode.ticking,
        "key": mode.in_play.saved.record.key if mode.in_play else None,
        "address": addresses.written(mode.address(context.opened_at, store.today)),
        "depth": mode.depth,
        "bookmark": dealer.bookmark(own.saved.record) if own and not _is_bare(mode) else None,
        "firstLook": first_look.of_saved(own.saved.record) if own and mode is own else None,
        "grade": grade_for(settings, game.id),
        "settings": settings,
    }


def _is_bare(mode: Mode) -> bool:
    """Whether the table is waiting for a game's first cards."""
    return isinstance(mode, Dealing) and not mode.own_on_table


def view_of(mode: Mode) -> View:
    if not _is_bare(mode):
        return view(mode.session, _table_of(mode), mode.shows_all)
    game, layout = mode.session.game, mode.session.game.layout
    return {
        "game": game.id,
        "table": game.id,
        "fresh": False,
        "piles": {name: [] for name in layout.names},
        "labels": dict(zip(layout.names, layout.titles(), strict=True)),
        "lifts": {name: [] for name in layout.names},
        "actions": {},
        "waiting": None,
        "wanted": [],
        "deals": None,
    }


def _table_of(mode: Mode) -> str:
    """Identify the deal on the table, so that the page knows when to lay cards out afresh."""
    if own := mode.own_on_table:
        return own.saved.record.prefix
    return f"{mode.session.game.id} {written_start(mode.session)}"


def _clock(record: Record) -> Clock:
    return {
        "id": record.id,
        "playedMs": record.played_ms if record.begun else 0,
        "running": clock.runs(record),
        "keys": clock.keys(record.game),
    }


def _today(game: Game, in_play: str, store: Store) -> Today | None:
    """The button for the deal of the day, given the date whose deal is in play."""
    if not has_calendar(game):
        return None
    progress = days.progress(store, game.id)
    unplayed = progress == "unplayed"
    if progress == "won" or in_play == str(store.today):
        return {"label": say("Today: the calendar"), "dialog": "calendar", "unplayed": unplayed}
    label = say("Today’s deal, not played yet") if unplayed else say("Today’s deal")
    return {"label": label, "request": {"op": "daily"}, "unplayed": unplayed}


def _subtitle(mode: Mode, day: str, today: date) -> str:
    game, deal = mode.session.game, mode.session.deal
    name = say("Deal {number}", number=deal) if deal else say("Set-up position")
    if mode.session.plays_along:
        name = say("Playing along")
    if day:
        name = say("Deal of {date}", date=day_name(date.fromisoformat(day), today.year))
    option = say(game.option) if game.family != game.name else ""
    return " · ".join(filter(None, [option, *mode.subtitle(name, today)]))
