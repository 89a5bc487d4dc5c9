"""The mode that plays back a shared game or a solution, while the player's own game waits."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import ClassVar

from ...coach.analysis import Analysis
from ...coach.reasons import reason
from ...core.position import Position
from ...library.banks import analysis_for
from ...messages import mark, say, say_in
from ...play.links import link_board
from ...play.seen import seen_at_the_time
from ...play.session import Session
from ...text.phrases import Phrase, phrase
from ...text.wording import describe
from .. import addresses
from ..buttons import button
from ..context import RequestContext, in_mode
from ..protocol.replies import Button, Command, Panel
from ..protocol.requests import ModeName, Redo, Restart, Run, TapTable, Tick, Undo
from ..protocol.study_requests import Seek
from .base import Mode, all_but
from .playing import Playing


@dataclass(frozen=True, kw_only=True)
class Watching(Mode):
    """A line of moves is stepped through, by a timer or by the player."""

    own: Playing | None
    session: Session
    """Its main line is the whole playback."""
    analysis: Analysis
    is_solution: bool = False
    """The line ends in a win, and each move is captioned with its reason."""
    first: int = 0
    """Where the playback starts. A solution follows the player's own moves."""
    running: bool = True
    review: Mode | None = None
    """The review whose par this is."""

    name: ClassVar[ModeName] = "watching"
    not_in_play = mark("This is a playback, and not your own game.")

    @staticmethod
    def of_shared(own: Playing | None, line: Session) -> "Watching":
        return Watching(
            own=own and own.suspended(), session=line.at(0), analysis=analysis_for(line)
        )

    @staticmethod
    def of_solution(own: Playing | None, line: Session) -> "Watching":
        """Play back a win, from the session's cursor on."""
        same_deal = own and (own.session.game, own.session.start) == (line.game, line.start)
        return Watching(
            own=own and own.suspended(),
            session=line,
            analysis=own.analysis if own and same_deal else analysis_for(line),
            is_solution=True,
            first=line.cursor,
        )

    @staticmethod
    def of_par(review: Mode, line: Session) -> "Watching":
        """Play back a win of a reviewed game from its start, and then return to the review."""
        return Watching(
            own=review.own,
            session=line.at(0),
            analysis=review.analysis,
            is_solution=True,
            review=review,
        )

    def begin(self, context: RequestContext, paused_at: int | None = None) -> None:
        said = (
            say("A solution is playing back.")
            if self.is_solution
            else say("A shared game is playing back.")
        )
        if paused_at is None:
            context.enter(self.at(self.first, running=True), said)
        else:
            context.enter(self.at(paused_at, running=False))

    def at(self, cursor: int, running: bool) -> "Watching":
        last = len(self.session.history)
        session = self.session.at(min(max(cursor, self.first), last))
        return replace(self, session=session, running=running and session.cursor < last)

    @property
    def at_start(self) -> bool:
        return self.session.cursor == self.first

    @property
    def at_end(self) -> bool:
        return self.session.cursor == len(self.session.history)

    @property
    def parent(self) -> Mode | None:
        return self.review or self.own

    @property
    def own_on_table(self) -> Playing | None:
        if self.review:
            return self.review.own_on_table
        return self.own if self.own and self.own.analysis is self.analysis else None

    @cached_property
    def seen(self) -> Position:
        """The moves that are still to be played back have shown nothing yet."""
        return seen_at_the_time(self.session)

    @property
    def judged_by_odds(self) -> bool:
        """Whoever watches a solution has chosen to peek."""
        return self.hidden == "unknown" or (not self.is_solution and super().judged_by_odds)

    @property
    def ticking(self) -> bool:
        return self.running

    @property
    def whole_game(self) -> Session:
        return self.session.at(len(self.session.history))

    def replay_label(self) -> str:
        if self.is_solution:
            return say("The coach’s whole solution, replayed move by move")
        return super().replay_label()

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        line = addresses.of_moves("solution" if self.is_solution else "replay", self.whole_game)
        start = addresses.of_start(self.session)
        if self.review:
            start = self.review.address(opened_at, today)
        move = None if self.running and self.at_start else self.session.cursor
        place = {"after": self.first or None, "move": move}
        found = start | line | place
        return {name: str(value) for name, value in found.items() if value is not None}

    def subtitle(self, deal: str, today: date) -> list[str]:
        return [deal, say("Solution") if self.is_solution else say("Replay")]

    def disabled(self) -> list[Command]:
        back = not self.at_start
        steps = all_but({"undo": back, "restart": back, "redo": not self.at_end})
        return [*steps, "newGame", "hint", "coach"]

    def caption(self) -> Phrase:
        """Describe the move that has just been made and, in a solution, what it is for."""
        if self.at_start:
            return phrase("")
        game, before = self.session.game, self.session.cursor - 1
        position = self.session.position_after(before)
        line = [entry.move for entry in self.session.history[before:]]
        why = self.is_solution and reason(game, position, line)
        return phrase(describe(game, position, line[0]), why.text if why else "")

    def panel(self) -> Panel:
        session, last = self.session, len(self.session.history)
        before = session.moves_in(self.first)
        at, length = session.moves_made - before, session.moves_in(last) - before
        label, icon = (say("Pause"), "pause") if self.running else (say("Play"), "play")
        if self.at_end:
            label, icon = say("Watch again"), "rotate-ccw"
        buttons: list[Button] = [{"label": label, "icon": icon, "request": {"op": "run"}}]
        text = say("Solution: move {number} of {total}", number=at, total=length)
        if not self.is_solution:
            text = say("Shared game: move {number} of {total}", number=at, total=length)
            review = button(say_in("a command", "Review"), {"op": "review"})
            buttons += [_play_from_start(session), review]
        return {
            "kind": "playback",
            "text": text,
            "caption": self.caption().shown,
            "timeline": {
                "at": session.cursor,
                "first": self.first,
                "last": last,
                "label": text,
                "winnable": last if self.is_solution else -1,
                "lost": last + 1,
                "marks": [],
            },
            "buttons": buttons,
            "close": say("Back to the review") if self.review else say("Back to my game"),
        }


def _play_from_start(session: Session) -> Button:
    label, game = say("Play it myself"), session.game.id
    if session.deal:
        return button(label, {"op": "start", "game": game, "deal": session.deal})
    board = link_board(session.game, session.start)
    return button(label, {"op": "start", "game": game, "board": board})


@in_mode
def undo(context: RequestContext, mode: Watching, request: Undo) -> None:
    context.enter(mode.at(mode.session.cursor - 1, running=False))


@in_mode
def redo(context: RequestContext, mode: Watching, request: Redo) -> None:
    after = mode.at(mode.session.cursor + 1, running=False)
    context.enter(after, "" if mode.at_end else after.caption().spoken)


@in_mode
def restart(context: RequestContext, mode: Watching, request: Restart) -> None:
    context.enter(mode.at(mode.first, running=False), say("Back to the start."))


@in_mode
def tap_table(context: RequestContext, mode: Watching, request: TapTable) -> None:
    context.enter(mode.at(mode.session.cursor, running=not mode.running))


@in_mode
def run(context: RequestContext, mode: Watching, request: Run) -> None:
    cursor = mode.first if mode.at_end else mode.session.cursor
    context.enter(mode.at(cursor, running=not mode.running))


@in_mode
def tick(context: RequestContext, mode: Watching, request: Tick) -> None:
    if mode.running:
        context.enter(mode.at(mode.session.cursor + 1, running=True))


@in_mode
def seek(context: RequestContext, mode: Watching, request: Seek) -> None:
    context.enter(mode.at(request["to"], running=False))
