"""The state of a review that goes by what could be seen at the time."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from ....coach.analysis import Analysis
from ....coach.answers import Answer
from ....coach.fair_review import tries, words
from ....coach.fair_review.review import FairReview
from ....coach.fair_review.significance import Counts
from ....coach.fair_review.suspects import Finding
from ....coach.review import MAIN, Moment, Review
from ....core.cards import TURNED
from ....core.moves import Move
from ....core.position import Position
from ....core.work import Work
from ....library.settings import Settings
from ....play.seen import seen_at_the_time
from ....play.tree import NodeId
from ....rules.effects import Effects
from ....rules.unknown import shows_unseen
from ....solver import Verdict
from ...addresses import YES
from ...context import RequestContext
from ...jobs import Job
from ...protocol.replies import Highlight, Panel
from ..playing import Playing
from ..study import Stage
from . import fair_panel
from .state import Reviewing

_HEAD_START = 4
"""Steps of sampling before the proofs of the ending get their first."""


@dataclass(frozen=True, kw_only=True)
class FairReviewing(Reviewing):
    """While anything was hidden, `sampled` judges the game. From there on, `review` does."""

    sampled: FairReview
    real: Analysis | None
    """What is known of the real cards, for Peek. None if the coach does not know them either."""
    tone: Verdict = "unknown"
    """How the try turned out, once it has its remark."""

    @property
    def proven(self) -> bool:
        """Whether the position had nothing hidden, so that the proofs apply."""
        return self.base.cursor >= self.review.lines[self.line].first

    @cached_property
    def known_then(self) -> Position:
        return seen_at_the_time(self.base)

    @property
    def counts(self) -> Counts | None:
        return None if self.proven else self.sampled.counts(self.line, self.base.cursor)

    @property
    def moments(self) -> list[Moment]:
        return sorted([*super().moments, *self.sampled.findings])

    @property
    def finding(self) -> Finding | None:
        return self.sampled.findings.get(self.moment) if self.moment else None

    @property
    def choice(self) -> Finding | None:
        """The marked choice that was made here, even while the luck before it is on show."""
        here = (self.line, self.base.cursor)
        found = (each for at, each in self.sampled.findings.items() if (at.line, at.at) == here)
        return next((each for each in found if each.better), None)

    @property
    def better(self) -> list[Move]:
        return self.choice.better[:1] if self.choice else super().better

    @property
    def done(self) -> bool:
        return self.sampled.done and self.review.done

    @property
    def waiting(self) -> bool:
        """Whether the player is waiting for the review to open at a finding."""
        return self.auto_seek and not self.done and self.stage == "looking"

    @property
    def opening(self) -> Moment | None:
        """The costliest choice so far. Failing that, in a game that was not won, the worst luck."""
        proven = [each for each in self.review.moments if each.kind == "mistake"]
        wanted = ["mistake", "doubt"] if not self.whole_game.won else ["mistake"]
        wanted += ["badLuck"] if self.sampled.done and not self.whole_game.won else []
        found = [each for each in (*proven, *self.sampled.findings) if each.line == MAIN]
        return next((each for kind in wanted for each in found if each.kind == kind), None)

    @property
    def blameless(self) -> bool:
        """Whether the review is finished, and has found no mistake in the moves in force."""
        mistakes = (each for each in self.moments if (each.line, each.kind) == (MAIN, "mistake"))
        return self.done and not any(mistakes)

    @property
    def names_cause(self) -> bool:
        return bool(self.remark and self.remark.get("cause"))

    def peeking(self) -> Reviewing:
        """The review by the real cards, which returns to this one."""
        assert self.real
        review = Review(self.whole_game, self.real.prover)
        review.par, review.hinted, end = self.review.par, self.review.hinted, review.main.session
        return Reviewing(
            own=self.own,
            analysis=self.real,
            base=end,
            session=end,
            review=review,
            source={**self.source, "peek": YES},
            key=self.key,
            fair=self.at(self.base) if self.stage != "looking" else self,
        )

    def seek(self, moves: int, line: NodeId = MAIN, kind: str = "") -> Self:
        """It passes over the places at which a card was waiting for its name."""
        verdicts = self.review.lines[line]
        way = -1 if line == self.line and moves < self.base.cursor else 1
        while 0 < moves < verdicts.length and verdicts.session.at(moves).unnamed:
            moves += way
        return super().seek(moves, line, kind)

    def one_on(self, move: Move, stage: Stage) -> Self:
        """A card that the move would show stays without its name."""
        mode = super().one_on(move, stage)
        if not self.proven:
            did, history = Effects(self.base.game, self.known_then, move), mode.session.history
            dealt = did.game.layout.tableau if did.shuffles else ()
            after = (bytes([TURNED]) * len(p) if i in dealt else p for i, p in enumerate(did.after))
            history[-1] = history[-1]._replace(position=tuple(after))
        return mode

    @property
    def live(self) -> bool:
        return super().live and not shows_unseen(self.session.position)

    def play_on(self, context: RequestContext) -> Playing:
        real = Reviewing.one_on(self, self.tried, "trying") if self.tried else self
        return Reviewing.play_on(real, context)

    def search(self, settings: Settings) -> Job | None:
        """Work out a remark that is due, or else take the next step of the odds or the proofs."""
        if remark := self.remark_job():
            return remark
        odds, review = self.sampled, self.review
        if (keep := self.keep_job()) or self.done:
            return keep
        proves = not review.done and (odds.done or review.steps + _HEAD_START <= odds.steps)
        name, step = f"review {odds.steps} {review.steps}", review.step if proves else odds.step
        return Job(name, review.main.session, step, self._progressed)

    def remark_job(self) -> Job | None:
        if self.proven:
            return super().remark_job()
        if self.remark or self.stage == "previewing":
            return None
        if self.tried:
            return Job("try", self.session, self._judge, self._judged)
        if self.asked:
            return Job("answer", self.session, self._answer, self.remarked)
        if self.finding or self.detour or self.base.won or (self.counts and self.counts.winnable):
            return None
        return Job("remark", self.session, self._about_position, self.remarked)

    def _judge(self) -> Work[tries.Trial]:
        assert self.tried
        line = yield from self.sampled.line(self.line)
        return (yield from tries.judge(line, self.base.cursor, self.tried, self.choice))

    def _judged(self, context: RequestContext, trial: tries.Trial) -> None:
        tones: dict[str, Verdict] = {"better": "winnable", "worse": "lost"}
        if self.choice and not self.choice.comparison:
            tones["sound"] = "winnable"
        remark: Answer = {"verdict": "unknown", "text": words.about_trial(trial)}
        context.enter(replace(self, remark=remark, tone=tones.get(trial.outcome, "unknown")))

    def _answer(self) -> Work[Answer]:
        return tries.show_answer(self.base.game, self.known_then, self.choice)

    def _about_position(self) -> Work[Answer]:
        """Its cause of loss, or else its odds if the review has none for it."""
        if lost := (yield from tries.proven_lost(self.base.game, self.known_then)):
            return lost
        counts = self.counts
        if not (counts or self.auto_seek):
            counts = yield from tries.count_odds(
                (yield from self.sampled.line(self.line)), self.base.cursor
            )
        return {"verdict": "unknown", "text": words.about_counts(counts) if counts else ""}

    def _progressed(self, context: RequestContext, result: None) -> None:
        """Unless the player has acted, open at the first finding. The table moves only once."""
        mode = self
        if self.auto_seek and (opening := self.opening):
            mode = self.seek(opening.at, MAIN, opening.kind)
        elif self.auto_seek and self.done:
            mode = replace(self, auto_seek=False)
            if self.names_cause:
                # The cause fills the panel at the end, so the conclusion is given at the start.
                mode = self.seek(next(self.sampled.graph(), (0,))[0])
        context.enter(mode)

    def study_panel(self) -> Panel:
        return fair_panel.fair_panel(self)

    def highlights(self) -> list[Highlight]:
        """At a moment of luck, mark the cards that have just shown."""
        moment, names = self.moment, self.base.game.layout.names
        if self.waiting:
            return []
        if not (moment and moment.is_luck and self.stage == "looking"):
            return super().highlights()
        spots = words.new_cards(self.sampled, moment)
        return [{"pile": names[i], "index": at, "kind": "involved"} for i, at in spots]
