"""Opening a review, and what follows from its progress."""

from dataclasses import replace

from ...coach.analysis import Analysis
from ...coach.review import Review
from ...library import dealer, game_store, wins
from ...library.banks import analysis_for
from ...messages import say
from ..context import RequestContext, handler
from ..modes import Playing, Puzzling, Reviewing, Thinking, Watching
from ..protocol.requests import OpenReview, WatchPar
from ..screen import not_in_play
from .playing import without_coach


@handler()
def open_review(context: RequestContext, request: OpenReview) -> None:
    mode = context.mode
    own = mode.own and without_coach(mode.own)
    if "key" in request:
        _review_stored(context, own, request["key"])
    elif isinstance(mode, Watching):
        _begin(context, own, mode.analysis, Review(mode.whole, mode.analysis.prover), None)
    elif isinstance(mode, Puzzling):
        context.tell(*not_in_play(mode))
    elif own and not isinstance(mode, Reviewing):
        _review_own(context, own)


def _review_own(context: RequestContext, own: Playing) -> None:
    """Before any move, all there is to tell is the verdict."""
    record = own.saved.record
    review = Review(own.session, own.analysis.prover)
    review.par = own.par
    if record.line.moves:
        _begin(context, own, own.analysis, review, record.key)
    else:
        context.enter(own.noting(Thinking("verdict")))


def _review_stored(context: RequestContext, own: Playing | None, key: str) -> None:
    is_win = key.startswith(wins.WINS)
    record = (wins.read if is_win else game_store.read)(context.store, key)
    if not record:
        raise dealer.gone()
    session = record.replay()
    analysis = analysis_for(session)
    review = Review(session, analysis.prover)
    _begin(context, own, analysis, review, None if record.won else key)


def _begin(
    context: RequestContext,
    own: Playing | None,
    analysis: Analysis,
    review: Review,
    key: str | None,
) -> None:
    end = review.main.session
    mode = Reviewing(own=own, analysis=analysis, base=end, session=end, review=review, key=key)
    context.enter(mode, say("Reviewing the game. The left and right arrows step through it."))


def progressed(context: RequestContext, result: None) -> None:
    """The timeline has more to show. The first time that it can, the review goes to the mistake."""
    mode = context.mode
    assert isinstance(mode, Reviewing)
    if mode.led and not mode.review.seeking:
        point = mode.review.main.turning_point
        mode = replace(mode, led=False) if point == mode.base.cursor else mode.seek(point)
    context.enter(mode)


@handler(on_table=True)
def watch_par(context: RequestContext, request: WatchPar) -> None:
    mode = context.mode
    if isinstance(mode, Reviewing) and mode.review.par:
        session = mode.base.at(0)
        for move in mode.review.par:
            session.play(move)
        playback = Watching(mode.own, session, mode.analysis, shared=True, is_par=True)
        context.enter(playback.at(0, running=True), say("A solution is playing back."))
