"""Says what is at stake in a move of the win: what stays buried or undone without it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import DOWN, suit
from ...messages import mark
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face
from .lines import changed

_DIG = 3
"""How far under a card the one that it frees may lie, unless the foundations want that soon."""
_DIGS = mark("Moving the {other} would help to free the {low}.")
_FREES = mark("Moving the {other} would free the {low}.")


class Stake(NamedTuple):
    message: str
    """`{other}` is the card that the win moves."""
    cards: dict[str, CardId]
    """The message's other cards, the one to light first. One that stays buried is `low`."""
    at: int
    """The index of the move that shows it."""


def stake(win: Sequence[TracedMove], index: int) -> Stake:
    """From the cards that a move uncovers, and what the win does with them."""
    return next(_stakes(win, index), Stake("", {}, index))


def dig(win: Sequence[TracedMove], index: int, low: CardId) -> Stake:
    """That a move helps to free a card."""
    moves = (at for at in range(index, len(win)) if win[at].cards and win[at].card_id == low)
    message = _FREES if [low] == win[index].left_ids[-1:] else _DIGS
    return Stake(message, {"low": low}, next(moves, index))


def _wait(step: TracedMove, card: CardId) -> int:
    """How many ranks a card's foundation, or the lowest, is short of taking it before a move."""
    game, cards = step.game, step.relations
    heights = game.heights(step.before)
    by_suit = cards.foundations_follow_suit and game.one_deck
    height = game.layout.order(step.before).height(face(card))
    return height - (heights[suit(card)] if by_suit else min(heights))


def _stakes(win: Sequence[TracedMove], index: int) -> Iterator[Stake]:
    """The plainest first."""
    step = win[index]
    height, left = step.game.layout.order(step.before).height, step.left_ids
    later = [at for at in range(index + 1, len(win)) if step.source in changed(win[at])]
    if step.frees_cell:
        yield Stake(mark("Moving the {other} would free a cell."), {}, index)
    if step.makes_space:
        yield Stake(mark("Moving the {other} would make a space."), {}, index)
    if left and not (step.origin is Role.WASTE and step.relations.stock_recycles):
        taken = {win[at].card_id: at for at in reversed(later) if win[at].source == step.source}
        seen = [card for card in reversed(left) if not card & DOWN]
        lower = [card for card in seen if height(face(card)) < height(step.card)]
        lower = [] if step.relations.scores_by_runs else lower
        near = [card for card in seen[:_DIG] if card in taken and win[taken[card]].goes_home]
        soon = sorted((c for c in lower if _wait(step, c) <= 1), key=lambda c: _wait(step, c))
        yield from (dig(win, index, card) for card in soon + near if card in lower)
        if step.turned_up:
            yield Stake(mark("Moving the {other} would turn up the {up}."), {"up": left[-1]}, index)
        for at in later[:1]:
            parent = win[at].onto_id
            if win[at].builds and parent is not None and parent != step.card_id:
                cards = {"under": left[-1], "child": win[at].card_id, "parent": parent}
                message = mark("Moving the {other} would let the {child} go on the {parent}.")
                yield Stake(message, cards, at)
        lower.sort(key=lambda card: _wait(step, card))
        yield from (dig(win, index, card) for card in lower + near)
    if step.origin is not Role.TABLEAU and not step.goes_home:
        for at in range(index + 1, len(win)):
            if win[at].builds and win[at].onto_id == step.card_id:
                message = mark("The {other} is wanted as a place for the {child}.")
                yield Stake(message, {"child": win[at].card_id}, at)
    if step.origin is Role.RESERVE and later and win[later[0]].dealt_to:
        yield Stake(mark("The next deal covers the {other}."), {}, index)
