"""A position of a review, in which the player tries moves at no cost and asks for the answer."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from ...coach.analysis import Analysis
from ...coach.answers import Answer, explain_loss, sentences
from ...coach.mistakes import Mistake
from ...coach.tries import Explained, explain, judge, mistake_in, show_answer
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...library import dealer
from ...library.records import DealKind
from ...library.settings import Settings
from ...messages import mark, say
from ...play.session import Session
from ...solver import Verdict
from ...text.wording import describe
from ..buttons import button
from ..context import RequestContext
from ..jobs import Job
from ..mistakes import compare_button, mistake_lights, mistake_panel
from ..panels import worded
from ..protocol.replies import Button, Highlight, Panel
from .base import Advice, Mode
from .playing import Playing, dealing
from .playing.coaching import thinking_panel
from .previewing import preview_panel

Stage: TypeAlias = Literal["looking", "previewing", "trying", "hint", "answer"]
"""The player looks at the position, previews its redeal, has tried a move, or has asked for the
card to move or for the whole move."""

_TRIES = {
    "lost": mark("No, that loses."),
    "unknown": mark("Don’t know: there is no proof either way."),
}


@dataclass(frozen=True, kw_only=True)
class Study(Mode):
    """A position is being studied, while the player's own game waits."""

    own: Playing | None
    analysis: Analysis
    base: Session
    """The position that is being studied."""
    session: Session
    """On the table: that position, or one move on."""
    stage: Stage = "looking"
    remark: Answer | None = None
    """About the try, the answer, or why the position is lost. None until it is worked out."""
    against: Move | None = None
    """The losing try that the player left to ask for help."""
    answered: frozenset[Position] = frozenset()
    """The positions whose winning move the player has been shown."""

    shows_verdict = False

    @abstractmethod
    def known(self) -> Verdict:
        """The verdict of the cards on the table, as far as it is known without a search."""

    @abstractmethod
    def recorded(self, context: RequestContext) -> Self:
        """Store what follows from the try that was just made, or the help just asked for."""

    @abstractmethod
    def play_on(self, context: RequestContext) -> Playing:
        """Enter a game in play from the cards on the table."""

    @abstractmethod
    def study_panel(self) -> Panel:
        """The panel at any stage but a preview."""

    @property
    @abstractmethod
    def base_verdict(self) -> Verdict:
        """Of the position that is being studied."""

    @property
    def blunder(self) -> Move | None:
        """The losing move to set the answer against, if there is one."""
        return self.against

    @property
    def mistake(self) -> Mistake | None:
        """The one that the panel explains. A hint only points at a card."""
        return mistake_in(self.remark) if self.remark and self.stage != "hint" else None

    def with_answer(self) -> Self:
        return replace(self, answered=self.answered | {self.base.position})

    def at(self, base: Session) -> Self:
        """Look at a position afresh."""
        return replace(self, base=base, session=base, stage="looking", remark=None, against=None)

    def one_on(self, move: Move, stage: Stage) -> Self:
        """Show the position after a move. Raises `IllegalMove`, as a move in play would."""
        session = self.base.copy()
        session.play(move)
        return replace(self, session=session, stage=stage, remark=None)

    @property
    def tried(self) -> Move | None:
        return self.session.history[-1].move if self.stage == "trying" else None

    @property
    def asked(self) -> bool:
        return self.stage in ("hint", "answer")

    @property
    def stepped(self) -> bool:
        """Whether the table is one move on from the position."""
        return self.stage in ("trying", "previewing")

    @property
    def verdict(self) -> Verdict:
        known = self.known()
        return self.remark["verdict"] if self.remark and known == "unknown" else known

    @property
    def live(self) -> bool:
        """Whether a move means anything: a try, or playing on after a try that was not wrong."""
        wrong = self.tried and self.verdict == "lost"
        return not (self.stage == "previewing" or self.session.won or wrong)

    @property
    def advice(self) -> Advice | None:
        return Advice(self.remark, self.stage == "answer") if self.remark else None

    def search(self, settings: Settings) -> Job | None:
        return self.remark_job()

    def remark_job(self) -> Job | None:
        """Work out the remark, if one is due."""
        lost = self.stage == "looking" and self.verdict == "lost"
        if self.remark or not (self.tried or self.asked or lost):
            return None
        return Job("answer" if self.asked else "remark", self.session, self._remark, self.remarked)

    def _remark(self) -> Work[Answer]:
        prover, position = self.analysis.prover, self.base.position
        if self.tried:
            winnable = self.base_verdict == "winnable"
            return (yield from judge(prover, position, self.tried, self.known(), winnable))
        if self.known() == "lost":
            return (yield from explain_loss(self.base.game, position))
        if not (mistake := self.blunder and (yield from explain(prover, position, self.blunder))):
            return (yield from show_answer(self.base, self.analysis))
        answer = yield from show_answer(self.base, self.analysis, mistake.winning[0])
        contrast: Explained = {**answer, "mistake": mistake}
        return contrast

    def remarked(self, context: RequestContext, remark: Answer) -> None:
        context.enter(replace(self, remark=remark))

    def highlights(self) -> list[Highlight]:
        if not self.mistake:
            return super().highlights()
        game, made = self.base.game, [self.tried] if self.tried else []
        return mistake_lights(game, self.base.position, self.mistake, made, self.asked)

    def play_from_position(self, context: RequestContext, kind: DealKind) -> Playing:
        """Start a game from the cards on the table. It never counts in the statistics."""
        start = Session(self.session.game, self.session.position)
        dealt = dealer.set_up_position(context.store, start, context.own, kind)
        dealt = dealt._replace(saved=dealt.saved.rewind(context.store, 0))
        remark = say("Play on. This game won’t count in the statistics.")
        return dealing.put_on_table(context, dealt, remark=remark)

    def panel(self) -> Panel:
        return preview_panel() if self.stage == "previewing" else self.study_panel()

    @property
    def remark_text(self) -> str:
        return self.remark["text"] if self.remark else ""

    def try_panel(self, right: str, onward: list[Button], lost: str = "") -> Panel:
        """The panel after a try. One that keeps the win is told `right`, and offered `onward`.
        One that loses is told `lost`, if that is given."""
        verdict = self.verdict
        busy = verdict == "unknown" and not self.remark
        told = {"winnable": right, "lost": lost}.get(verdict)
        text = say("Checking…") if busy else told or say(_TRIES[verdict])
        wrong = [button(say("Try another"), {"op": "tryAgain"}, primary=True), answer_button()]
        if self.mistake:
            return mistake_panel(self.mistake, [*wrong, compare_button()], verdict=lost)
        return {
            "kind": "coach",
            "text": sentences(text, self.remark_text),
            "tone": verdict,
            "buttons": wrong if verdict == "lost" else onward,
            "busy": busy,
        }

    def answer_panel(self) -> Panel:
        """The panel after the player has asked for help."""
        if not self.remark:
            return thinking_panel()
        if not (hint := self.remark.get("hint")):
            return {"kind": "coach", "text": self.remark["text"], "buttons": []}
        if self.stage == "hint":
            return worded({"kind": "coach", "buttons": [answer_button()]}, hint["pointer"])
        play = button(say("Play it"), {"op": "followAdvice"}, primary=True)
        if self.mistake:
            panel = mistake_panel(self.mistake, [play, compare_button()], answered=True)
            said = describe(self.base.game, self.base.position, hint["move"]).spoken
            return {**panel, "spoken": sentences(panel.get("title", ""), panel["text"], said)}
        panel = {
            "kind": "coach",
            "tone": "winnable",
            "proof": {"verdict": "winnable", "text": say("This keeps the win.")},
            "buttons": [play],
        }
        return worded(panel, hint["text"])


def answer_button() -> Button:
    return button(say("Show answer"), {"op": "ask", "question": "solution"})
