"""Says what is at stake in a move of the win: the card, the cell or the space that it leads to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import rank, suit
from ...core.moves import DEAL
from ...messages import mark, say
from ...rules import Role
from ...rules.effects import Effects
from ..reasons.trace import CardId, TracedMove, face, seen
from .clearing import in_the_way
from .finding import name, names, told
from .lines import changed, spot_of
from .outlook import Outlook
from .replay import missed_without, moved_by

_DIG = 3
"""How far under a card the one that it frees may lie, unless the foundations want that soon."""
_LONGEST = 3
"""Moves in a chain."""
# What a move gains: said of the move itself, and of a `child` whose move it leads to.
_CELL = (
    mark("Moving the {other} would free a cell."),
    mark("Moving the {other} would let the {child} leave its cell."),
)
_SPACE = (
    mark("Moving the {other} would make a space."),
    mark("Moving the {other} would let the {child} go on the {onto} and make a space."),
)
_TURNS = (
    mark("Moving the {other} would turn up the face-down {low}."),
    mark("Moving the {other} would let the {child} get off the face-down {low}."),
)
_FREES = (
    mark("Moving the {other} would free the {low}."),
    mark("Moving the {other} would let the {child} get off the {low}."),
)
_DIGS = (
    mark("Moving the {other} would help to free the {low}."),
    mark("Moving the {other} would let the {child} go on the {onto}, and help to free the {low}."),
)
_DIGS_UP = mark(
    "Moving the {other} would let the {child} reach a foundation, and help to free the {low}."
)
_SCORES = "", mark("Moving the {other} would let the {child} reach a foundation.")
_BY_STOCK = mark(
    "The {other} comes before the {low} in the stock, so taking it shifts the {low} to the top."
)
_NEW_TOPS = mark("Taking the {other} out of the stock would bring new cards to the top.")
_BRINGS_PLACE = mark(
    "Moving the {other} frees the {place} in the waste, to get the {child} off the face-down {low}."
)


class Stake(NamedTuple):
    text: str
    at: int
    """The index of the move that shows it."""
    low: CardId | None = None
    """The card that is freed in the end."""
    child: CardId | None = None
    """The card whose move gains it, unless the first move does."""


def stake(win: Sequence[TracedMove], index: int, outlook: Outlook) -> Stake:
    """The plainest gain of a move, or of the later ones that can't be made without it.

    Each is scored by how much the player has to see, and how far the foundations are from it.
    What the losing move gains too, at once or by a way round, is no reason to prefer the win.
    Nor is a move said to help a card that it covers.
    """
    chains, did = {index: [index]}, outlook.did
    if outlook.goes_up(win[index].card_id) and not win[index].goes_home:
        return Stake("", index)
    gained = {*moved_by(did)[:1], *did.left_ids[-1:]} if did.cards else {*moved_by(did)[:1]}
    shifted = _shifted(did, win[index])
    covered = {*win[index].ids_before[win[index].target]} if win[index].builds else set()
    for at in missed_without(win, index):
        links = (chain for last, chain in chains.items() if _leads_to(win, last, at))
        if chain := max(links, key=lambda chain: (chain[0] == index, chain[-1]), default=None):
            chains[at] = [*chain, at]
        elif win[at].origin is Role.WASTE and win[at].card_id in shifted:
            chains[at] = [at]
    found = (
        (cost + _effort(win, index, chain, gained) + _doubt(outlook, win[at], each), each)
        for at, chain in chains.items()
        if len(chain) <= _LONGEST and (at == index or win[at].card_id not in gained)
        for cost, each in _stakes(win, index, chain, outlook)
        if each.low is None or not (each.low in gained or outlook.goes_up(each.low))
        if not any(_fits_twin(did, win[index], win[i]) for i in chain)
        if covered.isdisjoint((each.child, each.low))
    )
    choices = list(found)
    if shifted:
        choices.append((18, Stake(told(_NEW_TOPS, other=win[index].card_id), index)))
    if spot_of(did.ids_before, card := win[index].card_id)[1] > max(
        len(did.left if did.cards else b""), 2
    ):
        choices.append((30, Stake(in_the_way(did, card), index)))
        place, height = spot_of(did.ids_before, card)
        for low in _under(win[index]):
            if low in did.ids_before[place][:height] and wait(did, low) <= 1:
                choices += [(29, dig(win, index, low))] * (not outlook.frees(low))
    return min(choices, key=lambda each: each[0], default=(0, Stake("", index)))[1]


def _fits_twin(did: TracedMove, first: TracedMove, step: TracedMove) -> bool:
    """Whether a move builds on the first one's card, where the losing card would do as well."""
    is_twin = did.builds and first.onto_id == did.onto_id and step.onto_id == first.card_id
    return is_twin and step.builds and did.relations.accepts(step.card, did.after[did.target])


def _effort(win: Sequence[TracedMove], index: int, chain: list[int], gained: set[CardId]) -> float:
    """How much there is to follow. A card that is face down in the tableau counts for most, as
    does one that the losing move has `gained` already."""
    start, steps = win[0], [win[at] for at in chain if at != index]
    used = (card for step in steps for card in (step.card_id, step.onto_id) if card is not None)
    tableau = start.game.layout.tableau
    hidden = sum(not seen(card) and spot_of(start.ids_before, card)[0] in tableau for card in used)
    between = sum(bool(step.cards) for step in win[index : chain[-1]])
    again = any(step.card_id in gained for step in steps)
    return 2 * len(chain) + 5 * (hidden + again) + between / 4


def _doubt(outlook: Outlook, step: TracedMove, found: Stake) -> float:
    """Whether the same can be had after the losing move."""
    if found.low is not None:
        return 6 * outlook.frees(found.low)
    return 6 * (step.goes_home and step.card in outlook.scored)


def _leads_to(win: Sequence[TracedMove], first: int, second: int) -> bool:
    """Whether one move uncovers the other's card, or makes its place."""
    one, other = win[first], win[second]
    if any(step.redeals for step in win[first:second]):
        return False
    next_in_waste = one.origin is Role.WASTE and one.left_ids[-1:] != [other.card_id]
    return other.target in changed(one) or (other.source in changed(one) and not next_in_waste)


def _shifted(did: TracedMove, step: TracedMove) -> set[CardId]:
    """The cards that a pass turns up once the step's card alone has left the stock, and that it
    turns up neither before nor after the losing move."""
    if step.origin is not Role.WASTE or not did.relations.stock_cycles:
        return set()
    taken = [did.card_id] if did.origin is Role.WASTE else []
    return pass_tops(did, [step.card_id]) - pass_tops(did, []) - pass_tops(did, taken)


def pass_tops(did: TracedMove, taken: Sequence[CardId]) -> set[CardId]:
    """The cards that a whole pass turns up, once those have left the stock before the move."""
    game, index, ids = did.game, did.game.layout.index, did.ids_before
    size = len(Effects(game, game.deal(1), DEAL).drawn)
    cards = [card for card in ids[index["w"]] + ids[index["s"]][::-1] if card not in taken]
    return {*cards[size - 1 :: size], *cards[-1:]}


def _stakes(
    win: Sequence[TracedMove], index: int, chain: list[int], outlook: Outlook
) -> Iterator[tuple[float, Stake]]:
    at, step, start, other = chain[-1], win[chain[-1]], win[0], win[index].card_id
    gains = _gains(outlook, step, is_direct=at == index)
    if chain[0] == index:
        cards = names(win[i].card_id for i in chain[:-1] or chain)
        child = step.card_id if at != index else None
        for cost, messages, low in gains:
            message = messages[child is not None]
            if child is not None and messages in (_SPACE, _DIGS) and not step.builds:
                message = _DIGS_UP if messages is _DIGS and step.goes_home else ""
            if (
                messages is _SCORES
                and chain == [index, at]
                and _lies_on(start, other, step.card_id)
            ):
                yield cost, dig(win, index, step.card_id)
            elif messages is _TURNS and low is not None and _brings_place(win, chain):
                place = step.onto_id or 0
                said = told(_BRINGS_PLACE, other=other, place=place, child=step.card_id, low=low)
                yield cost, Stake(said, at, low, child)
            elif messages is _SCORES and wait(start, step.card_id) > 1 and not win[index].goes_home:
                continue
            elif message and all(child != win[i].card_id for i in chain[:-1]):
                named = {"child": step.card_id, "onto": step.onto_id, "low": low}
                said = say(message, other=cards, **{k: name(v or 0) for k, v in named.items()})
                yield cost, Stake(said, at, low, child)
    elif not (win[index].goes_home and _is_due(start, other)):
        place = win[chain[0]].card_id
        if step.goes_home and len(chain) == 1:
            cost = 4 + 4 * (not _is_due(start, place))
            yield cost, Stake(told(_BY_STOCK, other=other, low=place), at, place)
        elif step.onto_id == place:
            for cost, messages, low in gains:
                if messages is _TURNS and low is not None:
                    said = told(
                        _BRINGS_PLACE, other=other, place=place, child=step.card_id, low=low
                    )
                    yield cost + 3, Stake(said, at, low, step.card_id)


def _brings_place(win: Sequence[TracedMove], chain: list[int]) -> bool:
    """Whether the first of three moves only frees the waste card that the last goes on."""
    first, *rest = (win[at] for at in chain)
    if len(rest) != 2 or rest[0].onto_id == first.card_id:
        return False
    return rest[0].origin is Role.WASTE and rest[1].onto_id == rest[0].card_id


def _gains(
    outlook: Outlook, step: TracedMove, is_direct: bool
) -> Iterator[tuple[float, tuple[str, str], CardId | None]]:
    """What a move gains that can be seen from the start, each with its score and its card.

    Unless the move `is_direct`, a card counts only if the foundations are about to need it.
    """
    start, cells_full = outlook.did, outlook.cells_stay_full
    place, height = spot_of(start.ids_before, step.card_id)
    under, hidden = start.ids_before[place][:height], 2 * (not seen(step.card_id))
    lies_on = under[-1:] == step.left_ids[-1:]
    if step.goes_home and not outlook.goes_up(step.card_id):
        yield 2 if _is_due(start, step.card_id) else 4, _SCORES, None
    if step.frees_cell and place == step.source:
        yield -4 if cells_full else 1, _CELL, None
    if step.makes_space and place == step.source and lies_on:
        yield (-3 if cells_full else 2) + hidden, _SPACE, None
    if step.turned_up and under and lies_on:
        yield 1 + hidden, _TURNS, under[-1]
    for depth, card in enumerate(_under(step)):
        is_due, is_lower = is_needed(start, card), _is_lower(step, card)
        if card in under and (is_due or (is_lower and (is_direct or wait(start, card) <= 1))):
            cost = (0 if is_due else wait(start, card) + 1) * 1.5 + depth / 2 + 2 * (not is_lower)
            yield cost, _FREES if lies_on and not depth else _DIGS, card


def _lies_on(start: TracedMove, card: CardId, low: CardId) -> bool:
    """Whether a card lies on a face-up one of the tableau."""
    place, height = spot_of(start.ids_before, low)
    in_view = place in start.game.layout.tableau and seen(low)
    return in_view and start.ids_before[place][height + 1 :][:1] == [card]


def _is_due(start: TracedMove, card: CardId) -> bool:
    return start.relations.is_due(start.before, face(card))


def is_needed(did: TracedMove, card: CardId) -> bool:
    """Whether a foundation takes a card before and after a move, and no free twin would do."""
    cards, layout = did.relations, did.game.layout
    places = *layout.tableau, *layout.reserves, *layout.cells, *layout.places[Role.WASTE]
    tops = (top for ids in (did.ids_before, did.ids_after) for i in places for top in ids[i][-1:])
    twins = (top for top in tops if top != card and rank(face(top)) == rank(face(card)))
    if any(face(top) == face(card) or not cards.foundations_follow_suit for top in twins):
        return False
    return all(cards.is_due(each, face(card)) for each in (did.before, did.after))


def _under(step: TracedMove) -> list[CardId]:
    """The face-up cards that a move digs towards, the nearest first."""
    comes_round = step.origin is Role.WASTE and step.relations.stock_recycles
    left = [] if comes_round or step.takes_back else step.left_ids
    return [card for card in reversed(left) if seen(card)]


def _is_lower(step: TracedMove, card: CardId) -> bool:
    return not step.relations.scores_by_runs and step.height(card) < step.height(step.card)


def wait(step: TracedMove, card: CardId) -> int:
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
    lower.sort(key=lambda card: wait(step, card))
    near = [card for card in _under(step)[:_DIG] if card in taken and taken[card].goes_home]
    soon = [card for card in lower if wait(step, card) <= 1] + [c for c in near if c in lower]
    for_place = any(each.builds and each.onto_id != step.card_id for each in later[:1])
    return next(iter(soon if step.turned_up or for_place else soon + lower + near), None)
