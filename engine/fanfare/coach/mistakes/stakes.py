"""Says what is at stake in a move of the win: the card, the cell or the space that it leads to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import suit
from ...messages import mark, say
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face, seen
from .finding import name, told
from .lines import changed, spot_of
from .replay import missed_without

_DIG = 3
"""How far under a card the one that it frees may lie, unless the foundations want that soon."""
_LONGEST = 4
"""Moves in a chain."""
# What a move gains: said of the move itself, and of a `child` whose move it leads to.
_CELL = (
    mark("Moving the {other} would free a cell."),
    mark("Playing the {other} would let the {child} leave its cell."),
)
_SPACE = (
    mark("Moving the {other} would make a space."),
    mark("Playing the {other} would let the {child} move and make a space."),
)
_TURNS = (
    mark("Moving the {other} would turn up the face-down {low}."),
    mark("Playing the {other} would let the {child} get off the face-down {low}."),
)
_FREES = (
    mark("Moving the {other} would free the {low}."),
    mark("Playing the {other} would let the {child} get off the {low}."),
)
_DIGS = (
    mark("Moving the {other} would help to free the {low}."),
    mark("Playing the {other} would let the {child} move, and help to free the {low}."),
)
_SCORES = "", mark("Playing the {other} would let the {child} reach a foundation.")
_BY_REDEAL = mark("Moving the {other} helps a later redeal free the {low}.")
_BY_STOCK = mark("Playing the {other} changes a later pass, to help reach the {low}.")
_BRINGS_PLACE = mark(
    "Playing the {other} brings out the {place}, to get the {child} off the face-down {low}."
)


class Stake(NamedTuple):
    text: str
    at: int
    """The index of the move that shows it."""
    low: CardId | None = None
    """The card that is freed in the end."""
    child: CardId | None = None
    """The card whose move gains it, unless the first move does."""


def stake(
    win: Sequence[TracedMove], index: int, moved: Sequence[CardId], cells_full: bool
) -> Stake:
    """The plainest gain of a move, or of the later ones that can't be made without it.

    Each is scored by how much the player has to see, and how far the foundations are from it.
    A move of a card that the losing move `moved` is no gain over that one.
    """
    chains = {index: [index]}
    for at in missed_without(win, index):
        links = (chain for last, chain in chains.items() if _leads_to(win, last, at))
        if chain := max(links, key=lambda chain: chain[-1], default=None):
            chains[at] = [*chain, at]
        elif _reordered(win, index, at):
            chains[at] = [at]
    found = (
        (cost + 2 * len(chain) + sum(bool(step.cards) for step in win[index:at]) / 4, each)
        for at, chain in chains.items()
        if len(chain) <= _LONGEST and (at == index or win[at].card_id not in moved)
        for cost, each in _stakes(win, index, chain, cells_full)
    )
    return min(found, key=lambda each: each[0], default=(0, Stake("", index)))[1]


def _leads_to(win: Sequence[TracedMove], first: int, second: int) -> bool:
    """Whether one move uncovers the other's card, or makes its place."""
    one, other = win[first], win[second]
    if any(step.redeals for step in win[first:second]):
        return False
    next_in_waste = one.origin is Role.WASTE and one.left_ids[-1:] != [other.card_id]
    return other.target in changed(one) or (other.source in changed(one) and not next_in_waste)


def _reordered(win: Sequence[TracedMove], first: int, second: int) -> str:
    """The message for a move that reaches a later one by way of a redeal or the stock's order."""
    if any(step.redeals for step in win[first:second]):
        return _BY_REDEAL
    return _BY_STOCK if win[first].origin is win[second].origin is Role.WASTE else ""


def _stakes(
    win: Sequence[TracedMove], index: int, chain: list[int], cells_full: bool
) -> Iterator[tuple[float, Stake]]:
    at, step, start, other = chain[-1], win[chain[-1]], win[0], win[index].card_id
    gains = _gains(start, step, cells_full)
    if chain[0] == index:
        *names, last = dict.fromkeys(name(win[i].card_id) for i in chain[:-1] or chain)
        cards = say("{cards} and {last}", cards=", ".join(names), last=last) if names else last
        child = step.card_id if at != index else None
        for cost, messages, low in gains:
            message = messages[child is not None]
            if (
                messages is _SCORES
                and chain == [index, at]
                and _lies_on(start, other, step.card_id)
            ):
                yield cost, dig(win, index, step.card_id)
            elif message and all(child != win[i].card_id for i in chain[:-1]):
                said = say(message, other=cards, child=name(step.card_id), low=name(low or 0))
                yield cost, Stake(said, at, low, child)
    elif not (win[index].goes_home and _is_due(start, other)):
        way, place = _reordered(win, index, chain[0]), win[chain[0]].card_id
        if step.goes_home:
            cost = (2 if way == _BY_REDEAL else 7) + 4 * (not _is_due(start, step.card_id))
            yield cost, Stake(told(way, other=other, low=step.card_id), at, step.card_id)
        elif way == _BY_STOCK and step.onto_id == place:
            for cost, messages, low in gains:
                if messages is _TURNS and low is not None:
                    said = told(
                        _BRINGS_PLACE, other=other, place=place, child=step.card_id, low=low
                    )
                    yield cost + 3, Stake(said, at, low, step.card_id)


def _gains(
    start: TracedMove, step: TracedMove, cells_full: bool
) -> Iterator[tuple[float, tuple[str, str], CardId | None]]:
    """What a move gains that can be seen from the `start`, each with its score and its card."""
    place, height = spot_of(start.ids_before, step.card_id)
    under, hidden = start.ids_before[place][:height], 2 * (not seen(step.card_id))
    lies_on = under[-1:] == step.left_ids[-1:]
    if step.goes_home:
        yield 2 if _is_due(start, step.card_id) else 4, _SCORES, None
    if step.frees_cell and place == step.source:
        yield -4 if cells_full else 1, _CELL, None
    if step.makes_space and place == step.source and lies_on:
        yield 2 + hidden, _SPACE, None
    if step.turned_up and under and lies_on:
        yield 1 + hidden, _TURNS, under[-1]
    for depth, card in enumerate(_under(step)):
        is_due, is_lower = _is_due(start, card), _is_lower(step, card)
        if card in under and (is_due or is_lower):
            cost = (0 if is_due else _wait(start, card) + 1) * 1.5 + depth / 2 + 2 * (not is_lower)
            yield cost, _FREES if lies_on and not depth else _DIGS, card


def _lies_on(start: TracedMove, card: CardId, low: CardId) -> bool:
    """Whether a card lies on a face-up one of the tableau."""
    place, height = spot_of(start.ids_before, low)
    in_view = place in start.game.layout.tableau and seen(low)
    return in_view and start.ids_before[place][height + 1 :][:1] == [card]


def _is_due(start: TracedMove, card: CardId) -> bool:
    return start.relations.is_due(start.before, face(card))


def _under(step: TracedMove) -> list[CardId]:
    """The face-up cards that a move digs towards, the nearest first."""
    comes_round = step.origin is Role.WASTE and step.relations.stock_recycles
    left = [] if comes_round or step.takes_back else step.left_ids
    return [card for card in reversed(left) if seen(card)]


def _is_lower(step: TracedMove, card: CardId) -> bool:
    return not step.relations.scores_by_runs and step.height(card) < step.height(step.card)


def _wait(step: TracedMove, card: CardId) -> int:
    """How many ranks a card's foundation, or the lowest, is short of taking it before a move."""
    heights = step.game.heights(step.before)
    by_suit = step.relations.foundations_follow_suit and step.game.one_deck
    return step.height(card) - (heights[suit(card)] if by_suit else min(heights))


def dig(win: Sequence[TracedMove], index: int, low: CardId) -> Stake:
    """That a move helps to free a card."""
    moves = (at for at in range(index, len(win)) if win[at].cards and win[at].card_id == low)
    message, _ = _FREES if [low] == win[index].left_ids[-1:] else _DIGS
    return Stake(told(message, other=win[index].card_id, low=low), next(moves, index), low)


def dug_for(win: Sequence[TracedMove], index: int) -> CardId | None:
    """The lower card that a move is made for, unless it is made to turn one up or for a place."""
    step = win[index]
    later = [each for each in win[index + 1 :] if step.source in changed(each)]
    taken = {each.card_id: each for each in reversed(later) if each.source == step.source}
    lower = [card for card in _under(step) if _is_lower(step, card)]
    lower.sort(key=lambda card: _wait(step, card))
    near = [card for card in _under(step)[:_DIG] if card in taken and taken[card].goes_home]
    soon = [card for card in lower if _wait(step, card) <= 1] + [c for c in near if c in lower]
    for_place = any(each.builds and each.onto_id != step.card_id for each in later[:1])
    return next(iter(soon if step.turned_up or for_place else soon + lower + near), None)
