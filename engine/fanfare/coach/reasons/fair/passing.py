"""Why a fair hint deals though a card could be played."""

from ....core.cards import suit
from ....messages import mark
from ....play.safety import is_safe
from ....rules import Role
from ....rules.effects import Effects
from ....rules.talon import talon, within_reach
from ...natural import move_score
from ..pairs import saving_reason
from ..runs import stranding_reason
from ..sentence import Reason, because
from ..trace import MoveTrace, face, seen


def passed_play(trace: MoveTrace, dealing: bool) -> Effects | None:
    """The play that a player would most likely make instead, of those that look useful.

    A player who is `dealing` has passed the others over already, so a card that the stock has just
    brought comes first, and a mere build is no news.
    """
    plays = [did for did in trace.other_plays() if _gains(did) or (_builds(did) and not dealing)]

    def score(did: Effects) -> tuple[bool, float]:
        return dealing and is_fresh(did), move_score(did.game, did.before, did.move)

    return max(plays, key=score, default=None)


def is_fresh(did: Effects) -> bool:
    """Whether a play uses a card from the stock or the waste."""
    roles = {did.origin, did.game.layout.kinds[did.target].role}
    return not roles.isdisjoint((Role.STOCK, Role.WASTE))


def _gains(did: Effects) -> bool:
    if did.takes_back or did.is_idle:
        return False
    if did.origin is not Role.TABLEAU or did.scores or did.turned_up or did.refilled:
        return True
    if did.relations.scores_by_runs:
        return did.makes_space or (did.joins_run and not did.splits_run)
    return did.makes_space and did.relations.spaces_take_any


def _builds(did: Effects) -> bool:
    loose = did.builds and not (did.leaves_parent or did.takes_back)
    return loose and not did.relations.scores_by_runs


def passing_reason(trace: MoveTrace, passed: Effects) -> Reason:
    """What the play would cost, if that shows, or else that the plan has no use for it."""
    if found := _in_clearing(trace, passed) if trace.relations.clears else _cost(trace, passed):
        return found
    cards, first, card = trace.relations, trace.steps[0], passed.card
    if passed.pairs:
        message = mark("Leave the {card} and the {other} for now.")
        return because("left-both", message, card=card, other=passed.partner[0])
    if any(step.cards[:1] == passed.cards[:1] for step in trace.steps):
        return because("left-later", mark("The {card} can wait its turn."), card=card)
    stays = passed.origin not in (Role.WASTE, Role.STOCK) and not cards.plays_runs
    turns = passed.turned_up and passed.origin is Role.TABLEAU and not passed.refilled
    if turns and stays and first.drawn and not any(step.cards for step in trace.steps):
        message = mark("The {card} can still turn up a card afterwards.")
        return because("left-turns", message, card=card)
    returns = cards.stock_recycles and cards.may_redeal(first.before)
    if (first.drawn or first.recycles) and (stays or returns):
        return because("left-waits", mark("The {card} can wait until it is needed."), card=card)
    message = mark("The {card} could move, but that gains nothing yet.")
    if passed.turned_up or passed.scores or passed.makes_space or passed.joins_run:
        message = mark("Dealing looks better than playing the {card}.")
    return because("left", message, card=card)


def _in_clearing(trace: MoveTrace, passed: Effects) -> Reason | None:
    if trace.relations.plays_runs:
        return stranding_reason([passed])
    if found := saving_reason(trace, [passed]):
        return found
    if passed.pairs and {passed.source, passed.target}.isdisjoint(trace.game.layout.tableau):
        message = mark("Pairing the {card} with the {other} would clear nothing.")
        return because("left-pair", message, card=passed.card, other=passed.partner[0])
    return None


def _cost(trace: MoveTrace, passed: Effects) -> Reason | None:
    game, cards, card = trace.game, trace.relations, passed.card
    if _shifts_away(trace, passed):
        message = mark("Playing the {card} now would put it out of reach.")
        return because("left-shifts", message, card=card)
    if passed.goes_home:
        later = (step for step in trace.steps if step.builds and step.base[-1] == card)
        if (use := next(later, None)) and seen(use.card_id):
            message = mark("The {card} stays, to hold the {other}.")
            return because("left-holds", message, card=card, other=use.card_id)
        holds = passed.origin is Role.TABLEAU and cards.children(card) and not passed.turned_up
        if holds and not is_safe(game, passed.before, card):
            message = mark("The {card} stays, in case a card needs it to build on.")
            return because("left-useful", message, card=card)
        return None
    if passed.fills_space and cards.spaces_take_any:
        message = mark("Keep the space for a better card than the {card}.")
        return because("left-space", message, card=card)
    later = (step for step in trace.steps if step.target == passed.target)
    if (
        (use := next(later, None))
        and use.base == passed.base
        and use.card != card
        and seen(use.card_id)
    ):
        message = mark("Leave the {card}: the {other} needs that place.")
        return because("left-place", message, card=card, other=use.card_id)
    if cards.scores_by_runs:
        if passed.builds and not passed.joins_run:
            message = mark("The {card} could move, but only by mixing suits.")
            return because("left-mixes", message, card=card)
    elif cards.foundations_follow_suit and passed.builds and not cards.stock_cycles:
        height = game.layout.order(passed.before).height
        for low in reversed(passed.base):
            if low in cards.cards and suit(low) == suit(card) and height(low) < height(card):
                message = mark("The {card} would bury the {other}, which must leave first.")
                return because("left-buries", message, card=card, other=low)
    return None


def _shifts_away(trace: MoveTrace, passed: Effects) -> bool:
    """Whether taking the waste's top would regroup the stock, so that the card that the plan is
    turning to no longer comes up."""
    wanted = next((step for step in trace.steps if step.origin is Role.WASTE), None)
    if not (wanted and trace.relations.stock_cycles and passed.origin is Role.WASTE):
        return False
    cards, drawn = talon(trace.game, passed.after)
    reached = (face(cards[at]) for at in within_reach(trace.game, len(cards), drawn))
    return wanted.card != passed.card and wanted.card not in reached
