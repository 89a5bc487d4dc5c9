"""What a line's moves achieve: the goals at which a plan can end."""

from itertools import takewhile
from typing import NamedTuple

from ...core.position import Position
from ...messages import mark, say_count
from ...play.autoplay import safe_move
from ...rules import Game, Role
from ..progress import progress
from .titles import AIMS, title
from .trace import CardId, MoveTrace, TracedMove, face, seen

MAJOR = ("run", "free", "turn", "refill", "space", "reach")
"""The kinds of goal that are worth a plan of several moves."""
LONGEST = 8
"""The most moves of cards in a plan, where there is a choice."""

_AIMS = AIMS | {
    "reach": AIMS["clear"],
    "refill": AIMS["reserve"],
    "room": AIMS["space"],
    "towards": mark("Dig towards the {other}"),
    "draw": mark("Play a card from the stock"),
    "reserves": mark("Play the reserves, then deal"),
    "new-cards": mark("Bring in new cards"),
    "redeal": mark("Get ready for the redeal"),
    "new-layout": mark("Get a new layout"),
    "place": mark("Find a place for the {card}"),
}


class PlanGoal(NamedTuple):
    kind: str
    at: int
    """The index of the step that meets it."""
    card: CardId | None = None
    other: CardId | None = None
    """With "dig", the card that is being dug out. With "join", the one that `card` goes on."""


def goal_at(trace: MoveTrace, at: int) -> PlanGoal | None:
    """What the line has gained with that step, over its start. It names only cards seen there."""
    step = trace.steps[at]
    if not step.cards:
        return _dealing(trace, at)
    if trace.relations.clears:
        return _clearing(trace, at)
    if step.completes_run:
        return PlanGoal("run", at)
    if step.refilled and seen(card := step.ids_after[step.source][-1]):
        return PlanGoal("refill", at, card)
    if step.makes_space and step.builds and _gains(trace, at, "space") and not trace.has_room:
        refilled = trace.next_at(at, step.source) in (at + 1, at + 2)
        return PlanGoal("space" if trace.relations.spaces_take_any and not refilled else "room", at)
    if not seen(step.card_id):
        return PlanGoal("draw", at) if step.origin is Role.WASTE else None
    kind = _kind(trace, at)
    if kind == "join" and step.onto_id is not None and seen(step.onto_id):
        return PlanGoal(kind, at, step.card_id, step.onto_id)
    if kind and kind != "join":
        return PlanGoal(kind, at, step.card_id)
    low = step.lowest_under
    if low is not None and not trace.relations.scores_by_runs:
        return PlanGoal("dig", at, step.card_id, low) if step.card_id in _pile(trace, low) else None
    return None


def _pile(trace: MoveTrace, card: CardId) -> list[CardId]:
    return next(pile for pile in trace.steps[0].ids_before if card in pile)


def _kind(trace: MoveTrace, at: int) -> str:
    step = trace.steps[at]
    lay_there = step.card_id in trace.steps[0].ids_before[step.source]
    if step.goes_home and trace.starts_covered(step.card_id):
        return "free" if lay_there or step.origin is not Role.WASTE else "home"
    if step.turned_up and step.origin is Role.TABLEAU and not step.refilled:
        return "turn"
    if step.goes_home:
        return "home"
    if step.origin is Role.WASTE:
        return "stock"
    if step.origin is Role.RESERVE and lay_there:
        return "reserve"
    if step.frees_cell and lay_there and _gains(trace, at, "cell"):
        return "cell"
    if trace.relations.scores_by_runs and step.joins_run:
        start = trace.steps[0].before
        return "join" * (progress(trace.game, step.after) > progress(trace.game, start))
    return ""


def _gains(trace: MoveTrace, at: int, room: str) -> bool:
    """Whether there are more spaces, or free cells, after a step than at the start."""
    layout = trace.game.layout
    places = layout.cells if room == "cell" else layout.tableau
    return empty(trace.steps[at].after, places) > empty(trace.steps[0].before, places)


def empty(position: Position, places: range) -> int:
    return sum(not position[i] for i in places)


def _dealing(trace: MoveTrace, at: int) -> PlanGoal | None:
    """Turning a card onto the waste is only ever a step on the way."""
    step = trace.steps[at]
    if step.drawn or step.recycles:
        return None
    if step.redeals:
        return PlanGoal("redeal" if at else "new-layout", at)
    if not at:
        return PlanGoal("new-cards", at)
    return PlanGoal("reserves" if trace.steps[0].origin is Role.RESERVE else "deal", at)


def _clearing(trace: MoveTrace, at: int) -> PlanGoal | None:
    game, step, start = trace.game, trace.steps[at], trace.steps[0].before
    taken = [(step.source, step.card_id), *[(step.target, step.onto_id)] * step.pairs]
    goals = [
        PlanGoal("reach" if _is_covered(game, start, place, card) else "clear", at, card)
        for place, card in taken
        if place in game.layout.tableau and card is not None and seen(card)
    ]
    return max(goals, default=None)


def _is_covered(game: Game, position: Position, place: int, card: CardId) -> bool:
    return position[place][-1] != face(card) or bool(game.lift_refusal(position, place, 1))


def run_goal(trace: MoveTrace) -> PlanGoal:
    """Where cards leave in runs: the next run. With no stock, the deepest card that is near."""
    deals = len(list(takewhile(lambda step: not step.cards, trace.steps)))
    run = list(takewhile(lambda step: step.cards, trace.steps[deals:]))
    if not run:
        return PlanGoal("new-cards", 0)
    if len(run) > LONGEST and not trace.game.layout.has_stock:

        def depth(at: int) -> tuple[int, int]:
            return len(run[0].before[run[at].source]) - len(run[at].left), at

        at = max(range(LONGEST), key=depth)
        return PlanGoal("reach", at, run[at].card_id)
    if len(run) == 1 and seen(run[0].card_id):
        return PlanGoal("clear", deals, run[0].card_id)
    return PlanGoal("streak", deals + len(run) - 1)


def goal_along(trace: MoveTrace) -> PlanGoal:
    """The goal of a line that is taken as it stands: its first major one, or else its last."""
    if trace.relations.plays_runs:
        return run_goal(trace)
    goal = None
    for at, step in enumerate(trace.steps):
        if at and not is_timely(step):
            break
        goal = goal_at(trace, at) or goal
        if (goal and goal.kind in MAJOR) or not is_timely(step):
            break
    return goal or plain_goal(trace.steps[0])


def is_timely(step: TracedMove) -> bool:
    """Whether autoplay would make this move, or none."""
    return step.is_safe or not safe_move(step.game, step.before)


def plain_goal(step: TracedMove) -> PlanGoal:
    """For a plan of one move that gains nothing by itself."""
    if not step.cards:
        return PlanGoal("new-cards", 0)
    return PlanGoal("clear" if step.discards else "place", 0, step.card_id)


def goal_text(aim: PlanGoal, steps: list[TracedMove]) -> str:
    """The goal in words, given the whole plan."""
    kind, _, card, other = aim
    if kind == "streak":
        count = sum(bool(step.cards) for step in steps)
        return say_count("Clear {count} card in one run", "Clear {count} cards in one run", count)
    if kind == "free" and steps[1:] and steps[-2].cards and steps[-2].source != steps[-1].source:
        kind = "home"  # The card comes free early, and then waits for those below it in rank.
    if kind == "free" and all(step.target == steps[-1].target for step in steps):
        kind = "home"  # Only cards that come before it on its foundation lay on it.
    if kind == "dig" and (other is None or steps[-1].left[-1] != face(other)):
        kind, card = "towards", None
    named = {name: each for name, each in (("card", card), ("other", other)) if each is not None}
    return title(_AIMS[kind], steps, **named)
