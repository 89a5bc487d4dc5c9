"""What a move opens: the cards that can follow it to its foundation, or the one that it turns up.

These may look past the plan's end, so they state what the cards allow and promise no move.
"""

from itertools import pairwise

from ...core.cards import face_down_in
from ...messages import mark
from ...play.safety import is_safe
from ...rules import Role
from .purposes import ALLOWS
from .sentence import Reason, because
from .trace import CardId, MoveTrace, TracedMove, face, seen

_GAINS = {
    "turn": (mark("It turns up a card."), mark("Play on up to the {last}: that turns up a card.")),
    "due": (
        mark("It uncovers the {card}, which a foundation needs next."),
        mark("Play on up to the {last}: that frees the {card} for another foundation."),
    ),
    "place": (
        ALLOWS["place"],
        mark("Play on up to the {last}: that uncovers the {needed}, a place for the {card}."),
    ),
    "space": (
        mark("It makes a space, which can take any card."),
        mark("Play on up to the {last}: that makes a space."),
    ),
    "cell": (
        mark("It frees a cell, and was no use as a place there."),
        mark("Play on up to the {last}: that frees a cell."),
    ),
    "dig": (
        mark("It digs towards the {card}, which a foundation needs next."),
        mark("Play on up to the {last}, which is in the way of the {card}."),
    ),
    "low": (
        mark("It is in the way of the {card}, and low cards come first."),
        mark("Play on up to the {last}, which is in the way of the {card}."),
    ),
}
"""What is gained by the card itself, and by a later one on its foundation."""


def opening_reason(ahead: MoveTrace, planned: int) -> Reason | None:
    """For a move to a foundation. The first `planned` steps of the line `ahead` are the plan."""
    steps = _followers(ahead, planned)
    gains = [(step, *gain) for step in steps if (gain := _gain(ahead, step, steps))]
    if not gains:
        return _what_next(ahead, _followers(ahead, 1))
    step, kind, cards = min(gains, key=lambda gain: {"dig": 1, "low": 2}.get(gain[1], 0))
    if step is steps[0]:
        return because(f"opens-{kind}", _GAINS[kind][0], **cards)
    return because(f"up-to-{kind}", _GAINS[kind][1], last=step.card_id, **cards)


def _followers(ahead: MoveTrace, planned: int) -> list[TracedMove]:
    """The moves to the first one's foundation: in the plan, straight after it, and then safely."""
    last, steps = ahead.steps[0], ahead.steps[:1]
    game, home = ahead.game, last.target
    for index, step in enumerate(ahead.steps[1:], 1):
        if not (step.cards and seen(step.card_id) and (index < planned or step.target == home)):
            break
        last = step
        steps += [step] * (step.target == home)
    while True:
        moves = game.moves(last.after, [home])
        plays = (TracedMove(game, last.after, move, last.ids_after) for move in moves)
        if not (safe := next((did for did in plays if did.is_safe and seen(did.card_id)), None)):
            return steps
        steps.append(last := safe)


def _gain(
    ahead: MoveTrace, step: TracedMove, steps: list[TracedMove]
) -> tuple[str, dict[str, CardId]] | None:
    """What a step gains besides the next card for its own foundation."""
    if step.origin is Role.WASTE or step.card_id not in steps[0].ids_before[step.source]:
        return None
    if step.turned_up:
        return "turn", {}
    if step.frees_cell:
        return "cell", {}
    if not step.left:
        return ("space", {}) if step.makes_space and ahead.relations.spaces_take_any else None
    top, own = step.left_ids[-1], [each.card_id for each in steps]
    if seen(top) and top not in own:
        if ahead.is_due(step.before, top) and is_safe(ahead.game, step.after, face(top)):
            return "due", {"card": top}
        for use in ahead.steps:
            if use.builds and use.onto_id == top and _can_follow(step, use):
                return "place", {"needed": top, "card": use.card_id}
    for card in step.left_ids[:-1]:
        if (
            seen(card)
            and ahead.is_due(steps[0].before, card)
            and step.height(card) < step.height(step.card)
        ):
            return "dig", {"card": card}
    low = step.lowest_under
    return None if low is None else ("low", {"card": low})


def _can_follow(step: TracedMove, use: TracedMove) -> bool:
    """Whether a later step's cards could move straight after this one."""
    lies_ready = step.ids_after[use.source] == use.ids_before[use.source]
    return seen(use.card_id) and lies_ready and not step.game.refusal(step.after, use.move)


def _what_next(ahead: MoveTrace, steps: list[TracedMove]) -> Reason | None:
    """The buried card at which the foundation stops, or else how far it gets."""
    last, layout = steps[-1], ahead.game.layout
    takes = ahead.relations.neighbours(last.card) if ahead.game.one_deck else frozenset()
    piles = (last.ids_after[i] for i in (*layout.tableau, *layout.reserves))
    for card, blocker in (pair for pile in piles for pair in pairwise(pile)):
        if not (seen(card) and seen(blocker) and face(card) in takes):
            continue
        if ahead.relations.foundations_follow_suit:
            message = mark(
                "Look ahead: after the {last} you need the {card}, so the {other} must move off it."
            )
            return because("opens-next", message, last=last.card_id, card=card, other=blocker)
        if not ahead.is_due(steps[0].before, card):
            message = mark("After the {last}, a foundation is ready for the buried {card}.")
            return because("opens-ready", message, last=last.card_id, card=card)
    if steps[2:]:
        message = mark("Keep going: the cards up to the {card} can all follow it.")
        return because("opens-all", message, card=last.card_id)
    return None


def turning_reason(ahead: MoveTrace) -> Reason:
    """What the card that a move turns up is good for, or else why this pile is the one to dig."""
    first = ahead.steps[0]
    layout, card = ahead.game.layout, first.ids_after[first.source][-1]
    if ahead.proven:
        if ahead.may_follow(card):
            return because("turns-due", mark("It turns up a card that a foundation needs next."))
        use = ahead.steps[ahead.next_at(0, first.source) or 0]
        if use.builds and use.onto_id == card and _can_follow(first, use):
            return because(
                "turns-place", mark("It turns up a place for the {card}."), card=use.card_id
            )
        onto = use.onto_id if use.builds and use.card_id == card else None
        if onto is not None and seen(onto) and first.ids_after[use.target][-1:] == [onto]:
            message = mark("It turns up a card that fits on the {card}.")
            return because("turns-mover", message, card=onto)
    if len(first.left) == 1 and ahead.relations.space_fillers:
        return because(
            "turns-last",
            mark("It turns up the pile’s last face-down card, a step towards a space."),
        )
    if face_down_in(first.left) == max(face_down_in(first.before[i]) for i in layout.tableau):
        return because("turns-most", mark("It turns up a card, and no pile has more to turn up."))
    return because("turn", mark("It turns up a card, and each one gives you more to play with."))
