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
    "find": mark("To a good find"),
    "doubt": mark("To a doubt"),
    "badLuck": mark("To the bad luck"),
    "goodLuck": mark("To the good luck"),
}


def review_panel(mode: "Reviewing") -> Panel:
    close = say("Back to the review") if mode.fair else say("End the review")
    return {**contents(mode), "kind": "review", "timeline": timeline(mode), "close": close}


def contents(mode: "Reviewing") -> Panel:
    """The words and the buttons, where the verdicts are proofs."""
    if mode.tried and mode.base_verdict != "lost":
        onward = [button(say("Try another"), {"op": "tryAgain"})]
        if not mode.session.won:
            onward.insert(0, button(say("Play from here"), {"op": "playOn"}, primary=True))
        panel = mode.try_panel(say("Yes, that keeps the win."), onward)
        if mode.verdict == "lost" and mode.tried == mode.played:
            why = mode.remark_text if mode.remark else say("Looking for the reason…")
            panel["text"] = sentences(say("That lost the game."), why)
            panel["buttons"][0]["label"] = say("Try another")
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
        text = about_moment(review, moment)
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
        elif review.par:
            buttons = [button(say("Watch that win"), {"op": "watchPar"}), *buttons]
    elif mode.verdict == "unknown" and not review.lines[mode.line].settled:
        text = phrase(last_move(mode), say("Checking…"))
        return worded({"kind": "review", "buttons": [], "busy": True}, text)
    else:
        text = phrase(last_move(mode), say(_POSITIONS[mode.verdict]), mode.remark_text)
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


def _mark(moment: Moment) -> Mark:
    request: Seek = {"op": "seek", "to": moment.at, "line": moment.line}
    if moment.is_luck:
        request["kind"] = moment.kind
    return {
        "at": moment.place,
        "kind": moment.kind if moment.line == MAIN else "undone",
        "request": request,
    }


def next_moment(mode: "Reviewing") -> list[Button]:
    """A button for the next key moment on the timeline, wrapping round from the last."""
    here = (mode.place, mode.line, mode.base.cursor, not (mode.moment and mode.moment.is_luck))
    others = [each for each in mode.moments if each != mode.moment]
    if mode.verdict == "lost":
        welcome = ("find", "goodLuck")
        others = [e for e in others if e.line == MAIN and e.kind not in welcome] or others
    if not others:
        return []

    def turn(moment: Moment) -> tuple[object, ...]:
        order = (*moment[:3], not moment.is_luck)
        return (order < here, order)

    found = _mark(min(others, key=turn))
    label = say("Next moment") if mode.moment else say(_GO_TO[found["kind"]])
    return [button(label, found["request"])]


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
        "marks": list(map(_mark, mode.moments)),
    }
