"""The state of a review: a path in the game's tree of moves, and a stage of study."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import ClassVar, Self

from ....coach.detours import Detour
from ....coach.mistakes import Mistake
from ....coach.review import MAIN, Moment, Review
from ....coach.tries import explain
from ....core.moves import Move
from ....library import dealer, practice
from ....library.settings import Settings
from ....messages import mark, say
from ....play.session import Session
from ....play.tree import NodeId
from ....solver import Verdict
from ...context import RequestContext
from ...jobs import Job
from ...mistakes import lifted_by, one_each
from ...protocol.replies import Command, Highlight, Light, Panel
from ...protocol.requests import ModeName
from ..base import Mode, all_but
from ..playing import Playing, dealing
from ..study import Study
from . import extra_moves, panel


@dataclass(frozen=True, kw_only=True)
class Reviewing(Study):
    """The player steps through a game, while a background job finds its key moments."""

    review: Review
    source: dict[str, str]
    """The parameters of the address that names the game."""
    key: str | None
    """The stored game in which play would go on. None for a shared or a finished one."""
    line: NodeId = MAIN
    """The line of the tree that `base` is on."""
    auto_seek: bool = True
    """The review goes to the losing move once that is found, unless the player has acted."""
    kind: str = ""
    """Which moment was asked for, since a choice can follow luck at the same place."""
    fair: "Reviewing | None" = None
    """The fair review that this one was opened from, by Peek."""
    keeps_mistakes: bool = False
    """The game is the player's own, so its mistakes are to come back as puzzles."""
    kept: frozenset[Moment] = frozenset()
    """The mistakes that have been dealt with."""
    untold: frozenset[Moment] = frozenset()
    """Those that were new, until the player has read so."""

    name: ClassVar[ModeName] = "reviewing"
    not_in_play = mark("This is a review. Your game is waiting.")

    @property
    def place(self) -> int:
        """The place on the timeline: for an undone line, where it leaves the game."""
        return min(self.base.cursor, self.review.fork(self.line))

    @property
    def moments(self) -> list[Moment]:
        starts = (each.first for each in self.review.detours or ())
        return [*self.review.moments, *(Moment(at, MAIN, at, "detour") for at in starts)]

    @property
    def moment(self) -> Moment | None:
        place = (self.line, self.base.cursor)
        here = [each for each in self.moments if (each.line, each.at) == place]
        return min(
            here, key=lambda each: (each.kind != self.kind, each.is_luck, each.order), default=None
        )

    @property
    def detour(self) -> Detour | None:
        """The one that the panel is about."""
        if self.stage != "looking" or not (self.moment and self.moment.kind == "detour"):
            return None
        return next(each for each in self.review.detours or () if each.first == self.base.cursor)

    @property
    def blunder(self) -> Move | None:
        lost_here = self.moment and self.moment.kind in ("mistake", "unlucky")
        return self.against or (self.played if lost_here else None)

    @property
    def better(self) -> list[Move]:
        """At a key moment, the moves that are known to be right."""
        options = self.review.options.get(self.base.position)
        return (
            [move for move, it in options.verdicts.items() if it == "winnable"] if options else []
        )

    @property
    def parent(self) -> Mode | None:
        return replace(self.fair, own=self.own) if self.fair else self.own

    @property
    def played(self) -> Move | None:
        """The move that the game had from here."""
        history, at = self.base.history, self.base.cursor
        return history[at].move if at < len(history) else None

    @property
    def base_verdict(self) -> Verdict:
        return self.review.lines[self.line].after(self.base.cursor)

    @property
    def own_on_table(self) -> Playing | None:
        own = self.own
        return own if own and self.key and self.key.startswith(own.saved.record.prefix) else None

    @property
    def shows_all(self) -> bool:
        """A peek shows the face-down cards that its explanations name. That is only for a try or
        a question, which counts as a hint, and never in an unfinished game that would not."""
        counted = bool(self.own_on_table or not self.key)
        return bool(self.fair and (self.tried or self.asked)) and counted

    @property
    def whole_game(self) -> Session:
        return self.review.main.session

    def at(self, base: Session) -> Self:
        return replace(super().at(base), untold=self.untold - {self.moment})

    def seek(self, moves: int, line: NodeId = MAIN, kind: str = "") -> Self:
        verdicts = self.review.lines[line]
        base = verdicts.session.at(min(max(moves, 0), verdicts.length))
        return replace(self.at(base), line=line, kind=kind, auto_seek=False)

    def known(self) -> Verdict:
        if not self.tried or self.base_verdict == "lost":
            return self.base_verdict
        options = self.review.options.get(self.base.position)
        return options.verdicts[self.tried] if options else "unknown"

    def recorded(self, context: RequestContext) -> Self:
        """Count what is learnt about the player's own game as a hint, unless that game is won."""
        own = self.own
        if own and self.own_on_table and not own.session.won:
            own = replace(own, saved=own.saved.helped(context.store))
        return replace(self, own=own, auto_seek=False)

    def play_on(self, context: RequestContext) -> Playing:
        """Continue an unfinished game of the player's, which keeps its line as a try. Any other
        game becomes a set-up position."""
        store, session = context.store, self.session
        if not self.key:
            return self.play_from_position(context, "review")
        if own := self.own_on_table:
            saved = own.saved.branch(store, session).helped(store)
            context.enter(mode := Playing(saved, own.analysis, par=own.par))
            return mode
        dealt = dealer.pick_up(store, self.key, context.own)
        if dealt.saved.session.start != session.start:
            raise dealer.gone()
        saved = dealt.saved.branch(store, session).helped(store)
        return dealing.put_on_table(context, dealt._replace(saved=saved))

    def search(self, settings: Settings) -> Job | None:
        """Work out a remark that is due, or else take the review's next step."""
        review = self.review
        if not self.auto_seek and (remark := self.remark_job()):
            return remark
        if (keep := self.keep_job()) or review.done:
            return keep
        return Job(f"review {review.steps}", review.main.session, review.step, self._progressed)

    def keep_job(self) -> Job | None:
        """Name the next of the player's mistakes that was made with nothing hidden, to keep it."""
        for moment in self.review.moments if self.keeps_mistakes else ():
            if moment.kind == "mistake" and moment not in self.kept:
                line = self.review.lines[moment.line].session
                position, move = line.position_after(moment.at), line.history[moment.at].move
                work = partial(explain, self.review.prover, position, move)
                return Job(f"keep {moment.at}", line, work, partial(self._keep, moment))
        return None

    def _keep(self, moment: Moment, context: RequestContext, mistake: Mistake | None) -> None:
        before, untold = self.review.lines[moment.line].session.at(moment.at), self.untold
        if mistake:
            win = self.review.prover.proofs.line(before.position)
            if practice.remember(context.store, before, mistake.losing[0], mistake.kind, win):
                untold |= {moment}
        context.enter(replace(self, kept=self.kept | {moment}, untold=untold))

    def _progressed(self, context: RequestContext, result: None) -> None:
        mode = self
        if self.auto_seek and not self.review.seeking:
            point = self.review.main.turning_point
            mode = replace(self, auto_seek=False) if point == self.base.cursor else self.seek(point)
        context.enter(mode)

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        if self.auto_seek:
            return self.source
        # A node's id may differ once the game is read again, but the order of its lines does not.
        undone = {"undone": str([*self.review.lines].index(self.line))} if self.line != MAIN else {}
        return {**self.source, **undone, "move": str(self.base.cursor)}

    def subtitle(self, deal: str, today: date) -> list[str]:
        return [deal, say("Review, peeking") if self.fair else say("Review")]

    def disabled(self) -> list[Command]:
        back = self.stepped or self.base.cursor
        on = self.line != MAIN or self.place < self.review.main.length
        return [*all_but({"undo": back, "restart": back, "redo": on}), "coach", "newGame"]

    def study_panel(self) -> Panel:
        return panel.review_panel(self)

    def highlights(self) -> list[Highlight]:
        """At a key moment, mark the moves to choose from, and once the answer is known those that
        keep the win. With two decks a card's name does not say which was played, so that one is
        marked apart."""
        if self.detour:
            return extra_moves.detour_lights(self.review, self.detour)
        if not self.moment or self.stage != "looking":
            return super().highlights()
        game, position, played = self.base.game, self.base.position, self.played
        marks: list[tuple[Move, Light]] = [(move, "option") for move in self.base.legal_moves()]
        if self.better and (position in self.answered or self.moment.kind == "find"):
            marks += [(played, "culprit")] if played else []
            marks += [(move, "better") for move in self.better]
        elif played and not game.one_deck:
            marks.append((played, "involved"))
        return one_each([lifted_by(game, position, move, kind) for move, kind in marks])
