"""The player's questions to the coach, and what follows from its answers."""

from dataclasses import replace

from ...coach.advice import Answer
from ...messages import say, say_count
from ...play.session import Session
from ..modes import Advised, Playing, Thinking, Watching
from ..protocol.requests import Ask, FollowAdvice
from ..screen import watching
from ..turn import Turn, handler
from .playing import play, travel


@handler(on_table=True)
def ask(turn: Turn, request: Ask) -> None:
    """The thinking itself is a job."""
    if isinstance(turn.mode, Watching):
        turn.tell(*watching())
        return
    mode, question = turn.mode.own, request["question"]
    note = mode.note
    if mode.session.won:
        turn.tell(say("This game is won."))
    elif isinstance(note, Thinking) and note.question == question:
        turn.enter(mode.noting(Thinking(question, whole=True)))
    elif (
        isinstance(note, Advised) and note.question == question == "hint" and "hint" in note.answer
    ):
        turn.enter(mode.noting(replace(note, whole=True)))
    else:
        turn.enter(mode.noting(Thinking(question)))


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
        turn.enter(mode.noting(Advised(asked.question, answer, asked.whole)))


@handler(on_table=True)
def follow_advice(turn: Turn, request: FollowAdvice) -> None:
    mode = turn.mode
    if not isinstance(mode, Playing) or not isinstance(mode.note, Advised):
        return
    answer = mode.note.answer
    if "rewind" in answer:
        sitting = mode.sitting.rewind(turn.store, answer["rewind"])
        travel(turn, mode, sitting, "")
        moves = mode.session.cursor
        kept = say_count(
            "Redo brings your {count} move back.", "Redo brings your {count} moves back.", moves
        )
        text = " ".join([say("This keeps the win."), kept])
        better: Answer = {"verdict": "winnable", "text": text, "hint": answer["hint"]}
        turn.enter(Playing(sitting, mode.proofs, Advised("hint", better, whole=True)))
    elif "hint" in answer:
        play(turn, mode, answer["hint"]["move"])
