"""What a play to a foundation or from the waste is good for, when no later move needs it."""

from ....core.cards import FACE_UP, Card
from ....messages import mark
from ....play.safety import is_safe, may_leave
from ....rules import Role
from ....rules.talon import talon
from ..sentence import Reason, because
from ..trace import MoveTrace, TracedMove
from .links import next_pass

PLACE_FOR = {
    "stock": mark("That makes a place for the stock’s {card}."),
    "waste": mark("That makes a place for the waste’s {card}."),
}


def in_stock(trace: MoveTrace, card: Card) -> bool:
    """Whether the card lies in the stock as the hint is given."""
    return card in trace.game.layout.stock(trace.steps[0].before).translate(FACE_UP)


def merit(trace: MoveTrace, at: int) -> Reason | None:
    game, cards, step = trace.game, trace.relations, trace.steps[at]
    if step.goes_home:
        if cards.shuffle_to_come(step.before):
            return because("escapes", mark("Only cards on a foundation escape the shuffle."))
        if not step.base and not cards.children(step.card):
            return because("starts", mark("Nothing builds on it, so the table has no use for it."))
        if is_safe(game, step.before, step.card):
            message = mark("It is safe there, since no lower card still needs it to build on.")
            return because("safe", message)
    if step.origin is not Role.WASTE:
        return None
    if not cards.stock_cycles:
        message = mark("Play it now: a deal would bury it, and the stock won’t keep coming round.")
        return because("off-waste", message) if game.layout.stock(step.before) else None
    return _from_cycling_stock(trace, step)


def _from_cycling_stock(trace: MoveTrace, step: TracedMove) -> Reason | None:
    """What taking a card does for the next pass, or for the stock's other cards."""
    game, cards = trace.game, trace.relations
    regroups = not may_leave(game, step.move.source)
    before, after = (next_pass(game, each) for each in (step.before, step.after))
    shown = sorted((after - before).intersection(cards.cards)) if regroups else []
    tops = [step.after[i] for i in game.layout.tableau]
    for card in shown:
        if cards.is_due(step.after, card) or any(cards.accepts(card, pile) for pile in tops):
            message = mark("With it gone, the next pass shows the {card}, which you can play.")
            return because("regroups-for", message, card=card)
    if step.builds:
        stock = talon(game, step.after)[0].translate(FACE_UP)
        for card in (card for card in cards.children(step.card) if card in stock):
            if not cards.is_due(step.after, card):
                where = "stock" if in_stock(trace, card) else "waste"
                return because(f"holds-{where}", PLACE_FOR[where], card=card)
    if regroups and after == before - {step.card}:
        return because("no-regroup", mark("Taking it hides no card from the next pass."))
    if shown:
        message = mark("With it gone, the next pass shows other cards, like the {card}.")
        return because("regroups-for", message, card=shown[0])
    message = mark("On the table, other cards can be built on it.")
    return because("into-play", message) if not step.goes_home else None
