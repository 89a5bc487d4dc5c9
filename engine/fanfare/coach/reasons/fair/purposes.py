"""Words for a move that prepares another: what it allows, where that leads, and the technique."""

from ....core.cards import FACE_UP
from ....messages import mark
from ....play.safety import is_safe, may_leave
from ....rules import Role
from ....rules.talon import talon
from ..sentence import Reason, because
from ..trace import MoveTrace, TracedMove, face
from .links import Link, main_link, next_pass, stays
from .payoffs import payoff, turns
from .turning import can_mix

_ALLOWS = {
    "frees": mark("That frees the {card}."),
    "base": mark("That uncovers the {onto}, a place for the {card}."),
    "place": mark("That makes a place for the {card}."),
    "space": mark("That makes a space for the {card}."),
    "follows": mark("That lets the {card} follow it."),
    "shifts": mark("That regroups the stock to show the {card}."),
    "frees-turns": mark("That frees the {card}, whose move turns up a card."),
    "base-turns": mark("That uncovers the {onto} for the {card}, whose move turns up a card."),
    "place-turns": mark("That makes a place for the {card}, whose move turns up a card."),
    "space-turns": mark("That makes a space for the {card}, whose move turns up a card."),
    "follows-turns": mark("That lets the {card} follow it, which turns up a card."),
    "frees-waste": mark("That uncovers the {card} in the waste."),
    "frees-home": mark("That uncovers the {card}, which a foundation needs."),
    "frees-parks": mark("Parking it there frees the {card}."),
    "place-stock": mark("That makes a place for the stock’s {card}."),
    "base-stock": mark("That uncovers the {onto}, for the stock’s {card}."),
    "space-stock": mark("That makes a space for the stock’s {card}."),
    "follows-stock": mark("That lets the stock’s {card} follow it."),
    "frees-twin": mark("That frees the other {card}."),
    "place-twin": mark("That makes a place for the other {card}."),
    "base-twin": mark("That uncovers the {onto}, for the other {card}."),
    "base-other": mark("That uncovers the other {onto}, for the {card}."),
}
_TECHNIQUES = {
    "frees": mark("Work back from the card that you need."),
    "mixed": mark("Mixed suits must move one run at a time."),
    "suited": mark("Dig with moves in suit: they block nothing."),
    "base": mark("For a stuck card, uncover one that it fits."),
    "place": mark("When a card is stuck, build a place for it."),
    "stock": mark("Play the stock’s cards that unblock a pile."),
    "space": mark("Empty a pile when a king is ready for it."),
    "any": mark("A space takes any card, even one that is stuck."),
    "follows": mark("A foundation is a way out for a stuck card."),
    "shifts": mark("That is how to reach a card that is passed over."),
}


def purpose(trace: MoveTrace, at: int, end: int) -> list[Reason]:
    """What a step allows, and then where that leads. Nothing if no later step needs it.

    Step `end` meets the goal, which is not said again.
    """
    if not (link := main_link(trace, at, end)):
        return []
    step, use = trace.steps[at], trace.steps[link.later]
    kind = next(kind for kind in _kinds(trace, at, link) if kind in _ALLOWS)
    cards = {"onto": step.left_ids[-1]} if kind.startswith("base") else {}
    allows = because(kind, _ALLOWS[kind], **cards, card=use.card_id)
    if kind.endswith("-turns"):
        return [allows, _technique(step, link)]
    more = payoff(trace, link.later, end) or _onward(trace, link.later, end)
    return [allows, more or (step.goes_home and merit(trace, at)) or _technique(step, link)]


def _kinds(trace: MoveTrace, at: int, link: Link) -> list[str]:
    """The kinds of sentence that would be true, the most telling first."""
    step, use = trace.steps[at], trace.steps[link.later]
    named = (step.card, *step.base[-1:])
    holds = {
        "twin": use.card in named and use.card_id not in (step.card_id, step.onto_id),
        "other": link.how == "base" and face(step.left_ids[-1]) in named,
        "turns": turns(use),
        "waste": use.origin is Role.WASTE,
        "stock": use.origin is Role.WASTE,
        "home": use.goes_home,
        "parks": step.fills_space and not stays(trace, at),
    }
    kinds = [f"{link.how}-{name}" for name in holds if holds[name]]
    return [*(kind.replace("space-twin", "place-twin") for kind in kinds), link.how]


def _onward(trace: MoveTrace, at: int, end: int) -> Reason | None:
    """What the step that was made possible allows in its turn."""
    step, link = trace.steps[at], main_link(trace, at, end)
    # With twins in view, a longer chain of names is hard to follow.
    if not (link and trace.game.one_deck) or link.how in ("follows", "shifts") or step.goes_home:
        return None
    cards = {"card": step.card_id, "other": trace.steps[link.later].card_id}
    if link.how == "frees":
        return because("then-frees", mark("Moving the {card} then frees the {other}."), **cards)
    message = mark("Moving the {card} then makes a place for the {other}.")
    return because("then-place", message, **cards)


def _technique(step: TracedMove, link: Link) -> Reason:
    name: str = link.how
    if name == "place" and step.origin is Role.WASTE:
        name = "stock"
    elif name == "space" and step.relations.spaces_take_any:
        name = "any"
    elif name in ("frees", "base") and can_mix(step):
        if name == "frees" and step.leaves_parent and not step.splits_run:
            name = "mixed"
        elif step.joins_run:
            name = "suited"
    return because("lesson", _TECHNIQUES[name])


def merit(trace: MoveTrace, at: int) -> Reason | None:
    """What a step to a foundation or from the waste is good for, whatever follows it."""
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
            message = mark("That regroups the stock: a new pass would show the {card}, which fits.")
            return because("regroups-for", message, card=card)
    if step.builds:
        stock = talon(game, step.after)[0].translate(FACE_UP)
        for card in (card for card in cards.children(step.card) if card in stock):
            return because("holds", _ALLOWS["place-stock"], card=card)
    if regroups and after == before - {step.card}:
        return because("no-regroup", mark("Taking it is free: the next pass hides nothing new."))
    if shown:
        message = mark("That regroups the stock: a new pass would show others, like the {card}.")
        return because("regroups-for", message, card=shown[0])
    message = mark("On the table, other cards can be built on it.")
    return because("into-play", message) if not step.goes_home else None
