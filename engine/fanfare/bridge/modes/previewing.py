"""The mode that shows what a redeal would lay out, without making it."""

from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from ...coach.analysis import Analysis
from ...core.moves import REDEAL
from ...errors import IllegalMove
from ...messages import say
from ...play.session import Session
from ...rules.relations import relations
from ..addresses import YES
from ..buttons import button, move_request
from ..context import RequestContext, in_mode
from ..protocol.replies import Command, Panel
from ..protocol.requests import Ask, MakeMove, ModeName, NewGame, Preview, Restart, TapTable, Undo
from .base import Mode, all_but
from .playing import Playing, coaching, dealing, moves


def preview_panel() -> Panel:
    return {
        "kind": "preview",
        "text": say("Preview: a redeal would lay the cards out like this."),
        "buttons": [button(say("Redeal"), move_request(REDEAL), primary=True)],
        "close": say("End the preview"),
    }


def check_preview(session: Session) -> None:
    """Raise `IllegalMove` if a redeal's outcome is unseen until it is made."""
    if relations(session.game).redeal_shuffles:
        raise IllegalMove(say("A redeal shuffles here, so it can’t be previewed."))


@dataclass(frozen=True)
class Previewing(Mode):
    """The player's game is on the table, one redeal on. Commands act on the game itself."""

    own: Playing
    session: Session

    name: ClassVar[ModeName] = "previewing"

    @staticmethod
    def of(own: Playing) -> "Previewing":
        """Raises `IllegalMove` if the rules refuse a redeal, or it would shuffle."""
        check_preview(own.session)
        session = own.session.copy()
        session.play(REDEAL)
        return Previewing(own.suspended(), session)

    @property
    def analysis(self) -> Analysis:
        return self.own.analysis

    @property
    def in_play(self) -> Playing:
        return self.own

    @property
    def own_on_table(self) -> Playing:
        return self.own

    @property
    def whole_game(self) -> Session:
        return self.own.session

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        return {"game": self.session.game.id, **self.own.address(opened_at, today), "preview": YES}

    def panel(self) -> Panel:
        return preview_panel()

    def disabled(self) -> list[Command]:
        own = self.own.session
        return all_but({"restart": own.cursor, "redo": False})

    def subtitle(self, deal: str, today: date) -> list[str]:
        return self.own.subtitle(deal, today)


@in_mode
def begin(context: RequestContext, mode: Playing, request: Preview) -> None:
    context.enter(Previewing.of(mode))


@in_mode
def end(context: RequestContext, mode: Previewing, request: Preview) -> None:
    context.enter(mode.own)


@in_mode
def undo(context: RequestContext, mode: Previewing, request: Undo) -> None:
    context.enter(mode.own, say("Back to your game."))


@in_mode
def tap_table(context: RequestContext, mode: Previewing, request: TapTable) -> None:
    if request["pile"] == str(REDEAL):
        moves.play(context, mode.own, REDEAL)
    else:
        context.enter(mode.own)


@in_mode
def move(context: RequestContext, mode: Previewing, request: MakeMove) -> None:
    moves.move(context, mode.own, request)


@in_mode
def restart(context: RequestContext, mode: Previewing, request: Restart) -> None:
    moves.restart(context, mode.own, request)


@in_mode
def ask(context: RequestContext, mode: Previewing, request: Ask) -> None:
    coaching.ask(context, mode.own, request)


@in_mode
def new_game(context: RequestContext, mode: Previewing, request: NewGame) -> None:
    dealing.new_game(context, mode.own, request)
