"""Why to turn up a card in this pile, and by this move."""

from ....core.cards import face_down_in
from ....messages import mark, mark_count
from ....rules import Role
from ...progress import face_down
from ..sentence import Reason, because, counted
from ..trace import MoveTrace, seen
from .goals import spaces

_MOST = mark_count(
    "It turns up a card in the pile with the most face down: {count} card.",
    "It turns up a card in the pile with the most face down: {count} cards.",
)
_DEEPER = mark_count(
    "Open the deeper pile first: it has {count} card face down, more than the {other}’s.",
    "Open the deeper pile first: it has {count} cards face down, more than the {other}’s.",
)
_LEFT = mark_count(
    "It turns up a card, which leaves {count} face down in that pile.",
    "It turns up a card, which leaves {count} face down in that pile.",
)


def turning_reason(trace: MoveTrace) -> Reason:
    """For a first move that turns up a card of the tableau."""
    game, cards, first = trace.game, trace.relations, trace.steps[0]
    depth = face_down_in(first.left)
    if first.left and seen(card := first.left_ids[-1]):
        message = mark("It turns up the {card}, which you have seen before.")
        return because("turn-known", message, card=card)
    if not face_down(game, first.after):
        return because("turn-final", mark("It turns up the last face-down card on the table."))
    if depth == 1 and cards.space_fillers:
        message = mark("It turns up the pile’s last face-down card, one step from a space.")
        return because("turn-last", message)
    rivals = {
        face_down_in(other.left): other.card
        for other in trace.other_plays()
        if other.turned_up and other.origin is Role.TABLEAU and other.source != first.source
    }
    others = [face_down_in(first.before[i]) for i in game.layout.tableau if i != first.source]
    if any(others) and depth > max(others):
        return counted("turn-most", _MOST, depth)
    if cards.spaces_take_any and (found := _with_spaces(trace, rivals)):
        return found
    if rivals and depth > max(rivals):
        return counted("turn-deeper", _DEEPER, depth, other=rivals[max(rivals)])
    if depth == 1:
        return because("turn", mark("It turns up a card."))
    return counted("turn-left", _LEFT, depth - 1)


def _with_spaces(trace: MoveTrace, rivals: dict[int, int]) -> Reason | None:
    """Where a space takes any card, what the move does for one, or for a run in suit."""
    first = trace.steps[0]
    if first.fills_space:
        return because("turn-fills", mark("It spends a space to turn up a card."))
    if spaces(trace.game, first.after):
        return because("turn-keeps", mark("It turns up a card, and keeps the space for later."))
    if trace.relations.scores_by_runs and first.joins_run:
        return because("turn-joins", mark("It turns up a card, and builds in suit too."))
    if rivals and face_down_in(first.left) < min(rivals):
        message = mark("It turns up a card in a short pile, which is nearer to being a space.")
        return because("turn-nearest", message)
    if trace.relations.scores_by_runs and first.builds and not rivals:
        return because("turn-mixes", mark("It mixes suits, but turning up a card is worth that."))
    return None
