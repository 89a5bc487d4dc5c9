"""Reasons for a fair hint that moves cards."""

from collections.abc import Sequence

from ....core.moves import Move
from ....messages import mark, mark_count
from ....rules import Role
from ..building import filling_reason, joining_reason
from ..pairs import pair_reason
from ..placing import placing_reason
from ..runs import run_reason
from ..sentence import Reason, because, counted
from ..trace import MoveTrace, seen
from .lessons import with_lesson
from .links import led_to, stays
from .purposes import merit, purpose
from .turning import can_mix, turning_reason

_RESERVE = mark_count(
    "Play the reserve first: unlike the stock, it never comes round. This leaves {count} card.",
    "Play the reserve first: unlike the stock, it never comes round. This leaves {count} cards.",
)


def move_reasons(trace: MoveTrace, end: int, last: Move | None) -> Sequence[Reason | None]:
    """A move that gains something is its own reason. Any other is told by what it prepares."""
    first, cards = trace.steps[0], trace.relations
    if trace.game.won(first.after):
        return [because("clears", mark("It clears the table."))]
    if cards.clears:
        found = pair_reason(trace) if cards.pairs_cards else run_reason(trace)
        return with_lesson(
            found or because("thins", mark("It leaves fewer cards to deal through."))
        )
    if first.places:
        return with_lesson(placing_reason(trace) or _covering(trace))
    if found := _gain(trace):
        return [found]
    again = last is not None and (last.target, last.cards) == (first.move.source, first.move.cards)
    joined = joining_reason(trace) if stays(trace, 0) and not first.makes_space else None
    prepares = purpose(trace, 0, end)
    if again and prepares and prepares[0].kind.startswith(("frees", "base")):
        # To say what it uncovers would undo the hint that has just put it there.
        message = mark("It was only parked on the {card}, and now makes way.")
        prepares[0] = because("moves-on", message, card=first.left_ids[-1])
    if prepares and not (joined and (not end or end not in led_to(trace, 0))):
        return prepares
    if joined:
        message = mark("Only a whole run in suit leaves the table.")
        if can_mix(first):
            message = mark("Only cards of one suit move together.")
        return [joined, because("lesson", message)]
    return [merit(trace, 0) or _plain(trace, again)]


def _gain(trace: MoveTrace) -> Reason | None:
    first = trace.steps[0]
    if first.completes_run:
        message = mark("It completes a run, which leaves the table and makes room for the rest.")
        return because("run", message)
    if first.refilled:
        message = mark(
            "Emptying a pile brings the {card} in from the reserve, the hardest cards to clear."
        )
        return because("refills", message, card=first.refilled[0])
    if first.origin is Role.RESERVE and first.turned_up:
        return counted("reserve", _RESERVE, len(first.left))
    return turning_reason(trace) if first.turned_up and first.origin is Role.TABLEAU else None


def _plain(trace: MoveTrace, again: bool) -> Reason:
    """What is true of the move by itself. Every move has one of these."""
    cards, first = trace.relations, trace.steps[0]
    stays_empty = first.makes_space and not first.fills_space and not trace.next_at(0, first.source)
    if stays_empty and not trace.game.won(trace.steps[-1].after):
        if cards.spaces_take_any:
            message = mark("It makes a space. Keep one ready: it can take any card that is stuck.")
            return because("space-any", message)
        return because("space-king", mark("It makes a space, the only place for a king."))
    if any(step.dealt_to for step in trace.steps) and (found := filling_reason(trace)):
        return found
    if first.left and seen(under := first.left_ids[-1]) and not (again or first.takes_back):
        if trace.is_due(first.after, under):
            message = mark("It uncovers the {card}, which is next for a foundation.")
            return because("uncovers-next-up", message, card=under)
        if first.origin is Role.TABLEAU and first.builds and not first.leaves_parent:
            message = mark(
                "It lay out of order on the {card}. Sorting the piles leaves more cards free to"
                " move."
            )
            return because("sorts", message, card=under)
        if first.origin is Role.TABLEAU and first.goes_home and cards.space_fillers:
            message = mark("It uncovers the {card}. The shorter a pile, the sooner it is a space.")
            return because("shortens", message, card=under)
        if first.origin is Role.TABLEAU and cards.children(first.left[-1]) and stays(trace, 0):
            message = mark("It uncovers the {card}, so that new cards can be built there.")
            return because("opens", message, card=under)
    if first.goes_home:
        return because("one-fewer", mark("It is one card fewer to clear."))
    if not stays(trace, 0):
        return because("waits", mark("It only waits there, and moves on later."))
    return because("aside", mark("It gets the {card} out of the way."), card=first.card_id)


def _covering(trace: MoveTrace) -> Reason:
    """Why a card from the stock goes on a lower one, though it need not."""
    first = trace.steps[0]
    assert first.onto_id is not None
    if all(first.after[i] for i in trace.game.layout.tableau):
        message = mark("It covers the {card}, to keep a high pile for a higher card.")
        return because("keeps-high", message, card=first.onto_id)
    message = mark("It covers the {card}, to keep a space for a higher card.")
    return because("keeps-space", message, card=first.onto_id)
