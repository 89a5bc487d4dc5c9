"""Reasons for a fair hint to deal or redeal: the seen card that it turns to, or the unseen ones."""

from ....core.cards import UNKNOWN
from ....messages import mark, mark_count
from ....rules import Role
from ....rules.unknown import shows_unseen
from ...fair.covered import stay_covered
from ...runs import top_card
from ..dealing import bringing_reason, shuffling_reason
from ..sentence import Reason, because, counted
from ..trace import CardId, MoveTrace, TracedMove, seen
from .goals import goal_of
from .passing import is_fresh, passed_play, passing_reason

_ONTO = mark_count(
    "The {card} is {count} deal away, to go on the {onto}.",
    "The {card} is {count} deals away, to go on the {onto}.",
)
_HOME = mark_count(
    "The {card} is {count} deal away, for a foundation.",
    "The {card} is {count} deals away, for a foundation.",
)
_SPACE = mark_count(
    "The {card} is {count} deal away, for the space.",
    "The {card} is {count} deals away, for the space.",
)
_PAIR = mark_count(
    "The {card} is {count} deal away, to pair with the {other}.",
    "The {card} is {count} deals away, to pair with the {other}.",
)
_FOLLOWED = mark_count(
    "The {card} is {count} deal away, and the {other} can follow it.",
    "The {card} is {count} deals away, and the {other} can follow it.",
)
_AWAY = mark_count("The {card} is {count} deal away.", "The {card} is {count} deals away.")
_TO_UNSEEN = mark_count(
    "The first unseen card is {count} deal away.", "The first unseen card is {count} deals away."
)
_LOOK_FIRST = mark_count(
    "Look through the stock first: {count} card is unseen.",
    "Look through the stock first: {count} cards are unseen.",
)
_LOOK_ON = mark_count(
    "Nothing useful to play, so try a new card: {count} is still unseen.",
    "Nothing useful to play, so try new cards: {count} are still unseen.",
)


def stock_reasons(trace: MoveTrace, dealing: bool) -> list[Reason | None]:
    """What the deal is for, and why any card that could be played instead is left."""
    first = trace.steps[0]
    passed = passed_play(trace, dealing and not first.shuffles)
    why_not = passing_reason(trace, passed) if passed else None
    if first.shuffles:
        return [shuffling_reason(trace) or why_not or _nothing_else(trace)]
    if not (first.drawn or first.recycles):
        found = None if shows_unseen(first.after) else _known_deal(trace)
        return [found, why_not] if found or why_not else [_nothing_else(trace)]
    # Why a card on the table is left was said at the first of these deals.
    news = why_not if passed and (is_fresh(passed) or not dealing) else None
    if found := _turning_to(trace):
        aim = None if first.recycles else _aim(trace)
        return [found, news or (aim if aim and aim.cards != found.cards[:1] else None)]
    if shows_unseen(trace.steps[-1].after) and stay_covered(trace.game, first.before):
        found = because("deal-on", mark("Deal on to a known card: the unseen ones stay covered."))
    elif shows_unseen(first.after):
        found = _looking(trace, bool(passed))
    elif not (last := trace.steps[-1]).cards and shows_unseen(last.after):
        found = counted("to-unseen", _TO_UNSEEN, _deals(trace.steps))
    else:
        found = _aim(trace)
    return [found, news] if found else [why_not or _nothing_else(trace)]


def _known_deal(trace: MoveTrace) -> Reason | None:
    """The use of a deal onto the piles whose cards undo has shown, naming one if it can."""
    found = bringing_reason(trace)
    return found if found and found.cards else _aim(trace)


def _aim(trace: MoveTrace) -> Reason | None:
    goal = None if trace.relations.clears else goal_of(trace)
    return goal.reason if goal else None


def _deals(steps: list[TracedMove]) -> int:
    return sum(bool(step.drawn) for step in steps)


def _turning_to(trace: MoveTrace) -> Reason | None:
    """The next card that the plan uses from the stock, and how far away it is."""
    for at, step in enumerate(trace.steps):
        if step.cards and (card := _from_stock(step)) is not None:
            if not seen(card):
                return None
            if count := _deals(trace.steps[:at]):
                return _use(step, card, count)
            return because("away-round", mark("It brings the {card} round again."), card=card)
    return None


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


def _use(step: TracedMove, card: CardId, count: int) -> Reason:
    other = step.onto_id if card == step.card_id else step.card_id
    if step.goes_home and not step.discards:
        return counted("away-home", _HOME, count, card=card)
    if step.fills_space:
        return counted("away-space", _SPACE, count, card=card)
    if other is not None and seen(other):
        if step.pairs:
            return counted("away-pair", _PAIR, count, card=card, other=other)
        if step.relations.plays_runs:
            return counted("away-followed", _FOLLOWED, count, card=card, other=other)
        if step.builds:
            return counted("away-onto", _ONTO, count, card=card, onto=other)
    return counted("away", _AWAY, count, card=card)


def _looking(trace: MoveTrace, passes: bool) -> Reason | None:
    """The reason for a draw that shows unseen cards."""
    game, cards, first = trace.game, trace.relations, trace.steps[0]
    unseen = game.layout.stock(first.before).count(UNKNOWN)
    if passes:
        comes_back = cards.stock_recycles and cards.may_redeal(first.before)
        return counted("look-first", _LOOK_FIRST, unseen) if comes_back and unseen else None
    if cards.plays_runs and (top := top_card(game, first.before)) is not None:
        return because("no-fit-for", mark("No card fits the {card}."), card=top)
    return counted("look-on", _LOOK_ON, unseen) if unseen else _nothing_else(trace)


def _nothing_else(trace: MoveTrace) -> Reason:
    """Where no useful play is passed over, what the player has run out of."""
    first = trace.steps[0]
    if not trace.other_plays():
        return because("only-move", mark("Nothing else can move."))
    if first.recycles:
        return because("again", mark("The stock is used up, and this brings it round again."))
    if trace.relations.scores_by_runs:
        message = mark("No move now turns up a card, makes a space or joins two runs.")
        return because("no-gain-runs", message)
    return because(
        "no-gain", mark("The other moves only shift cards about, so it is time to deal.")
    )
