"""Why to turn up a card in this pile, and by this move."""

from ....core.cards import Card, face_down_in, rank
from ....messages import mark, mark_count
from ....rules import Role
from ....rules.effects import Effects
from ...progress import face_down
from ..sentence import Reason, because, counted
from ..trace import MoveTrace, TracedMove, seen

_MOST = mark_count(
    "Dig where most is hidden: this pile has {count} card face down, more than any other.",
    "Dig where most is hidden: this pile has {count} cards face down, more than any other.",
)
_DEEPER = mark_count(
    "The {other} could turn up a card too, but dig where more is hidden: {count} card here.",
    "The {other} could turn up a card too, but dig where more is hidden: {count} cards here.",
)
_NEARER = mark_count(
    "The {other} turns up a card too, but this pile is nearer a space: it hides {count} card.",
    "The {other} turns up a card too, but this pile is nearer a space: it hides {count} cards.",
)


def turning_reason(trace: MoveTrace) -> Reason:
    """For a first move that turns up a card of the tableau."""
    game, cards, first = trace.game, trace.relations, trace.steps[0]
    if first.left and seen(card := first.left_ids[-1]):
        message = mark("It turns up the {card}, which you have seen before.")
        return because("turn-known", message, card=card)
    if not face_down(game, first.after):
        message = mark(
            "It turns up the table’s last face-down card, so you can plan with them all."
        )
        return because("turn-final", message)
    rivals = [
        other
        for other in trace.other_plays()
        if other.turned_up and other.origin is Role.TABLEAU and other.source != first.source
    ]
    # A rival that has the name of a card in the move could not be told from it.
    named = [other for other in rivals if other.card not in (first.card, *first.base[-1:])]
    if found := _by_landing(trace, named) or _by_depth(first, named):
        return found
    for other in (other for other in named if not game.refusal(first.after, other.move)):
        if cards.scores_by_runs and rank(first.card) > rank(other.card):
            message = mark(
                "Move high cards first, as lower ones may follow them. The {other} can still turn"
                " up a card afterwards."
            )
            return because("turn-both", message, other=other.card)
        if other.builds and other.target != first.target:
            message = mark(
                "It turns up a card. The {other} can still go on the {onto} afterwards, so you turn"
                " up both."
            )
            return because("turn-both", message, other=other.card, onto=other.base[-1])
    if first.builds and not first.joins_run and not _turning_in_suit(trace):
        message = mark(
            "No move in suit turns up a card, so mix suits: a new card is worth more than a tidy"
            " pile."
        )
        return because("turn-mixes", message)
    if rivals:
        message = mark("Turn up a card whenever you can: face-down cards are what block a win.")
        return because("turn-any", message)
    message = mark("Only this pile can turn up a card. Do that first: new cards bring new moves.")
    return because("turn-only", message)


def can_mix(did: Effects) -> bool:
    """Whether the card has a parent that it could not move with, as in another suit in Spider."""
    cards = did.relations
    return not all(cards.in_run(did.card, onto) for onto in cards.parents(did.card))


def _turning_in_suit(trace: MoveTrace) -> set[Card]:
    return {other.card for other in trace.other_plays() if other.turned_up and other.joins_run}


def _by_landing(trace: MoveTrace, rivals: list[TracedMove]) -> Reason | None:
    """Where the cards go, if that is what sets the move apart."""
    cards, first = trace.relations, trace.steps[0]
    if first.fills_space and not cards.spaces_take_any:
        message = mark(
            "Give a space to a king that lies on face-down cards: moving it turns one up."
        )
        return because("turn-fills", message)
    if first.fills_space:
        message = mark(
            "It spends a space, but on the best thing: a card turned up, which may win it back."
        )
        return because("turn-fills", message)
    if first.joins_run and can_mix(first):
        suited = _turning_in_suit(trace)
        for other in (each for each in rivals if each.builds and each.card not in suited):
            message = mark(
                "The {other} turns up a card too, but mixes suits. Build in suit first:"
                " such runs move as one."
            )
            return because("turn-suited", message, other=other.card)
        message = mark(
            "The best kind of move: it turns up a card and builds in suit, so the run can still"
            " move as one."
        )
        return because("turn-joins", message)
    return None


def _by_depth(first: Effects, rivals: list[TracedMove]) -> Reason | None:
    """How many cards the pile hides, if that is what sets it apart."""
    cards, depth = first.relations, face_down_in(first.left)
    depths = {face_down_in(other.left): other.card for other in rivals}
    if depth == 1 and cards.space_fillers:
        message = mark(
            "It turns up the pile’s last face-down card. Move that too, and you have a space for a"
            " king."
        )
        if cards.spaces_take_any:
            message = mark(
                "It turns up the pile’s last face-down card. Finish off short piles: a space takes"
                " any card."
            )
        return because("turn-last", message)
    if cards.spaces_take_any:
        if depths and depth < min(depths):
            return counted("turn-nearer", _NEARER, depth, other=depths[min(depths)])
        return None
    if depths and depth > max(depths):
        return counted("turn-deeper", _DEEPER, depth, other=depths[max(depths)])
    piles = (first.before[i] for i in first.game.layout.tableau if i != first.source)
    return counted("turn-most", _MOST, depth) if depth > max(map(face_down_in, piles)) > 0 else None
