"""Reasons in games such as Pyramid: which partner to take, what a pair frees, and when to deal."""

from collections.abc import Iterator, Sequence

from ...core.cards import Card, rank
from ...messages import mark, mark_count
from ...rules.effects import Effects
from ...solver.blocking import members
from ...solver.covering import covering
from .. import pairs
from .sentence import Reason, because, counted
from .trace import CardId, MoveTrace, TracedMove, face, seen

_SOON = 8
"""A card that the line takes within this many moves is what an earlier pair was for."""
_AWAY = mark_count(
    "A partner for the {card} is {count} deal away.",
    "A partner for the {card} is {count} deals away.",
)


def pair_reason(trace: MoveTrace) -> Reason | None:
    first, others = trace.steps[0], trace.other_plays()
    if not first.cards:
        return saving_reason(trace, others) or _heading_for(trace) or _no_pair(first, others)
    if not first.pairs:
        return _frees(trace) or because(
            "king", mark("A king needs no partner, so it can go at once.")
        )
    rivals = [other for other in others if {*_taken(other)} & {*_taken(first)}]
    return saving_reason(trace, rivals) or _only_partner(first) or _frees(trace) or _clears(first)


def _taken(did: Effects) -> bytes:
    return did.cards + did.partner


def _on_table(did: Effects) -> list[Card]:
    """Those of the cards taken that lay in the tableau."""
    places = zip((did.source, did.target), _taken(did), strict=False)
    return [card for place, card in places if place in did.game.layout.tableau]


def _pairs_in(steps: list[TracedMove]) -> Iterator[tuple[TracedMove, CardId, CardId]]:
    """Each pair that the steps take, both ways round."""
    for step in steps:
        if step.pairs and step.onto_id is not None:
            yield step, step.card_id, step.onto_id
            yield step, step.onto_id, step.card_id


def saving_reason(trace: MoveTrace, others: Sequence[Effects]) -> Reason | None:
    """The reason for passing another pair over: one of its cards is wanted for a third."""
    first = trace.steps[0]
    for other in others:
        spared = [card for card in _taken(other) if card not in _taken(first)]
        for needy in pairs.strands(other)[:1] if not pairs.strands(first) else ():
            for card in (c for c in spared if needy in trace.relations.partners(c)):
                message = mark("It saves the {card}, since the {other} is short of partners.")
                return because("saves-scarce", message, card=card, other=needy)
    for other in others:
        for step, card, partner in _pairs_in(trace.steps[1:]):
            wanted = seen(partner) and face(partner) in _on_table(step)
            if wanted and face(card) in _taken(other) and face(partner) not in _taken(other):
                message = mark("It saves the {card} for the {other}.")
                return because("saves", message, card=card, other=partner)
    return None


def _only_partner(first: TracedMove) -> Reason | None:
    for card in _on_table(first):
        usable = pairs.usable_partners(first.game, first.before, card)
        if len(usable) == 1:
            message = mark("The {other} is the last partner that the {card} can use.")
            return because("last-partner", message, other=usable.pop(), card=card)
    return None


def _frees(trace: MoveTrace) -> Reason | None:
    first = trace.steps[0]
    for _, card, partner in _pairs_in(trace.steps[1 : _SOON + 1]):
        if seen(card) and seen(partner) and face(card) in first.freed:
            message = mark("It frees the {card}, to pair with the {other}.")
            return because("frees-to-pair", message, card=card, other=partner)
    table = covering(trace.game, first.before)
    freed = [card for card in first.freed if card in table.cards]
    if len(freed) > 1:
        message = mark("It frees the {card} and the {other}.")
        return because("frees-cards", message, card=freed[0], other=freed[1])
    return because("frees-cards", mark("It frees the {card}."), card=freed[0]) if freed else None


def _clears(first: TracedMove) -> Reason | None:
    """The reason for a pair that frees no card yet."""
    table, taken = covering(first.game, first.before), _on_table(first)
    if len(taken) == 2:
        return because("two-at-once", mark("It clears two cards, and spares the stock."))
    if not taken:
        if {*map(rank, _taken(first))}.isdisjoint(map(rank, table.cards)):
            return because("unwanted", mark("No card that has to be cleared needs either of them."))
        return None
    under = members(table.under[table.cards.index(taken[0])] & ~table.unseen)
    if (nearest := min(under, key=lambda i: table.over[i].bit_count(), default=None)) is None:
        return because("one-fewer", mark("It is one card fewer to clear."))
    return because("towards", mark("It is a step towards the {card}."), card=table.cards[nearest])


def _heading_for(trace: MoveTrace) -> Reason | None:
    """The reason for turning the stock: the tableau card that the line's next pair clears."""
    first = trace.steps[0]
    at, pair = next(((i, step) for i, step in enumerate(trace.steps) if step.pairs), (0, first))
    waiting = [card for card in _on_table(pair) if card in b"".join(first.before)]
    if len(_on_table(pair)) != 1 or not waiting:
        return None
    [partner] = {*_taken(pair)} - {*waiting}
    deals, layout = 0, trace.game.layout
    for step in trace.steps[:at]:
        if step.recycles:
            message = mark("The next pass brings a partner for the {card}.")
            return because("next-pass", message, card=waiting[0])
        deals += bool(step.drawn)
        if partner in layout.stock(step.after)[-1:] + layout.waste(step.after)[-1:]:
            break
    return counted("partner-away", _AWAY, deals, card=waiting[0])


def _no_pair(first: TracedMove, others: Sequence[Effects]) -> Reason | None:
    if first.recycles:
        return because("again", mark("The stock is used up, and this brings it round again."))
    if not others:
        return because("no-pair", mark("No pair is in view, so try the next card."))
    if not any(map(_on_table, others)):
        return because("no-use", mark("No pair in view clears a card, so try the next one."))
    return None
