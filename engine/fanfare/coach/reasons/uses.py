"""Which later move of a line needs an earlier one, and for what."""

from typing import NamedTuple

from ...rules import Role
from .trace import CardId, MoveTrace, seen


class Use(NamedTuple):
    """A later step that needs an earlier one."""

    kind: str
    """A key of `purposes.ALLOWS`."""
    at: int
    needed: CardId | None = None
    """The card under the earlier step's that it needs."""


def use_of(trace: MoveTrace, index: int) -> Use | None:
    """The soonest use of what a step uncovers, empties or puts down."""
    uses = (_of_source(trace, index), _of_target(trace, index), _of_room(trace, index))
    return min(filter(None, uses), key=lambda use: use.at, default=None)


def _of_source(trace: MoveTrace, index: int) -> Use | None:
    """Follows the pile down, past the cards that only move out of the way."""
    step, at, freed = trace.steps[index], index, None
    while (later := trace.next_at(at, step.source)) and step.origin is not Role.WASTE:
        at, use, further = later, trace.steps[later], "" if at == index else "-later"
        if not use.cards or use.card_id == step.card_id:
            break
        if use.target == step.source:
            if use.onto_id is None:
                return Use("cell" if use.fills_cell else f"space{further}", at)
            return Use(f"place{further}", at, use.onto_id) if seen(use.onto_id) else freed
        if not seen(use.card_id):
            break
        # With the step's cards on its back, it may have been free to go there already.
        whole = use.move.cards + step.move.cards
        if freed or use.goes_home or trace.game.lift_refusal(step.before, step.source, whole):
            found = Use(f"frees{further}", at, use.card_id)
            if use.goes_home or use.turned_up or _of_target(trace, at):
                return found
            freed = freed or found
    return freed


def _of_target(trace: MoveTrace, index: int) -> Use | None:
    step, later = trace.steps[index], trace.next_at(index, trace.steps[index].target)
    if later and trace.steps[later].target == step.target:
        return Use("follows" if step.goes_home else "holds", later)
    return None


def _of_room(trace: MoveTrace, index: int) -> Use | None:
    """A run that would be too long to move, if the step's card were still in its cell or pile."""
    step = trace.steps[index]
    if step.frees_cell or step.makes_space:
        for at in range(index + 1, trace.next_at(index, step.source) or len(trace.steps)):
            use, place = trace.steps[at], step.source
            full = (*use.before[:place], step.cards, *use.before[place + 1 :])
            if use.moves_run and trace.game.refusal(full, use.move):
                return Use("room", at)
    return None
