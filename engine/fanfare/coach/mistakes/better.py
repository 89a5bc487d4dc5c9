"""Words the start of a win as a short list of moves, and says that the losing move can wait."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from ...messages import mark, say, say_count
from ...rules import Role
from ..answers import sentences
from ..reasons.trace import TracedMove, face
from .finding import Finding, name, names, told

_MOST_LISTED, _RUN_LISTED = 7, 6
_ROOM = 204
"""Characters. Beyond that, the aside is left out, and then all moves of the win but the first."""
_MOST = 214
"""If even the shortest words run past this, the harm loses its last sentence."""


def fitted(did: TracedMove, found: Finding) -> tuple[str, str]:
    """The harm and the better moves, in the fullest words that fit, or else the shortest."""
    full = [*_listed([*found.winning, *found.gained]), *_listed(found.winning)]
    first = say("A win starts: {move}.", move=_items(found.winning[:1])[0])
    starts = [first]
    if len(found.winning) > 1 and found.winning[-1].cards:
        start, last = (_items([found.winning[at]])[0] for at in (0, -1))
        starts.insert(0, say("A win starts: {move}; later, {last}.", move=start, last=last))
    asides = found.aside, ""
    leads = [found.contrast] if found.contrast else [*_can_wait(did, found), ""]
    choices = [*product(asides, full, leads), *product(asides, starts, leads), ("", first, "")]
    texts = [
        (sentences(*found.sentences, aside), sentences(lead, moves))
        for aside, moves, lead in choices
    ]
    harm, instead = min(texts, key=lambda text: len("".join(text)))
    if len(harm + instead) > _MOST and (fewer := [*filter(None, found.sentences)][:-1]):
        harm = sentences(*fewer)
    return next((text for text in texts if len("".join(text)) <= _ROOM), (harm, instead))


def is_listed(did: TracedMove, found: Finding) -> bool:
    """Whether there is room for all the winning moves."""
    return fitted(did, found)[1].endswith(tuple(_listed([*found.winning, *found.gained])))


def length_of(line: Sequence[TracedMove]) -> int:
    """How many items it takes to list the moves."""
    return len(_items(line))


def _can_wait(did: TracedMove, found: Finding) -> Iterator[str]:
    """What the losing move gained, the win gets later."""
    if did.relations.clears or did.places or not did.cards or found.contrast is not None:
        return
    if did.turned_up or (did.origin is Role.WASTE and did.relations.stock_recycles):
        yield told(mark("The {card} can wait."), card=did.card_id)
        return
    for card in did.left_ids[-1:]:
        if did.relations.is_due(did.after, face(card)) and card not in found.harmed:
            yield told(mark("Freeing the {gain} can wait."), gain=card)


def _listed(line: Sequence[TracedMove]) -> Iterator[str]:
    if len(items := _items(line)) <= _MOST_LISTED:
        yield say("Better: {moves}.", moves=", ".join(items)).replace("….", "…")


def _items(line: Sequence[TracedMove]) -> list[str]:
    """A run is one item, and so is a row of deals."""
    items = []
    spaces = {step.target for step in line if step.fills_space}
    for _, group in groupby(line, _group):
        steps = list(group)
        if _is_played(steps[0]):
            cards = ", ".join(name(step.card_id) for step in steps[:_RUN_LISTED])
            items.append(say("play the {cards}", cards=cards + "…" * (len(steps) > _RUN_LISTED)))
        elif len(steps) > 1 and _is_founded(steps[0]):
            cards = names(step.card for step in steps)
            items.append(say("play {cards} to foundations", cards=cards))
        elif steps[0].cards:
            items += (_card_move(step, step.source in spaces) for step in steps)
        elif steps[0].redeals:
            items += [say("redeal")] * len(steps)
        else:
            items.append(_deals(steps))
    return items


def _deals(steps: Sequence[TracedMove]) -> str:
    if steps[-1].recycles:
        return say("turn the waste over") if len(steps) == 1 else say("go round the stock")
    if len(steps) == 1:
        return say("deal")
    if drawn := steps[-1].drawn:
        return say("deal until the {card} shows", card=name(drawn[-1]))
    return say_count("deal {count} time", "deal {count} times", len(steps))


def _group(step: TracedMove) -> tuple[bool, ...]:
    return _is_played(step), _is_founded(step), step.redeals, not step.cards


def _is_founded(step: TracedMove) -> bool:
    return step.goes_home and not step.discards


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
