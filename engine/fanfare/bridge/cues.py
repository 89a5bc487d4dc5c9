"""Chooses the cues of a reply, which the page turns into sound and vibration."""

from collections.abc import Iterator
from math import ceil

from ..core.cards import KING
from ..play.session import Session
from ..rules.effects import Effects
from ..rules.relations import relations
from .context import RequestContext
from .marks import run_length
from .protocol.replies import Cue

MOST_AUTOMATIC = 6
"""However many cards go to the foundations by themselves, only this many are heard."""


def of_reply(context: RequestContext) -> list[Cue]:
    """For a move, a step through the history, or a new deal. A playback is silent."""
    if not context.before:
        return []
    before, after = context.before.session, context.mode.session
    if "change" not in context.reply:
        dealt = context.mode.in_play and not after.history and after.start != before.start
        return [{"name": "deal"}] if dealt else []
    start = before.cursor
    if after.cursor > start and after.position_after(start) == before.position:
        wins: list[Cue] = [{"name": "win"}] if after.won and context.played else []
        return [*_of_moves(after, start), *wins]
    return [{"name": "undo" if after.cursor < start else "card"}]


def _of_moves(session: Session, start: int) -> Iterator[Cue]:
    """The move after `start` moves, and an even sample of those that scored after it."""
    first, *rest = (_of_move(session, index) for index in range(start, session.cursor))
    scored = [cue for cue in rest if cue["name"] == "foundation"]
    yield first
    # Counted from the end, so that a finish closes on its last card.
    yield from reversed(scored[:: -max(1, ceil(len(scored) / MOST_AUTOMATIC))])


def _of_move(session: Session, index: int) -> Cue:
    move = session.history[index].move
    effects = Effects(session.game, session.position_after(index), move)
    if effects.names and not effects.completes_run:
        return {"name": "card"}
    if relations(session.game).clears:
        if not move.target:
            return {"name": "deal"}
        return {"name": "foundation", "rank": _clearing_note(session, index + 1)}
    if effects.goes_home:
        return {
            "name": "foundation",
            "rank": session.game.layout.order(effects.before).height(effects.card),
        }
    if effects.completes_run:
        return {"name": "foundation", "rank": KING}
    return {"name": "card" if move.target else "deal"}


def _clearing_note(session: Session, moves: int) -> int:
    """The note rises with each card of a run, or where there are no runs as the tableau empties."""
    if run := run_length(session, moves):
        return min(run - 1, KING)
    dealt, left = (session.game.layout.in_tableau(session.position_after(at)) for at in (0, moves))
    return KING * (dealt - left) // dealt
