"""Opening a review, and what follows from its progress."""

from dataclasses import replace

from ...coach.review import Review
from ...errors import FanfareError
from ...library import dealer, shelf, undone, wins
from ...library.banks import proofs_for
from ...library.records import Record
from ...messages import say
from ...play.session import Session
from ..modes import Playing, Puzzling, Reviewing, Thinking, Watching
from ..protocol.requests import OpenReview, WatchPar
from ..screen import not_in_play
from ..turn import Turn, handler
from .playing import without_coach


@handler()
def open_review(turn: Turn, request: OpenReview) -> None:
    mode = turn.mode
    own = mode.own and without_coach(mode.own)
    if "key" in request:
        _review_stored(turn, own, request["key"])
    elif isinstance(mode, Watching):
        _begin(turn, own, Review(mode.whole, mode.proofs), None)
    elif isinstance(mode, Puzzling):
        turn.tell(*not_in_play(mode))
    elif own and not isinstance(mode, Reviewing):
        _review_own(turn, own)


def _review_own(turn: Turn, own: Playing) -> None:
    """Before any move, all there is to tell is the verdict."""
    record = own.sitting.record
    review = Review(own.session, own.proofs, _undone_lines(own.session, record))
    review.par = own.par
    if record.line.moves:
        _begin(turn, own, review, record.key)
    else:
        turn.enter(own.noting(Thinking("verdict")))


def _review_stored(turn: Turn, own: Playing | None, key: str) -> None:
    is_win = key.startswith(wins.WINS)
    record = (wins.read if is_win else shelf.read)(turn.store, key)
    if not record:
        raise dealer.gone()
    session = record.replay()
    review = Review(session, proofs_for(session), _undone_lines(session, record))
    _begin(turn, own, review, None if record.won else key)


def _undone_lines(session: Session, record: Record) -> list[Session]:
    """Damage to these is no reason to refuse the game itself."""
    try:
        return undone.lines(session, record.undone)
    except FanfareError:
        return []


def _begin(turn: Turn, own: Playing | None, review: Review, key: str | None) -> None:
    end = review.main.session
    mode = Reviewing(own=own, proofs=review.proofs, base=end, session=end, review=review, key=key)
    turn.enter(mode, say("Reviewing the game. The left and right arrows step through it."))


def progressed(turn: Turn, result: None) -> None:
    """The timeline has more to show. The first time that it can, the review goes to the mistake."""
    mode = turn.mode
    assert isinstance(mode, Reviewing)
    if mode.led and not mode.review.seeking:
        point = mode.review.main.turning_point
        mode = replace(mode, led=False) if point == mode.base.cursor else mode.seek(point)
    turn.enter(mode)


@handler(on_table=True)
def watch_par(turn: Turn, request: WatchPar) -> None:
    mode = turn.mode
    if isinstance(mode, Reviewing) and mode.review.par:
        session = mode.base.at(0)
        for move in mode.review.par:
            session.play(move)
        playback = Watching(mode.own, session, mode.proofs, shared=True, is_par=True)
        turn.enter(playback.at(0, running=True), say("A solution is playing back."))
