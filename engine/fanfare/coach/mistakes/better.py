"""Words the start of a win as a short list of moves."""

from collections.abc import Sequence
from itertools import groupby

from ...messages import mark, say, say_count
from ..reasons.trace import TracedMove
from .finding import Finding, name

_MOST_LISTED, _RUN_LISTED = 3, 6


def better(found: Finding, room: int) -> str:
    """All the moves up to the point, if that takes no more characters than there is `room` for.
    Otherwise the first one or two, and the one that makes the point."""
    whole, items = _items([*found.winning, *found.gained]), _items(found.winning)
    lists = [each for each in (whole, items) if len(each) <= _MOST_LISTED]
    texts = [say("Better: {moves}.", moves=", ".join(each)).replace("….", "…") for each in lists]
    last, start = _items(found.winning[-1:])[0], _items(found.winning, counted=False)
    texts += [
        say("Better: {moves}, and later {last}.", moves=", ".join(start[:size]), last=last)
        for size in (2, 1)
        if size < len(items) - 1
    ]
    return next((text for text in texts if len(text) <= room), min(texts, key=len))


def _items(line: Sequence[TracedMove], counted: bool = True) -> list[str]:
    """A run is one item. So is a row of deals, which says how far it goes if it is `counted`."""
    items = []
    for _, group in groupby(line, lambda step: (_is_played(step), step.redeals, not step.cards)):
        steps = list(group)
        if _is_played(steps[0]):
            cards = ", ".join(name(step.card_id) for step in steps[:_RUN_LISTED])
            items.append(say("play the {cards}", cards=cards + "…" * (len(steps) > _RUN_LISTED)))
        elif steps[0].cards:
            items += map(_card_move, steps)
        elif steps[0].redeals:
            items += [say("redeal")] * len(steps)
        else:
            items.append(_deals(steps if counted else steps[:1]))
    return items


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


def _card_move(step: TracedMove) -> str:
    if step.pairs:
        message = mark("pair the {card} with the {other}")
    elif step.goes_home:
        message = mark("{card} to a foundation")
    elif step.base:
        message = mark("{card} onto the {other}")
    else:
        message = mark("{card} to a cell") if step.fills_cell else mark("{card} to a space")
    cards = dict.fromkeys([step.card, step.cards[-1]] if step.moves_run else [step.card])
    return say(message, card="–".join(map(name, cards)), other=name(step.onto_id or 0))
