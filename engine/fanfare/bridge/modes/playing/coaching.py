r"""Every state of a question to the coach, with its requests, its jobs and its panel.

ask -> Thinking -> Advised (the card) -> ask again -> Advised (the move, the plan) -> follow it
           \-> Watching, if the question was for a whole solution
           \-> Weighing, if it was for a verdict and cards are hidden

To follow a move that is on show leads to Thinking again, or to Reached at the end of its plan.

While anything is hidden, only a question that peeks may read the proofs or the real position.
"""

from dataclasses import dataclass, replace
from functools import partial

from ....coach.advice import Adviser
from ....coach.answers import Answer, explain_loss, sentences
from ....coach.hidden import can_peek
from ....coach.lessons import instruction
from ....coach.odds import OddsSampler
from ....coach.odds_words import about_odds
from ....core.moves import Move
from ....core.work import Work
from ....library.settings import Settings
from ....messages import say
from ....play.session import Session
from ....solver import Verdict
from ...arrows import arrows_of, drawable
from ...context import RequestContext, in_mode
from ...jobs import Job, no_work
from ...protocol.replies import Highlight, Panel
from ...protocol.requests import Ask, FollowAdvice, Question, ShowPlan
from ...protocol.table import Arrow
from ..base import Advice
from ..watching import Watching
from . import answer_panels, guide
from .following import Followed, Reached, gives_move_away, goal_lights, moves_left, short_goal
from .hint_panel import of_hint
from .moves import play, travel
from .note import Note
from .state import Playing


def thinking_panel() -> Panel:
    return {"kind": "coach", "text": say("Thinking…"), "buttons": [], "busy": True}


@dataclass(frozen=True)
class Asked(Note):
    """The player has put a question to the coach."""

    question: Question
    peek: bool = False
    """They have chosen to have it answered with the hidden cards."""

    transient = True

    @property
    def about(self) -> Question:
        return self.question

    def is_fair(self, mode: Playing) -> bool:
        """Whether the answer has to do without the proofs."""
        return mode.hidden != "nothing" and not self.peek


@dataclass(frozen=True)
class Thinking(Asked):
    """The coach is working on the question."""

    whole: bool = False
    """The player has asked twice for a hint, so it comes with the move."""
    drawn: bool = False
    """It comes with its plan's arrows."""
    continues: tuple[str, int] | None = None
    """The goal that the player is on the way to, and the number of the next step."""
    kept: Panel | None = None
    """The last hint's panel, whose heading and buttons stay in place meanwhile."""

    def panel(self, mode: Playing) -> Panel:
        if kept := self.kept:
            return {**thinking_panel(), "title": kept["title"], "buttons": kept["buttons"]}
        return thinking_panel()

    def asked(self, mode: Playing, question: Question, peek: bool) -> Note | None:
        return replace(self, whole=True) if (question, peek) == (self.question, self.peek) else None

    def search(self, mode: Playing, settings: Settings) -> Job:
        if not self.is_fair(mode) or self.question == "hint":
            name = f"peek {self.question}" if self.peek else self.question
            work = partial(self._answer, mode)
            return Job(name, mode.session, work, partial(self._answered, mode))
        if self.question == "verdict":
            return _sharpen(mode, mode.odds())
        offer = mode.noting(PeekOffer("solution"))
        return Job("offer", mode.session, no_work, lambda context, _: context.enter(offer))

    def _answer(self, mode: Playing) -> Work[tuple[Answer, Session | None]]:
        adviser = Adviser(mode.session, mode.analysis)
        if self.question == "solution":
            return (yield from adviser.solution())
        hint = adviser.fair_hint if self.is_fair(mode) else adviser.hint
        return (yield from hint() if self.question == "hint" else adviser.verdict()), None

    def _answered(
        self, mode: Playing, context: RequestContext, result: tuple[Answer, Session | None]
    ) -> None:
        (answer, solution), session, fair = result, mode.session, self.is_fair(mode)
        if solution or "hint" in answer:
            mode = replace(mode.after(mode.saved.helped(context.store)), plans_ahead=fair)
        if solution:
            Watching.of_solution(mode, solution).begin(context)
            return
        note = Advised(self.question, self.peek, answer=answer, whole=self.whole)
        if hint := answer.get("hint"):
            followed = mode.followed.get(self.peek)
            if self.continues and self.continues[0] == hint["goal"]:
                step: int | None = self.continues[1]
            elif not (step := followed and followed.step(session, hint)):
                followed = Followed(session.cursor, session.position, hint)
                mode = replace(mode, followed={**mode.followed, self.peek: followed})
            # A peek keeps its first press, which says that it uses the hidden cards.
            is_plain = not self.peek and gives_move_away(session.game, session.position, hint)
            whole = self.whole or is_plain
            note = replace(note, step=step or 1, whole=whole, drawn=self.drawn)
        context.enter(mode.noting(note))


class PeekOffer(Asked):
    """A solution would give hidden cards away, so the player chooses first."""

    @property
    def advice(self) -> Advice:
        return Advice({"verdict": "unknown", "text": "", "fair": True})

    def panel(self, mode: Playing) -> Panel:
        return answer_panels.peek_offer(mode)


def _sharpen(mode: Playing, odds: OddsSampler) -> Job:
    """The job that tries one more sample, and shows the odds once they say something."""

    def finish(context: RequestContext, result: None) -> None:
        answer, note = about_odds(odds), mode.note
        if answer["verdict"] == "lost":
            note = Advised("verdict", answer=answer)
        elif odds.worth_showing:
            note = Weighing("verdict", odds=odds, answer=answer)
        context.enter(mode.noting(note))

    return Job(f"odds {odds.steps}", mode.session, no_work if odds.done else odds.step, finish)


@dataclass(frozen=True, kw_only=True)
class Weighing(Asked):
    """The odds are on show, and sharpen until every sample is finished."""

    odds: OddsSampler
    answer: Answer

    @property
    def advice(self) -> Advice:
        return Advice(self.answer)

    def asked(self, mode: Playing, question: Question, peek: bool) -> Note | None:
        return self if (question, peek) == (self.question, self.peek) else None

    def search(self, mode: Playing, settings: Settings) -> Job | None:
        return None if self.odds.done else _sharpen(mode, self.odds)

    def panel(self, mode: Playing) -> Panel:
        return answer_panels.of_odds(mode, self.odds, self.answer)


@dataclass(frozen=True, kw_only=True)
class Advised(Asked):
    """The coach's answer is on show."""

    answer: Answer
    whole: bool = False
    """The hint shows the move, and not only the card."""
    step: int = 1
    """The number of the hint's move in the plan that the player is following."""
    drawn: bool = False
    """The rest of that plan is drawn on the table."""

    @property
    def advice(self) -> Advice:
        return Advice(self.answer, self.whole)

    def asked(self, mode: Playing, question: Question, peek: bool) -> Note | None:
        """Show a hint's move and then its plan, unless a proof has come that gives a better one."""
        if (question, peek) != ("hint", self.peek) or "hint" not in self.answer:
            return None
        proofs, position = mode.analysis.proofs, mode.session.position
        stands = self.is_fair(mode) or proofs.known(position) == self.answer["verdict"]
        return replace(self, whole=True, drawn=self.whole) if stands else None

    def played(self, mode: Playing, after: Session) -> Note | None:
        """Go on to the next hint. A plan of deals alone is no goal to stop at."""
        hint = self.answer.get("hint")
        if not (self.whole and hint) or (left := moves_left(hint, mode.session, after)) is None:
            return None
        if not left and any(move.target for move in mode.followed[self.peek].first["plan"]):
            return Reached(short_goal(hint))
        continues = (hint["goal"], self.step + 1) if left else None
        return Thinking("hint", self.peek, True, self.drawn, continues, self.panel(mode))

    def highlights(self, mode: Playing) -> list[Highlight]:
        hint = self.answer.get("hint")
        return goal_lights(mode.session.game, mode.seen, hint) if hint else []

    def preview(self, mode: Playing) -> list[Move]:
        """The moves of its plan that can be drawn. A lone first move is lit, and needs no arrow."""
        plan = self.answer["hint"]["plan"] if "hint" in self.answer else []
        moves = [did.move for did in drawable(mode.session.game, mode.seen, plan)]
        return moves if len(moves) > 1 or (self.drawn and self.step > 1) else []

    def arrows(self, mode: Playing) -> list[Arrow]:
        moves = self.preview(mode) if self.drawn else []
        return arrows_of(mode.session.game, mode.seen, moves, self.step)

    def updated(self, mode: Playing, verdict: Verdict) -> Note:
        """Ask again if a guess, or an offer of more time, is out of date."""
        answer = self.answer
        at_limit = mode.analysis.prover.at_limit(mode.session.position)
        outdated = verdict != "unknown" or (at_limit and "at_limit" not in answer)
        if answer["verdict"] == "unknown" and outdated:
            return Thinking("hint" if self.question == "hint" else "verdict", whole=self.whole)
        return self

    def search(self, mode: Playing, settings: Settings) -> Job | None:
        """Find the cause of a loss. That can take longer than the proof, so it comes after."""
        if self.answer["verdict"] != "lost" or "cause" in self.answer:
            return None
        position = mode.seen if self.is_fair(mode) else mode.session.position
        work = partial(explain_loss, mode.session.game, position)
        return Job("why", mode.session, work, partial(self._explained, mode))

    def _explained(self, mode: Playing, context: RequestContext, why: Answer) -> None:
        answer: Answer = {**self.answer, **why, "text": sentences(self.answer["text"], why["text"])}
        context.enter(mode.noting(replace(self, answer=answer)))

    def panel(self, mode: Playing) -> Panel:
        if "hint" in self.answer:
            return of_hint(mode, self)
        return answer_panels.of_answer(mode, self.answer, self.question, self.peek)


def may_ask(context: RequestContext, mode: Playing) -> bool:
    """Whether there is anything to ask the coach about. If not, the player is told why."""
    if mode.session.won:
        context.tell(say("The game is won."))
    elif mode.session.unnamed:
        context.tell(say("First name the card that has turned up."))
    return not (mode.session.won or mode.session.unnamed)


@in_mode
def ask(context: RequestContext, mode: Playing, request: Ask) -> None:
    """Note the question. A background job answers it."""
    question, session = request["question"], mode.session
    peek = request.get("peek", False) and can_peek(mode.hidden)
    if not may_ask(context, mode):
        return
    if question == "hint" and not peek and (move := guide.next_move(mode)):
        context.tell(instruction(session.game, session.position, move).shown)
    else:
        continued = mode.note and mode.note.asked(mode, question, peek)
        mode = replace(mode, plans_ahead=mode.plans_ahead and not peek)
        context.enter(mode.noting(continued or Thinking(question, peek)))


@in_mode
def show_plan(context: RequestContext, mode: Playing, request: ShowPlan) -> None:
    if isinstance(mode.note, Advised):
        context.enter(mode.noting(replace(mode.note, drawn=request["drawn"])))


@in_mode
def follow_advice(context: RequestContext, mode: Playing, request: FollowAdvice) -> None:
    if mode.note and (move := mode.note.offered):
        play(context, mode, move)
    elif mode.advice and "rewind" in (answer := mode.advice.answer):
        saved = mode.saved.rewind(context.store, answer["rewind"]).helped(context.store)
        travel(context, replace(mode, offers_way_back=True), saved, say("Rewound."))
