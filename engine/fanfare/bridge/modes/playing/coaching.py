r"""Every state of a question to the coach, with its requests, its jobs and its panel.

ask -> Thinking -> Advised (the card) -> ask again -> Advised (the move) -> follow it
           \-> Watching, if the question was for a whole solution
"""

from dataclasses import dataclass, replace
from functools import partial

from ....coach.advice import Adviser
from ....coach.answers import Answer, Hint, explain_loss, in_full, sentences
from ....coach.lessons import instruction
from ....core.work import Work
from ....library.settings import Settings
from ....messages import say
from ....play.session import Session
from ....rules.effects import Effects
from ....solver import Verdict
from ...buttons import button
from ...context import RequestContext, in_mode
from ...jobs import Job
from ...panels import worded
from ...protocol.replies import Button, Panel
from ...protocol.requests import Ask, FollowAdvice, Question
from ..base import Advice
from ..watching import Watching
from . import guide, offers
from .moves import play, travel
from .note import Note
from .state import Playing


def thinking_panel() -> Panel:
    return {"kind": "coach", "text": say("Thinking…"), "buttons": [], "busy": True}


def _is_fair(settings: Settings, session: Session) -> bool:
    """Whether a hint may use only the cards that the player has seen."""
    return settings["fairHints"] and session.game.hides_cards


def _ask(label: str, question: Question) -> Button:
    return button(label, {"op": "ask", "question": question})


@dataclass(frozen=True)
class Thinking(Note):
    """The coach is working on a question."""

    question: Question
    whole: bool = False
    """The player has asked twice for a hint, so it comes with the move."""

    transient = True

    @property
    def about(self) -> Question:
        return self.question

    def panel(self, mode: Playing) -> Panel:
        return thinking_panel()

    def asked(self, mode: Playing, question: Question, settings: Settings) -> Note | None:
        return replace(self, whole=True) if question == self.question else None

    def search(self, mode: Playing, settings: Settings) -> Job:
        work = partial(self._answer, mode, _is_fair(settings, mode.session))
        return Job(self.question, mode.session, work, partial(self._answered, mode))

    def _answer(self, mode: Playing, fair: bool) -> Work[tuple[Answer, Session | None]]:
        adviser = Adviser(mode.session, mode.analysis)
        if self.question == "solution":
            return (yield from adviser.solution())
        hint = adviser.fair_hint if fair else adviser.hint
        return (yield from hint() if self.question == "hint" else adviser.verdict()), None

    def _answered(
        self, mode: Playing, context: RequestContext, result: tuple[Answer, Session | None]
    ) -> None:
        (answer, solution), session = result, mode.session
        if solution or "hint" in answer:
            mode = mode.after(mode.saved.helped(context.store))
        if solution:
            Watching.of_solution(mode, solution).begin(context)
            return
        # To point at a card that is waiting to be placed would say nothing.
        hint = answer.get("hint")
        places = bool(hint and Effects(session.game, session.position, hint["move"]).places)
        context.enter(mode.noting(Advised(self.question, answer, self.whole or places)))


@dataclass(frozen=True)
class Advised(Note):
    """The coach's answer is on show."""

    question: Question
    answer: Answer
    whole: bool = False
    """The hint shows the move, and not only the card."""

    transient = True

    @property
    def about(self) -> Question:
        return self.question

    @property
    def advice(self) -> Advice:
        return Advice(self.answer, self.whole)

    def asked(self, mode: Playing, question: Question, settings: Settings) -> Note | None:
        """Show the whole move of a hint, unless a proof has come that would give a better one."""
        answer, fair = self.answer, "fair" in self.answer
        if question != "hint" or "hint" not in answer or fair != _is_fair(settings, mode.session):
            return None
        stands = fair or mode.analysis.proofs.known(mode.session.position) == answer["verdict"]
        return replace(self, whole=True) if stands else None

    def updated(self, mode: Playing, verdict: Verdict) -> Note:
        """Ask again if a guess, or an offer of more time, is out of date."""
        answer = self.answer
        at_limit = mode.analysis.prover.at_limit(mode.session.position)
        unproven = answer["verdict"] == "unknown" and "fair" not in answer
        if unproven and (verdict != "unknown" or (at_limit and "at_limit" not in answer)):
            return Thinking("hint" if self.question == "hint" else "verdict", self.whole)
        return self

    def search(self, mode: Playing, settings: Settings) -> Job | None:
        """Find the cause of a loss. That can take longer than the proof, so it comes after."""
        if self.answer["verdict"] != "lost" or "cause" in self.answer:
            return None
        work = partial(explain_loss, mode.session.game, mode.session.position)
        return Job("why", mode.session, work, partial(self._explained, mode))

    def _explained(self, mode: Playing, context: RequestContext, why: Answer) -> None:
        answer: Answer = {**self.answer, **why, "text": sentences(self.answer["text"], why["text"])}
        context.enter(mode.noting(replace(self, answer=answer)))

    def panel(self, mode: Playing) -> Panel:
        answer, buttons = self.answer, []
        if "hint" in answer:
            return self._hint_panel(answer["hint"])
        text, verdict = in_full(answer), answer["verdict"]
        if "rewind" in answer:
            proven = say("The win is proven up to move {number}.", number=answer["rewind"])
            text = sentences(
                text, proven if answer["rewind"] else say("The start is proven winnable.")
            )
            buttons = [button(say("Rewind"), {"op": "followAdvice"}, primary=True)]
        elif "fair" in answer:
            buttons = [_ask(say("Can I still win?"), "verdict")]
        elif verdict == "unknown" and "at_limit" not in answer:
            buttons = [_ask(say("Keep looking"), self.question)]
        elif verdict == "lost" and not mode.session.cursor:
            buttons = [button(say("New game"), {"op": "newGame"}, primary=True)]
        elif verdict == "lost":
            buttons = [offers.review_button(primary=True)]
        return {"kind": "coach", "text": text, "buttons": buttons}

    def _hint_panel(self, hint: Hint) -> Panel:
        """A proof is only a mark. The lack of one is also said in the title."""
        answer = self.answer
        play_it = button(say("Play it"), {"op": "followAdvice"}, primary=True)
        panel: Panel = {
            "kind": "coach",
            "proof": {"verdict": answer["verdict"], "text": in_full(answer)},
            "buttons": [play_it if self.whole else _ask(say("Show the move"), "hint")],
        }
        panel = worded(panel, hint["text"] if self.whole else hint["pointer"])
        if not hint["proven"]:
            panel["title"] = say("Fair hint, no proof") if "fair" in answer else say("A guess")
        return panel


@in_mode
def ask(context: RequestContext, mode: Playing, request: Ask) -> None:
    """Note the question. A background job answers it."""
    question, session = request["question"], mode.session
    if session.won:
        context.tell(say("The game is won."))
    elif question == "hint" and (move := guide.next_move(mode)):
        context.tell(instruction(session.game, session.position, move).shown)
    else:
        continued = mode.note and mode.note.asked(mode, question, context.settings)
        context.enter(mode.noting(continued or Thinking(question)))


@in_mode
def follow_advice(context: RequestContext, mode: Playing, request: FollowAdvice) -> None:
    if not mode.advice:
        return
    answer = mode.advice.answer
    if "rewind" in answer:
        saved = mode.saved.rewind(context.store, answer["rewind"]).helped(context.store)
        travel(context, replace(mode, offers_way_back=True), saved, say("Rewound."))
    elif "hint" in answer:
        play(context, mode, answer["hint"]["move"])
