"""The requests that move a puzzle's cards, take moves back, or ask for help."""

from dataclasses import replace

from ....core.moves import REDEAL, Move
from ....messages import say
from ....rules.effects import Effects
from ....text.wording import describe
from ...context import RequestContext, in_mode
from ...protocol.requests import Ask, FollowAdvice, MakeMove, Preview, Restart, TapTable, Undo
from ...protocol.study_requests import Compare, TryAgain
from ..comparing import Comparing
from ..playing.moves import consequences, requested_move
from ..previewing import check_preview
from .results import enter, noted
from .state import Help, Puzzling

_MORE_HELP: dict[Help, Help] = {"": "card", "card": "move", "move": "move", "answer": "answer"}


def _play(context: RequestContext, mode: Puzzling, move: Move) -> None:
    if mode.judgement.state != "failed":
        after, game, before = mode.after(move), mode.line.game, mode.line.position
        said = describe(game, before, move).spoken, *consequences(Effects(game, before, move))
        enter(context, after, " ".join(said))
        context.reply["change"] = "travelled"


@in_mode
def move(context: RequestContext, mode: Puzzling, request: MakeMove) -> None:
    _play(context, mode, requested_move(request))


@in_mode
def follow_advice(context: RequestContext, mode: Puzzling, request: FollowAdvice) -> None:
    if mode.help and mode.rest:
        _play(context, mode, mode.rest[0])


def _take_back(context: RequestContext, mode: Puzzling, kept: int, said: str) -> None:
    """Moves of a first try are still judged, so that a quick undo hides no failure."""
    unjudged = mode.checked < len(mode.moves) and not (mode.over or mode.recorded)
    if unjudged and mode.moves not in mode.withdrawn:
        mode = replace(mode, withdrawn=(*mode.withdrawn, mode.moves))
    if mode.session.cursor:
        enter(context, replace(mode.back_to(kept), news=""), said)
        context.reply["change"] = "travelled"


@in_mode
def undo(context: RequestContext, mode: Puzzling, request: Undo) -> None:
    _take_back(context, mode, len(mode.moves) - (not mode.previewing), say("Undone."))


@in_mode
def restart(context: RequestContext, mode: Puzzling, request: Restart) -> None:
    _take_back(context, mode, 0, say("Back to the start."))


@in_mode
def try_again(context: RequestContext, mode: Puzzling, request: TryAgain) -> None:
    restart(context, mode, {"op": "restart"})


@in_mode
def ask(context: RequestContext, mode: Puzzling, request: Ask) -> None:
    if request["question"] == "verdict":
        mode.refuse(context)
    elif mode.judgement.state == "solved":
        context.tell(say("Solved!"))
    else:
        whole = request["question"] == "solution"
        cause = say("The answer counts as a miss.") if whole else say("A hint counts as a miss.")
        mode = replace(
            noted(context, replace(mode, news=""), "shown" if whole else "missed", cause),
            session=mode.line,
            help="answer" if whole else _MORE_HELP[mode.help],
            answer_seen=whole or mode.answer_seen,
        )
        enter(context, mode)


@in_mode
def compare(context: RequestContext, mode: Puzzling, request: Compare) -> None:
    """Its winning line gives the answer away."""
    if mistake := mode.mistake:
        mode = replace(noted(context, mode, "shown"), answer_seen=True)
        enter(context, mode)
        Comparing.of_mistake(mode, mode.line.at(mode.checked - 1), mistake).show(context, 0)


@in_mode
def preview(context: RequestContext, mode: Puzzling, request: Preview) -> None:
    session = mode.line
    if mode.live:
        check_preview(session)
        session = session.copy()
        session.play(REDEAL)
    context.enter(replace(mode, session=session))


@in_mode
def tap_table(context: RequestContext, mode: Puzzling, request: TapTable) -> None:
    """A tap after a failure does nothing, since it may have been meant as the next move."""
    if mode.previewing and request["pile"] == str(REDEAL):
        _play(context, mode, REDEAL)
    elif mode.previewing:
        context.enter(replace(mode, session=mode.line))
