"""Why a fair hint passes over a play that looks better."""

from ....core.cards import Card, face_down_in, suit
from ....core.moves import DEAL
from ....core.position import Position
from ....messages import mark
from ....play.safety import is_safe, may_leave
from ....rules import Role
from ....rules.effects import Effects
from ...natural import move_score
from ...progress import face_down
from ..pairs import saving_reason
from ..runs import stranding_reason
from ..sentence import Reason, because
from ..trace import MoveTrace
from .links import out_of_reach


def passed_play(trace: MoveTrace, dealing: bool) -> Effects | None:
    """The play that a player would most likely make instead, of those that look useful.

    A player who is `dealing` has passed the others over already, so a card that the stock has just
    brought comes first, and a mere build is no news.
    """
    plays = [did for did in trace.other_plays() if _gains(did) or (_builds(did) and not dealing)]

    def score(did: Effects) -> tuple[bool, bool, float]:
        return dealing and is_fresh(did), _gains(did), move_score(did.game, did.before, did.move)

    return max(plays, key=score, default=None)


def is_fresh(did: Effects) -> bool:
    """Whether a play uses a card from the stock or the waste."""
    roles = {did.origin, did.game.layout.kinds[did.target].role}
    return not roles.isdisjoint((Role.STOCK, Role.WASTE))


def _gains(did: Effects) -> bool:
    if did.takes_back or did.is_idle:
        return False
    if did.origin is not Role.TABLEAU or did.scores or did.turned_up or did.refilled:
        return True
    if did.relations.scores_by_runs:
        return did.makes_space or (did.joins_run and not did.splits_run)
    return did.makes_space and did.relations.spaces_take_any


def _builds(did: Effects) -> bool:
    return did.builds and not (did.leaves_parent or did.takes_back)


def cost_of(trace: MoveTrace, passed: Effects) -> Reason | None:
    """What the play would cost, if that shows."""
    game, cards, card = trace.game, trace.relations, passed.card
    if cards.clears:
        return _in_clearing(trace, passed)
    if passed.origin is Role.WASTE and (missed := out_of_reach(trace, 0, passed.after)):
        message = mark(
            "Leave the {card}: taking it changes which cards the deals show, and you need the"
            " {other} later."
        )
        return because("left-shifts", message, card=card, other=trace.steps[missed].card)
    if passed.goes_home:
        for use in (step for step in trace.steps if step.builds and step.base[-1] == card):
            message = mark("Keep the {card} off its foundation: the {other} needs it to build on.")
            return because("left-holds", message, card=card, other=use.card)
        holds = cards.children(card) and not passed.turned_up and not _is_made(trace, passed)
        if holds and not is_safe(game, passed.before, card):
            message = mark("Don’t rush the {card} up: a lower card may need it to build on.")
            return because("left-useful", message, card=card)
        regroups = cards.stock_cycles and not may_leave(game, passed.move.source)
        if passed.origin is Role.WASTE and regroups and not _is_made(trace, passed):
            message = mark("Save the {card}: taking it later can shift which cards a pass shows.")
            return because("left-spare", message, card=card)
        return None
    rival = next((step for step in trace.steps if step.target == passed.target), None)
    if rival and rival.base == passed.base and rival.card != card:
        heights = game.heights(passed.before)
        if (
            cards.foundations_follow_suit
            and passed.base
            and heights[suit(card)] > heights[suit(rival.card)]
        ):
            message = mark("The {card} fits too, but its foundation will want it sooner.")
            return because("left-sooner", message, card=card)
        message = mark("Leave the {card}: the {other} needs that place.")
        return because("left-place", message, card=card, other=rival.card)
    if _spends_space(passed):
        message = mark("Don’t spend the space on the {card}: keep it to dig out low cards.")
        return because("left-space", message, card=card)
    return _of_building(passed) if passed.builds and not passed.turned_up else None


def _of_building(passed: Effects) -> Reason | None:
    cards, card = passed.relations, passed.card
    if cards.scores_by_runs:
        if not (passed.joins_run or passed.makes_space):
            message = mark("The {card} could move, but would mix suits and turn up nothing.")
            return because("left-mixes", message, card=card)
    elif cards.foundations_follow_suit and not cards.stock_cycles:
        height = passed.game.layout.order(passed.before).height
        for low in reversed(passed.base):
            if low in cards.cards and suit(low) == suit(card) and height(low) < height(card):
                message = mark("The {card} would bury the {other}, which must leave first.")
                return because("left-buries", message, card=card, other=low)
    return None


def _in_clearing(trace: MoveTrace, passed: Effects) -> Reason | None:
    if trace.relations.plays_runs:
        return stranding_reason([passed])
    if found := saving_reason(trace, [passed]):
        return found
    if passed.pairs and {passed.source, passed.target}.isdisjoint(trace.game.layout.tableau):
        message = mark("Pairing the {card} with the {other} would clear nothing.")
        return because("left-pair", message, card=passed.card, other=passed.partner[0])
    return None


def stronger_move(trace: MoveTrace, end: int) -> list[Reason]:
    """Ways to say why the first move is not one that completes a run or turns up a card."""
    first, aim = trace.steps[0], trace.steps[end]
    # A card with one of these names would be taken for the plan's own.
    named = first.cards[:1] + first.base[-1:] + aim.cards[:1]
    plays = [
        did
        for did in trace.other_plays()
        if did.origin is Role.TABLEAU and did.source != first.source
        if did.completes_run or (did.turned_up and did.card not in named)
        # To spend a space on a turn is no rival to a plan that ends with one.
        if not (_spends_space(did) and (aim.turned_up or first.fills_space))
    ]

    def strength(did: Effects) -> tuple[bool, bool, bool]:
        return did.completes_run, did.goes_home or did.joins_run, did.builds

    if not plays:
        return _two_away(trace, named)
    best = max(plays, key=strength)
    alike = [did for did in plays if did.source == best.source]
    return _put_off(trace, best, aim, any(_leaves_plan(trace, end, did) for did in alike))


def _leaves_plan(trace: MoveTrace, end: int, passed: Effects) -> bool:
    """Whether the plan's cards could still go to the same places after that play."""
    game, here = trace.game, passed.after
    for step in trace.steps[: end + 1]:
        if step.cards and (step.source, step.card) == (passed.source, passed.card):
            continue
        moves = (move for move in game.moves(here) if bool(move.target) == bool(step.cards))
        same = (did for move in moves if _is_like(did := Effects(game, here, move), step))
        if not (found := max(same, key=lambda did: did.move == step.move, default=None)):
            return False
        here = found.after
    return True


def _is_like(did: Effects, step: Effects) -> bool:
    if not step.cards:
        return did.move == step.move
    return (did.card, did.base[-1:], did.goes_home) == (step.card, step.base[-1:], step.goes_home)


def _turn_count(did: Effects) -> int:
    return face_down(did.game, did.before) - face_down(did.game, did.after)


def _spends_space(did: Effects) -> bool:
    return did.fills_space and did.relations.spaces_take_any


def _put_off(trace: MoveTrace, passed: Effects, aim: Effects, any_order: bool) -> list[Reason]:
    card, keeps, found = passed.card, _keeps(trace, passed), []
    if passed.completes_run and aim.completes_run and _turn_count(aim) > _turn_count(passed):
        message = mark("The {card} could complete a run now, but this way turns up more.")
        return [because("left-run-turns", message, card=card)]
    if passed.completes_run and keeps:
        message = mark("The {card} can still complete a run afterwards.")
        return [because("left-run", message, card=card)]
    if not passed.turned_up:
        return []
    if _spends_space(passed):
        message = mark("The {card} could turn up a card, but would cost a space.")
        return [because("left-turn-space", message, card=card)]
    if aim.turned_up and face_down_in(aim.left) > face_down_in(passed.left):
        message = mark("The {card} could turn up a card now, but the {other} hides more.")
        if aim.origin is Role.TABLEAU:
            found = [because("left-turn-deeper", message, card=card, other=aim.card)]
    if keeps and any_order:
        message = mark("The {card} can turn up a card now or later: either order works.")
        return [*found, because("left-turns", message, card=card)]
    if keeps:
        message = mark("Turning up a card with the {card} now would block this plan.")
        return [*found, because("left-blocks", message, card=card)]
    cost = cost_of(trace, passed)
    return [*found, cost] if cost and cost.kind in ("left-place", "left-holds") else found


def _two_away(trace: MoveTrace, named: bytes) -> list[Reason]:
    """Two plays to a foundation that would turn up a card, both now and after the line."""

    def plays(here: Position) -> set[tuple[Card, Card]]:
        game, layout = trace.game, trace.game.layout
        found = set()
        for move in game.moves(here, layout.foundations, layout.tableau):
            if move.target and (did := Effects(game, here, move)).goes_home and not did.turned_up:
                onward = (each for each in game.moves(did.after, [did.target]) if each.target)
                thens = (Effects(game, did.after, each) for each in onward)
                found |= {(did.card, then.card) for then in thens if then.turned_up}
        return found

    message = mark("The {card} and {other} can still turn up a card afterwards.")
    both = sorted(plays(trace.steps[0].before) & plays(trace.steps[-1].after))
    return [because("left-two", message, card=a, other=b) for a, b in both if b not in named]


def _keeps(trace: MoveTrace, passed: Effects) -> bool:
    """Whether the line makes the same gain with that card, or leaves it to be made at its end."""
    game, end = trace.game, trace.steps[-1].after
    later: list[Effects] = [step for step in trace.steps if step.source == passed.source]
    later += [Effects(game, end, move) for move in game.moves(end, None, [passed.source])]
    return any(
        did.cards[:1] == passed.cards[:1]
        and (did.completes_run if passed.completes_run else did.turned_up)
        for did in later
    )


def _is_made(trace: MoveTrace, passed: Effects) -> bool:
    return any(step.cards[:1] == passed.cards[:1] for step in trace.steps)


def left_for_stock(trace: MoveTrace, end: int, passed: Effects | None) -> list[Reason]:
    """Ways to say why a deal towards a seen card leaves the play that most needs explaining."""
    fresh = passed_play(trace, dealing=True)
    if fresh and is_fresh(fresh) and _is_made(trace, fresh):
        passed = fresh
    elif (found := stronger_move(trace, end)) and (not passed or found[0].kind != "left-two"):
        return found
    return [cost_of(trace, passed) or no_use_for(trace, passed)] if passed else []


def no_use_for(trace: MoveTrace, passed: Effects) -> Reason:
    """For a play that has no cost to show: that the line makes it later, or does without it."""
    game, card = trace.game, passed.card
    if passed.pairs:
        message = mark("Leave the {card} and the {other} for now.")
        return because("left-both", message, card=card, other=passed.partner[0])
    if passed.makes_space and game.layout.stock(passed.after) and game.refusal(passed.after, DEAL):
        message = mark("The {card} could make a space, but you must fill it again to deal.")
        return because("left-refill", message, card=card)
    if _is_made(trace, passed):
        message = mark("The {card} can be played now or later: this plan comes back to it.")
        return because("left-later", message, card=card)
    if passed.turned_up or passed.scores or passed.makes_space or passed.refilled:
        return because("left", mark("Dealing looks better than playing the {card}."), card=card)
    onward = (Effects(game, passed.after, move) for move in game.moves(passed.after) if move.target)
    uses = (did for did in onward if {did.source, did.target} & {passed.source, passed.target})
    if face_down(game, passed.before) and not any(did.turned_up for did in uses):
        message = mark("Skip the {card}: it turns up nothing.")
        return because("left-idle", message, card=card)
    return because("left", mark("The {card} fits, but is not needed yet."), card=card)
