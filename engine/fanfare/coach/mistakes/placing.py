"""Mistakes in games where the player puts each card of the stock on a pile of their choice."""

from ...core.cards import rank
from ...messages import mark
from ..reasons.trace import TracedMove
from .building import FILLS_SPACE, TAKES_PLACE
from .finding import Finding, told
from .lines import Line, moves_of, traced


def find(did: TracedMove, win: Line) -> Finding | None:
    cards, top = {"card": did.card_id, "base": did.onto_id or 0}, did.ids_before[did.target][-1:]
    if top and rank(did.base[-1]) < rank(did.card):
        message = mark(
            "The {card} buries the {base}, and can’t leave until a foundation is past that rank."
        )
        return Finding("buried", [told(message, **cards)], top, win[:1])
    for at, step in enumerate(win[1:], 1):
        if step.places and step.target == did.target and rank(step.card) > rank(did.card):
            messages = (
                TAKES_PLACE if top else FILLS_SPACE,
                mark("Now the {other} would bury the {card} there."),
            )
            said = [told(message, other=step.card_id, **cards) for message in messages]
            then = moves_of(traced(did.game, did.after, moves_of(win[1 : at + 1])))
            return Finding("place" if top else "space", said, top, win[:1], then, win[1 : at + 1])
    return None
