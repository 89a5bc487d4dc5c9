"""Reasons for a fair hint that moves cards."""

from ....messages import mark
from ....play.safety import is_safe, may_leave
from ....rules import Role
from ..building import dependencies, filling_reason, joining_reason, uncovering_reason
from ..dealing import rescuing_reason, shifting_reason
from ..pairs import pair_reason
from ..placing import placing_reason
from ..reserves import reserve_reason
from ..runs import run_reason
from ..sentence import Reason, because
from ..trace import MoveTrace, seen
from .goals import PlanGoal, goal_of, spaces
from .turning import turning_reason


def move_reasons(trace: MoveTrace) -> list[Reason | None]:
    """A move that gains something is its own reason. Any other is told with the plan's goal."""
    first = trace.steps[0]
    if trace.game.won(first.after):
        return [because("clears", mark("It clears the table."))]
    if trace.relations.clears:
        found = pair_reason(trace) if trace.relations.pairs_cards else run_reason(trace)
        return [found or because("thins", mark("It leaves fewer cards to deal through."))]
    if first.places:
        return [placing_reason(trace) or _covering(trace)]
    if first.completes_run:
        return [because("run", mark("It completes a run."))]
    if found := reserve_reason(trace):
        return [found]
    if first.turned_up and first.origin is Role.TABLEAU:
        return [turning_reason(trace)]
    goal = goal_of(trace)
    step = _allows(trace, goal) or _gains(trace) or _plain(trace)
    if goal and step.kind in ("off-waste", "one-fewer", "offers", "aside"):
        return [goal.reason]  # Beside a goal, these would be padding.
    named = step.kind.endswith(("-turns", "-due")) and goal and step.cards == goal.reason.cards
    return [step, goal.reason if goal and not named else None]


def _allows(trace: MoveTrace, goal: PlanGoal | None) -> Reason | None:
    """The later move that the first makes possible: the soonest of those that lead to the goal."""
    first = trace.steps[0]
    uses = [each for each in dependencies(trace, 0) if seen(trace.steps[each.later].card_id)]
    useful = [each for each in uses if goal and _leads_to(trace, each.later, goal.at)]
    if first.is_idle or not (useful or (uses and not joining_reason(trace))):
        return None
    later, frees = min(useful or uses)
    use = trace.steps[later]
    card = use.card_id
    if goal and later == goal.at and goal.reason.kind == "goal-turn" and not use.goes_home:
        if frees:
            message = mark("It frees the {card}, to turn up the card under it.")
            return because("frees-turns", message, card=card)
        if use.base:
            message = mark("It makes a place for the {card}, to turn up the card under it.")
            return because("place-turns", message, card=card)
        message = mark("It makes a space for the {card}, to turn up the card under it.")
        return because("space-turns", message, card=card)
    if frees and use.goes_home:
        return uncovering_reason(trace) or because(
            "uncovers", mark("It uncovers the {card}."), card=card
        )
    if frees:
        return because("frees", mark("It frees the {card} to move."), card=card)
    if use.fills_cell:
        return because("cell-for", mark("It clears a cell for the {card}."), card=card)
    if use.base and use.card == first.card:
        return because("place", mark("It makes a place for the other {card}."), card=card)
    if use.base:
        return because("place", mark("It makes a place for the {card}."), card=card)
    return because("space-for", mark("It makes a space for the {card}."), card=card)


def _leads_to(trace: MoveTrace, start: int, end: int) -> bool:
    """Whether a chain of steps, each made possible by the last, runs from one to the other."""
    reached = {start}
    for at in range(start, end):
        if at in reached:
            reached |= {each.later for each in dependencies(trace, at)}
    return end in reached


def _gains(trace: MoveTrace) -> Reason | None:
    """What the move is good for, where no later move needs it."""
    first = trace.steps[0]
    stays_empty = not first.fills_space and trace.next_at(0, first.source) is None
    # A plan that wins without the space has no use for it.
    if first.makes_space and stays_empty and not trace.game.won(trace.steps[-1].after):
        if trace.relations.spaces_take_any:
            return because("space-any", mark("It makes a space, which can take any card."))
        return because("space-king", mark("It makes a space, ready for a king."))
    if first.goes_home:
        return _followed(trace) or shifting_reason(trace) or uncovering_reason(trace)
    return (
        joining_reason(trace)
        or (filling_reason(trace) if any(step.dealt_to for step in trace.steps) else None)
        or shifting_reason(trace)
        or uncovering_reason(trace)
        or (None if first.origin is Role.WASTE else rescuing_reason(trace))
    )


def _followed(trace: MoveTrace) -> Reason | None:
    later = trace.next_at(0, trace.steps[0].target)
    if later and (step := trace.steps[later]).goes_home and seen(step.card_id):
        return because("followed", mark("The {card} can follow it."), card=step.card_id)
    return None


def _plain(trace: MoveTrace) -> Reason:
    """What is true of the move by itself. Every move has one of these."""
    game, cards, first = trace.game, trace.relations, trace.steps[0]
    if first.goes_home:
        if not first.base:
            return because("starts", mark("It starts a foundation."))
        if is_safe(game, first.before, first.card) and may_leave(game, first.move.source):
            return because("safe", mark("It is safe there: no card needs it to build on."))
        if cards.shuffle_to_come(first.before):
            return because("escapes", mark("Take it now, before the shuffle can bury it."))
    later = trace.next_at(0, first.target)
    if later and (step := trace.steps[later]).cards and step.card_id == first.card_id:
        if step.goes_home:
            return because("waits-there", mark("It waits there for its turn on a foundation."))
        if first.fills_space:
            return because("parks", mark("It only borrows the space."))
    if first.origin is Role.WASTE and _comes_round_in_groups(trace):
        return because("regroups", mark("Taking it changes which cards come up in the next pass."))
    if first.origin is Role.WASTE and game.layout.stock(first.before):
        if first.goes_home:
            return because("off-waste", mark("It is one card fewer, and a deal would cover it."))
        return because("off-waste", mark("It brings a card into play before a deal covers it."))
    if first.left and seen(under := first.left_ids[-1]) and not first.takes_back:
        if first.left[-1:] == first.base[-1:]:
            return because("uncovers", mark("It uncovers the other {card}."), card=under)
        return because("uncovers", mark("It uncovers the {card}."), card=under)
    if first.goes_home:
        return because("one-fewer", mark("It is one card fewer to clear."))
    if first.destination is Role.TABLEAU and cards.children(first.cards[-1]):
        return because("offers", mark("Other cards can then be built there."))
    return because("aside", mark("It gets the {card} out of the way."), card=first.card_id)


def _comes_round_in_groups(trace: MoveTrace) -> bool:
    """Whether the plan goes on to another pass of a stock that is drawn several cards at a time."""
    steps = trace.steps
    return any(step.recycles for step in steps) and any(len(step.drawn) > 1 for step in steps)


def _covering(trace: MoveTrace) -> Reason:
    """Why a card from the stock goes on a lower one, though it need not."""
    first = trace.steps[0]
    assert first.onto_id is not None
    if spaces(trace.game, first.after):
        message = mark("It covers the {card}, to keep a space for a higher card.")
        return because("keeps-space", message, card=first.onto_id)
    message = mark("It covers the {card}, to keep a high pile for a higher card.")
    return because("keeps-high", message, card=first.onto_id)
