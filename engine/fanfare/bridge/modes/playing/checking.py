"""Check a move: the player makes a move on the table, and it is judged and not played."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from ....coach.answers import caveat, sentences
from ....coach.checks import Judgement, check_fairly, check_move
from ....coach.hidden import can_peek
from ....core.moves import Move
from ....errors import IllegalMove
from ....library.settings import Settings
from ....messages import say
from ....text.phrases import phrase
from ....text.wording import describe
from ...arrows import arrows_of
from ...buttons import button
from ...context import RequestContext, in_mode
from ...jobs import Job
from ...mistakes import compare_button, lifted_by, mistake_lights, mistake_panel
from ...panels import worded
from ...protocol.replies import Button, Highlight, Panel
from ...protocol.requests import CheckMove, Why
from ...protocol.study_requests import Compare
from ...protocol.table import Arrow
from ..comparing import Comparing
from . import moves, offers
from .coaching import may_ask
from .note import Note
from .state import Playing


@dataclass(frozen=True)
class Checking(Note):
    """Each move on the table is a question, until the player plays one or closes the panel."""

    move: Move | None = None
    peek: bool = False
    judgement: Judgement | None = None

    transient = True
    hides_guide = True

    @property
    def offered(self) -> Move | None:
        return self.move

    @property
    def tried(self) -> Move | None:
        return self.move

    def cleared(self) -> Note:
        return Checking()

    def _is_fair(self, mode: Playing) -> bool:
        return mode.hidden != "nothing" and not self.peek

    def search(self, mode: Playing, settings: Settings) -> Job | None:
        if not self.move or self.judgement:
            return None
        session, analysis = mode.session, mode.analysis
        work = partial(check_move, analysis.prover, session.position, self.move)
        if self._is_fair(mode):
            work = partial(check_fairly, session, analysis, self.move)
        return Job(f"check {self.move} {self.peek}", session, work, partial(self._judged, mode))

    def _judged(self, mode: Playing, context: RequestContext, judgement: Judgement) -> None:
        helped = mode.after(mode.saved.helped(context.store))
        context.enter(helped.noting(replace(self, judgement=judgement)))

    def arrows(self, mode: Playing) -> list[Arrow]:
        line = [self.move] if self.move and self.move.target else []
        return arrows_of(mode.session.game, mode.seen, line, first=0)

    def highlights(self, mode: Playing) -> list[Highlight]:
        game, position, judged = mode.session.game, mode.session.position, self.judgement
        if judged and judged.mistake:
            return mistake_lights(game, position, judged.mistake)
        return [lifted_by(game, position, self.move, "option")] if self.move else []

    def panel(self, mode: Playing) -> Panel:
        title, close = say("Check a move"), say("Stop checking")
        panel: Panel = {"kind": "check", "title": title, "buttons": [], "close": close}
        if not self.move:
            panel["buttons"] = [button(say("Back to play"), {"op": "dismiss"})]
            return worded(panel, say("Make any move. It is judged, and not played."))
        game, judged = mode.session.game, self.judgement
        move = describe(game, mode.seen, self.move)
        keeps = bool(judged and judged.verdict == "winnable")
        panel["buttons"] = [button(say("Play it"), {"op": "followAdvice"}, primary=keeps)]
        if not judged:
            return worded({**panel, "busy": True}, phrase(move, say("Thinking…")))
        panel["buttons"] += self._next_steps(mode, self.move, judged)
        words = phrase(move, judged.text)
        if judged.mistake:
            panel |= {**mistake_panel(judged.mistake, panel["buttons"]), "kind": "check"}
        if judged.verdict == "lost" and not judged.was_lost:
            # A cause leaves no room for the move, which the arrow shows.
            words = words._replace(shown=judged.text)
        if self.peek:
            panel["title"] = " · ".join([say("Peek"), panel["title"]])
        if judged.verdict != "unknown":
            unseen = caveat(game, mode.session.position) if self.peek else ""
            proven = sentences(say("This is proven."), unseen)
            panel |= {"tone": judged.verdict, "proof": {"verdict": judged.verdict, "text": proven}}
        elif self._is_fair(mode):
            basis = say("Advice from the cards seen so far, not a proof.")
            panel["proof"] = {"verdict": "unknown", "text": sentences(basis, judged.method)}
        return worded(panel, words)

    def _next_steps(self, mode: Playing, move: Move, judged: Judgement) -> list[Button]:
        # After a peek, to step through the lines would turn hidden cards up.
        if judged.mistake and not self.peek:
            return [compare_button()]
        if judged.was_lost and mode.session.cursor:
            return [offers.review_button()]
        if judged.verdict == "unknown" and self._is_fair(mode) and can_peek(mode.hidden):
            return [button(say("Peek to be sure"), {"op": "check", "move": move, "peek": True})]
        return []


@in_mode
def check(context: RequestContext, mode: Playing, request: CheckMove) -> None:
    if not may_ask(context, mode):
        return
    move = Move(*request["move"]) if "move" in request else None
    with _refusing(context, mode):
        if move:
            mode.session.copy().play(move)
        peek = request.get("peek", False) and can_peek(mode.hidden)
        context.enter(mode.noting(Checking(move, peek)))


@in_mode
def why(context: RequestContext, mode: Playing, request: Why) -> None:
    with _refusing(context, mode):
        moves.why(context, mode, request)


@contextmanager
def _refusing(context: RequestContext, mode: Playing) -> Iterator[None]:
    """Answer an illegal move as in play, and take away the answer about the move before it."""
    try:
        yield
    except IllegalMove as error:
        if not (mode.note and mode.note.tried):
            raise
        context.enter(mode.noting(mode.note.cleared()))
        context.reply.update({"error": str(error), "cues": [{"name": "refusal"}]})


@in_mode
def compare(context: RequestContext, mode: Playing, request: Compare) -> None:
    note = mode.note
    if isinstance(note, Checking) and not note.peek and note.judgement and note.judgement.mistake:
        Comparing.of_mistake(mode, mode.session, note.judgement.mistake).show(context, 0)
