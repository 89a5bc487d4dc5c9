"""Words the start of a win as a short list of moves, and says that the losing move can wait."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from ...messages import mark, say, say_count
from ...rules import Role
from ..answers import sentences
from ..reasons.trace import CardId, PileIds, TracedMove, seen
from .finding import Finding, name, names, told
from .lines import Line, changed

_MOST_LISTED, _RUN_LISTED = 7, 6
_ROOM = 204
"""Characters. Beyond that, fewer moves of the win are listed, and the aside is left out."""
_MOST = 214
"""If even the shortest words run past this, the harm loses its last sentence."""


def fitted(did: TracedMove, win: Line, found: Finding) -> tuple[str, str]:
    """The harm and the better moves, in the fullest words that fit, or else the shortest."""
    whole = [*found.winning, *found.gained]
    # How a cell comes free again can't be seen without the moves.
    shows_cell = did.fills_cell and whole[-1].frees_cell and len(found.winning) <= 2
    cut = _shortened(whole, len(found.winning)) if shows_cell else ()
    full = [*_listed(whole), *_listed(whole, plain=True), *cut, *_listed(found.winning)]
    leads = [*_can_wait(did, win, found)] if found.contrast is None else []
    choices = [
        *product(
            [""], _listed(whole, plain=True) if found.contrast else [], [found.contrast or ""]
        ),
        *product((found.aside, ""), full, (*leads, "")),
        # Once moves are left out, each that is kept says more than the aside.
        *(
            choice
            for moves in _shortened(found.winning)
            for choice in product((found.aside, ""), [moves], (*leads, ""))
        ),
    ]
    texts = [
        (sentences(*found.sentences, aside), sentences(lead, moves))
        for aside, moves, lead in choices
    ]
    harm, instead = min(texts, key=lambda text: len("".join(text)))
    if len(harm + instead) > _MOST and (fewer := [*filter(None, found.sentences)][:-1]):
        harm = sentences(*fewer)
    return next((text for text in texts if len("".join(text)) < _ROOM), (harm, instead))


def length_of(line: Sequence[TracedMove]) -> int:
    """How many items it takes to list the moves."""
    return len(_items(line))


def _can_wait(did: TracedMove, win: Line, found: Finding) -> Iterator[str]:
    """What the losing move gained, the win gets later. The fuller way to say so comes first."""
    if did.relations.clears or did.places or not did.cards:
        return
    if did.turned_up or (did.origin is Role.WASTE and did.relations.stock_recycles):
        yield told(mark("The {card} can wait."), card=did.card_id)
    elif frees_low_card(did) and did.left_ids[-1] not in found.harmed:
        cards = {"card": did.card_id, "gain": did.left_ids[-1]}
        step = next((step for step in win if step.cards and step.card_id == did.card_id), None)
        if step and step.builds and step.base[-1:] != did.base[-1:] and seen(step.onto_id or 0):
            message = mark("Freeing the {gain} can wait until the {card} goes on the {parent}.")
            yield told(message, parent=step.onto_id or 0, **cards)
        yield told(mark("Freeing the {gain} can wait."), **cards)


def frees_low_card(did: TracedMove) -> bool:
    return any(did.relations.is_due(did.after, card) for card in did.left[-1:])


def _listed(line: Sequence[TracedMove], plain: bool = False) -> Iterator[str]:
    if len(items := _items(line, plain=plain)) <= _MOST_LISTED:
        yield say("Better: {moves}.", moves=", ".join(items)).replace("….", "…")


def _shortened(line: Sequence[TracedMove], fewest: int = 1) -> Iterator[str]:
    """The first move or two, and then the last, if possible with the one that prepares it."""
    start, point = _items(line, counted=False), line[-1]
    needed = point.source if point.goes_home and point.origin is Role.TABLEAU else point.target
    ways = [step for step in line[2:-1] if step.redeals or needed in changed(step)]
    for last, size in product(([*ways[-1:], point], [point]), range(2, fewest - 1, -1)):
        if size + len(last) < len(start):
            moves, end = ", ".join(start[:size]), ", ".join(_items(last))
            yield say("Better: {moves}, and later {last}.", moves=moves, last=end)


def _items(line: Sequence[TracedMove], counted: bool = True, plain: bool = False) -> list[str]:
    """A run is one item. So is a row of deals, which says how far it goes if it is `counted`.

    A redeal says what it uncovers, unless the list is `plain`.
    """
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
            items += (
                _redeal(step, [] if plain else line[line.index(step) + 1 :]) for step in steps
            )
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
