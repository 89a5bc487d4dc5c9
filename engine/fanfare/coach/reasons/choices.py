"""Why this card and this place, and not the obvious other: what a move costs, or why it is free."""

from collections.abc import Sequence

from ...core.cards import face_down_in, suit
from ...messages import mark, mark_count
from ...rules import Role
from .holding import safe_reasons, unmissed_reasons
from .sentence import Reason, because, counted, varied
from .trace import CardId, MoveTrace, TracedMove, seen

_COSTS_CELL = mark_count(
    "No pile takes it, so it costs a cell: {count} left.",
    "No pile takes it, so it costs a cell: {count} left.",
)


def choice_reasons(trace: MoveTrace, target: CardId | None) -> list[Reason]:
    """All that might be said, the best first. `target` is the card that the plan digs out."""
    return [*filter(None, _choices(trace, target))]


def _choices(trace: MoveTrace, target: CardId | None) -> Sequence[Reason | None]:
    first, layout = trace.steps[0], trace.game.layout
    if not first.cards:
        return [_dealing(trace)]
    if first.goes_home:
        twin = None if first.is_safe else _twin(trace)
        if first.origin is Role.RESERVE and layout.stock(first.before) and not layout.has_waste:
            rules = (
                mark("Reserve cards come first: a deal buries them."),
                mark("Play a reserve card before a deal covers it."),
            )
            return [twin, *varied(first.card, *(because("home-rescued", rule) for rule in rules))]
        return safe_reasons(trace) if first.is_safe else [twin, *unmissed_reasons(trace)]
    if first.takes_back or trace.relations.scores_by_runs or any(s.redeals for s in trace.steps):
        return []
    places = [did for did in trace.other_plays() if did.builds and did.cards == first.cards]
    if first.builds:
        return [_would_bury(first, places), _rival(trace), *_building(trace, places, target)]
    return [_kept(trace, places), _would_bury(first, places)] if places else [_parking(trace)]


def waiting_reason(ahead: MoveTrace, planned: int) -> Reason | None:
    """Why a card that a foundation would take stays where it is throughout the plan."""
    played = [step.card_id for step in ahead.steps[:planned] if step.cards]
    for other in ahead.other_plays():
        if not other.goes_home or other.takes_back or other.is_safe or other.card_id in played:
            continue
        for step in ahead.steps:
            if step.cards and step.card_id == other.card_id:
                break
            if not (step.cards and seen(step.card_id)):
                continue
            if step.builds and step.onto_id == other.card_id:
                if step is ahead.steps[0]:
                    message = mark(
                        "A foundation would take the {other}, but it serves as a place first."
                    )
                    return because("held-now", message, other=other.card)
                message = mark("Hold back the {other}: the {card} may need it as a place.")
                return because("held-place", message, other=other.card, card=step.card_id)
            takes_it = step.target == other.target and step.base == other.base
            # Beside a move of another card, the choice between the two would need a reason too.
            if (
                takes_it
                and not ahead.steps[0].cards
                and not ahead.is_due(other.after, step.card_id)
            ):
                message = mark("Hold back the {other}: the {card} may need that foundation.")
                return because("held-foundation", message, other=other.card, card=step.card_id)
    return None


def _twin(trace: MoveTrace) -> Reason | None:
    """Why this card gets a foundation that another of its rank could have had."""
    first = trace.steps[0]
    for other in trace.other_plays():
        left_out = other.goes_home and not trace.is_due(first.after, other.card)
        if left_out and other.card != first.card and (found := _sooner(first, other)):
            return found
    return None


def _rival(trace: MoveTrace) -> Reason | None:
    """Why this card gets a place that another could have had."""
    first = trace.steps[0]
    for other in trace.other_plays():
        fits = other.target == first.target and not other.leaves_parent
        if fits and other.card != first.card and (found := _sooner(first, other)):
            return found
    return None


def _sooner(first: TracedMove, other: TracedMove) -> Reason | None:
    if other.origin is not Role.TABLEAU or face_down_in(other.left):
        return None
    low, others = first.lowest_under, other.lowest_under
    if first.origin is Role.RESERVE and first.game.layout.stock(first.before) and others is None:
        message = mark("The {other} fits there too, but no deal can bury that one.")
        return because("rival-stays", message, other=other.card)
    if low is not None and others is None:
        message = mark("The {other} fits there too, but blocks no lower card.")
        return because("rival-idle", message, other=other.card)
    if low is None or others is None:
        return None
    if first.is_low(low) and first.height(low) < first.height(others):
        message = mark("The {other} fits there too, but covers nothing as low as the {low}.")
        return because("rival-higher", message, other=other.card, low=low)
    return None


def _would_bury(first: TracedMove, places: list[TracedMove]) -> Reason | None:
    """Why the card does not go on another that would take it."""
    own = first.lowest_covered
    for other in places:
        low = other.lowest_covered
        if low is None or low == other.onto_id or other.base[-1:] == first.base[-1:]:
            continue
        if own is None or first.height(low) < first.height(own):
            message = mark("On the {other} it would bury the {low}.")
            return because("would-bury", message, other=other.base[-1], low=low)
    return None


def _kept(trace: MoveTrace, places: list[TracedMove]) -> Reason | None:
    """The same, where the plan needs that card uncovered."""
    for other in places:
        later = trace.next_at(0, other.target)
        if not (later and (use := trace.steps[later]).cards and seen(use.card_id)):
            continue
        if use.target == other.target and use.card_id != other.card_id:
            message = mark("The {other} would take it, but is kept for the {card}.")
            return because("kept-for", message, other=other.base[-1], card=use.card_id)
        if use.source == other.target:
            message = mark("The {other} would take it, but has to move itself.")
            return because("kept-moving", message, other=other.base[-1])
    return None


def _building(trace: MoveTrace, places: list[TracedMove], target: CardId | None) -> list[Reason]:
    first, low = trace.steps[0], trace.steps[0].lowest_covered
    if first.frees_cell and low is not None and trace.is_due(first.before, low):
        message = mark("It buries the {low} deeper, but wins back a cell to dig with.")
        return [because("cell-dearly", message, low=low)]
    if first.frees_cell:
        return [because("cell-back", mark("Each free cell is room for one more card to move."))]
    if first.origin is Role.TABLEAU and trace.game.layout.cells and not trace.has_room:
        return varied(
            first.card,
            because("no-cell", mark("Build where you can, and keep the cells free.")),
            because("no-cell", mark("Building costs no cell, so try it first.")),
        )
    if face_down_in(first.base) or trace.relations.builds_move_freely:
        return []
    if low is None:
        return varied(
            first.card,
            because("blocks-none", mark("In its new pile it blocks no lower card.")),
            because("blocks-none", mark("A pile with no lower card is the best place.")),
        )
    found = []
    if target is not None and seen(target) and first.height(target) < first.height(low):
        message = mark("There it blocks the {low}, but the {card} is needed sooner.")
        found.append(because("buries-later", message, low=low, card=target))
    lower = (card for card in first.base if first.height(card) < first.height(first.card))
    if trace.relations.foundations_follow_suit and suit(first.card) not in map(suit, lower):
        message = mark("There it blocks no lower card of its own suit.")
        found.append(because("buries-other", message))
    if not places:
        message = mark("There it blocks the {low}, but it has no other place.")
        found.append(because("buries-anyway", message, low=low))
    return found


def _parking(trace: MoveTrace) -> Reason | None:
    """For a card that goes to a cell or a space, and that no card would take."""
    layout, first = trace.game.layout, trace.steps[0]
    later = trace.next_at(0, first.target)
    use = trace.steps[later or 0]
    if (
        use.builds
        and use.card_id == first.card_id
        and use.onto_id is not None
        and seen(use.onto_id)
    ):
        message = mark("It only waits there until it can go on the {card}.")
        return because("waits-for", message, card=use.onto_id)
    if first.fills_space:
        if not trace.relations.spaces_take_any:
            return None
        return because("needs-space", mark("No card takes it, and in a space it can be built on."))
    if any(did.fills_space and did.cards == first.cards for did in trace.other_plays()):
        return because("keeps-space", mark("A cell costs less than a space, which can hold a run."))
    if free := sum(not first.after[i] for i in layout.cells):
        return counted("costs-cell", _COSTS_CELL, free)
    for step in trace.steps[1:]:
        if step.frees_cell:
            message = mark("The last cell can be spared, since the {card} soon leaves its own.")
            return because("last-cell-back", message, card=step.card_id)
    return because("last-cell", mark("No pile takes it, so it needs the last cell."))


def _dealing(trace: MoveTrace) -> Reason | None:
    """What a deal onto the reserves buries."""
    layout, first = trace.game.layout, trace.steps[0]
    if set(first.dealt_to).isdisjoint(layout.reserves):
        return None
    if not any(first.before[i] for i in first.dealt_to):
        return because("deal-free", mark("The reserves are empty, so a deal now buries nothing."))
    plays = [did for did in trace.other_plays() if did.source in first.dealt_to]
    if not plays:
        return because("deal-stuck", mark("It buries the reserves, but none fits anywhere yet."))
    for did in plays:
        covered = [each.lowest_covered for each in plays if each.source == did.source]
        if None not in covered and (low := did.lowest_covered) is not None:
            message = mark("The {card} stays put: on the {other} it would bury the {low}.")
            return because("deal-spares", message, card=did.card, other=did.base[-1], low=low)
    message = mark("The deal buries the {card}, but the win can spare it for now.")
    return because("deal-anyway", message, card=plays[0].card) if trace.proven else None
