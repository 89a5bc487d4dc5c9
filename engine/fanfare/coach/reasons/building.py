"""Reasons for a move from pile to pile that rest on little but the move itself."""

from ...core.moves import DEAL
from ...messages import mark
from ...rules import Role
from .sentence import Reason, because, varied
from .trace import MoveTrace, seen


def filling_reason(trace: MoveTrace) -> Reason | None:
    """The reason for filling a space that forbids a deal."""
    game, first = trace.game, trace.steps[0]
    if not (first.fills_space and first.left and game.refusal(first.before, DEAL)):
        return None
    no_spaces = tuple(
        pile or (first.cards if i in game.layout.tableau else b"")
        for i, pile in enumerate(first.before)
    )
    later = trace.next_at(0, first.target)
    stays = trace.steps[later].dealt_to if later else not trace.proven
    if stays and not game.refusal(no_spaces, DEAL):
        return because("fills", mark("It fills a space, as you must before a deal."))
    return None


def joining_reason(trace: MoveTrace) -> Reason | None:
    """Where only whole runs score, the reason for making a run longer than the one that it left."""
    cards, first = trace.relations, trace.steps[0]
    if not (cards.scores_by_runs and first.joins_run):
        return None
    run = cards.run_around(first.after[first.target], len(first.base))
    if len(run) <= len(cards.run_around(first.before[first.source], len(first.left))):
        return None
    message = mark("It makes one run in suit, from the {high} to the {low}.")
    pile = first.ids_after[first.target]
    return because("joins", message, high=pile[run[0]], low=pile[run[-1]])


def run_gain(trace: MoveTrace) -> Reason:
    """For a move that completes a run: what the table gains when that leaves."""
    first = trace.steps[0]
    emptied = any(first.before[i] and not first.after[i] for i in trace.game.layout.tableau)
    if emptied and not trace.has_room:
        return because("run-space", mark("It completes a run, and leaves a space to work with."))
    if first.turned_up:
        return because("run-turn", mark("It completes a run, and turns up a card too."))
    return because("run", mark("It completes a run."))


def run_remarks(trace: MoveTrace) -> list[Reason]:
    """Where only whole runs score: which of two identical cards is meant, and the rule of thumb."""
    first, found = trace.steps[0], []
    if not trace.relations.scores_by_runs:
        return []
    alike = [
        o for o in trace.other_plays() if (o.card, o.base[-1:]) == (first.card, first.base[-1:])
    ]
    if _stands_out(first.left[-1:], [o.left[-1:] for o in alike if o.source != first.source]):
        message = mark("Take the {card} that lies on the {under}.")
        found.append(because("which-card", message, card=first.card, under=first.left[-1]))
    if _stands_out(first.base[-2:-1], [o.base[-2:-1] for o in alike if o.target != first.target]):
        message = mark("Use the {card} that lies on the {under}.")
        found.append(because("which-place", message, card=first.base[-1], under=first.base[-2]))
    if first.joins_run and not first.completes_run:
        found += varied(
            first.card,
            because("in-suit", mark("Only a whole run in suit leaves the table.")),
            because("in-suit", mark("A run in suit moves as one, so it blocks nothing.")),
        )
    return found


def _stands_out(under: bytes, others: list[bytes]) -> bool:
    """Whether a card has twins, and is told from them by the face-up card that it lies on."""
    return bool(under and others) and seen(under[0]) and under not in others


def space_reason(trace: MoveTrace) -> Reason | None:
    first = trace.steps[0]
    if not (first.makes_space and first.base) or trace.has_room:
        return None
    if trace.relations.spaces_take_any:
        return because("space", mark("It makes a space, which can take any card."))
    return because("space", mark("It makes a space, ready for a king."))


def plain_reason(trace: MoveTrace) -> Reason | None:
    """What is left to say of a move that no later one is known to need."""
    first = trace.steps[0]
    if first.origin is Role.WASTE and trace.game.layout.stock(first.before):
        return because("off-waste", mark("It brings a card into play before a deal covers it."))
    if first.origin is Role.TABLEAU and first.left and seen(card := first.left_ids[-1]):
        if first.left[-1] in (first.card, *first.base[-1:]):
            message = mark("It uncovers the other {card}, which can then move or be built on.")
            return because("uncovers", message, card=card)
        return because("uncovers", mark("It uncovers the {card}."), card=card)
    return None
