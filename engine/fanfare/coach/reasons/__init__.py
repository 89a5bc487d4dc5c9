"""The reasons for a hint: sentences that are true of its plan, and name only seen cards."""

from collections.abc import Sequence
from itertools import takewhile

from ...core.moves import Move
from ...core.position import Position
from ...messages import mark
from ...rules import Game, Role
from .building import (
    filling_reason,
    joining_reason,
    plain_reason,
    run_gain,
    run_remarks,
    space_reason,
)
from .choices import choice_reasons, waiting_reason
from .dealing import dealing_reason, rescuing_reason, shifting_reason
from .goals import LONGEST, PlanGoal
from .openings import obstacle_reasons, opening_reasons, turning_reason
from .pairs import pair_reason
from .placing import placing_reason
from .purposes import purpose_reasons
from .reserves import reserve_reason, rule_reason
from .runs import run_reason
from .sentence import Reason, because
from .trace import CardId, MoveTrace

__all__ = ["Reason", "reason", "reasons"]

ROOM = 104
"""Characters. A sentence after the first is left out if it does not fit."""
_AHEAD = 24
"""How many moves of the line are read for what a move opens, or what a card is held back for."""


def reason(
    game: Game, position: Position, line: Sequence[Move], proven: bool = True
) -> Reason | None:
    """The first of the `reasons` for a line that will be played to its end."""
    return next(iter(reasons(game, position, line, proven)), None)


def reasons(
    game: Game,
    position: Position,
    line: Sequence[Move],
    proven: bool = True,
    goal: PlanGoal | None = None,
    known: bool = False,
) -> list[Reason]:
    """What the line's first move is for, and then why it is made in this way.

    They promise no move beyond the step that meets the `goal`. Unless the line is `proven`, no
    hidden card is read. With `known`, the face-down cards have all been seen.
    """
    trace = MoveTrace(game, position, line[: goal.at + 1] if goal else line, proven, known)
    if not trace.steps:
        return []
    first, planned = trace.steps[0], len(trace.steps) if goal else LONGEST
    ahead = MoveTrace(game, position, line[:_AHEAD], proven, known) if goal else trace
    if trace.relations.clears or first.origin is Role.STOCK:
        found = [_alone(trace)]
    elif not first.cards:
        choice, purpose = next(iter(choice_reasons(trace, None)), None), dealing_reason(trace)
        if purpose and purpose.cards:
            choice = waiting_reason(ahead, planned) or choice
        found = [purpose, choice] if purpose and purpose.cards else [choice or purpose]
    else:
        target = _target(trace, goal)
        purposes = _purposes(trace, target, ahead, planned)
        held = waiting_reason(ahead, planned) if purposes and not first.goes_home else None
        found = [*purposes, held, *choice_reasons(trace, target)[: None if purposes else 1]]
        if purposes and purposes[0].kind == "opens-deep":
            # That is only a look ahead, so the reason for the move comes before it.
            found = [*choice_reasons(trace, target)[:1], *purposes]
        if not purposes and goal and any(step.redeals for step in trace.steps):
            # What the plan's redeal brings to the top holds, whatever the later hints do with it.
            shifts = shifting_reason(MoveTrace(game, position, line, proven, known))
            found.insert(0, shifts if shifts and shifts.kind == "shifts" else None)
        if not any(found):
            found = [plain_reason(trace)]
        found += run_remarks(trace) if any(found) else []
    said = [*filter(None, found)]
    more = (each for each in said[1:] if each.text != said[0].text)
    return said[:1] + [each for each in more if len(f"{said[0].text} {each.text}") <= ROOM][:1]


def _alone(trace: MoveTrace) -> Reason | None:
    """Where nothing is built, one sentence says it all."""
    first = trace.steps[0]
    if not trace.relations.clears:
        if first.places:
            return placing_reason(trace)
        return next(iter(choice_reasons(trace, None)), None)
    if first.cards and trace.game.won(first.after):
        return because("clears", mark("It clears the table."))
    return pair_reason(trace) if trace.relations.pairs_cards else run_reason(trace)


def _target(trace: MoveTrace, goal: PlanGoal | None) -> CardId | None:
    """The card that the plan takes to a foundation, or digs towards."""
    last = trace.steps[-1]
    if not goal or goal.at >= len(trace.steps) or not last.cards:
        return None
    if goal.at and last.goes_home:
        return last.card_id
    return last.lowest_under if goal.kind == "dig" or not goal.at else None


def _purposes(
    trace: MoveTrace, target: CardId | None, ahead: MoveTrace, planned: int
) -> list[Reason]:
    first = trace.steps[0]
    if found := reserve_reason(trace):
        return [found]
    if first.completes_run:
        return [run_gain(trace)]
    if first.turned_up:
        return [turning_reason(ahead)]
    joins = joining_reason(trace)
    later = purpose_reasons(trace, None if trace.relations.scores_by_runs else target)
    if not (trace.game.one_deck or first.goes_home):
        # A twin of either card that the move names would be taken for that card.
        named = {first.card, *first.base[-1:]}
        later = list(takewhile(lambda each: named.isdisjoint(each.cards), later))
    if joins and later and later[0].kind in ("allows-holds", "allows-place-run"):
        later = []  # The longer run is the gain, whatever goes on it next.
    if first.goes_home and _only_rank_order(trace, later):
        opens = opening_reasons(ahead, planned, target)
        later = opens if opens or trace.relations.foundations_follow_suit else later
    if later and later[0].kind in ("opens-dig", "over-due", "over-low", "over-lower"):
        later = obstacle_reasons(trace, later[0].cards[0]) or later
    if later and trace.steps[-1].dealt_to and (rescue := rescuing_reason(trace)):
        return [rescue, later[0]]
    if later:
        return later if later[1:] or not joins else [joins, *later]
    if joins and (space := space_reason(trace)):
        return [space, joins]
    found = (
        joins
        or filling_reason(trace)
        or shifting_reason(trace)
        or rescuing_reason(trace)
        or rule_reason(trace)
        or space_reason(trace)
    )
    return [found] if found else []


def _only_rank_order(trace: MoveTrace, said: list[Reason]) -> bool:
    """Whether the reasons for a move to a foundation name only cards that follow it there."""
    first = trace.steps[0]
    following = {step.card for step in trace.steps if step.target == first.target}
    return all(
        each.cards and following.issuperset(each.cards) and "place" not in each.kind
        for each in said
    )
