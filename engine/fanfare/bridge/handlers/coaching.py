"""The player's questions to the coach, and what follows from its answers."""

from dataclasses import replace

from ...coach.answers import Answer
from ...coach.lessons import instruction
from ...library.settings import Settings
from ...messages import say
from ...play.session import Session
from ..modes import Advised, Playing, Previewing, Thinking, Watching
from ..panels.guide import guided_move
from ..protocol.requests import Ask, FollowAdvice
from ..screen import not_in_play
from ..turn import Turn, handler
from .playing import play, travel


@handler(on_table=True)
def ask(turn: Turn, request: Ask) -> None:
    """The thinking itself is a job."""
    if not isinstance(turn.mode, Playing | Previewing):
        turn.tell(*not_in_play(turn.mode))
        return
    mode, question = turn.mode.own, request["question"]
    note = mode.note
    if mode.session.won:
        turn.tell(say("This game is won."))
    elif question == "hint" and (move := guided_move(mode)):
        turn.tell(instruction(mode.session.game, mode.session.position, move))
    elif isinstance(note, Thinking) and note.question == question:
        turn.enter(mode.noting(Thinking(question, whole=True)))
    elif isinstance(note, Advised) and question == "hint" and _stands(turn, mode, note.answer):
        turn.enter(mode.noting(replace(note, whole=True)))
    else:
        turn.enter(mode.noting(Thinking(question)))


def asks_fairly(settings: Settings, session: Session) -> bool:
    return settings["fairHints"] and session.game.hides_cards


def _stands(turn: Turn, mode: Playing, answer: Answer) -> bool:
    """Whether the answer has a hint that asking again would not better. A proof ends a guess."""
    if "hint" not in answer or asks_fairly(turn.settings, mode.session) != ("fair" in answer):
        return False
    return "fair" in answer or mode.proofs.known(mode.session.position) == answer["verdict"]


def answered(turn: Turn, result: tuple[Answer, Session | None]) -> None:
    mode, (answer, solution) = turn.mode, result
    assert isinstance(mode, Playing) and isinstance(mode.note, Thinking)
    asked = mode.note
    if solution or "hint" in answer:
        mode = mode.after(mode.sitting.helped(turn.store))
    if solution:
        playback = Watching(mode, solution, mode.proofs, shared=False, first=solution.cursor)
        turn.enter(playback, say("A solution is playing back."))
    else:
        # To point at a card that is waiting to be placed would say nothing.
        session = mode.session
        waiting = session.game.tableau.takes_stock and bool(session.position[-1])
        turn.enter(mode.noting(Advised(asked.question, answer, asked.whole or waiting)))


@handler(on_table=True)
def follow_advice(turn: Turn, request: FollowAdvice) -> None:
    mode = turn.mode
    if not isinstance(mode, Playing) or not isinstance(mode.note, Advised):
        return
    answer = mode.note.answer
    if "rewind" in answer:
        sitting = mode.sitting.rewind(turn.store, answer["rewind"]).helped(turn.store)
        travel(turn, replace(mode, offers_way_back=True), sitting, say("Rewound."))
    elif "hint" in answer:
        play(turn, mode, answer["hint"]["move"])
