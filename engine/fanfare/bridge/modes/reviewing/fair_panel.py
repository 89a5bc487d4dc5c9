"""The panel of a fair review: its words, its buttons and its graph."""

from typing import TYPE_CHECKING

from ....coach.answers import sentences
from ....coach.fair_review import words
from ....coach.remarks import about_game
from ....coach.review import MAIN
from ....messages import say
from ....text.phrases import phrase
from ...buttons import button
from ...panels import worded
from ...protocol.replies import Button, Panel, Timeline
from ..study import answer_button
from . import panel
from .extra_moves import par_buttons

if TYPE_CHECKING:
    from .fair import FairReviewing

_MOST_BUTTONS = 3


def fair_panel(mode: "FairReviewing") -> Panel:
    at_end = (mode.line, mode.base.cursor) == (MAIN, mode.review.main.length)
    if mode.waiting and not mode.base.won:
        shown = _waiting(mode)
    elif mode.stage == "looking" and at_end and not mode.moment:
        shown = _summary(mode)
    elif mode.proven or mode.detour:
        shown = panel.contents(mode)
    elif mode.tried:
        shown = _try(mode)
    elif mode.asked:
        shown = _answer(mode)
    else:
        shown = _finding(mode) if mode.finding else _position(mode)
    if mode.real and mode.stage == "looking" and len(shown["buttons"]) < _MOST_BUTTONS:
        shown["buttons"].append(button(say("Peek"), {"op": "review", "peek": True}))
    return {**shown, "kind": "review", "timeline": _timeline(mode), "close": say("End the review")}


def _sampled(mode: "FairReviewing", buttons: list[Button]) -> Panel:
    """A panel that gives counts of samples, with the mark that says what those are."""
    comparison = mode.finding.comparison if mode.finding and not mode.tried else None
    method = words.about_method(mode.base.game, comparison)
    return {"kind": "review", "buttons": buttons, "proof": {"verdict": "unknown", "text": method}}


def _state(mode: "FairReviewing") -> str:
    """What is known of the position, or nothing as yet."""
    if mode.verdict == "lost":
        if mode.proven or mode.names_cause:
            return sentences(say("Lost."), mode.remark_text)
        return say("Lost, however the unseen cards fall.")
    if mode.proven:
        return say("It can still be won.") if mode.verdict == "winnable" else ""
    return words.about_counts(mode.counts) if mode.counts else mode.remark_text


def _waiting(mode: "FairReviewing") -> Panel:
    """The table is about to move, so there is nothing to read yet."""
    text = sentences(say("Weighing the moves…"), say("That can take a minute."))
    buttons = panel.next_moment(mode) or [button(say("Back to my game"), {"op": "dismiss"})]
    return {"kind": "review", "text": text, "buttons": buttons, "busy": True}


def _summary(mode: "FairReviewing") -> Panel:
    """At the end of the game: how that stands, and what was found unless it has a mark."""
    review, odds, buttons = mode.review, mode.sampled, panel.next_moment(mode)
    working = not (mode.done or mode.names_cause)
    text, caption = _state(mode), say("Weighing the moves…") if working else ""
    if mode.base.won:
        text = about_game(review)
        if mode.blameless and not odds.decides_little:
            caption = say("No costly choice was found.")
        buttons = [*par_buttons(review), *buttons]
    elif mode.blameless and not mode.names_cause:
        if (start := next(odds.graph(), None)) and mode.verdict == "lost":
            text = sentences(words.about_start(start[1]), say("Now it is lost."))
        text = sentences(words.about_choices(odds), text)
    elif not (text or working):
        text = say("No proof either way.")
    buttons = buttons or [button(say("Back to my game"), {"op": "dismiss"})]
    counted = not mode.base.won and mode.verdict == "unknown" and mode.counts
    shown: Panel = _sampled(mode, buttons) if counted else {"kind": "review", "buttons": buttons}
    shown["busy"] = working and mode.auto_seek
    return worded(shown, text, caption) if text else worded(shown, caption)


def _finding(mode: "FairReviewing") -> Panel:
    assert mode.moment and mode.finding
    text, evidence = words.about_finding(mode.sampled, mode.moment)
    if mode.finding.better:
        return worded(_sampled(mode, [answer_button(), *panel.next_moment(mode)]), text, evidence)
    if mode.done and mode.moment == mode.opening:
        text = phrase(words.about_choices(mode.sampled), text)
    return worded(_sampled(mode, _onward(mode)), text, evidence)


def _position(mode: "FairReviewing") -> Panel:
    state, buttons, main = _state(mode), _onward(mode), mode.review.main
    if mode.blameless and mode.counts and not (mode.base.moves_made or main.session.won):
        ending = button(say("To the end"), {"op": "seek", "to": main.length})
        text = phrase(words.about_choices(mode.sampled), words.about_start(mode.counts))
        return worded(_sampled(mode, [*buttons[:1], *(buttons[1:] or [ending])]), text)
    text = phrase(panel.last_move(mode), state or say("Checking…"))
    if state and mode.verdict != "lost":
        return worded(_sampled(mode, buttons), text)
    return worded({"kind": "review", "buttons": buttons, "busy": not state}, text)


def _onward(mode: "FairReviewing") -> list[Button]:
    resumes = mode.verdict != "lost" and mode.played
    play = [button(say("Play from here"), {"op": "playOn"})] if resumes else []
    return [*play, *panel.next_moment(mode)]


def _try(mode: "FairReviewing") -> Panel:
    again = button(say("Try another"), {"op": "tryAgain"})
    if not mode.remark:
        return {"kind": "review", "text": say("Checking…"), "buttons": [again], "busy": True}
    if mode.choice and mode.tone != "winnable":
        buttons = [button(say("Try another"), {"op": "tryAgain"}, primary=True), answer_button()]
    else:
        play = button(say("Play from here"), {"op": "playOn"}, primary=mode.tone == "winnable")
        buttons = [again] if mode.session.won else [play, again]
    return {**_sampled(mode, buttons), "text": mode.remark_text, "tone": mode.tone}


def _answer(mode: "FairReviewing") -> Panel:
    shown = mode.answer_panel()
    if "proof" in shown:
        text = say("Advice from the cards seen so far, not a proof.")
        shown["proof"], shown["tone"] = {"verdict": "unknown", "text": text}, "unknown"
    return shown


def _timeline(mode: "FairReviewing") -> Timeline:
    main, timeline = mode.review.main, panel.timeline(mode)
    sampled = [(place, counts) for place, counts in mode.sampled.graph() if place < main.first]
    points = [
        (at, each.winnable / each.samples, 1 - each.lost / each.samples) for at, each in sampled
    ]
    edges = {main.first, main.good, main.good + 1, main.bad - 1, main.bad, main.length}
    for place in sorted(each for each in edges if main.first <= each <= main.length):
        verdict = main.after(place)
        points.append((place, float(verdict == "winnable"), float(verdict != "lost")))
    timeline["graph"] = {
        "points": [(at, round(low, 3), round(high, 3)) for at, low, high in points],
        "summary": words.about_graph(main.session, sampled),
    }
    return timeline
