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
}


def review_panel(mode: "Reviewing") -> Panel:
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
    return {**panel, "kind": "review", "timeline": _timeline(mode), "close": say("End the review")}


def _position(mode: "Reviewing") -> Panel:
    review, moment, at = mode.review, mode.moment, mode.base.cursor
    main, buttons, caption = review.main, _next_moment(mode), ""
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
        if main.session.won and review.par is None:
            caption = say("Looking for a shorter win…")
        if main.bad == 0:
            buttons = [button(say("New game"), {"op": "start", "game": mode.base.game.id}, True)]
        elif review.par:
            buttons = [button(say("Watch that win"), {"op": "watchPar"}), *buttons]
    elif mode.verdict == "unknown" and not review.lines[mode.line].settled:
        text = phrase(_last_move(mode), say("Checking…"))
        return worded({"kind": "review", "buttons": [], "busy": True}, text)
    else:
        text = phrase(_last_move(mode), say(_POSITIONS[mode.verdict]), mode.remark_text)
    if not (moment or mode.tried) and mode.verdict != "lost" and at < main.length:
        buttons = [button(say("Play from here"), {"op": "playOn"}), *buttons]
    buttons = buttons or [button(say("Back to my game"), {"op": "dismiss"})]
    panel: Panel = {"kind": "review", "buttons": buttons}
    unlucky = moment and moment.kind == "unlucky"
    unseen = caveat(mode.base.game, mode.base.position)
    if unseen and mode.verdict != "unknown" and not (unlucky or mode.base.won):
        panel["proof"] = {"verdict": mode.verdict, "text": unseen}
    return worded(panel, text, caption)


def _last_move(mode: "Reviewing") -> Phrase:
    """The move that led here. Once the game is lost, the room on screen goes to the cause."""
    session, at = mode.base, mode.base.cursor
    if not at:
        return phrase(say("The start."))
    move = describe(session.game, session.position_after(at - 1), session.history[at - 1].move)
    said = move.within(mark("Move {number}: {move}"), number=at)
    return said._replace(shown=say("Move {number}.", number=at)) if mode.verdict == "lost" else said


def _mark(moment: Moment) -> Mark:
    return {
        "at": moment.place,
        "kind": moment.kind if moment.line == MAIN else "undone",
        "request": {"op": "seek", "to": moment.at, "line": moment.line},
    }


def _next_moment(mode: "Reviewing") -> list[Button]:
    """A button for the next key moment on the timeline, wrapping round from the last."""
    here = (mode.place, mode.line, mode.base.cursor)
    others = [each for each in mode.review.moments if each[:3] != here]
    if mode.verdict == "lost":
        others = [each for each in others if each.line == MAIN and each.kind != "find"] or others
    if not others:
        return []
    found = _mark(min(others, key=lambda each: each[:3] < here))
    label = say("Next moment") if mode.moment else say(_GO_TO[found["kind"]])
    return [button(label, found["request"])]


def _timeline(mode: "Reviewing") -> Timeline:
    main = mode.review.main
    return {
        "at": mode.place,
        "first": 0,
        "last": main.length,
        "label": say("Move {number} of {total}", number=mode.place, total=main.length),
        "winnable": main.good,
        "lost": main.bad,
        "marks": list(map(_mark, mode.review.moments)),
    }
