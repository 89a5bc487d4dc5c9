"""The mode that steps through two lines from one position, and returns to the mode behind it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ...coach.analysis import Analysis
from ...coach.mistakes import Mistake
from ...coach.prover import Prover
from ...core.moves import Move
from ...core.position import Position
from ...messages import mark, say
from ...play.session import Session
from ...text.phrases import Phrase, phrase
from ...text.wording import describe
from ..context import RequestContext, in_mode
from ..mistakes import followed, mistake_lights
from ..protocol.replies import Button, Command, Highlight, Links, Panel
from ..protocol.requests import Dismiss, ModeName, Redo, Restart, TapTable, Undo
from ..protocol.study_requests import Seek
from .base import Mode, all_but

if TYPE_CHECKING:
    from .playing import Playing


class Line(NamedTuple):
    name: str
    moves: Sequence[Move]
    ending: str
    """What to say after its last move."""
    loses: bool = False


@dataclass(frozen=True, kw_only=True)
class Comparing(Mode):
    """It is a stage of the mode behind it, whose name, address and history entry it shares."""

    behind: Mode
    answered: Mode | None = None
    """It takes that one's place once the second line has been shown."""
    before: Session
    """The position that both lines start from."""
    lines: tuple[Line, Line]
    mistake: Mistake | None = None
    """Its cards are lit as they move."""
    lit: Sequence[Highlight] = ()
    """Or else these are."""
    shown: int = 0
    """Which of the lines."""
    step: int = 0
    """How many of its moves have been made."""

    not_in_play = mark("These moves are only being shown.")
    shows_verdict = False

    @staticmethod
    def of_mistake(behind: Mode, before: Session, mistake: Mistake) -> "Comparing":
        """The losing line, and the winning one for the player who chooses to see it."""
        lines = (
            Line(say("Losing line"), mistake.losing, say("No line wins from here."), loses=True),
            Line(say("Winning line"), mistake.winning, say("It can still be won.")),
        )
        return Comparing(behind=behind, before=before, lines=lines, mistake=mistake)

    def show(self, context: RequestContext, step: int, shown: int | None = None) -> None:
        """Enter the mode after that many moves of a line, by default the one on show."""
        shown = self.shown if shown is None else shown
        behind = self.answered if shown and self.answered else self.behind
        step = min(max(step, 0), len(self.lines[shown].moves))
        mode = replace(self, behind=behind, shown=shown, step=step)
        context.enter(mode, phrase(mode.place, mode.caption).spoken)

    @property
    def line(self) -> Line:
        return self.lines[self.shown]

    @cached_property
    def session(self) -> Session:
        session = self.before.copy()
        for move in self.line.moves[: self.step]:
            session.play(move)
        return session

    @property
    def name(self) -> ModeName:  # type: ignore[override]
        return self.behind.name

    @property
    def analysis(self) -> Analysis:
        return self.behind.analysis

    @property
    def own(self) -> "Playing | None":
        return self.behind.own

    @property
    def parent(self) -> Mode | None:
        return self.behind.parent

    @property
    def depth(self) -> int:
        return self.behind.depth

    @property
    def own_on_table(self) -> "Playing | None":
        return self.behind.own_on_table

    @property
    def shows_all(self) -> bool:
        return self.behind.shows_all

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        return self.behind.address(opened_at, today)

    def subtitle(self, deal: str, today: date) -> list[str]:
        return self.behind.subtitle(deal, today)

    def links(self) -> Links:
        return self.behind.links()

    def askable(self) -> dict[Prover, list[Position]]:
        return self.behind.askable()

    @property
    def at_end(self) -> bool:
        return self.step == len(self.line.moves)

    def disabled(self) -> list[Command]:
        steps = all_but({"undo": self.step, "restart": self.step, "redo": not self.at_end})
        return [*steps, "newGame", "hint", "coach"]

    @property
    def place(self) -> str:
        total = len(self.line.moves)
        return say(
            "{line}: {number} of {total}", line=self.line.name, number=self.step, total=total
        )

    @property
    def caption(self) -> Phrase:
        """The move that has just been made, or at the start the one that will be."""
        if not self.line.moves:
            return phrase(self.line.ending)
        before = self.session.position_after(self.session.cursor - bool(self.step))
        move = describe(self.session.game, before, self.line.moves[max(self.step - 1, 0)])
        if not self.step:
            return move.within(mark("Next: {move}"))
        return phrase(move, self.line.ending if self.at_end else "")

    def panel(self) -> Panel:
        last = len(self.line.moves)
        buttons: list[Button] = [
            {
                "label": line.name,
                "request": {"op": "seek", "to": 0, "line": i},
                "pressed": i == self.shown,
                "primary": i > self.shown and self.at_end,
            }
            for i, line in enumerate(self.lines)
        ]
        return {
            "kind": "playback",
            "text": self.place,
            "caption": self.caption.shown,
            "timeline": {
                "at": self.step,
                "first": 0,
                "last": last,
                "label": self.place,
                "winnable": 0 if self.line.loses else last,
                "lost": 1 if self.line.loses else last + 1,
                "marks": [],
            },
            "buttons": buttons,
            "close": say("Stop comparing"),
        }

    def highlights(self) -> list[Highlight]:
        game, moves = self.before.game, self.line.moves[: self.step]
        if not self.mistake:
            return followed(game, self.before.position, self.lit, moves)
        return mistake_lights(game, self.before.position, self.mistake, moves, bool(self.shown))


@in_mode
def redo(context: RequestContext, mode: Comparing, request: Redo) -> None:
    """It stays in its line, since the other may give away an answer."""
    mode.show(context, mode.step + 1)


@in_mode
def undo(context: RequestContext, mode: Comparing, request: Undo) -> None:
    mode.show(context, mode.step - 1)


@in_mode
def tap_table(context: RequestContext, mode: Comparing, request: TapTable) -> None:
    redo(context, mode, {"op": "redo"})


@in_mode
def restart(context: RequestContext, mode: Comparing, request: Restart) -> None:
    mode.show(context, 0)


@in_mode
def seek(context: RequestContext, mode: Comparing, request: Seek) -> None:
    if (shown := request.get("line", mode.shown)) in range(len(mode.lines)):
        mode.show(context, request["to"], shown)


@in_mode
def dismiss(context: RequestContext, mode: Comparing, request: Dismiss) -> None:
    context.enter(mode.behind)
