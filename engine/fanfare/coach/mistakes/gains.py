"""Says what a move of the win gains, and how the win starts."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.cards import DOWN
from ...messages import mark, say
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face
from .finding import told
from .lines import changed

_DIG = 3
"""How far under a card the one that it frees may lie."""


class Gain(NamedTuple):
    text: str = ""
    cards: tuple[CardId, ...] = ()
    """The card that it is about, if any."""
    at: int = 0
    """The index of the move that shows it."""


def gain(win: Sequence[TracedMove], index: int) -> Gain:
    """Why the win moves a card: by what it does next with the pile that the card leaves."""
    step = win[index]
    card, left = step.card_id, step.left_ids
    if step.frees_cell:
        return Gain(told(mark("Moving the {card} frees a cell."), card=card), (), index)
    if step.makes_space:
        return Gain(told(mark("Moving the {card} makes a space."), card=card), (), index)
    later = [at for at in range(index + 1, len(win)) if step.source in changed(win[at])]
    if left and step.origin is not Role.WASTE:
        for depth, at in enumerate(later[:_DIG]):
            if win[at].source != step.source:
                break
            if win[at].goes_home:
                message = (
                    mark("The {card} is in the way of the {low}.")
                    if depth
                    else mark("Moving the {card} frees the {low} for a foundation.")
                )
                return Gain(told(message, card=card, low=win[at].card_id), (win[at].card_id,), at)
        if left[-1] & DOWN and step.turned_up:
            text = told(mark("Moving the {card} turns up the {under}."), card=card, under=left[-1])
            return Gain(text, (), index)
        for at in later[:1]:
            if win[at].builds:
                return _lets_build(win, index, at, left[-1])
        height = step.game.layout.order(step.before).height
        low = min(reversed(left), key=lambda each: height(face(each)))
        if height(face(low)) < height(step.card):
            text = told(mark("The {card} is in the way of the {low}."), card=card, low=low)
            return Gain(text, (low,), index)
    if step.origin in (Role.WASTE, Role.RESERVE):
        for at, each in enumerate(win[index + 1 :], index + 1):
            if step.target in changed(each):
                if each.builds and each.onto_id == card:
                    return _lets_build(win, index, at, each.card_id)
                break
        if step.origin is Role.RESERVE and later and win[later[0]].dealt_to:
            text = told(mark("That saves the {card} from the next deal."), card=card)
            return Gain(text, (), index)
    return Gain(at=index)


def _lets_build(win: Sequence[TracedMove], index: int, at: int, lit: CardId) -> Gain:
    card, child, parent = win[index].card_id, win[at].card_id, win[at].onto_id
    assert parent is not None
    if parent == card:
        message = mark("The {card} then takes the {child}.")
    else:
        message = mark("Moving the {card} lets the {child} go on the {parent}.")
    return Gain(told(message, card=card, child=child, parent=parent), (lit,), at)


def first_move(step: TracedMove) -> str:
    """The sentence that gives the first move of the win."""
    if not step.cards:
        if step.recycles:
            return say("Turn the waste over instead.")
        return say("Redeal first instead.") if step.redeals else say("Deal first instead.")
    other = step.onto_id or 0
    if step.pairs:
        message = mark("Start by pairing the {card} with the {other}.")
    elif step.discards:
        message = mark("Play the {card} instead.")
    elif step.goes_home:
        message = mark("Start with the {card} to a foundation.")
    elif step.base:
        message = mark("Start with the {card} onto the {other}.")
    elif step.fills_cell:
        message = mark("Start with the {card} to a cell.")
    else:
        message = mark("Start with the {card} to a space.")
    return told(message, card=step.card_id, other=other)
