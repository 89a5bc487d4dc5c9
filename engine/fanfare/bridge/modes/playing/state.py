"""The state of a game in play."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

from ....coach.analysis import Analysis
from ....coach.kept_plans import kept_plan
from ....core.moves import Move
from ....core.work import Work
from ....library.banks import analysis_for
from ....library.records import STUDIES
from ....library.saved_game import SavedGame
from ....library.settings import Settings
from ....messages import mark, say, say_in
from ....play.links import unpunctuated
from ....play.session import Session
from ....solver import Verdict
from ... import addresses
from ...context import RequestContext
from ...jobs import Job
from ...protocol.card_tray import TrayCard
from ...protocol.replies import Command, Highlight, Panel, Pointer, Result, Win
from ...protocol.requests import ModeName, Question
from ...protocol.table import Arrow
from ..base import Advice, Mode, all_but
from . import guide, naming, offers, won
from .following import Followed
from .note import Note

_KINDS = {
    "easy": mark("Easy"),
    "guide": mark("Easy"),
    "medium": mark("Medium"),
    "hard": mark("Hard"),
    "any": mark("Any shuffle"),
    "daily": mark("Deal of the day"),
    "puzzle": mark("From a puzzle"),
    "review": mark("From a review"),
}


@dataclass(frozen=True)
class Playing(Mode):
    """The player's own game is on the table, and every change to it is stored."""

    saved: SavedGame
    analysis: Analysis
    note: Note | None = None
    offers_way_back: bool = True
    """Whether the panel offers to take back a recent restart or rewind."""
    plans_ahead: bool = False
    """The last hint was a fair one, so the next is worked out while the player thinks."""
    followed: dict[bool, Followed] = field(default_factory=dict)
    """The plan of the latest hint, by whether it peeked, since a peek changes no other answer."""
    par: list[Move] | None = None
    """Worked out after a win."""
    standing: won.Standing | None = None
    """Looked up after a win."""

    name: ClassVar[ModeName] = "playing"

    @staticmethod
    def of(saved: SavedGame, note: Note | None = None) -> "Playing":
        return Playing(saved, analysis_for(saved.session, saved.record.solution), note)

    def noting(self, note: Note | None) -> "Playing":
        return replace(self, note=note)

    def after(self, saved: SavedGame) -> "Playing":
        """The same game after a change, which clears the note."""
        self.analysis.follow(saved.session)
        return replace(self, saved=saved, note=None, standing=None)

    def suspended(self) -> "Playing":
        """The game as it waits behind another mode."""
        return self.noting(None) if self.note and self.note.transient else self

    @property
    def session(self) -> Session:
        return self.saved.session

    @property
    def own(self) -> "Playing":
        return self

    @property
    def depth(self) -> int:
        return 0

    @property
    def in_play(self) -> "Playing":
        return self

    @property
    def own_on_table(self) -> "Playing":
        return self

    @property
    def live(self) -> bool:
        return not isinstance(self.note, naming.Correcting)

    @property
    def can_correct(self) -> bool:
        return self.session.plays_along and not self.session.won

    @property
    def advice(self) -> Advice | None:
        return self.note.advice if self.note else None

    @property
    def asking(self) -> Question | None:
        return self.note.about if self.note and not self.advice else None

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        """Keep as much of the opened address as is still true. A bare address stays bare, so that
        a bookmark of it opens whichever game was played last."""
        if not opened_at:
            return {}
        record, deal = self.saved.record, unpunctuated(opened_at.get("deal", "")).lower()
        same_game = addresses.names_game(opened_at, self.session.game)
        names_it = deal and same_game and deal in (str(record.deal), record.day)
        is_daily = deal == "daily" and same_game and record.day == str(today)
        return {"game": record.game} | ({"deal": deal} if names_it or is_daily else {})

    def subtitle(self, deal: str, today: date) -> list[str]:
        record = self.saved.record
        kind = say(_KINDS[record.kind]) if record.kind in _KINDS else ""
        if record.kind == "winnable":
            kind = say_in("a kind of deal", "Winnable")
        if record.kind in STUDIES:
            return [kind]
        return [deal] if record.day else [deal, kind]

    def disabled(self) -> list[Command]:
        saved = self.saved
        return all_but(
            {
                "undo": saved.can_undo or (self.note and self.note.tried),
                "restart": saved.session.cursor,
                "redo": saved.can_redo,
            }
        )

    def panel(self) -> Panel | None:
        if prompt := naming.prompt(self):
            return prompt.panel
        note = self.note
        if not (note and note.hides_guide) and (step := guide.panel(self)):
            return step
        return note.panel(self) if note else self.plain_panel()

    def plain_panel(self) -> Panel | None:
        """The panel that follows from the position alone."""
        session = self.session
        if session.won:
            return won.panel(self)
        if not any(session.game.moves(session.position)):
            return offers.stuck(self)
        return offers.way_back(self)

    def tray(self) -> list[TrayCard] | None:
        return prompt.tray if (prompt := naming.prompt(self)) else None

    def highlights(self) -> list[Highlight]:
        if prompt := naming.prompt(self):
            return prompt.highlights
        return (self.note.highlights(self) if self.note else []) or super().highlights()

    def pointer(self) -> Pointer | None:
        move = guide.next_move(self)
        return self.point_at(move, whole=True) if move else super().pointer()

    def arrows(self) -> list[Arrow]:
        return self.note.arrows(self) if self.note else []

    def win(self) -> Win | None:
        return None if isinstance(self.note, offers.Familiar) else won.summary(self)

    def result(self) -> Result | None:
        return won.result(self)

    def jobs(self, settings: Settings) -> Iterator[Job]:
        if self.session.unnamed:
            return
        yield from won.jobs(self, settings) if self.session.won else [offers.dead_end_job(self)]
        # A hint that is asked for meanwhile waits for this job, and so loses none of its work.
        if self.plans_ahead and not (self.note and self.note.interrupts_plan):
            yield Job("plan ahead", self.session, self._plan_ahead)
        yield from super().jobs(settings)

    def _plan_ahead(self) -> Work[None]:
        yield
        if self.hidden != "nothing":
            yield from kept_plan(self.session, self.analysis)

    def search(self, settings: Settings) -> Job | None:
        return self.note.search(self, settings) if self.note else None

    def verdict_found(self, context: RequestContext, verdict: Verdict) -> None:
        context.enter(self.noting(self.note.updated(self, verdict)) if self.note else self)
