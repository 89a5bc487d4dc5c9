"""Words the start of a win as a short list of moves, and says that the losing move can wait."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from ...messages import mark, say, say_count
from ...rules import Role
from ..answers import sentences
from ..reasons.trace import CardId, PileIds, TracedMove
from .finding import Finding, name, told
from .lines import Line, changed

_MOST_LISTED, _RUN_LISTED = 5, 6


def better(did: TracedMove, win: Line, found: Finding, room: int) -> str:
    """The fullest words that take no more characters than there is `room` for, or the shortest."""
    waits, whole = [*_can_wait(did, win), ""], [*found.winning, *found.gained]
    lists = [*_listed(whole)]
    # How a cell comes free again can't be seen without the moves.
    shows_cell = did.fills_cell and whole[-1].frees_cell and len(found.winning) <= 2
    first = product(waits, [*lists, *_shortened(whole, len(found.winning))] if shows_cell else [])
    lists += [*_listed(found.winning), *_shortened(found.winning)]
    texts = [sentences(*each) for each in (*first, *product(waits, lists))]
    return next((text for text in texts if len(text) <= room), min(texts, key=len))


def _can_wait(did: TracedMove, win: Line) -> Iterator[str]:
    """What the losing move gained, the win gets later. The fuller way to say so comes first."""
    if did.relations.clears or did.places or not did.cards:
        return
    if (did.origin is Role.WASTE and did.relations.stock_recycles) or (
        did.goes_home and did.relations.may_redeal(did.after)
    ):
        yield told(mark("The {card} can wait."), card=did.card_id)
    elif did.left and (did.turned_up or _frees_low_card(did)):
        cards = {"card": did.card_id, "gain": did.left_ids[-1]}
        step = next((step for step in win if step.cards and step.card_id == did.card_id), None)
        if step and step.goes_home and not did.goes_home:
            message = mark("Freeing the {gain} can wait until the {card} goes to a foundation.")
            yield told(message, **cards)
        elif step and step.builds and step.base[-1:] != did.base[-1:]:
            message = mark("Freeing the {gain} can wait until the {card} goes on the {parent}.")
            yield told(message, parent=step.onto_id or 0, **cards)
        yield told(mark("Freeing the {gain} can wait."), **cards)


def _frees_low_card(did: TracedMove) -> bool:
    under = did.left[-1]
    return did.relations.is_due(did.after, under) and did.height(under) < did.height(did.card)


def _listed(line: Sequence[TracedMove]) -> Iterator[str]:
    if len(items := _items(line)) <= _MOST_LISTED:
        yield say("Better: {moves}.", moves=", ".join(items)).replace("….", "…")


def _shortened(line: Sequence[TracedMove], fewest: int = 1) -> Iterator[str]:
    """The first move or two, and then the last, if possible with the one that prepares it."""
    start, point = _items(line, counted=False), line[-1]
    ways = [step for step in line[1:-1] if step.redeals or point.target in changed(step)]
    for last, size in product(([*ways[-1:], point], [point]), range(2, fewest - 1, -1)):
        if size + len(last) < len(start):
            moves, end = ", ".join(start[:size]), ", ".join(_items(last))
            yield say("Better: {moves}, and later {last}.", moves=moves, last=end)


def _items(line: Sequence[TracedMove], counted: bool = True) -> list[str]:
    """A run is one item. So is a row of deals, which says how far it goes if it is `counted`."""
    items = []
    spaces = {step.target for step in line if step.fills_space}
    for _, group in groupby(line, lambda step: (_is_played(step), step.redeals, not step.cards)):
        steps = list(group)
        if _is_played(steps[0]):
            cards = ", ".join(name(step.card_id) for step in steps[:_RUN_LISTED])
            items.append(say("play the {cards}", cards=cards + "…" * (len(steps) > _RUN_LISTED)))
        elif steps[0].cards:
            items += (_card_move(step, step.source in spaces) for step in steps)
        elif steps[0].redeals:
            items += (_redeal(step, line[line.index(step) + 1 :]) for step in steps)
        else:
            items.append(_deals(steps if counted else steps[:1]))
    return items


def _redeal(step: TracedMove, rest: Sequence[TracedMove]) -> str:
    """It names a card that it brings to the top for the next move."""

    def is_top(ids: PileIds, card: CardId) -> bool:
        return any(ids[i][-1:] == [card] for i in step.game.layout.tableau)

    used = (card for each in rest[:1] if each.cards for card in (each.card_id, each.onto_id))
    shown = [
        card
        for card in used
        if card is not None and is_top(step.ids_after, card) and not is_top(step.ids_before, card)
    ]
    if len(shown) == 1:
        return told(mark("redeal to uncover the {card}"), card=shown[0])
    return say("redeal")


def _deals(steps: Sequence[TracedMove]) -> str:
    if steps[-1].recycles:
        return say("turn the waste over") if len(steps) == 1 else say("go round the stock")
    if len(steps) == 1:
        return say("deal")
    if drawn := steps[-1].drawn:
        return say("deal until the {card} shows", card=name(drawn[-1]))
    return say_count("deal {count} time", "deal {count} times", len(steps))


def _is_played(step: TracedMove) -> bool:
    return step.discards and not step.pairs


def _card_move(step: TracedMove, for_space: bool) -> str:
    if step.pairs:
        message = mark("pair the {card} with the {other}")
    elif step.goes_home:
        message = mark("{card} to a foundation")
    elif step.base and step.takes_back:
        message = mark("{card} from its foundation onto the {other}")
    elif step.base and step.makes_space and for_space:
        message = mark("{card} onto the {other} to make a space")
    elif step.base:
        message = mark("{card} onto the {other}")
    else:
        message = mark("{card} to a cell") if step.fills_cell else mark("{card} to a space")
    cards = dict.fromkeys([step.card, step.cards[-1]] if step.moves_run else [step.card])
    return say(message, card="–".join(map(name, cards)), other=name(step.onto_id or 0))
