"""Words for a move that prepares another: what it allows, where that leads, and the technique."""

from ....messages import mark
from ....play.safety import is_safe, may_leave
from ....rules import Role
from ..sentence import Reason, because
from ..trace import MoveTrace, TracedMove
from .links import Link, led_to, main_link, next_pass, stays
from .turning import can_mix

_ALLOWS = {
    "frees": mark("That frees the {card} to move."),
    "base": mark("That uncovers the {onto}, a place for the {card}."),
    "place": mark("That makes a place for the {card}."),
    "space": mark("That makes a space for the {card}."),
    "follows": mark("That opens the foundation for the {card}."),
    "shifts": mark("Taking it regroups the stock to show the {card}."),
    "frees-turns": mark("That frees the {card}, whose move turns up a card."),
    "base-turns": mark("That uncovers the {onto} for the {card}, whose move turns up a card."),
    "place-turns": mark("That makes a place for the {card}, whose move turns up a card."),
    "space-turns": mark("That makes a space for the {card}, whose move turns up a card."),
    "follows-turns": mark("That lets the {card} follow it, which turns up a card."),
    "frees-waste": mark("That uncovers the {card} in the waste."),
    "frees-home": mark("That uncovers the {card}, which a foundation needs."),
    "frees-parks": mark("The space holds it for a while, so that the {card} can move."),
    "frees-twin": mark("That frees the other {card} to move."),
    "base-twin": mark("That uncovers the {onto}, a place for the other {card}."),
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
    cards = {"onto": step.left_ids[-1]} if link.how == "base" else {}
    allows = because(kind, _ALLOWS[kind], **cards, card=use.card_id)
    if kind.endswith("-turns"):
        return [allows, _technique(step, link)]
    more = _onward(trace, link.later, end) or (merit(trace, at) if step.goes_home else None)
    return [allows, more or _technique(step, link)]


def _kinds(trace: MoveTrace, at: int, link: Link) -> list[str]:
    """The kinds of sentence that would be true, the most telling first."""
    step, use = trace.steps[at], trace.steps[link.later]
    own = (step.card_id, step.onto_id)
    holds = {
        "twin": use.card in (step.card, *step.base[-1:]) and use.card_id not in own,
        "turns": _turns(use),
        "waste": use.origin is Role.WASTE,
        "home": use.goes_home,
        "parks": step.fills_space and not stays(trace, at),
    }
    return [*(f"{link.how}-{name}" for name in holds if holds[name]), link.how]


def _turns(step: TracedMove) -> bool:
    return bool(step.turned_up) and step.origin is not Role.STOCK


def _onward(trace: MoveTrace, at: int, end: int) -> Reason | None:
    """What the step that was made possible does in its turn."""
    step, link = trace.steps[at], main_link(trace, at, end)
    card = step.card_id
    if step.completes_run:
        return because("then-run", mark("Moving the {card} completes a run."), card=card)
    if step.makes_space and step.base and not step.goes_home:
        return because("then-space", mark("Moving the {card} makes a space."), card=card)
    joins = trace.relations.scores_by_runs and step.joins_run and stays(trace, at)
    if joins and (at == end or not link):
        message = mark("The {card} can then join its suit, and move with it.")
        return because("then-joins", message, card=card)
    turns = [each for each in led_to(trace, at) if _turns(trace.steps[each])]
    if turns and end not in turns:
        return because("aim-turn", mark("All this is to turn up a card."))
    if not link or link.how in ("follows", "shifts") or (step.goes_home and not turns):
        return None
    use = trace.steps[link.later]
    # With twins in view, a longer chain of names is hard to follow.
    if use.card == step.card or (link.later != end and not trace.game.one_deck):
        return None
    if link.how == "frees":
        message = mark("Moving the {card} then frees the {other}.")
        return because("then-frees", message, card=card, other=use.card_id)
    message = mark("Moving the {card} then makes a place for the {other}.")
    return because("then-place", message, card=card, other=use.card_id)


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
    if not may_leave(game, step.move.source):
        for card in sorted(next_pass(game, step.after) - next_pass(game, step.before)):
            piles = (step.after[i] for i in game.layout.tableau if card in cards.cards)
            if cards.is_due(step.after, card) or any(cards.accepts(card, pile) for pile in piles):
                message = mark("Taking it regroups the stock: a new pass would show the {card}.")
                return because("regroups-for", message, card=card)
        return because("regroups", mark("Taking a card out changes what the next pass shows."))
    message = mark("On the table, other cards can be built on it.")
    return because("into-play", message) if not step.goes_home else None
