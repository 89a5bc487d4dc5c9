"""Reasons for a fair hint to deal or redeal: the seen card that it turns to, or the unseen ones."""

from collections.abc import Sequence

from ....core.moves import Move
from ....messages import mark, mark_count
from ....rules import Role
from ....rules.effects import Effects
from ....rules.unknown import shows_unseen
from ...fair.covered import stay_covered
from ...runs import top_card
from ..dealing import bringing_reason, shuffling_reason
from ..sentence import Reason, because, counted
from ..trace import CardId, MoveTrace, TracedMove, seen
from .fitting import Wording, fitted
from .lessons import with_lesson
from .links import next_pass
from .merits import merit
from .passing import cost_of, is_fresh, left_for_stock, no_use_for, passed_play
from .purposes import purpose
from .watching import watching_reason

_ONTO = mark_count(
    "The {card} returns in {count} deal, to go on the {other}.",
    "The {card} returns in {count} deals, to go on the {other}.",
)
_HOME = mark_count(
    "The {card} returns in {count} deal, for a foundation.",
    "The {card} returns in {count} deals, for a foundation.",
)
_SPACE = mark_count(
    "The {card} returns in {count} deal, for the space.",
    "The {card} returns in {count} deals, for the space.",
)
_PAIR = mark_count(
    "The {card} returns in {count} deal, to pair with the {other}.",
    "The {card} returns in {count} deals, to pair with the {other}.",
)
_AWAY = mark_count(
    "The {card} returns in {count} deal, and can be played.",
    "The {card} returns in {count} deals, and can be played.",
)
_BRIEF = mark_count("In {count} deal, play the {card}.", "In {count} deals, play the {card}.")
_REMEMBER = mark("Note the stock’s order as you deal.")


def stock_reasons(
    trace: MoveTrace, end: int, last: Move | None, room: int
) -> Sequence[Reason | None]:
    """What the deal is for, and why any card that could be played instead is left."""
    game, first = trace.game, trace.steps[0]
    draws = bool(first.drawn or first.recycles)
    dealing = draws and game.layout.has_waste and last is not None and not last.target
    passed = passed_play(trace, dealing)
    why_not = (cost_of(trace, passed) or no_use_for(trace, passed)) if passed else None
    if first.shuffles:
        return with_lesson(shuffling_reason(trace) or why_not or _nothing_else(trace))
    if not draws:
        found = None if shows_unseen(first.after) else bringing_reason(trace)
        lesson = because("lesson", mark("Deal last, since the new cards bury the old."))
        return (
            [found, why_not] if found and found.cards else [why_not or _nothing_else(trace), lesson]
        )
    for at, step in enumerate(trace.steps):
        if step.cards and (card := _from_stock(step)) is not None and seen(card):
            remarks, count = left_for_stock(trace, end, passed), _deals_to(trace, at)
            starts = [_heading_for(trace, at, card)]
            if count and not trace.relations.clears:
                starts.append(counted("away", _BRIEF, count, card=card))
            ways = _what_for(trace, at, end, remarks)
            said = fitted(room, ways, remarks, starts, [ways[0][:1], []])
            if remarks and said[-1] not in remarks:
                return remarks[-1:]
            # Why a play is left comes first, unless the next sentence is about the move itself.
            return sorted(said, key=lambda each: bool(count) and each not in remarks)
    if shows_unseen(trace.steps[-1].after) and stay_covered(game, first.before):
        message = mark("Deal on to a known card: the unseen ones stay covered.")
        return [because("deal-on", message), why_not]
    looks = shows_unseen(trace.steps[-1].after) and not any(step.cards for step in trace.steps)
    if passed and looks and trace.relations.stock_cycles and not trace.relations.clears:
        return _looking_first(trace, passed)
    if why_not:
        return [*with_lesson(why_not), watching_reason(trace)]
    return [_nothing_else(trace), watching_reason(trace) or _about_stock(trace)]


def _from_stock(step: TracedMove) -> CardId | None:
    """The card that a deal has brought for a play, if the play needs one."""
    kinds = step.game.layout.kinds
    if step.relations.plays_runs:
        return step.onto_id
    used = {
        kinds[step.target].role: step.onto_id if step.pairs else None,
        step.origin: step.card_id,
    }
    return used[Role.STOCK] if Role.STOCK in used else used.get(Role.WASTE)


def _heading_for(trace: MoveTrace, at: int, card: CardId) -> Reason:
    """The next card that the line uses from the stock, and how far away it is."""
    step, count = trace.steps[at], _deals_to(trace, at)
    other = step.onto_id if card == step.card_id else step.card_id
    if not count:
        return because("away-round", mark("It brings the {card} round again."), card=card)
    if step.goes_home and not step.discards:
        return counted("away-home", _HOME, count, card=card)
    if step.fills_space:
        return counted("away-space", _SPACE, count, card=card)
    if other is not None and step.pairs:
        return counted("away-pair", _PAIR, count, card=card, other=other)
    if other is not None and step.builds:
        return counted("away-onto", _ONTO, count, card=card, other=other)
    return counted("away", _AWAY, count, card=card)


def _deals_to(trace: MoveTrace, at: int) -> int:
    return sum(bool(step.drawn) for step in trace.steps[:at])


def _what_for(trace: MoveTrace, at: int, end: int, remarks: list[Reason]) -> list[Wording]:
    """Ways to say what that card is wanted for. Where it is the goal, a remark may do instead."""
    ways = []
    if not trace.relations.clears:
        ways = purpose(trace, at, end)
        if not ways and (good := merit(trace, at)):
            ways = [[good, because("lesson", _REMEMBER)], [good]]
    if remarks and (not ways or (at == end and trace.steps[at].card in remarks[0].cards)):
        return [*ways, []]
    return ways or [[because("lesson", _REMEMBER)]]


def _looking_first(trace: MoveTrace, passed: Effects) -> list[Reason | None]:
    """Why to go through a stock that comes round for ever before making a play."""
    message = mark("See the whole stock before you move the {card}.")
    if not is_fresh(passed):
        why = mark("Dealing costs nothing: the move stays open, and you may find a better one.")
    elif passed.card in next_pass(trace.game, passed.before):
        why = mark("It comes back in the next pass, and then you will know if it helps.")
    else:
        why = mark("Taking a card shifts which cards the next pass shows.")
    return [because("look-first", message, card=passed.card), because("lesson", why)]


def _nothing_else(trace: MoveTrace) -> Reason:
    """Where no useful play is passed over, what the player has run out of."""
    first, cards = trace.steps[0], trace.relations
    top = top_card(trace.game, first.before)
    if cards.plays_runs and top is not None:
        return because("no-fit-for", mark("No card fits the {card}."), card=top)
    if cards.pairs_cards:
        return because("no-pair", mark("No pair is in view."))
    if not trace.other_plays():
        return because("only-move", mark("Nothing else can move."))
    if cards.scores_by_runs:
        message = mark("No move turns up a card, makes a space or joins two runs.")
        return because("no-gain-runs", message)
    return because("no-gain", mark("The other moves only shift cards about."))


def _about_stock(trace: MoveTrace) -> Reason | None:
    if trace.relations.stock_recycles and trace.relations.may_redeal(trace.steps[0].before):
        return because("lesson", _REMEMBER)
    return because(
        "lesson", mark("Each card comes only once, so check every pile before you deal.")
    )
