"""The player's questions to the coach, and what follows from its answers."""

from dataclasses import replace

from ...coach.answers import Answer
from ...coach.lessons import instruction
from ...library.settings import Settings
from ...messages import say
from ...play.session import Session
from ..context import RequestContext, handler
from ..modes import Advised, Playing, Previewing, Thinking, Watching
from ..panels.guide import guided_move
from ..protocol.requests import Ask, FollowAdvice
from ..screen import not_in_play
from .playing import play, travel


@handler(on_table=True)
def ask(context: RequestContext, request: Ask) -> None:
    """The thinking itself is a job."""
    if not isinstance(context.mode, Playing | Previewing):
        context.tell(*not_in_play(context.mode))
        return
    mode, question = context.mode.own, request["question"]
    note = mode.note
    if mode.session.won:
        context.tell(say("This game is won."))
    elif question == "hint" and (move := guided_move(mode)):
        context.tell(instruction(mode.session.game, mode.session.position, move))
    elif isinstance(note, Thinking) and note.question == question:
        context.enter(mode.noting(Thinking(question, whole=True)))
    elif isinstance(note, Advised) and question == "hint" and _stands(context, mode, note.answer):
        context.enter(mode.noting(replace(note, whole=True)))
    else:
        context.enter(mode.noting(Thinking(question)))


def asks_fairly(settings: Settings, session: Session) -> bool:
    return settings["fairHints"] and session.game.hides_cards


def _stands(context: RequestContext, mode: Playing, answer: Answer) -> bool:
    """Whether the answer has a hint that asking again would not better. A proof ends a guess."""
    if "hint" not in answer or asks_fairly(context.settings, mode.session) != ("fair" in answer):
        return False
    return (
        "fair" in answer or mode.analysis.proofs.known(mode.session.position) == answer["verdict"]
    )


def answered(context: RequestContext, result: tuple[Answer, Session | None]) -> None:
    mode, (answer, solution) = context.mode, result
    assert isinstance(mode, Playing) and isinstance(mode.note, Thinking)
    asked = mode.note
    if solution or "hint" in answer:
        mode = mode.after(mode.saved.helped(context.store))
    if solution:
        playback = Watching(mode, solution, mode.analysis, shared=False, first=solution.cursor)
        context.enter(playback, say("A solution is playing back."))
    else:
        # To point at a card that is waiting to be placed would say nothing.
        session = mode.session
        waiting = session.game.tableau.takes_stock and bool(session.position[-1])
        context.enter(mode.noting(Advised(asked.question, answer, asked.whole or waiting)))


@handler(on_table=True)
def follow_advice(context: RequestContext, request: FollowAdvice) -> None:
    mode = context.mode
    if not isinstance(mode, Playing) or not isinstance(mode.note, Advised):
        return
    answer = mode.note.answer
    if "rewind" in answer:
        saved = mode.saved.rewind(context.store, answer["rewind"]).helped(context.store)
        travel(context, replace(mode, offers_way_back=True), saved, say("Rewound."))
    elif "hint" in answer:
        play(context, mode, answer["hint"]["move"])
