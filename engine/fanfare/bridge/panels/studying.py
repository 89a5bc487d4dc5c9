"""What the panel says during a review or a puzzle."""

from ...coach.answers import sentences
from ...coach.remarks import about_game, about_moment, about_options
from ...coach.review import Moment
from ...messages import mark, say
from ...text.wording import describe
from ..modes import Puzzling, Reviewing, Study
from ..protocol.replies import Button, Mark, Panel, Timeline
from ..protocol.requests import Request
from .parts import button, move_request

_TRIES = {
    "winnable": mark("Yes, that keeps the win."),
    "lost": mark("No, that loses."),
    "unknown": mark("Don't know: there is no proof either way."),
}
_POSITIONS = {
    "winnable": mark("It can still be won."),
    "lost": mark("It is lost."),
    "unknown": mark("No proof either way."),
}
_GO_TO = {
    "mistake": mark("To the mistake"),
    "unlucky": mark("To the bad luck"),
    "undone": mark("To an undone mistake"),
    "find": mark("To a good find"),
}


def _remark(mode: Study) -> str:
    return mode.remark["text"] if mode.remark else ""


def _show_answer() -> Button:
    return button(say("Show the answer"), {"op": "ask", "question": "solution"})


def _after_a_try(mode: Study, right: str, onward: list[Button]) -> Panel:
    """`right` is what a try that keeps the win is told, and `onward` what it is offered."""
    verdict = mode.verdict
    text = right if verdict == "winnable" else say(_TRIES[verdict])
    if verdict == "unknown" and not mode.remark:
        text = say("Checking…")
    wrong = [button(say("Try again"), {"op": "tryAgain"}, primary=True), _show_answer()]
    return {
        "kind": "coach",
        "text": sentences(text, _remark(mode)),
        "tone": verdict,
        "buttons": wrong if verdict == "lost" else onward,
        "busy": verdict == "unknown" and not mode.remark,
    }


def _with_the_answer(mode: Study) -> Panel:
    if not mode.remark:
        return {"kind": "coach", "text": say("Thinking…"), "buttons": [], "busy": True}
    if not (hint := mode.remark.get("hint")):
        return {"kind": "coach", "text": mode.remark["text"], "buttons": []}
    if not mode.whole:
        return {"kind": "coach", "text": hint["pointer"], "buttons": [_show_answer()]}
    return {
        "kind": "coach",
        "text": say("This keeps the win: {move}", move=hint["text"]),
        "buttons": [button(say("Play it"), {"op": "followAdvice"}, primary=True)],
    }


def in_puzzle(mode: Puzzling) -> Panel:
    following: Request = {"op": "puzzle", "game": mode.puzzle.game}
    panel: Panel = {
        "kind": "puzzle",
        "text": say("One move keeps the win. Find it."),
        "buttons": [_show_answer(), {"label": say("All puzzles"), "dialog": "puzzles"}],
    }
    if mode.tried:
        right = say("That is the move.") if mode.shown else say("Solved!")
        onward = [button(say("Next puzzle"), following, primary=True)]
        panel = _after_a_try(mode, right, [*onward, button(say("Play it out"), {"op": "playOn"})])
    elif mode.asked:
        panel = _with_the_answer(mode)
    return {**panel, "kind": "puzzle", "close": say("Back to my game")}


def in_review(mode: Reviewing) -> Panel:
    if mode.tried and mode.review.lines[mode.line].after(mode.base.cursor) != "lost":
        onward = [button(say("Try another"), {"op": "tryAgain"})]
        if not mode.session.won:
            onward.insert(0, button(say("Play on from here"), {"op": "playOn"}, primary=True))
        panel = _after_a_try(mode, say(_TRIES["winnable"]), onward)
        if mode.verdict == "lost" and mode.tried == mode.played:
            panel["text"] = sentences(say("That was the losing move."), _remark(mode))
            panel["buttons"][0]["label"] = say("Try another")
    elif mode.asked:
        panel = _with_the_answer(mode)
    else:
        panel = _position(mode)
    return {**panel, "kind": "review", "timeline": _timeline(mode), "close": say("End the review")}


def _position(mode: Reviewing) -> Panel:
    review, moment, at = mode.review, mode.moment, mode.base.cursor
    main, buttons, caption = review.main, _next_moment(mode), ""
    if mode.led and review.seeking:
        return {"kind": "review", "text": say("Reviewing the game…"), "buttons": [], "busy": True}
    if mode.tried:
        text = sentences(say("The game was lost before that move."), _remark(mode))
        buttons = [button(say("Take it back"), {"op": "tryAgain"}), *buttons]
    elif moment:
        text = about_moment(review, moment)
        if not review.counting(mode.base.position):
            caption = about_options(review.options[mode.base.position])
        if moment.kind != "find":
            caption = sentences(caption, say("Try one.")) if caption else say("Try another move.")
            assert mode.played
            why = button(say("Why?"), move_request(mode.played))
            buttons = [why, _show_answer(), *buttons]
    elif not review.seeking and main.losing_move is None and at == main.turning_point:
        text = sentences(about_game(review), _remark(mode))
        if main.bad == 0:
            buttons = [button(say("New game"), {"op": "start", "game": mode.base.game.id}, True)]
        elif review.par:
            buttons = [button(say("Watch that win"), {"op": "watchPar"}), *buttons]
    else:
        text = sentences(_last_move(mode), say(_POSITIONS[mode.verdict]), _remark(mode))
    if not (moment or mode.tried) and mode.verdict != "lost" and at < main.length:
        buttons = [button(say("Play on from here"), {"op": "playOn"}), *buttons]
    unlucky = moment and moment.kind == "unlucky"
    if mode.base.game.hides_cards and mode.verdict != "unknown" and not (unlucky or mode.base.won):
        text = sentences(text, say("This uses the hidden cards."))
    buttons = buttons or [button(say("Back to my game"), {"op": "dismiss"})]
    return {"kind": "review", "text": text, "caption": caption, "buttons": buttons}


def _last_move(mode: Reviewing) -> str:
    session, at = mode.base, mode.base.cursor
    if not at:
        return say("The start.")
    move = describe(session.game, session.position_after(at - 1), session.history[at - 1].move)
    return say("Move {number}: {move}", number=at, move=move)


def _mark(moment: Moment) -> Mark:
    return {
        "at": moment.place,
        "kind": "undone" if moment.line else moment.kind,
        "request": {"op": "seek", "to": moment.at, "line": moment.line},
    }


def _next_moment(mode: Reviewing) -> list[Button]:
    """A button for the next along the timeline, and from the last for the first again."""
    here = (mode.place, mode.line, mode.base.cursor)
    others = [each for each in mode.review.moments if each[:3] != here]
    if mode.verdict == "lost":
        others = [each for each in others if not each.line and each.kind != "find"] or others
    if not others:
        return []
    found = _mark(min(others, key=lambda each: each[:3] < here))
    label = say("Next moment") if mode.moment else say(_GO_TO[found["kind"]])
    return [button(label, found["request"])]


def _timeline(mode: Reviewing) -> Timeline:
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
