"""What a fair plan is after, for a move that only prepares it."""

from typing import NamedTuple

from ....core.position import Position
from ....messages import mark, mark_count
from ....rules import Game, Role
from ..sentence import Reason, because, counted
from ..trace import CardId, MoveTrace, seen

_TURN = mark_count(
    "{count} more move turns up the card under the {card}.",
    "{count} more moves turn up the card under the {card}.",
)
_RESERVE = mark_count(
    "{count} more move gets the {card} off the reserve.",
    "{count} more moves get the {card} off the reserve.",
)
_RUN = mark_count("{count} more move completes a run.", "{count} more moves complete a run.")
_HOME = mark_count(
    "{count} more move takes the {card} to a foundation.",
    "{count} more moves take the {card} to a foundation.",
)
_ABOUT = {
    "turn": (_TURN, mark("The aim is to turn up the card under the {card}.")),
    "reserve": (_RESERVE, mark("The aim is to get the {card} off the reserve.")),
    "home": (_HOME, mark("The aim is to get the {card} to a foundation.")),
}
_SPACE = mark_count("{count} more move gains a space.", "{count} more moves gain a space.")
_WIN = mark_count("{count} more move wins the game.", "{count} more moves win the game.")
_JOIN = mark_count(
    "{count} more move joins the {card} to its suit.",
    "{count} more moves join the {card} to its suit.",
)
_TIDY = mark_count(
    "{count} more move tidies up for the deal.", "{count} more moves tidy up for the deal."
)


class PlanGoal(NamedTuple):
    at: int
    """The step that reaches it."""
    reason: Reason


def goal_of(trace: MoveTrace) -> PlanGoal | None:
    """The first of the plan's later gains, of the greatest kind that it has."""
    game, steps = trace.game, trace.steps
    later = [(at, step) for at, step in enumerate(steps) if at and step.cards]
    for at, step in later:
        if step.completes_run:
            return PlanGoal(at, counted("goal-run", _RUN, at))
        if step.refilled:
            return _about(trace, at, "reserve", step.ids_before[game.layout.reserves[0]][-1])
        if step.turned_up and seen(step.card_id):
            kind = "reserve" if step.origin is Role.RESERVE else "turn"
            return _about(trace, at, kind, step.card_id)
    for at, step in later:
        if step.goes_home and (trace.starts_covered(step.card_id) or step.origin is Role.WASTE):
            return _about(trace, at, "home", step.card_id)
    if later and game.won(steps[-1].after):
        return PlanGoal(len(steps) - 1, counted("goal-win", _WIN, len(steps) - 1))
    had = max(spaces(game, steps[0].before), spaces(game, steps[0].after))
    for at, step in later:
        if step.makes_space and min(spaces(game, each.after) for each in steps[at:]) > had:
            return PlanGoal(at, counted("goal-space", _SPACE, at))
    return _before_dealing(trace)


def spaces(game: Game, position: Position) -> int:
    return sum(not position[i] for i in game.layout.tableau)


def _about(trace: MoveTrace, at: int, kind: str, card: CardId) -> PlanGoal:
    """A goal with its distance, unless deals lie on the way and would swell that."""
    near, far = _ABOUT[kind]
    if all(step.cards for step in trace.steps[:at]):
        return PlanGoal(at, counted(f"goal-{kind}", near, at, card=card))
    return PlanGoal(at, because(f"goal-{kind}", far, card=card))


def _before_dealing(trace: MoveTrace) -> PlanGoal | None:
    """With no gain in sight: a card that stays joined to its suit, or else the deal itself."""
    steps, last = trace.steps, len(trace.steps) - 1
    for at, step in enumerate(steps):
        if step.joins_run and trace.relations.scores_by_runs and not step.splits_run:
            if any(each.cards and each.card_id == step.card_id for each in steps[at + 1 :]):
                continue
            if not at:
                break
            return PlanGoal(at, counted("goal-join", _JOIN, at, card=step.card_id))
    if not steps[0].cards or steps[last].cards or steps[last].drawn or not steps[last].dealt_to:
        return None
    if last == 1:
        return PlanGoal(last, because("goal-deal", mark("Then it is time to deal.")))
    return PlanGoal(last, counted("goal-tidy", _TIDY, last - 1))
