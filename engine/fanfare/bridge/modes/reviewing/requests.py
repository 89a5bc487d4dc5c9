"""The requests that open a review, and those that move through one."""

import re
from dataclasses import replace

from ....coach.analysis import Analysis
from ....coach.fair_review.review import FairReview
from ....coach.fair_review.stretches import all_seen_from
from ....coach.review import MAIN, Review
from ....coach.verdicts import ROUNDS
from ....library import dealer, game_store, wins
from ....library.banks import analysis_for
from ....library.fields import ID
from ....library.records import RECORDS, Record, game_prefix
from ....messages import say
from ....play.session import Session
from ... import addresses
from ...context import RequestContext, command, in_mode
from ...protocol.requests import FollowAdvice, Redo, Restart, Undo
from ...protocol.study_requests import Compare, OpenReview, ReviewSaved, Seek, WatchPar
from ..playing import Playing
from ..playing.coaching import Thinking
from ..previewing import Previewing
from ..puzzling import Puzzling
from ..watching import Watching
from .extra_moves import compared
from .fair import FairReviewing
from .state import Reviewing
from .trying import compare, follow_advice, try_move

_SAVED = re.compile(rf"([0-9]+|board)\.({ID})\.({ID})")
"""How an address names a stored game: its deal, its id and its revision."""


def _review(
    own: Playing | None, game: Session, analysis: Analysis, source: dict[str, str], key: str | None
) -> Reviewing:
    """A fair review if anything was hidden, and otherwise one by proofs alone."""
    own = own and own.suspended()
    if not (first := all_seen_from(game) if game.game.hides_cards else 0):
        review = Review(game, analysis.prover)
        end = review.main.session
        return Reviewing(
            own=own, analysis=analysis, base=end, session=end, review=review, source=source, key=key
        )
    # Proofs that were found by the real cards must not make the ending any easier to decide.
    fresh = Analysis(game.game, game.start)
    fresh.follow(game)
    review = Review(game, fresh.prover, ROUNDS[:2], first)
    return FairReviewing(
        own=own,
        analysis=fresh,
        base=review.main.session,
        session=review.main.session,
        review=review,
        source=source,
        key=key,
        sampled=FairReview.before(review),
        real=None if game.plays_along else analysis,
    )


def of_own(own: Playing) -> Reviewing:
    """Review the game in play."""
    record = own.saved.record
    source = {"game": record.game, "review": addresses.YES}
    mode = _review(own, own.session, own.analysis, source, record.key)
    mode.review.par, mode.review.hinted = own.par, record.hinted
    return replace(mode, keeps_mistakes=True)


def of_shared(own: Playing | None, line: Session) -> Reviewing:
    """Review a line of moves that is not stored."""
    game = Session(line.game, line.start, line.deal)
    game.adopt(line.at(len(line.history)))
    source = (
        addresses.of_start(game) | {"review": addresses.YES} | addresses.of_moves("replay", game)
    )
    return _review(own, game, analysis_for(game), source, None)


def _of_record(own: Playing | None, record: Record | None) -> Reviewing:
    if not record:
        raise dealer.gone()
    name = ".".join(record.key.removeprefix(game_prefix(record.game)).split(":"))
    game, source = record.replay(), {"game": record.game, "review": name}
    analysis = analysis_for(game, record.solution)
    mode = _review(own, game, analysis, source, None if record.won else record.key)
    mode.review.hinted = record.hinted
    return replace(mode, keeps_mistakes=True)


def of_named(context: RequestContext, own: Playing | None, game: str, name: str) -> Reviewing:
    """Review the stored game that an address names, as it now stands."""
    if not (match := _SAVED.fullmatch(name)):
        raise dealer.gone()
    record = game_store.find(context.store, game, game_prefix(game) + ":".join(match.groups()))
    return _of_record(own, record or wins.read(context.store, wins.WINS + match[2]))


def begin(
    context: RequestContext, mode: Reviewing, moves: int | None = None, undone: int = 0
) -> None:
    """Enter a review: after that many moves of the game or of its nth `undone` line, or else at
    its losing move once that is found."""
    line = dict(enumerate(mode.review.lines)).get(undone, MAIN)
    said = say("Reviewing the game. The left and right arrows step through it.")
    context.enter(mode if moves is None else mode.seek(moves, line), said)


@in_mode
def review_own(context: RequestContext, mode: Playing | Previewing, request: OpenReview) -> None:
    """Review the player's game. Before any move, all there is to give is the verdict."""
    if mode.own.session.history:
        begin(context, of_own(mode.own))
    else:
        context.enter(mode.own.noting(Thinking("verdict")))


def peeking(mode: Reviewing) -> Reviewing:
    """The review of the same game by its real cards, if that is another and they are known."""
    return mode.peeking() if isinstance(mode, FairReviewing) and mode.real else mode


@in_mode
def peek(context: RequestContext, mode: FairReviewing, request: OpenReview) -> None:
    if request.get("peek") and mode.real:
        context.enter(mode.peeking(), say("This review looks at the hidden cards."))


@in_mode
def follow_fair_advice(context: RequestContext, mode: FairReviewing, request: FollowAdvice) -> None:
    """Advice that is not proven is judged like any other try."""
    if mode.proven:
        follow_advice(context, mode, request)
    elif mode.remark and (hint := mode.remark.get("hint")):
        try_move(context, mode, hint["move"])


@in_mode
def review_playback(context: RequestContext, mode: Watching, request: OpenReview) -> None:
    begin(context, of_shared(mode.own, mode.session))


@in_mode
def review_puzzle(context: RequestContext, mode: Puzzling, request: OpenReview) -> None:
    mode.refuse(context)


@command
def review_saved(context: RequestContext, request: ReviewSaved) -> None:
    key = request["key"]
    record = (game_store.read if key.startswith(RECORDS) else wins.read)(context.store, key)
    begin(context, _of_record(context.mode.own, record))


@in_mode
def watch_par(context: RequestContext, mode: Reviewing, request: WatchPar) -> None:
    if mode.review.par:
        line = Session(mode.base.game, mode.base.start, mode.base.deal)
        for move in mode.review.par:
            line.play(move)
        Watching.of_par(mode, line).begin(context)


@in_mode
def compare_lines(context: RequestContext, mode: Reviewing, request: Compare) -> None:
    if mode.detour:
        compared(mode, mode.detour).show(context, 0)
    else:
        compare(context, mode, request)


@in_mode
def undo(context: RequestContext, mode: Reviewing, request: Undo) -> None:
    if mode.stepped:
        context.enter(mode.at(mode.base))
    else:
        context.enter(mode.seek(mode.place - 1 if mode.line == MAIN else mode.place))


@in_mode
def redo(context: RequestContext, mode: Reviewing, request: Redo) -> None:
    context.enter(mode.seek(mode.place + 1))


@in_mode
def restart(context: RequestContext, mode: Reviewing, request: Restart) -> None:
    context.enter(mode.seek(0))


@in_mode
def seek(context: RequestContext, mode: Reviewing, request: Seek) -> None:
    if (line := request.get("line", MAIN)) in mode.review.lines:
        context.enter(mode.seek(request["to"], line, request.get("kind", "")))
