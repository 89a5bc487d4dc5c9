"""What the requests about the cards on the table mean during a review or a puzzle."""

from dataclasses import replace

from ...coach.answers import Answer
from ...core.moves import REDEAL, Move
from ...library import dealer, game_store, progress
from ...library.progress import Outcome, PuzzleResult
from ...library.records import RECORDS, DealKind, Record
from ...messages import say
from ...play.session import Session
from ...text.wording import describe
from ..context import RequestContext, handler, in_study
from ..modes import Playing, Puzzling, Reviewing
from ..protocol.requests import (
    Ask,
    Dismiss,
    FollowAdvice,
    MakeMove,
    NewGame,
    PlayOn,
    Preview,
    Redo,
    Restart,
    Seek,
    TapTable,
    TryAgain,
    Undo,
)
from ..screen import not_in_play
from . import playing
from .dealing import sit
from .puzzles import open_puzzle


def _study(context: RequestContext) -> Reviewing | Puzzling:
    mode = context.mode
    assert isinstance(mode, Reviewing | Puzzling)
    return mode


@in_study
def move(context: RequestContext, request: MakeMove) -> None:
    mode, chosen = _study(context), Move(request["source"], request["target"], request["cards"])
    if not mode.tried:
        _try(context, mode, chosen)
    elif mode.live:
        # The player has found a move and is carrying on.
        playing.play(context, _play_on(context, mode), chosen)


def _try(context: RequestContext, before: Reviewing | Puzzling, move: Move) -> None:
    mode = before.one_on(move)
    if isinstance(mode, Reviewing):
        mode = _helped(context, replace(mode, led=False))
    elif mode.verdict == "winnable" and not mode.shown:
        _note(context, mode, "solved")
    context.enter(mode, describe(mode.base.game, mode.base.position, move))
    context.reply["change"] = "travelled"


def _helped(context: RequestContext, mode: Reviewing) -> Reviewing:
    """What is learnt about the player's own game counts as a hint, unless that is won."""
    own = mode.own
    if not own or not mode.is_own or own.session.won:
        return mode
    return replace(mode, own=replace(own, saved=own.saved.helped(context.store)))


def _note(context: RequestContext, mode: Puzzling, outcome: Outcome) -> None:
    progress.note(context.store, PuzzleResult(mode.puzzle.game, mode.puzzle.deal, outcome))


@in_study
def ask(context: RequestContext, request: Ask) -> None:
    mode = _study(context)
    if request["question"] == "verdict":
        context.tell(*not_in_play(mode))
        return
    if mode.base.won:
        context.tell(say("This game is won."))
        return
    whole = mode.asked or request["question"] == "solution"
    mode = replace(mode if mode.asked else mode.at(mode.base), asked=True, whole=whole)
    if isinstance(mode, Reviewing):
        mode = _helped(context, replace(mode, led=False))
    elif whole:
        _note(context, mode, "shown")
        mode = replace(mode, shown=True)
    context.enter(mode)


def remarked(context: RequestContext, remark: Answer) -> None:
    context.enter(replace(_study(context), remark=remark))


@in_study
def follow_advice(context: RequestContext, request: FollowAdvice) -> None:
    mode = _study(context)
    if mode.remark and (hint := mode.remark.get("hint")):
        _try(context, mode, hint["move"])
        remarked(context, {"verdict": "winnable", "text": hint["reason"]})


@handler(on_table=True)
def try_again(context: RequestContext, request: TryAgain) -> None:
    if isinstance(mode := context.mode, Reviewing | Puzzling):
        context.enter(mode.at(mode.base))


@in_study
def tap_table(context: RequestContext, request: TapTable) -> None:
    mode = _study(context)
    if mode.peeking and request["pile"] == str(REDEAL):
        _try(context, mode, REDEAL)
    elif mode.session is not mode.base:
        context.enter(mode.at(mode.base))


@in_study
def preview(context: RequestContext, request: Preview) -> None:
    mode = _study(context)
    if mode.session is mode.base:
        context.enter(mode.one_on(REDEAL, peeking=True))
    elif mode.tried and mode.live:
        context.enter(_play_on(context, mode))
        playing.preview(context, request)
    else:
        context.enter(mode.at(mode.base))


@in_study
def dismiss(context: RequestContext, request: Dismiss) -> None:
    mode = _study(context)
    if mode.peeking:
        context.enter(mode.at(mode.base))
    elif isinstance(mode, Puzzling) and (left := _left_for_a_puzzle(context)):
        sit(context, dealer.pick_up(context.store, left.key, context.own))
    else:
        playing.dismiss(context, request)


def _left_for_a_puzzle(context: RequestContext) -> Record | None:
    """Where a puzzle that was played out has taken the place of a game, that game."""
    own = context.own
    if not own or own.record.kind != "puzzle":
        return None
    records = game_store.records(context.store, f"{RECORDS}{own.record.game}:")
    return next((each for each in records if each.in_progress and each.kind != "puzzle"), None)


@in_study
def undo(context: RequestContext, request: Undo) -> None:
    mode = _study(context)
    if isinstance(mode, Reviewing) and mode.session is mode.base:
        context.enter(mode.seek(mode.place - (not mode.line)))
    else:
        context.enter(mode.at(mode.base))


@in_study
def redo(context: RequestContext, request: Redo) -> None:
    if isinstance(mode := context.mode, Reviewing):
        context.enter(mode.seek(mode.place + 1))


@in_study
def restart(context: RequestContext, request: Restart) -> None:
    mode = _study(context)
    context.enter(mode.seek(0) if isinstance(mode, Reviewing) else mode.at(mode.base))


@in_study
def seek(context: RequestContext, request: Seek) -> None:
    line = request.get("line", 0)
    if isinstance(mode := context.mode, Reviewing) and line in mode.review.lines:
        context.enter(mode.seek(request["to"], line))


@in_study
def new_game(context: RequestContext, request: NewGame) -> None:
    if isinstance(mode := context.mode, Puzzling):
        open_puzzle(context, {"op": "puzzle", "game": mode.puzzle.game})
    else:
        context.tell(*not_in_play(mode))


@handler(on_table=True)
def play_on(context: RequestContext, request: PlayOn) -> None:
    if isinstance(mode := context.mode, Reviewing | Puzzling):
        context.enter(_play_on(context, mode), say("You are playing on from here."))
        context.reply["change"] = "travelled"


def _play_on(context: RequestContext, mode: Reviewing | Puzzling) -> Playing:
    """An unfinished game of the player's goes on, and keeps the line that it leaves. Anything else
    becomes a set-up position, which never counts in the statistics."""
    store, session = context.store, mode.session
    if isinstance(mode, Puzzling) or not mode.key:
        start = Session(session.game, session.position)
        kind: DealKind = "puzzle" if isinstance(mode, Puzzling) else "review"
        dealt = dealer.set_up_position(store, start, context.own, kind)
        sit(context, dealt._replace(saved=dealt.saved.rewind(store, 0)))
        if "messages" not in context.reply:
            context.tell(say("Play on. This game won't count in the statistics."))
    elif mode.own and mode.is_own:
        saved = mode.own.saved.branch(store, session).helped(store)
        context.enter(Playing(saved, mode.analysis, par=mode.own.par))
    else:
        dealt = dealer.pick_up(store, mode.key, context.own)
        if dealt.saved.session.start != session.start:
            raise dealer.gone()
        sit(context, dealt._replace(saved=dealt.saved.branch(store, session).helped(store)))
    assert isinstance(context.mode, Playing)
    return context.mode
