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
from ..trace import MoveTrace, TracedMove, face, seen
from .fitting import Wording, fitted
from .lessons import with_lesson
from .links import led_to, stays
from .merits import merit
from .passing import stronger_move
from .purposes import purpose
from .turning import can_mix, turning_reason

_RESERVE = mark_count(
    "Play the reserve first: unlike the stock, it never comes round. This leaves {count} card.",
    "Play the reserve first: unlike the stock, it never comes round. This leaves {count} cards.",
)


def move_reasons(
    trace: MoveTrace, end: int, last: Move | None, room: int
) -> Sequence[Reason | None]:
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
    if first.completes_run:
        lesson = because("lesson", mark("Do it before a deal buries the run."))
        return [_completing(first), lesson if trace.game.layout.stock(first.before) else None]
    rivals = stronger_move(trace, end)
    of_run = [each for each in rivals if each.kind.startswith("left-run")]
    if found := _gain(trace):
        return fitted(room, [[found], []], of_run) if of_run else [found]
    ways = _lesser(trace, end, last)
    if ways[0][0].kind == "safe" and rivals and rivals[-1].kind == "left-turns":
        message = mark(
            "No lower card needs the {other}, so play it. The {card} can turn up a card now or"
            " later: either order works."
        )
        return [because("safe-first", message, card=rivals[-1].cards[0], other=first.card)]
    if rivals and ways[0][0].kind == "base-joins":
        ways = [way for way in ways if way[0] == ways[0][0]]  # That gain is the answer to a rival.
    # Where runs score, a turn is too often at hand to be worth more than the move's own reason.
    alone = not cards.scores_by_runs or any(each.kind == "left-run-turns" for each in rivals)
    briefs = [ways[0][:1], ways[-1][:1], *[[]] * alone]
    at_hand = any(each.kind != "left-two" for each in rivals)
    return fitted(room, ways, rivals, briefs=briefs if at_hand else ())


def _lesser(trace: MoveTrace, end: int, last: Move | None) -> list[Wording]:
    """For a move that neither turns up a card nor completes a run."""
    first = trace.steps[0]
    again = last is not None and (last.target, last.cards) == (first.move.source, first.move.cards)
    clears = first.makes_space and not trace.has_room
    joined = joining_reason(trace) if stays(trace, 0) and not clears else None
    prepares = purpose(trace, 0, end)
    if again and prepares and prepares[0][0].kind.startswith(("frees", "base")):
        # To say what it uncovers would undo the hint that has just put it there.
        message = mark("It was only parked on the {card}, and now makes way.")
        prepares = [[because("moves-on", message, card=first.left_ids[-1])]]
    if clears and first.builds and can_mix(first) and not (end and prepares):
        message = mark("It mixes suits, but empties a pile, and a space can take any card.")
        if first.joins_run:
            message = mark("It empties a pile and stays in suit, so the space costs nothing.")
        return [[because("space-suited" if first.joins_run else "space-mixed", message)]]
    if prepares and not (joined and (not end or end not in led_to(trace, 0))):
        return prepares
    if joined:
        return [_joining(trace, joined)]
    return [[merit(trace, 0) or _plain(trace, again)]]


def _joining(trace: MoveTrace, joined: Reason) -> list[Reason]:
    """What a longer run in suit is good for."""
    first, (high, low) = trace.steps[0], joined.cards
    if not can_mix(first):
        return [joined, because("lesson", mark("Only a whole run in suit leaves the table."))]
    if first.splits_run:
        message = mark("Feed the longer run, {high} to {low}: it is nearer to leaving the table.")
    elif first.leaves_parent:
        message = mark("It was on the wrong suit. Now {high} to {low} can move as one.")
    else:
        message = mark("A move in suit blocks nothing: {high} to {low} can move as one.")
    return [because("joins", message, high=high, low=low)]


def _completing(first: TracedMove) -> Reason:
    if first.splits_run:
        message = mark("Split the run at the {card}: the other pile has the rest, up to the king.")
        return because("run-part", message, card=first.card_id)
    if not first.after[first.target]:
        message = mark("It completes a run, and the pile that it leaves is a space for any card.")
        return because("run-space", message)
    message = mark("It completes a run, which leaves the table and frees the cards under it.")
    return because("run", message)


def _gain(trace: MoveTrace) -> Reason | None:
    first = trace.steps[0]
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
        if face(under) in (first.card, *first.base[-1:]):
            message = mark("It uncovers the other {card}, which can then move or be built on.")
            return because("opens", message, card=under)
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
    for step in trace.steps[1:]:
        if step.builds and step.card_id == first.card_id:
            message = mark("It is parked there until the {onto} is ready for it.")
            if not trace.relations.accepts(first.card, first.before[step.target]):
                return because("waits", message, onto=step.base[-1])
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
