"""The move that a chain of preparing moves is for, and what it gains."""

from ....messages import mark
from ....rules import Role
from ..sentence import Reason, because
from ..trace import MoveTrace, TracedMove
from .links import led_to, stays

_AIMS = {
    "turn": mark("Aim: {card} onto the {onto}, to turn up a card."),
    "turn-home": mark("Aim: {card} to a foundation, to turn up a card."),
    "turn-space": mark("Aim: {card} to a space, to turn up a card."),
    "run": mark("Aim: {card} onto the {onto}, to complete a run."),
    "space": mark("Aim: {card} onto the {onto}, to empty a pile."),
    "join": mark("Aim: {card} onto the {onto}, so that they move as one."),
}


def turns(step: TracedMove) -> bool:
    return bool(step.turned_up) and step.origin is not Role.STOCK


def payoff(trace: MoveTrace, start: int, end: int) -> Reason | None:
    """The gain that step `start` leads to: that of step `end`, or else the soonest."""
    gains = {at: kind for at in led_to(trace, start) if (kind := _gain(trace, at, end))}
    if not gains:
        return None
    at = min(gains, key=lambda at: (at != end, at))
    step = trace.steps[at]
    onto = {"onto": step.base[-1]} if step.builds else {}
    return because(f"aim-{gains[at]}", _AIMS[gains[at]], card=step.card, **onto)


def _gain(trace: MoveTrace, at: int, end: int) -> str | None:
    step, first = trace.steps[at], trace.steps[0]
    # A move of twins would read as the hint's own.
    if first.cards and (step.card, step.base[-1:]) == (first.card, first.base[-1:]):
        return None
    if not step.builds:
        kind = "turn-home" if step.goes_home else "turn-space" if step.fills_space else None
        return kind if turns(step) else None
    if step.completes_run or turns(step):
        return "run" if step.completes_run else "turn"
    if step.makes_space and (at == end or not trace.next_at(at, step.source)):
        return "space"
    joins = trace.relations.scores_by_runs and step.joins_run and stays(trace, at)
    return "join" if joins and (at == end or not step.splits_run) else None
