"""Why the stock's card goes on that pile, where it may go on any."""

from ...core.cards import rank
from ...messages import mark
from .story import Reason, Story, because


def placing_reason(story: Story) -> Reason | None:
    game, step = story.game, story.steps[0]
    card, onto = step.card, step.onto
    tops = [step.before[i][-1] for i in game.layout.tableau if step.before[i]]
    fits = [rank(top) for top in tops if rank(top) >= rank(card)]
    if onto is None:
        if tops and not fits:
            return because("new-pile", mark("On any other card it would block a lower one."))
        return because("alone", mark("On an empty pile it blocks nothing."))
    if rank(onto) == rank(card):
        return because("same-rank", mark("On its own rank it wastes no higher card."))
    if fits and rank(onto) == min(fits):
        return because("closest", mark("The {card} is the closest fit above it."), card=onto)
    if rank(onto) > rank(card):
        return because("higher", mark("The {card} is higher, so it can wait."), card=onto)
    if story.proven and not game.foundations.same_suit and not game.tableau.build:
        message = mark("It blocks the {card}, but another foundation can run ahead for it.")
        return because("runs-ahead", message, card=onto)
    if not fits and len(tops) == game.tableau.count:
        if rank(onto) == max(map(rank, tops)):
            message = mark("It must cover a lower card, and the {card} is needed last.")
            return because("least-harm", message, card=onto)
        return because("no-fit", mark("Every top card is lower, so it has to block one."))
    return None
