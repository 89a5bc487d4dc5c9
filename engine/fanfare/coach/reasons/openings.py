"""What a move opens: the cards that can follow it to its foundation, or the one that it turns up.

These may look past the plan's end, so they state what the cards allow and promise no move.
"""

from ...core.cards import Card, face_down_in
from ...messages import mark, mark_count
from ...play.safety import is_safe
from ...rules import Role
from .purposes import ALLOWS, blocking_reason
from .sentence import Reason, because, counted
from .trace import CardId, MoveTrace, TracedMove, face, seen

_GAINS = {
    "turn": (mark("It turns up a card."), mark("Play on up to the {last}: that turns up a card.")),
    "due": (
        mark("It frees the {card} for a foundation."),
        mark("Play on up to the {last}: that frees the {card} to play too."),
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
        mark("It frees a cell."),
        mark("Play on up to the {last}: that frees a cell."),
    ),
    "dig": (
        mark("It digs towards the {card}, which is needed next."),
        mark("Play on up to the {last}, which is in the way of the {card}."),
    ),
}
"""What is gained by the card itself, and by a later one on its foundation."""
_BURIED = mark_count(
    "After the {last} you need the {card}, which lies under {count} card.",
    "After the {last} you need the {card}, which lies under {count} cards.",
)


def opening_reasons(ahead: MoveTrace, planned: int, target: CardId | None) -> list[Reason]:
    """For a move to a foundation. The plan, for `target`, is the first `planned` steps."""
    steps, straight = _followers(ahead, planned), _followers(ahead, 1)
    # Where any suit will do, the player can't tell which cards lead up to one beyond the plan.
    told = [
        step
        for index, step in enumerate(steps)
        if index < 2 or ahead.relations.foundations_follow_suit or step in ahead.steps[:planned]
    ]
    if not straight[1:] and _what_next(ahead, steps[0]):
        told = told[:1]  # The next card is covered, and that is the thing to say.
    if gains := [(step, *gain) for step in told if (gain := _gain(ahead, step, steps))]:
        step, kind, cards = min(gains, key=lambda gain: {"dig": 1, "low": 2}.get(gain[1], 0))
        aside = kind in ("dig", "low") and cards["card"] != target
        if aside and target is not None and (found := _towards(ahead, straight, target)):
            return [found]
        if step is not steps[0]:
            message = _GAINS["dig" if kind == "low" else kind][1]
            return [because(f"up-to-{kind}", message, last=step.card_id, **cards)]
        if kind == "low":
            return [blocking_reason(step, cards["card"])]
        return [because(f"opens-{kind}", _GAINS[kind][0], **cards)]
    for count, step in enumerate(straight[1:3], 2):
        if step.origin is Role.RESERVE:
            message = mark("That gets the {card} off the reserve.")
            return [_chain(straight[:count]), because("opens-reserve", message, card=step.card_id)]
    if not straight[2:] and (found := _what_next(ahead, straight[-1])):
        return [found]
    return [_chain(straight)] if straight[1:] else []


def _towards(ahead: MoveTrace, straight: list[TracedMove], target: CardId) -> Reason | None:
    """How the plan's own card follows the first step's to its foundation, if it soon does."""
    for count, step in enumerate(straight[1:], 2):
        if step.card_id == target:
            return _chain(straight[:count])
    found = None if straight[1:] else _what_next(ahead, straight[0])
    return found if found and found.cards[1] == face(target) else None


def _chain(steps: list[TracedMove]) -> Reason:
    """The cards that can follow the first step's to its foundation."""
    card, last = steps[1].card_id, steps[-1].card_id
    if card == last:
        return because("opens-all", mark("The {card} can follow it."), card=card)
    message = mark("The {card} can follow it, and then the {other}.")
    if steps[3:]:
        message = mark("The {card} can follow it, and so on up to the {other}.")
    return because("opens-all", message, card=card, other=last)


def obstacle_reasons(trace: MoveTrace, card: Card) -> list[Reason]:
    """For a move that digs towards a card, if a worse obstacle stays on that one."""
    if not (stuck := _stuck_over(trace, trace.steps[0].left, card)):
        return []
    message = mark(
        "The {other} can leave only for a foundation, so build its suit to free the {card}."
    )
    return [
        because("allows-frees-later", ALLOWS["frees-later"], card=card),
        because("obstacle", message, other=stuck[-1], card=card),
    ]


def _stuck_over(trace: MoveTrace, pile: bytes, card: Card) -> list[Card]:
    """The cards over that one in a pile which no move can shift until their suit is built up."""
    game, cards, start = trace.game, trace.relations, trace.steps[0].before
    ways_out = game.layout.cells or cards.space_fillers or cards.may_redeal(start)
    if ways_out or cards.groups_move or not (cards.foundations_follow_suit and game.one_deck):
        return []
    over = filter(seen, pile.partition(bytes([card]))[2])
    return [each for each in over if not cards.parents(each) and not cards.is_due(start, each)]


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
        wanted = ahead.relations.spaces_take_any and not ahead.has_room
        return ("space", {}) if step.makes_space and wanted else None
    top, own = step.left_ids[-1], [each.card_id for each in steps]
    if seen(top) and top not in own:
        if ahead.is_due(step.before, top) and is_safe(ahead.game, step.after, face(top)):
            return "due", {"card": top}
        for use in ahead.steps:
            fits = use.builds and use.onto_id == top and _can_follow(step, use)
            if fits and not ahead.places_now(use.card_id):
                return "place", {"needed": top, "card": use.card_id}
    under = [c for c in step.left_ids if seen(c) and step.height(c) < step.height(step.card)]
    due = [card for card in under if card != top and ahead.is_due(steps[0].before, card)]
    low = due[0] if due else step.lowest_under
    if low is None or (step is not steps[0] and _stuck_over(ahead, step.left, face(low))):
        return None
    return "dig" if due else "low", {"card": low}


def _can_follow(step: TracedMove, use: TracedMove) -> bool:
    """Whether a later step's cards could move straight after this one."""
    lies_ready = step.ids_after[use.source] == use.ids_before[use.source]
    return seen(use.card_id) and lies_ready and not step.game.refusal(step.after, use.move)


def _what_next(ahead: MoveTrace, last: TracedMove) -> Reason | None:
    """The buried card of its suit at which the foundation stops, and all that lies on it."""
    layout, cards = ahead.game.layout, ahead.relations
    if not (cards.foundations_follow_suit and ahead.game.one_deck):
        return None
    for place in (*layout.tableau, *layout.reserves):
        pile = last.ids_after[place]
        for at, card in enumerate(pile[:-1], 1):
            if face(card) not in cards.neighbours(last.card) or not all(map(seen, pile[at - 1 :])):
                continue
            if pile[at + 1 :] or _stuck_over(ahead, last.after[place], face(card)):
                return counted("opens-deep", _BURIED, len(pile) - at, last=last.card_id, card=card)
            message = mark("After the {last} comes the {card}, which lies under the {other}.")
            return because("opens-next", message, last=last.card_id, card=card, other=pile[at])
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
