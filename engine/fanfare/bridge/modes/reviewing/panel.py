"""The panel of a review: its words, its buttons and its timeline."""

from typing import TYPE_CHECKING

from ....coach.answers import caveat, sentences
from ....coach.remarks import about_game, about_moment, about_options
from ....coach.review import MAIN, Moment
from ....messages import mark, say
from ....text.phrases import Phrase, phrase
from ....text.wording import describe
from ...buttons import button, move_request
from ...panels import worded
from ...protocol.replies import Button, Mark, Panel, Timeline
from ...protocol.study_requests import Seek
from ..study import answer_button
from .extra_moves import detour_panel, par_buttons

if TYPE_CHECKING:
    from .state import Reviewing

_POSITIONS = {
    "winnable": mark("It can still be won."),
    "lost": mark("Lost."),
    "unknown": mark("No proof either way."),
}
_GO_TO = {
    "mistake": mark("To the mistake"),
    "unlucky": mark("To the bad luck"),
    "undone": mark("Undone mistake"),
    "find": mark("To a key move"),
    "doubt": mark("To a doubt"),
    "badLuck": mark("To the bad luck"),
    "goodLuck": mark("To the good luck"),
    "detour": mark("See a shortcut"),
}
_GO_ON_TO = {
    "mistake": mark("Next mistake"),
    "find": mark("Next key move"),
    "detour": mark("Next shortcut"),
}
"""From a moment of the same kind."""


def review_panel(mode: "Reviewing") -> Panel:
    close = say("Back to the review") if mode.fair else say("End the review")
    return {**contents(mode), "kind": "review", "timeline": timeline(mode), "close": close}


def contents(mode: "Reviewing") -> Panel:
    """The words and the buttons, where the verdicts are proofs."""
    if mode.tried and mode.base_verdict != "lost":
        onward = [button(say("Try another"), {"op": "tryAgain"})]
        if not mode.session.won:
            onward.insert(0, button(say("Play from here"), {"op": "playOn"}, primary=True))
        lost = say("That lost the game.") if mode.tried == mode.played else ""
        panel = mode.try_panel(say("Yes, that keeps the win."), onward, lost)
        if mode.verdict == "lost" and not mode.remark:
            panel["text"] = sentences(panel["text"], say("Looking for the reason…"))
    elif mode.detour:
        panel = detour_panel(mode.review, mode.detour, next_moment(mode))
    elif mode.asked:
        panel = mode.answer_panel()
    else:
        panel = _position(mode)
    return panel


def _position(mode: "Reviewing") -> Panel:
    review, moment, at = mode.review, mode.moment, mode.base.cursor
    main, buttons, caption = review.main, next_moment(mode), ""
    text: Phrase | str
    if mode.auto_seek and review.seeking:
        return {"kind": "review", "text": say("Reviewing the game…"), "buttons": [], "busy": True}
    if mode.tried:
        text = sentences(say("It was already lost."), mode.remark_text)
        buttons = [button(say("Take it back"), {"op": "tryAgain"}), *buttons]
    elif moment:
        news = say("Retry it tomorrow in Puzzles.") if moment in mode.untold else ""
        text = phrase(about_moment(review, moment), news)
        if not review.counting(mode.base.position):
            caption = about_options(review.options[mode.base.position])
        if moment.kind != "find":
            caption = sentences(caption, say("Try one.")) if caption else say("Try another move.")
            assert mode.played
            why = button(say("Why?"), move_request(mode.played))
            buttons = [why, answer_button(), *buttons]
    elif not review.seeking and main.losing_move is None and at == main.turning_point:
        text = sentences(about_game(review), mode.remark_text)
        if review.awaits_par:
            caption = say("Looking for a shorter win…")
        if main.bad == 0:
            buttons = [button(say("New game"), {"op": "start", "game": mode.base.game.id}, True)]
        else:
            buttons = [*par_buttons(review), *buttons]
    elif mode.verdict == "unknown" and not review.lines[mode.line].settled:
        text = phrase(last_move(mode), say("Checking…"))
        return worded({"kind": "review", "buttons": [], "busy": True}, text)
    else:
        text = phrase(last_move(mode), say(_POSITIONS[mode.verdict]), mode.remark_text)
        if review.awaits_par or (review.par and review.detours is None):
            caption = say("Looking for shortcuts…")
    if not (moment or mode.tried) and mode.verdict != "lost" and at < main.length:
        buttons = [button(say("Play from here"), {"op": "playOn"}), *buttons]
    back = say("Stop peeking") if mode.fair else say("Back to my game")
    buttons = buttons or [button(back, {"op": "dismiss"})]
    panel: Panel = {"kind": "review", "buttons": buttons}
    unlucky = moment and moment.kind == "unlucky"
    unseen = "" if main.first else caveat(mode.base.game, mode.base.position)
    if unseen and mode.verdict != "unknown" and not (unlucky or mode.base.won):
        panel["proof"] = {"verdict": mode.verdict, "text": unseen}
    return worded(panel, text, caption)


def last_move(mode: "Reviewing") -> Phrase:
    """The move that led here. Once the game is lost, the room on screen goes to the cause."""
    session, at, number = mode.base, mode.base.cursor, mode.base.moves_made
    if not number:
        return phrase(say("The start."))
    while session.history[at - 1].is_naming:
        at -= 1
    move = describe(session.game, session.position_after(at - 1), session.history[at - 1].move)
    said = move.within(mark("Move {number}: {move}"), number=number)
    brief = say("Move {number}.", number=number)
    return said._replace(shown=brief) if mode.verdict == "lost" else said


def _mark(mode: "Reviewing", moment: Moment) -> Mark:
    request: Seek = {"op": "seek", "to": moment.at, "line": moment.line}
    if moment.is_luck or moment.kind == "detour":
        request["kind"] = moment.kind
    found: Mark = {
        "at": moment.place,
        "kind": moment.kind if moment.line == MAIN else "undone",
        "request": request,
    }
    if moment == mode.moment and mode.stage == "looking":
        found["chosen"] = True
    if moment.kind == "detour":
        found["until"] = next(it.last for it in mode.review.detours or () if it.first == moment.at)
    return found


def next_moment(mode: "Reviewing") -> list[Button]:
    """A button for the next key moment on the timeline, wrapping round from the last."""
    here = mode.moment.order if mode.moment else (mode.place, mode.line, mode.base.cursor, 0)
    others = [each for each in mode.moments if each != mode.moment]
    if mode.verdict == "lost":
        welcome = ("find", "goodLuck")
        others = [e for e in others if e.line == MAIN and e.kind not in welcome] or others
    if not others:
        return []
    found = _mark(mode, min(others, key=lambda each: (each.order < here, each.order)))
    kind = found["kind"]
    again = mode.moment and mode.moment.kind == kind and _GO_ON_TO.get(kind)
    return [button(say(again or _GO_TO[kind]), found["request"])]


def timeline(mode: "Reviewing") -> Timeline:
    main = mode.review.main
    number, total = main.session.moves_in(mode.place), main.session.moves_made
    return {
        "at": mode.place,
        "first": 0,
        "last": main.length,
        "label": say("Move {number} of {total}", number=number, total=total),
        "winnable": main.good,
        "lost": main.bad,
        "marks": [_mark(mode, each) for each in mode.moments],
    }
