"""The panels that offer a way on: from a dead end, after a restart, and in a familiar deal."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ....coach.answers import Answer, explain_loss, sentences
from ....coach.dead_ends import DeadEnd, about_dead_end, about_no_moves, dead_end
from ....core.moves import REDEAL
from ....core.work import Work
from ....messages import say, say_count
from ....rules.relations import relations
from ...buttons import button, move_request
from ...context import RequestContext
from ...jobs import Job
from ...protocol.replies import Button, Panel
from ...protocol.requests import Request
from ..base import Advice
from .note import Note

if TYPE_CHECKING:
    from .state import Playing


class Dismissed(Note):
    """The player wants no panel about this position."""

    hides_guide = True

    def panel(self, mode: "Playing") -> None:
        return None


@dataclass(frozen=True)
class Stuck(Note):
    """The moves that are left are proven to lead nowhere, short of a shuffle."""

    how: DeadEnd
    cause: Answer | None = None
    """Why the game is lost, if there are cards that show it."""

    @property
    def advice(self) -> Advice | None:
        return Advice(self.cause) if self.cause else None

    def panel(self, mode: "Playing") -> Panel:
        why = about_dead_end(mode.session.game, mode.session.position, self.how)
        if self.how == "shuffle":
            redeal = button(say("Redeal"), move_request(REDEAL), primary=True)
            return {"kind": "offer", "text": why, "buttons": [redeal]}
        text = self.cause["text"] if self.cause else why
        return {**stuck(mode), "title": say("No useful moves left"), "text": text}


class Familiar(Note):
    """A link or a number has led to a deal that the player has begun or won."""

    transient = True

    def panel(self, mode: "Playing") -> Panel:
        session, day = mode.session, mode.saved.record.day
        if session.won and session.deal:
            start: Request = {"op": "start", "game": session.game.id, "deal": session.deal}
            again: Request = {"op": "daily", "day": day} if day else start
            buttons = [button(say("Play again"), again, primary=True)]
            return {
                "kind": "offer",
                "text": say("You have already won this deal."),
                "buttons": buttons,
            }
        return {
            "kind": "offer",
            "text": say_count(
                "You are {count} move into this deal.",
                "You are {count} moves into this deal.",
                session.moves_made,
            ),
            "buttons": [
                button(say("Restart"), {"op": "restart"}, primary=True),
                button(say("Play on"), {"op": "dismiss"}),
            ],
        }


def dead_end_job(mode: "Playing") -> Job:
    """Look for a dead end, and report it unless the panel has something else to say."""

    def finish(context: RequestContext, note: Stuck | None) -> None:
        if note and (not mode.note or mode.note.gives_way) and mode.session.legal_moves():
            context.enter(mode.noting(note))

    return Job("dead end", mode.session, partial(_find_dead_end, mode), finish)


def _find_dead_end(mode: "Playing") -> Work[Stuck | None]:
    game, how = mode.session.game, (yield from dead_end(mode.session, mode.analysis.proofs))
    if not how:
        return None
    # With every card in view, a cause can take seconds. Where cards are cleared, it is plain.
    if how == "shuffle" or not game.hides_cards or relations(game).clears:
        return Stuck(how)
    why = yield from explain_loss(game, mode.seen)
    return Stuck(how, why if why["cause"] else None)


def review_button(primary: bool = False) -> Button:
    return button(say("What lost it?"), {"op": "review"}, primary)


def stuck(mode: "Playing") -> Panel:
    """The panel for a position with no legal move."""
    moved = mode.session.cursor > 0
    buttons = [button(say("New game"), {"op": "newGame"}, primary=not moved)]
    if moved:
        # These may take the toolbar's place. In its order, one more Undo is never a New game.
        buttons += [
            button(say("Undo"), {"op": "undo"}, primary=True),
            button(say("Restart"), {"op": "restart"}),
            review_button(),
        ]
    why = about_no_moves(mode.session.game, mode.session.position)
    return {"kind": "stuck", "title": say("No moves left"), "text": why, "buttons": buttons}


def way_back(mode: "Playing") -> Panel | None:
    """The panel that offers to take back a recent restart or rewind."""
    path, record = mode.saved.way_back, mode.saved.record
    if not path or not mode.offers_way_back:
        return None
    kept = record.tries[0].moves_made
    text = say_count("Your {count} move is kept.", "Your {count} moves are kept.", kept)
    buttons = [button(say("Bring it back"), {"op": "goBack"})]
    if index := record.longest_try:
        longest = say_count(
            "Your longest try has {count} move.",
            "Your longest try has {count} moves.",
            record.tries[index].moves_made,
        )
        text = sentences(text, longest)
        buttons = [
            button(say("Last try"), {"op": "goBack"}),
            button(say("Longest try"), {"op": "goBack", "index": index}),
        ]
    if not mode.session.cursor:
        text = sentences(say("Back to the start."), text)
    return {"kind": "offer", "text": text, "buttons": buttons}
