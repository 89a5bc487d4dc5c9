"""What a move from pile to pile is for: the later move that needs it, and what that one gains."""

from ...core.cards import suit
from ...messages import mark
from ...rules import Role
from .sentence import Reason, because
from .trace import CardId, MoveTrace, TracedMove, face, seen
from .uses import Use, use_of

ALLOWS = {
    "place": mark("It uncovers the {needed}, a place for the {card}."),
    "place-later": mark("It digs towards the {needed}, a place for the {card}."),
    "space": mark("It makes a space for the {card}."),
    "space-later": mark("It starts to empty its pile, to make a space for the {card}."),
    "cell": mark("It clears a cell for the {card}."),
    "room": mark("It makes the room that the run from the {card} needs to move."),
    "frees": mark("It frees the {card} to move."),
    "frees-later": mark("It digs towards the {card}."),
    "holds": mark("The higher card goes first, so that the {card} can go on it."),
    "place-run": mark("Its last card, the {needed}, is then a place for the {card}."),
    "holds-later": mark("Build from the top down: it starts a run for the {card}."),
    "follows": mark("It makes a foundation ready for the {card}."),
    "follows-later": mark("It builds the foundation up towards the {card}."),
}
_ALLOWS_OFF = {
    "place": mark("It uncovers the {needed}, so the {card} can move off the {under}."),
    "space": mark("It makes a space, so the {card} can move off the {under}."),
    "cell": mark("It clears a cell, so the {card} can move off the {under}."),
    "holds": mark("That lets the {card} move onto it, off the {under}."),
    "follows": mark("That lets the {card} follow it, off the {under}."),
    "follows-later": mark("Play on up to the {card}: that gets it off the {under}."),
}
"""The same, where the later move uncovers the plan's card."""


def purpose_reasons(trace: MoveTrace, target: CardId | None) -> list[Reason]:
    """One or two sentences. `target` is the card that the plan digs out, if it has one."""
    first = trace.steps[0]
    if target is not None and _lies_over(first, target):
        return [_digging(trace, target)]
    last = trace.steps[-1]
    empties = last.makes_space and last.builds and last.source == first.source
    if trace.steps[1:] and empties and not trace.has_room:
        return [because("empties", mark("It helps to empty its pile, which makes room to move."))]
    if first.is_idle or not (use := use_of(trace, 0)):
        return [*filter(None, [_while_there_is_room(trace)])]
    use = _end_of_chain(trace, use, target)
    step = trace.steps[use.at]
    if not seen(step.card_id):
        if use.kind not in ("place", "space", "holds"):
            return []
        message = mark("It makes a place for a card that is still face down.")
        return [because("place-hidden", message)]
    if step.goes_home and use.needed == step.card_id:
        if target in (None, use.needed) or not (gain := _gain(trace, use.at, target)):
            return [_digging(trace, step.card_id)]
        return [_digging(trace, step.card_id), gain]
    if use.kind.startswith(("place", "holds")) and _has_spare_place(trace, step):
        if first.goes_home:
            return []
        if first.lowest_under is not None:
            return [_digging(trace, first.lowest_under)]
    if use.kind == "frees" and _goes_back(trace, use.at):
        message = mark("Park it there while the {card} moves, then put it back.")
        gain = _gain(trace, use.at, target)
        return [because("parks", message, card=step.card_id), *filter(None, [gain])]
    if use.kind == "holds" and first.cards[1:]:
        use = Use("place-run", use.at, step.onto_id)
    cards = {"card": step.card_id}
    if use.kind.startswith("place") and use.needed is not None:
        cards = {"needed": use.needed, **cards}
    if use.kind in _ALLOWS_OFF and target is not None and _lies_on(step, target):
        found = because(f"off-{use.kind}", _ALLOWS_OFF[use.kind], **cards, under=target)
        return [found, *filter(None, [_would_pin(trace, use)])]
    found = because(f"allows-{use.kind}", ALLOWS[use.kind], **cards)
    if use.kind == "room" and first.makes_space:
        message = mark("It empties a pile: a spare space doubles the run that you can move.")
        found = because("doubles", message)
    return [found, *filter(None, [_would_pin(trace, use), _gain(trace, use.at, target)])]


def _has_spare_place(trace: MoveTrace, step: TracedMove) -> bool:
    """Whether a later step's card has a harmless place now, on a pile that the plan leaves be."""
    return not trace.relations.scores_by_runs and any(
        did.lowest_covered is None
        and all(did.target not in (each.source, each.target) for each in trace.steps if each.cards)
        for did in trace.places_now(step.card_id)
    )


def _goes_back(trace: MoveTrace, index: int) -> bool:
    """Whether the first step's card next moves back onto the card of that later step."""
    first, card = trace.steps[0], trace.steps[index].card_id
    again = (step for step in trace.steps[1:] if step.cards and step.card_id == first.card_id)
    back = next(again, None)
    return bool(back and back.builds and back.onto_id == card and _lies_on(first, card))


def _would_pin(trace: MoveTrace, use: Use) -> Reason | None:
    """Why a card waits for its place to move, though it could go there now."""
    step = trace.steps[use.at]
    if use.kind.startswith("holds") and step.onto_id is not None:
        for did in trace.other_plays():
            same = (did.card_id, did.onto_id) == (step.card_id, step.onto_id)
            if same and trace.game.lift_refusal(did.after, did.target, len(did.cards) + 1):
                message = mark("With the {card} on it, the {onto} could not move.")
                return because("would-pin", message, card=step.card_id, onto=step.onto_id)
    return None


def _lies_over(step: TracedMove, card: CardId) -> bool:
    return step.origin is not Role.WASTE and seen(card) and card in step.left_ids


def _lies_on(step: TracedMove, card: CardId) -> bool:
    return _lies_over(step, card) and step.left_ids[-1] == card


def _in_the_way(trace: MoveTrace, step: TracedMove, low: CardId) -> Reason:
    """For a later step. If the card beneath is not played soon, it says why that one matters."""
    played = any(each.goes_home and each.card_id == low for each in trace.steps)
    soon = played or trace.is_due(step.before, low) or trace.relations.scores_by_runs
    if not soon and step.height(low) < step.height(step.card):
        if trace.relations.foundations_follow_suit and suit(face(low)) == suit(step.card):
            message = mark("The {card} must move: the {low} under it is played first.")
            return because("then-own", message, card=step.card_id, low=low)
        message = mark("The {card} blocks a lower card, the {low}.")
        return because("then-lower", message, card=step.card_id, low=low)
    if _lies_on(step, low):
        message = mark("The {card} is in the way of the {low}.")
        return because("then-uncovers", message, card=step.card_id, low=low)
    message = mark("Moving the {card} digs towards the {low}.")
    return because("then-digs", message, card=step.card_id, low=low)


def _digging(trace: MoveTrace, card: CardId) -> Reason:
    """Why the card has to come out. One that would lose by going home is not said to be wanted."""
    first = trace.steps[0]
    is_last = first.left_ids[-1] == card
    if trace.is_due(first.after, card):
        if is_last and trace.may_follow(card):
            return because("uncovers-due", mark("It frees the {card} for a foundation."), card=card)
        if not is_last and any(s.goes_home and s.card_id == card for s in trace.steps):
            message = mark("It digs towards the {card}, which is needed next.")
            return because("over-due", message, card=card)
    if first.height(card) < first.height(first.card):
        if trace.relations.foundations_follow_suit and suit(card) == suit(first.card):
            message = mark("It has to move: the {card} under it comes first in their suit.")
            return because("over-own", message, card=card)
        return blocking_reason(first, card)
    if is_last:
        return because("uncovers", mark("It uncovers the {card}."), card=card)
    return because("allows-frees-later", ALLOWS["frees-later"], card=card)


def blocking_reason(step: TracedMove, card: CardId) -> Reason:
    """For a step that leaves the pile of a lower card."""
    if step.is_low(card):
        message = mark("It is in the way of the {card}, and low cards come first.")
        return because("over-low", message, card=card)
    message = mark("It is in the way of the {card}, which ranks below it.")
    return because("over-lower", message, card=card)


def _end_of_chain(trace: MoveTrace, use: Use, target: CardId | None) -> Use:
    """Skips the cards that only go on top, for the next to go on them in turn."""
    kind = use.kind
    while kind in ("holds", "follows"):
        step, onward = trace.steps[use.at], use_of(trace, use.at)
        digs = target is not None and _lies_over(step, target)
        if digs or step.turned_up or not onward or onward.kind != kind:
            break
        use = Use(f"{kind}-later", onward.at)
    return use


def _while_there_is_room(trace: MoveTrace) -> Reason | None:
    """The reason for moving a run before the plan fills the cells and spaces that it needs."""
    first = trace.steps[0]
    piles = list(first.before)
    for step in trace.steps[1:] if first.moves_run else ():
        fills = (step.fills_cell or step.fills_space) and step.target != first.target
        if fills and not piles[step.target] and seen(step.card_id):
            piles[step.target] = step.cards
            if trace.game.refusal(tuple(piles), first.move):
                message = mark("Move it now: once the {card} takes up room, the run is too long.")
                return because("run-first", message, card=step.card_id)
    return None


def _far_end(trace: MoveTrace, use: Use | None, target: CardId) -> Reason | None:
    """The card over the plan's own that a series of uses leads to, if it has no place yet."""
    while use and not _lies_over(trace.steps[use.at], target):
        use = use_of(trace, use.at)
    if not use:
        return None
    step = trace.steps[use.at]
    card, onto = step.card_id, step.onto_id
    if not seen(card) or card == trace.steps[0].card_id or trace.places_now(card):
        return None
    if step.builds and onto is not None and trace.starts_covered(onto) and _lies_on(step, target):
        if _lies_on(trace.steps[0], onto):  # The first sentence has just named that card.
            return because("far-holds", _ALLOWS_OFF["holds"], card=card, under=target)
        message = mark("All this frees the {onto}, so the {card} can move off the {low}.")
        return because("far-place", message, onto=onto, card=card, low=target)
    message = mark("All this is to move the {card}, which covers the {low}.")
    return because("far-end", message, card=card, low=target)


def _gain(trace: MoveTrace, index: int, target: CardId | None) -> Reason | None:
    """Why a later step is made."""
    step = trace.steps[index]
    card, use = step.card_id, use_of(trace, index)
    if card == target:
        return None
    if step.completes_run:
        return because("then-run", mark("Moving the {card} completes a run."), card=card)
    if step.turned_up:
        return because("then-turn", mark("Moving the {card} turns up a card."), card=card)
    if target is not None and _lies_over(step, target):
        return _in_the_way(trace, step, target)
    if target is not None and (far := _far_end(trace, use, target)):
        return far
    if trace.relations.scores_by_runs and step.joins_run and seen(onto := step.onto_id or 0):
        message = mark("The {card} can then join the {onto}, in suit.")
        return because("then-joins", message, card=card, onto=onto)
    if use and trace.steps[use.at].card_id == trace.steps[0].card_id:
        # To be a place for the card that has just left it is no gain.
        if step.lowest_under is not None and not trace.relations.scores_by_runs:
            return _in_the_way(trace, step, step.lowest_under)
    elif use and seen(child := trace.steps[use.at].card_id):
        if use.needed is not None and use.kind.startswith("place"):
            message = mark("The {card} covers the {onto}, a place for the {child}.")
            return because("then-place", message, card=card, onto=use.needed, child=child)
        if use.needed is not None:
            return _in_the_way(trace, step, use.needed)
        if use.kind == "holds" and not step.cards[1:] and step.origin is not Role.RESERVE:
            message = mark("The {card} is needed as a place for the {child}.")
            return because("then-holds", message, card=card, child=child)
    if step.origin is Role.RESERVE:
        return because("then-reserve", mark("That gets the {card} off the reserve."), card=card)
    if step.frees_cell:
        return because("then-cell", mark("Moving the {card} frees a cell."), card=card)
    if step.makes_space and step.builds and not trace.has_room:
        return because("then-space", mark("Moving the {card} makes a space."), card=card)
    return None
