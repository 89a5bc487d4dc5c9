"""The panels for the coach's answers in a game in play, each with the player's next steps."""

from ....coach.answers import Answer, in_full, sentences
from ....coach.hidden import can_peek
from ....coach.odds import OddsSampler
from ....messages import say
from ...buttons import button
from ...protocol.replies import Button, Panel
from ...protocol.requests import Question
from . import offers
from .state import Playing


def _ask(label: str, question: Question, peek: bool = False, primary: bool = False) -> Button:
    return button(label, {"op": "ask", "question": question, "peek": peek}, primary)


def _peek(mode: Playing, label: str, question: Question) -> list[Button]:
    """The button that asks with the hidden cards, if there are any to look at."""
    return [_ask(label, question, peek=True)] if can_peek(mode.hidden) else []


def of_answer(mode: Playing, answer: Answer, question: Question, peek: bool) -> Panel:
    """For an answer that has no move."""
    text, buttons = in_full(answer), []
    if "rewind" in answer:
        count = mode.session.moves_in(answer["rewind"])
        proven = say("The win is proven up to move {number}.", number=count)
        text = sentences(text, proven if count else say("The start is proven winnable."))
        buttons = [button(say("Rewind"), {"op": "followAdvice"}, primary=True)]
    elif answer["verdict"] == "lost":
        return _lost(mode, answer, peek)
    elif "fair" in answer:
        return _probably_over(mode, text)
    elif answer["verdict"] == "winnable" and peek:
        # The toolbar's Hint is fair, and may not find the win that has just been promised.
        buttons = _peek(mode, say("Peek for a hint"), "hint")
    elif answer["verdict"] == "unknown" and "at_limit" not in answer:
        buttons = [_ask(say("Keep looking"), question, peek)]
    return {"kind": "coach", "text": text, "buttons": buttons}


def _lost(mode: Playing, answer: Answer, peek: bool) -> Panel:
    """It may take the toolbar's place, so it is laid out as a position with no moves is."""
    moved = mode.session.cursor > 0
    buttons = [button(say("New game"), {"op": "newGame"}, primary=not moved)]
    if moved:
        buttons += [button(say("Undo"), {"op": "undo"}), offers.review_button(primary=True)]
    if peek and answer.get("cause"):
        # A cause leaves no room for the caveat.
        return {"kind": "stuck", "title": say("Peek"), "text": answer["text"], "buttons": buttons}
    return {"kind": "stuck", "text": in_full(answer), "buttons": buttons}


def _probably_over(mode: Playing, text: str) -> Panel:
    """For a fair hint that has no move. It is laid out as a position with no moves is."""
    buttons = [
        button(say("New game"), {"op": "newGame"}),
        *([button(say("Undo"), {"op": "undo"})] if mode.session.cursor else []),
        *_peek(mode, say("Peek"), "hint"),
        _ask(say("Can I still win?"), "verdict", primary=True),
    ]
    return {"kind": "stuck", "text": text, "buttons": buttons}


def of_odds(mode: Playing, odds: OddsSampler, answer: Answer) -> Panel:
    buttons = [_ask(say("Hint"), "hint")]
    if odds.proven == "unknown":
        buttons += _peek(mode, say("Peek to be sure"), "verdict")
    return {
        "kind": "odds",
        "text": answer["text"],
        "odds": {
            "winnable": odds.count("winnable"),
            "unknown": odds.count("unknown"),
            "lost": odds.count("lost"),
            "waiting": odds.samples - len(odds.verdicts),
        },
        "buttons": buttons,
        "busy": not odds.done,
    }


def peek_offer(mode: Playing) -> Panel:
    """For Show me, while a solution would use something that the player has not seen."""
    text = say("A solution looks at the hidden cards, and shows them to you.")
    if mode.hidden == "shuffles":
        text = say("A solution looks at the coming shuffles, and shows them to you.")
    elif mode.hidden == "unknown":
        text = say("There is no solution to show until every card is known.")
    buttons = [_ask(say("Hint"), "hint"), *_peek(mode, say("Peek and show"), "solution")]
    return {"kind": "coach", "text": text, "buttons": buttons}
