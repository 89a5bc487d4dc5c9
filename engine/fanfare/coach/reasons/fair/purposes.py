"""Words for a move that prepares another: each card on the way to a gain, and the technique."""

from ....core.cards import label
from ....messages import mark, say
from ....rules import Role
from ..sentence import Reason, because
from ..trace import MoveTrace, TracedMove, face
from .fitting import Wording
from .links import Link, led_to, links, main_link, needed_for, stays
from .merits import PLACE_FOR, in_stock, merit
from .turning import can_mix
from .twins import naming

_MOST_LISTED = 4
_ALLOWS = {
    "frees": mark("That frees the {card}."),
    "base": mark("That uncovers the {onto}, a place for the {card}."),
    "place": mark("That makes a place for the {card}."),
    "space": mark("That makes a space for the {card}."),
    "follows": mark("That lets the {card} follow it."),
    "shifts": mark("Taking it shifts which cards the next pass shows, to reach the {card}."),
    "frees-turns": mark("That frees the {card}, whose move turns up a card."),
    "base-turns": mark("That uncovers the {onto} for the {card}, whose move turns up a card."),
    "place-turns": mark("That makes a place for the {card}, whose move turns up a card."),
    "space-turns": mark("That makes a space for the {card}, whose move turns up a card."),
    "follows-turns": mark("That lets the {card} follow it, which turns up a card."),
    "frees-waste": mark("That uncovers the {card} in the waste."),
    "frees-home": mark("That uncovers the {card}, which a foundation needs."),
    "base-joins": mark("That uncovers the {onto} for the {card}, in suit."),
    "place-waste": PLACE_FOR["waste"],
    "place-stock": PLACE_FOR["stock"],
    "base-stock": mark("That uncovers the {onto}, for the stock’s {card}."),
    "space-stock": mark("That makes a space for the stock’s {card}."),
    "follows-stock": mark("That lets the stock’s {card} follow it."),
}
_NEXT = {
    "place": mark("Play that, and the {card} can go on it."),
    "follows": mark("Play that, and the {card} can follow it."),
}
_LISTS = {
    "frees": mark("Then play the {cards} to free the {card}."),
    "base": mark("Then play the {cards} to open a place for the {card}."),
    "space": mark("Then play the {cards} to make a space for the {card}."),
    "follows": mark("Then play the {cards}, and the {card} can follow."),
}
_GAINS = {
    "turn": mark("Moving the {card} turns up a card."),
    "run": mark("Moving the {card} completes a run."),
    "space": mark("Moving the {card} empties a pile."),
    "join": mark("The {card} then joins the {onto} in suit."),
    "onto": mark("The {card} can go on the {onto}."),
    "home": mark("A foundation needs the {card}."),
    "fills": mark("The {card} can fill a space."),
}
_TECHNIQUES = {
    "frees": mark("Work back from the card that you need."),
    "waste": mark("Play a card from the waste to reach the one under it."),
    "mixed": mark("Mixed suits must move one run at a time."),
    "suited": mark("Dig with moves in suit: they block nothing."),
    "parks": mark("A space lets you move a pile in parts."),
    "spends": mark("That is worth a space."),
    "base": mark("For a stuck card, uncover one that it fits."),
    "place": mark("When a card is stuck, build a place for it."),
    "space": mark("Empty a pile when a king is ready for it."),
    "any": mark("A space takes any card, even a stuck one."),
    "follows": mark("A foundation is a way out for a stuck card."),
    "shifts": mark("That is how to get at cards that the deals skip."),
}


def purpose(trace: MoveTrace, at: int, end: int) -> list[Wording]:
    """Ways to say what a step is for, the fullest first. None if no later step needs it.

    Step `end` meets the goal. A gain is named only with every play that lies on the way to it.
    """
    if not (link := main_link(trace, at, end)):
        return []
    reached = sorted(led_to(trace, at) - {at})
    # A gain beyond the goal is told only if the way to it passes the goal.
    gains = (
        later
        for later in reached
        if _gain(trace, later, end)
        and (end not in reached or end in {later, *needed_for(trace, at, later)})
    )
    gain = next(gains, None) if not (end in reached and _gain(trace, end, end)) else end
    ways = _ways_to(trace, at, gain, end) if gain else []
    if gain != end or not ways:
        to_goal = _ways_to(trace, at, end, end) if end in reached else []
        ways += to_goal or _ways_to(trace, at, link.later, link.later)
    return ways or [[_allows(trace, at, link), _technique(trace, at, link, None)]]


def _ways_to(trace: MoveTrace, at: int, to: int, end: int) -> list[Wording]:
    """Ways to tell the plays from one step to another, unless they are too many or too alike."""
    step, last, between = trace.steps[at], trace.steps[to], needed_for(trace, at, to)
    needed = {*between, to}
    direct = [link for link in links(trace, at) if link.later in needed]
    link = min(direct, key=lambda each: (each.how == "shifts", each.later), default=None)
    # A twin of the step's own card is told from it only where it is first named.
    cards = [trace.steps[i].card for i in needed]
    if not link or trace.steps[link.later].card != step.card:
        cards.append(step.card)
    if len(between) > _MOST_LISTED or (between and len({*cards}) < len(cards)):
        return []
    if link:
        starts = [[_allows(trace, at, link)]]
    elif step.origin is Role.WASTE:
        link = Link(min(needed & led_to(trace, at)), "shifts")
        message = mark("With it and others gone, the next pass shows the {card}.")
        starts = [[because("shifts-more", message, card=trace.steps[link.later].card)]]
    else:
        return []
    if starts[0][0].kind == "shifts":
        message = mark("With it gone, the next pass shows the {card}.")
        starts.append([because("shifts", message, card=trace.steps[link.later].card)])
    if link.later == to:
        rest = [_rest(trace, between, to, None)] if between else []
        chains = [*(start + rest for start in starts if rest), *starts]
    else:
        chains = [[*start, _rest(trace, between, to, link.later)] for start in starts]
        # How the first play allows the next can go unsaid if the table shows it.
        twins = trace.steps[link.later].card in step.cards or _uncovers_twin(step, link)
        if link.how != "shifts" and starts[0][0].kind != "frees-waste" and not twins:
            chains.append([_rest(trace, between, to, None)])
    gain = _gain(trace, to, end)
    fetched = link.later == to and last.origin is Role.WASTE and link.how in ("frees", "shifts")
    if fetched and not gain:
        gain = "onto" if last.builds else "home" if last.goes_home else "fills"
    said = []
    if gain and not chains[0][0].kind.endswith("-turns"):
        onto = {"onto": last.base[-1]} if gain in ("join", "onto") else {}
        said = [because(f"gain-{gain}", _GAINS[gain], card=last.card, **onto)]
    lesson = _technique(trace, at, link, gain)
    if step.goes_home and not gain:
        lesson = merit(trace, at) or lesson
    endings = [[*said, lesson], said, *[[]] * (to == end and not fetched)]
    return [chain + ending for chain in chains for ending in endings]


def _uncovers_twin(step: TracedMove, link: Link) -> bool:
    return link.how == "base" and step.left[-1] == step.card


def _allows(trace: MoveTrace, at: int, link: Link) -> Reason:
    step, use = trace.steps[at], trace.steps[link.later]
    if _uncovers_twin(step, link):
        message = mark("That uncovers the other {onto}, for the {card}.")
        return naming(trace, step, "base", message, onto=step.card_id, card=use.card_id)
    holds = {
        "turns": _turns(use),
        "stock": use.origin is Role.WASTE and in_stock(trace, use.card),
        "waste": use.origin is Role.WASTE,
        "home": use.goes_home,
        "joins": use.builds and can_mix(use) and use.joins_run and stays(trace, link.later),
    }
    kinds = (f"{link.how}-{name}" for name in holds if holds[name])
    kind = next((kind for kind in kinds if kind in _ALLOWS), link.how)
    cards = {"onto": step.left_ids[-1]} if link.how == "base" else {}
    return naming(trace, step, kind, _ALLOWS[kind], **cards, card=use.card_id)


def _rest(trace: MoveTrace, between: list[int], to: int, named: int | None) -> Reason:
    """The plays `between`, and what the last does for step `to`. Step `named` was just named."""
    card, cards = trace.steps[to].card, [trace.steps[i].card for i in between]
    hows = [each.how for each in links(trace, between[-1]) if each.later == to]
    how = next(how for how in hows if how != "shifts")
    if between == [named] and how in _NEXT and len(trace.steps[between[0]].cards) == 1:
        return because(f"next-{how}", _NEXT[how], card=card)
    how = "base" if how == "place" else how
    text = say(_LISTS[how], cards=", ".join(map(label, cards)), card=label(card))
    return Reason(f"list-{how}", text, (*map(face, cards), card))


def _turns(step: TracedMove) -> bool:
    return bool(step.turned_up) and step.origin is not Role.STOCK


def _gain(trace: MoveTrace, at: int, end: int) -> str | None:
    step = trace.steps[at]
    if step.completes_run or _turns(step):
        return "run" if step.completes_run else "turn"
    if step.builds and step.makes_space and (at == end or not trace.next_at(at, step.source)):
        return "space"
    joins = trace.relations.scores_by_runs and step.joins_run and stays(trace, at)
    return "join" if joins and (at == end or not step.splits_run) else None


def _technique(trace: MoveTrace, at: int, link: Link, gain: str | None) -> Reason:
    step = trace.steps[at]
    name: str = link.how
    if name == "frees" and step.origin is Role.WASTE:
        name = "waste"
    elif name == "space" and step.relations.spaces_take_any:
        name = "any"
    elif name in ("frees", "base") and step.fills_space and step.relations.spaces_take_any:
        name = "spends" if stays(trace, at) and gain in ("turn", "run", "join") else "parks"
    elif name in ("frees", "base") and can_mix(step):
        if name == "frees" and step.leaves_parent and not step.splits_run:
            name = "mixed"
        elif step.joins_run:
            name = "suited"
    return because("lesson", _TECHNIQUES[name])
