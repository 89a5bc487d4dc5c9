"""The requests that try a move in a review, or ask for the answer."""

from dataclasses import replace

from ....core.moves import REDEAL, Move
from ....messages import say
from ....text.wording import describe
from ...context import RequestContext, in_mode
from ...protocol.requests import (
    Ask,
    Dismiss,
    FollowAdvice,
    MakeMove,
    Preview,
    Restart,
    TapTable,
    Undo,
)
from ...protocol.study_requests import Compare, PlayOn, TryAgain
from ..comparing import Comparing
from ..playing import dealing, moves
from ..previewing import Previewing, check_preview
from ..study import Stage, Study


def try_move(context: RequestContext, before: Study, move: Move) -> Study:
    mode = before.one_on(move, "trying").recorded(context)
    context.enter(mode, describe(mode.base.game, mode.base.position, move).spoken)
    context.reply["change"] = "travelled"
    return mode


@in_mode
def move(context: RequestContext, mode: Study, request: MakeMove) -> None:
    """Try a move. A second one, after a try that was not wrong, plays on from there."""
    if not mode.tried:
        try_move(context, mode, moves.requested_move(request))
    elif mode.live:
        moves.move(context, mode.play_on(context), request)


@in_mode
def ask(context: RequestContext, mode: Study, request: Ask) -> None:
    if request["question"] == "verdict":
        mode.refuse(context)
    elif mode.base.won:
        context.tell(say("The game is won."))
    else:
        stage: Stage = "answer" if mode.asked or request["question"] == "solution" else "hint"
        against = mode.tried if mode.mistake else None
        asking = mode if mode.asked else replace(mode.at(mode.base), against=against)
        asking = replace(asking.with_answer() if stage == "answer" else asking, stage=stage)
        context.enter(asking.recorded(context))


@in_mode
def compare(context: RequestContext, mode: Study, request: Compare) -> None:
    if mode.mistake:
        lines = Comparing.of_mistake(mode, mode.base, mode.mistake)
        replace(lines, answered=mode.with_answer()).show(context, 0)


@in_mode
def follow_advice(context: RequestContext, mode: Study, request: FollowAdvice) -> None:
    if mode.remark and (hint := mode.remark.get("hint")):
        tried = try_move(context, mode, hint["move"])
        tried.remarked(context, {"verdict": "winnable", "text": hint["reason"]})


@in_mode
def try_again(context: RequestContext, mode: Study, request: TryAgain) -> None:
    context.enter(mode.at(mode.base))


@in_mode
def undo(context: RequestContext, mode: Study, request: Undo) -> None:
    context.enter(mode.at(mode.base))


@in_mode
def restart(context: RequestContext, mode: Study, request: Restart) -> None:
    context.enter(mode.at(mode.base))


@in_mode
def tap_table(context: RequestContext, mode: Study, request: TapTable) -> None:
    if mode.stage == "previewing" and request["pile"] == str(REDEAL):
        try_move(context, mode, REDEAL)
    elif mode.stepped:
        context.enter(mode.at(mode.base))


@in_mode
def preview(context: RequestContext, mode: Study, request: Preview) -> None:
    check_preview(mode.session)
    if not mode.stepped:
        context.enter(mode.one_on(REDEAL, "previewing"))
    elif mode.tried and mode.live:
        context.enter(Previewing.of(mode.play_on(context)))
    else:
        context.enter(mode.at(mode.base))


@in_mode
def dismiss(context: RequestContext, mode: Study, request: Dismiss) -> None:
    if mode.stage == "previewing":
        context.enter(mode.at(mode.base))
    else:
        dealing.close(context, mode, request)


@in_mode
def play_on(context: RequestContext, mode: Study, request: PlayOn) -> None:
    context.enter(mode.play_on(context), say("You are playing on from here."))
    context.reply["change"] = "travelled"
