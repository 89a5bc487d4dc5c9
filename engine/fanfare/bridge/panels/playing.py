"""What the panel says about a game in play."""

from ...messages import mark, say, say_count
from ...play.session import Session
from ..modes import Advised, Dismissed, Familiar, Playing, Stuck, Thinking, Welcome
from ..protocol.replies import Button, Panel
from ..protocol.requests import Question, Request
from .guide import guiding, welcome
from .parts import button
from .won import won

_DEAD_ENDS = {
    "circles": mark("The moves that remain only go in circles."),
    "run out": mark("The moves that remain get nowhere, and then run out."),
    "either": mark("The moves that remain get nowhere: they go in circles or run out."),
    "stock": mark("Going round the stock brings nothing that can be played."),
}


def _ask(label: str, question: Question, primary: bool = False) -> Button:
    return button(label, {"op": "ask", "question": question}, primary)


def _what_went_wrong(primary: bool = False) -> Button:
    return button(say("Where did I go wrong?"), {"op": "review"}, primary)


def in_play(mode: Playing) -> Panel | None:
    note, session = mode.note, mode.session
    if isinstance(note, Dismissed):
        return None
    if isinstance(note, Welcome):
        return welcome(session.game)
    if shown := guiding(mode):
        return shown
    if isinstance(note, Thinking):
        return {"kind": "coach", "text": say("Thinking…"), "buttons": [], "busy": True}
    if isinstance(note, Advised):
        return _advice(note, session)
    if isinstance(note, Familiar):
        return _fresh_start(session, mode.saved.record.day)
    if session.won:
        return won(mode)
    if isinstance(note, Stuck) or not any(session.game.moves(session.position)):
        return _stuck(mode)
    return _way_back(mode)


def _stuck(mode: Playing) -> Panel:
    moved = mode.session.cursor > 0
    buttons = [button(say("New game"), {"op": "newGame"}, primary=not moved)]
    if moved:
        buttons = [
            button(say("Undo"), {"op": "undo"}, primary=True),
            button(say("Restart"), {"op": "restart"}),
            *buttons,
            _what_went_wrong(),
        ]
    why = say(_DEAD_ENDS[mode.note.how]) if isinstance(mode.note, Stuck) else ""
    return {
        "kind": "stuck",
        "title": say("No useful moves left") if why else say("No moves left"),
        "text": why,
        "buttons": buttons,
    }


def _fresh_start(session: Session, day: str) -> Panel:
    if session.won and session.deal:
        start: Request = {"op": "start", "game": session.game.id, "deal": session.deal}
        again = button(say("Play it again"), {"op": "daily", "day": day} if day else start, True)
        return {"kind": "offer", "text": say("You have already won this deal."), "buttons": [again]}
    return {
        "kind": "offer",
        "text": say_count(
            "You are {count} move into this deal.",
            "You are {count} moves into this deal.",
            session.cursor,
        ),
        "buttons": [
            button(say("Start afresh"), {"op": "restart"}, primary=True),
            button(say("Carry on"), {"op": "dismiss"}),
        ],
    }


def _way_back(mode: Playing) -> Panel | None:
    line, record = mode.saved.way_back, mode.saved.record
    if not line or not mode.offers_way_back:
        return None
    text = say_count("Your {count} move is kept.", "Your {count} moves are kept.", line.cursor)
    buttons = [button(say("Bring it all back"), {"op": "goBack"})]
    if index := record.longest_try:
        text = say("Your earlier tries are kept.")
        latest = say_count("Last: {count} move", "Last: {count} moves", line.cursor)
        longest = say_count(
            "Longest: {count} move", "Longest: {count} moves", record.tries[index].cursor
        )
        buttons = [
            button(latest, {"op": "goBack"}),
            button(longest, {"op": "goBack", "index": index}),
        ]
    return {"kind": "offer", "text": text, "buttons": buttons}


def _advice(note: Advised, session: Session) -> Panel:
    answer, buttons = note.answer, []
    hint, text, verdict = answer.get("hint"), answer["text"], answer["verdict"]
    if "rewind" in answer:
        proven = say("The win is proven up to move {number}.", number=answer["rewind"])
        text = " ".join(
            [text, proven if answer["rewind"] else say("The start is proven winnable.")]
        )
        buttons = [button(say("Rewind to there"), {"op": "followAdvice"}, primary=True)]
    elif "fair" in answer and not hint:
        buttons = [_ask(say("Can I still win?"), "verdict")]
    elif hint and note.whole:
        text = f"{hint['text']} {text}"
        buttons = [button(say("Play it"), {"op": "followAdvice"}, primary=True)]
    elif hint:
        text = f"{hint['pointer']} {text}"
        buttons = [_ask(say("Show the move"), "hint")]
    elif verdict == "unknown" and "at_limit" not in answer:
        buttons = [_ask(say("Keep looking"), note.question)]
    elif verdict == "lost" and not session.cursor:
        buttons = [button(say("New game"), {"op": "newGame"}, primary=True)]
    elif verdict == "lost":
        buttons = [_what_went_wrong(primary=True)]
    return {"kind": "coach", "text": text, "buttons": buttons}
