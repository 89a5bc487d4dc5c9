"""Reasons in games such as Golf, where cards leave in runs: which to play, and when to deal."""

from collections.abc import Sequence
from itertools import takewhile

from ...core.cards import rank
from ...messages import mark, mark_count
from ...rules.effects import Effects
from ...solver.covering import covering
from .. import runs
from .sentence import Reason, because, counted
from .trace import MoveTrace, TracedMove, face, seen

_SOON = 6
"""A card that the line plays within this many moves is what an earlier play was for."""
_SHORT = 2
"""So many neighbours or fewer are worth a warning."""
_OUTLASTS = mark_count(
    "The {card} fits too, but its run would end after {count} card.",
    "The {card} fits too, but its run would end within {count} cards.",
)
_RUNS_SHORT = mark_count(
    "Take it while it fits: only {count} other card is left for it to follow.",
    "Take it while it fits: only {count} other cards are left for it to follow.",
)
_GOES_ON = mark_count(
    "The run can go on for {count} more card.", "The run can go on for {count} more cards."
)
_NEW_RUN = mark_count(
    "No card fits, and the next one starts a run of {count}.",
    "No card fits, and the next one starts a run of {count} cards.",
)
_TURNS = mark_count("It turns up {count} card.", "It turns up {count} cards.")


def run_reason(trace: MoveTrace) -> Reason | None:
    first, others = trace.steps[0], sorted(trace.other_plays(), key=runs.score, reverse=True)
    rest = list(takewhile(lambda step: step.cards, trace.steps[1:]))
    if not first.cards:
        return _dealing(trace, others, rest)
    return (
        _better_than(first, others, rest)
        or _running_short(first, others)
        or _uncovers_next(first, rest[:1])
        or _turns(first)
        or _goes_on(trace, rest)
        or _uncovers_next(first, rest[:_SOON])
        or _leads_to(rest)
        or _frees(first)
        or (None if others else because("only-fit", mark("It is the only card that fits.")))
        or because("one-fewer", mark("It is one card fewer to clear."))
    )


def stranding_reason(others: Sequence[Effects]) -> Reason | None:
    """The reason against another play: it uses up a neighbour that some card can't do without."""
    for other in others:
        for card in runs.strands(other)[:1]:
            message = mark("Playing the {other} would leave the {card} short of a neighbour.")
            return because("would-strand", message, other=other.card, card=card)
    return None


def _better_than(
    first: TracedMove, others: Sequence[Effects], rest: list[TracedMove]
) -> Reason | None:
    """Why to take this card, where another fits too."""
    if not runs.strands(first) and (found := stranding_reason(others)):
        return found
    used = [face(step.card_id) for step in rest[:_SOON] if seen(step.card_id)]
    for other in others:
        if rank(other.card) != rank(first.card):
            continue
        if first.turned_up and not other.turned_up:
            message = mark("Unlike the {other}, it turns up a card.")
            return because("turns-unlike", message, other=other.card)
        for card in (card for card in used if card in first.freed):
            message = mark("Unlike the {other}, it uncovers the {card} for this run.")
            return because("uncovers-unlike", message, other=other.card, card=card)
    for other in others:
        if length := runs.longest_run(other, min(len(rest), _SOON)):
            return counted("outlasts", _OUTLASTS, length, card=other.card)
    return None


def _running_short(first: TracedMove, others: Sequence[Effects]) -> Reason | None:
    """The reason for taking a card while it fits, if few more of its neighbours are to come."""
    game = first.game
    if not others and not game.layout.stock(first.before):
        return None
    to_come = first.relations.neighbours(first.card) - {*first.base}
    waiting = sum(rank(card) == rank(first.card) for card in covering(game, first.before).cards)
    if len(to_come) > min(waiting, _SHORT):
        return None
    if not to_come:
        return because(
            "last-chance", mark("This is its last chance: no more neighbours will come.")
        )
    return counted("running-short", _RUNS_SHORT, len(to_come))


def _uncovers_next(first: TracedMove, following: list[TracedMove]) -> Reason | None:
    for count, step in enumerate(following):
        if seen(step.card_id) and step.card in first.freed:
            if count:
                message = mark("It uncovers the {card}, for later in this run.")
                return because("uncovers-for-run", message, card=step.card_id)
            message = mark("It uncovers the {card}, which can follow it.")
            return because("uncovers-next", message, card=step.card_id)
    return None


def _turns(first: TracedMove) -> Reason | None:
    if len(first.turned_up) > 1:
        return counted("turns", _TURNS, len(first.turned_up))
    return because("turn", mark("It turns up a card.")) if first.turned_up else None


def _goes_on(trace: MoveTrace, rest: list[TracedMove]) -> Reason | None:
    """The run's length. Without a stock that is every card left, and no news."""
    worth_saying = len(rest) > 1 and trace.game.layout.has_stock
    return counted("goes-on", _GOES_ON, len(rest)) if worth_saying else None


def _leads_to(rest: list[TracedMove]) -> Reason | None:
    named = [step.card_id for step in takewhile(lambda step: seen(step.card_id), rest[:2])]
    if len(named) == 2:
        message = mark("The {card} can follow it, and then the {other}.")
        return because("leads-to", message, card=named[0], other=named[1])
    return because("leads-to", mark("The {card} can follow it."), card=named[0]) if named else None


def _frees(first: TracedMove) -> Reason | None:
    for card in first.freed[:1]:
        return because("uncovers", mark("It uncovers the {card}."), card=card)
    return None


def _dealing(trace: MoveTrace, others: Sequence[Effects], rest: list[TracedMove]) -> Reason | None:
    top = runs.top_card(trace.game, trace.steps[0].before)
    if not others and len(rest) > 1:
        return counted("new-run", _NEW_RUN, len(rest))
    if not others:
        return (
            None
            if top is None
            else because("no-fit-for", mark("No card fits the {card}."), card=top)
        )
    if found := stranding_reason(others):
        return found
    message = mark("The {card} fits now, but is saved for a later run.")
    return because("saves-for-run", message, card=others[0].card) if trace.proven else None
