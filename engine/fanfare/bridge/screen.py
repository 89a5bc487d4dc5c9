"""The header, the toolbar and the panel, as the mode has them."""

from ..library import dealer
from ..library.settings import Settings, grade_for
from ..messages import mark, say
from ..play.saves import written_start
from ..play.session import Session
from .facts import action_pile
from .modes import Advised, Mode, Playing, Thinking, Watching
from .panels import panel
from .protocol.replies import Button, Chip, Command, Pointer, Screen

_KINDS = {
    "easy": mark("Easy"),
    "medium": mark("Medium"),
    "hard": mark("Hard"),
    "any": mark("Any shuffle"),
    "daily": mark("Deal of the day"),
}
_VERDICTS = {
    "winnable": (mark("Winnable"), mark("Winnable, by the hidden cards")),
    "lost": (mark("Can’t be won"), mark("Can’t be won, by the hidden cards")),
    "unknown": (mark("Don’t know yet"), mark("Don’t know yet")),
}


def watching() -> tuple[str, Button]:
    """Why a command is off during a playback, and the way out."""
    back: Button = {"label": say("End it"), "request": {"op": "dismiss"}}
    return say("This is a playback, and not your own game."), back


def screen(mode: Mode, settings: Settings) -> Screen:
    session, game = mode.session, mode.session.game
    own = None if isinstance(mode, Watching) and mode.shared else mode.own
    note = mode.note if isinstance(mode, Playing) else None
    return {
        "mode": mode.name,
        "game": game.id,
        "deal": session.deal,
        "moves": session.cursor,
        "won": session.won,
        "title": say("{game} · Fanfare", game=say(game.name)),
        "subtitle": _subtitle(mode),
        "counters": counters(session),
        "off": _off(mode),
        "panel": panel(mode),
        "pointer": _pointer(session, note) if isinstance(note, Advised) else None,
        "verdict": _chip(mode) if settings["watch"] else None,
        "asking": note.question if isinstance(note, Thinking) else None,
        "ticking": isinstance(mode, Watching) and mode.running,
        "key": own.sitting.record.key if own else None,
        "bookmark": dealer.bookmark(own.sitting.record) if own else None,
        "grade": grade_for(settings, game.id),
        "settings": settings,
    }


def table_of(mode: Mode) -> str:
    """Which deal's cards are on the table."""
    if mode.own and not (isinstance(mode, Watching) and mode.shared):
        return mode.own.sitting.record.family
    return f"{mode.session.game.id} {written_start(mode.session)}"


def _subtitle(mode: Mode) -> str:
    """A list of labels, each whole."""
    game, deal = mode.session.game, mode.session.deal
    labels = [
        say(game.option) if game.family != game.name else "",
        say("Deal {number}", number=deal) if deal else say("Set-up position"),
    ]
    if isinstance(mode, Watching):
        labels.append(say("Replay") if mode.shared else say("Solution"))
    else:
        labels.append(say(_KINDS.get(mode.own.sitting.record.kind, "")))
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
    else:
        sitting, playing = mode.own.sitting, isinstance(mode, Playing)
        can = {
            "undo": sitting.can_undo or not playing,
            "restart": sitting.session.cursor,
            "redo": sitting.can_redo and playing,
            "tries": sitting.record.tries,
        }
    return [command for command, on in can.items() if not on]


def _pointer(session: Session, note: Advised) -> Pointer | None:
    hint = note.answer.get("hint")
    if not hint or "rewind" in note.answer:
        return None
    move = hint["move"]
    actions = {action.move: action_pile(action) for action in session.game.actions}
    target = move.target if note.whole else ""
    return {"source": actions.get(move, move.source), "cards": move.cards, "target": target}


def _chip(mode: Mode) -> Chip:
    verdict = mode.proofs.known(mode.session.position)
    if verdict == "unknown" and mode.proofs.at_limit(mode.session.position):
        return {"verdict": verdict, "text": say("Don’t know")}
    return {"verdict": verdict, "text": say(_VERDICTS[verdict][mode.session.game.hides_cards])}
