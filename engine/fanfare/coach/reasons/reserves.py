"""Reasons from a face-down reserve and a dealt base rank."""

from ...core.cards import ACE, KING, rank
from ...messages import mark, mark_count
from ...rules import Role
from .sentence import Reason, because, counted
from .trace import MoveTrace

_SHORTENS = mark_count(
    "It gets the reserve down to {count} card.", "It gets the reserve down to {count} cards."
)


def reserve_reason(trace: MoveTrace) -> Reason | None:
    """The reason for taking a card from a face-down reserve, which is what most often loses."""
    layout, first = trace.game.layout, trace.steps[0]
    if first.refilled:
        message = mark("It opens a pile, so the {card} comes in from the reserve.")
        return because("refills", message, card=first.refilled[0])
    if first.origin is not Role.RESERVE or not layout.kinds[first.source].hides_cards:
        return None
    if first.left:
        return counted("reserve", _SHORTENS, len(first.left))
    return because("reserve-gone", mark("It uses up the reserve, so spaces now stay open."))


def rule_reason(trace: MoveTrace) -> Reason | None:
    """Where the line gives no reason, the rule that makes the move good or possible."""
    first = trace.steps[0]
    if trace.game.layout.order(first.before).base != ACE:
        if first.goes_home and not first.base:
            return because("base", mark("It has the base rank, so it starts a foundation."))
        if {*map(rank, first.cards[:1] + first.base[-1:])} == {ACE, KING}:
            return because("corner", mark("In this deal the ace ranks just above the king."))
    return None
