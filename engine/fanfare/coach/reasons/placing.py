"""Reasons for putting the stock's card on one pile, where it may go on any."""

from ...core.cards import rank
from ...messages import mark
from .sentence import Reason, because
from .trace import MoveTrace


def placing_reason(trace: MoveTrace) -> Reason | None:
    game, step = trace.game, trace.steps[0]
    card, onto = step.card_id, step.onto_id
    tops = [step.before[i][-1] for i in game.layout.tableau if step.before[i]]
    fits = [rank(top) for top in tops if rank(top) >= rank(card)]
    if onto is None:
        if tops and not fits:
            return because("new-pile", mark("Every top card is lower, so it starts a new pile."))
        return because("alone", mark("In a space it blocks nothing."))
    if rank(onto) == rank(card):
        return because("same-rank", mark("Its own rank is the closest fit of all."))
    if fits and rank(onto) == min(fits):
        return because("closest", mark("The {card} is the closest fit above it."), card=onto)
    if rank(onto) > rank(card):
        return because("higher", mark("It doesn’t block the {card}, which is higher."), card=onto)
    cards = trace.relations
    if trace.proven and not (cards.parents(step.card) or cards.space_fillers or game.layout.cells):
        message = mark("It covers the {card}, but will go to another foundation first.")
        return because("runs-ahead", message, card=onto)
    if not fits and len(tops) == len(game.layout.tableau):
        if rank(onto) == max(map(rank, tops)):
            message = mark("It must cover a lower card, and the {card} is the highest.")
            return because("least-harm", message, card=onto)
        return because("no-fit", mark("Every top card is lower, so it has to block one."))
    return None
