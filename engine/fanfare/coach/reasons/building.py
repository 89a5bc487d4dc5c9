"""Reasons for a move from pile to pile: the later move that it allows, and what that gains."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.moves import DEAL
from ...messages import mark, say
from ...rules import Role
from .dealing import shifting_reason
from .sentence import Reason, because
from .trace import MoveTrace, TracedMove, seen

SOON = 6
"""A use within this many moves explains a move better than anything else can."""


class Dependency(NamedTuple):
    """A later step that an earlier one allows."""

    later: int
    frees: bool
    """The earlier one uncovered its cards. Otherwise it made their place."""


_UNCOVERS_DUE = mark("It uncovers the {card}, which can go to a foundation.")
_PLACES = {
    "home": mark("It makes a place for the {card}, to reach the {goal}."),
    "turn": mark("It makes a place for the {card}, to turn up a card."),
    "reserve": mark("It makes a place for the {card}, to get a card off the reserve."),
    "run": mark("It makes a place for the {card}, to complete a run."),
    "space": mark("It makes a place for the {card}, to empty a pile."),
    "": mark("It makes a place for the {card}."),
}
_FREES = {
    "home": mark("It frees the {card}, on the way to the {goal}."),
    "turn": mark("It frees the {card}, on the way to turning up a card."),
    "reserve": mark("It frees the {card}, on the way to the reserve’s next card."),
    "run": mark("It frees the {card}, on the way to a complete run."),
    "space": mark("It frees the {card}, on the way to a space."),
    "": mark("It frees the {card} to move."),
}


def building_reason(trace: MoveTrace) -> Reason | None:
    """The most telling thing that can be said of the first move."""
    first = trace.steps[0]
    if first.completes_run:
        return because("run", mark("It completes a run."))
    if first.turned_up:
        return because("turn", mark("It turns up a card."))
    if first.is_idle:
        return None
    if first.goes_home:
        return _allows(trace, SOON) or uncovering_reason(trace)
    return (
        _allows(trace, SOON, gainful=True)
        or joining_reason(trace)
        or filling_reason(trace)
        or _allows(trace, SOON)
        or shifting_reason(trace)
        or _allows(trace, len(trace.steps))
        or _for_hidden(trace)
        or _clears(trace)
        or uncovering_reason(trace)
    )


def dependencies(trace: MoveTrace, index: int) -> Iterator[Dependency]:
    """The next use of each of a step's two piles, if it could not have come before the step."""
    game, step = trace.game, trace.steps[index]
    for place in (step.source, step.target):
        later = trace.next_at(index, place)
        if later is None or not (use := trace.steps[later]).move.target:
            continue
        if use.source == place == step.source:
            # With the step's cards on its back, it may have been free to go there already.
            whole = use.move._replace(cards=use.move.cards + step.move.cards)
            if use.goes_home or game.lift_refusal(step.before, place, whole.cards):
                yield Dependency(later, True)
        elif use.target == place and not use.goes_home and use.card_id != step.card_id:
            pile = step.before[step.source]
            was_open = step.origin is Role.TABLEAU and trace.relations.accepts(use.card, pile)
            if place == step.source or not was_open:
                yield Dependency(later, False)


def _gain(trace: MoveTrace, step: TracedMove) -> str:
    """The key in `_PLACES` of what a step wins, if anything."""
    if step.completes_run:
        return "run"
    if step.goes_home:
        return "home" if trace.starts_covered(step.card_id) else ""
    if step.refilled or (step.turned_up and step.origin is Role.RESERVE):
        return "reserve"
    if step.turned_up:
        return "turn"
    return "space" if step.makes_space and step.base else ""


def _first_gain(trace: MoveTrace, index: int) -> int | None:
    """The earliest step that wins something, of this one and those that it leads to."""
    pending = {index}
    while pending:
        pending.remove(index := min(pending))
        if _gain(trace, trace.steps[index]):
            return index
        pending |= {each.later for each in dependencies(trace, index)}
    return None


def _allows(trace: MoveTrace, within: int, gainful: bool = False) -> Reason | None:
    """The move that the first one allows, of those `within` reach, and what that leads to."""
    first, never = trace.steps[0], len(trace.steps)
    uses = [each for each in dependencies(trace, 0) if each.later <= within]
    for end, each in sorted((_first_gain(trace, each.later) or never, each) for each in uses):
        use = trace.steps[each.later]
        goal = trace.steps[end] if end < never else None
        gain = _gain(trace, goal) if goal else ""
        if not seen(use.card_id) or (gainful and not gain):
            continue
        if each.frees and use.goes_home:
            # Later hints may take another line, so it promises no more than the position shows.
            if trace.is_due(first.after, use.card_id):
                return because("uncovers-due", _UNCOVERS_DUE, card=use.card_id)
            message = mark("It uncovers the {card}, for a foundation later.")
            return because("uncovers-later", message, card=use.card_id)
        if goal and gain == "home" and goal.card_id in first.left_ids[:-1]:
            return because("digs", mark("It helps dig out the {card}."), card=goal.card_id)
        if not each.frees and not use.base:
            if first.origin is Role.CELL:
                return because(
                    "cell-for", mark("It clears a cell for the {card}."), card=use.card_id
                )
            return because("space-for", mark("It makes a space for the {card}."), card=use.card_id)
        cards = {"card": use.card_id}
        if goal and gain == "home":
            if goal.card_id == use.card_id:
                gain = ""
            else:
                cards["goal"] = goal.card_id
        kind, messages = ("frees", _FREES) if each.frees else ("place", _PLACES)
        return because(f"{kind}-to-{gain}" if gain else kind, messages[gain], **cards)
    return None


def filling_reason(trace: MoveTrace) -> Reason | None:
    """The reason for filling a space that forbids a deal."""
    game, first = trace.game, trace.steps[0]
    if not (first.fills_space and first.left and game.refusal(first.before, DEAL)):
        return None
    no_spaces = tuple(
        pile or (first.cards if i in game.layout.tableau else b"")
        for i, pile in enumerate(first.before)
    )
    later = trace.next_at(0, first.target)
    stays = trace.steps[later].dealt_to if later else not trace.proven
    if stays and not game.refusal(no_spaces, DEAL):
        return because("fills", mark("It fills a space, as you must before a deal."))
    return None


def joining_reason(trace: MoveTrace) -> Reason | None:
    """Where only whole runs score, the reason for making a run longer than the one that it left."""
    cards, first = trace.relations, trace.steps[0]
    if not (cards.scores_by_runs and first.joins_run):
        return None
    run = cards.run_around(first.after[first.target], len(first.base))
    if len(run) <= len(cards.run_around(first.before[first.source], len(first.left))):
        return None
    message = mark("It makes one run in suit, from the {high} to the {low}.")
    pile = first.ids_after[first.target]
    return because("joins", message, high=pile[run[0]], low=pile[run[-1]])


def _clears(trace: MoveTrace) -> Reason | None:
    """The reason for making room, where the line does not say what for."""
    first = trace.steps[0]
    if first.makes_space and first.base:
        return Reason("space", say(trace.game.tableau.noun.empties), ())
    return because("cell", mark("It clears a cell.")) if first.frees_cell else None


def uncovering_reason(trace: MoveTrace) -> Reason | None:
    """The reason for moving off a card that a foundation is waiting for."""
    first = trace.steps[0]
    depth = len(first.left) if trace.game.layout.kinds[first.source].fanned else 1
    for card in first.left_ids[::-1][:depth]:
        if seen(card) and trace.is_due(first.after, card) and not first.takes_back:
            if card != first.left_ids[-1]:
                return because("digs-due", mark("It helps dig out the {card}."), card=card)
            return because("uncovers-due", _UNCOVERS_DUE, card=card)
    return None


def _for_hidden(trace: MoveTrace) -> Reason | None:
    """The reason for making a place for a card that may not be named."""
    first = trace.steps[0]
    if first.makes_space and first.base and trace.relations.spaces_take_any:
        return None  # A space that takes any card is reason enough.
    placed = (trace.steps[each.later] for each in dependencies(trace, 0) if not each.frees)
    if any(not seen(use.card_id) for use in placed):
        return because("place-hidden", mark("It makes a place for a card that is still face down."))
    return None
