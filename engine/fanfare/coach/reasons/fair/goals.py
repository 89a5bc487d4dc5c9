"""Cuts a fair line into plans, each with a goal that its last move meets."""

from collections.abc import Sequence
from typing import NamedTuple

from ....core.moves import Move
from ....core.position import Position
from ....messages import mark
from ....rules import Role
from ....rules.effects import Effects
from ....rules.unknown import shows_unseen
from ...fair.covered import stay_covered
from ..titles import AIMS, title
from ..trace import CardId, MoveTrace, face, seen
from .links import led_to, stays

MOST_PLAYS, MOST_DEALS = 8, 12
"""In one plan, except that its first card may be more deals away, and a run is never cut."""
_AIMS = AIMS | {
    "look": mark("See more of the stock"),
    "new": mark("Get new cards to play with"),
    "on": mark("Move on through the stock"),
    "place": mark("Find a pile for the {card}"),
    "streak": mark("Play a run as far as the {card}"),
    "move": mark("Move the {card}"),
}
_DECISIVE = ("win", "run", "reserve", "turn")
"""A plan never goes on past one of these."""
_WORTH = dict.fromkeys(_DECISIVE, 5) | {"space": 4, "deal": 3, "home": 2, "stock": 2, "join": 2}
"""How good an end each kind of goal makes."""


class Aim(NamedTuple):
    kind: str
    cards: dict[str, CardId]
    steps: Sequence[Effects] = ()
    """The whole plan, as it was first made."""

    @property
    def text(self) -> str:
        return title(_AIMS[self.kind], self.steps, **self.cards)


class FairPlan(NamedTuple):
    goal: Aim
    moves: list[Move]
    """Those that are still to be made."""


def first_plan(trace: MoveTrace) -> FairPlan:
    """The start of a line, as far as the best goal in reach that its first play leads to."""
    end = _end_of_clearing(trace) if trace.relations.clears else _end(trace)
    steps = trace.steps[: end + 1]
    return FairPlan(_goal_at(trace, end)._replace(steps=steps), [step.move for step in steps])


def _end(trace: MoveTrace) -> int:
    plays = [at for at, step in enumerate(trace.steps) if step.cards]
    if not plays:
        return len(trace.steps) - 1
    reached, worth = led_to(trace, plays[0]), dict[int, float]()
    for count, at in enumerate(plays[:MOST_PLAYS]):
        if at - count > max(MOST_DEALS, plays[0]):
            break
        kind = _goal_at(trace, at).kind
        if at in reached or kind == "deal":
            worth[at] = _WORTH.get(kind, 0)
        if kind in _DECISIVE:
            break
    return max(worth, key=lambda at: (worth[at], at))


def _end_of_clearing(trace: MoveTrace) -> int:
    """The end of the first run, or else the first play."""
    steps = trace.steps
    for at, step in enumerate(steps[:-1]):
        if step.cards and not (trace.relations.plays_runs and steps[at + 1].cards):
            return at
    return len(steps) - 1


def _goal_at(trace: MoveTrace, at: int) -> Aim:
    """What a step achieves, as the goal of a plan that ends with it."""
    game, step = trace.game, trace.steps[at]
    if game.won(step.after):
        return Aim("win", {})
    if not step.cards:
        if not (step.shuffles or shows_unseen(step.after)) or stay_covered(game, step.before):
            return Aim("on", {})
        return Aim("look" if step.drawn else "new", {})
    card = {"card": face(step.card_id)}
    if step.completes_run:
        return Aim("run", {})
    if step.refilled:
        return Aim("reserve", {"card": step.refilled[0]})
    if step.origin is Role.RESERVE:
        return Aim("reserve", card)
    if step.discards:
        if step.pairs and step.target in game.layout.tableau:
            card = {"card": step.partner[0]}
        in_run = at and trace.steps[at - 1].cards
        return Aim("streak" if in_run else "clear", card)
    if step.turned_up and step.origin is Role.TABLEAU:
        return Aim("turn", card)
    return _lesser_goal(trace, at, card)


def _lesser_goal(trace: MoveTrace, at: int, card: dict[str, CardId]) -> Aim:
    step, cards = trace.steps[at], trace.relations
    if step.goes_home or step.places:
        return Aim("home" if step.goes_home else "place", card)
    if step.origin is Role.WASTE:
        return Aim("stock", card)
    if step.makes_space and _spaces(trace, step.after) > _spaces(trace, trace.steps[0].before):
        return Aim("space", {})
    if any(each.dealt_to and not each.drawn for each in trace.steps[at + 1 : at + 2]):
        return Aim("deal", {})
    if cards.scores_by_runs and step.joins_run and stays(trace, at):
        return Aim("join", card | {"other": step.base[-1]})
    if step.left and seen(step.left_ids[-1]):
        return Aim("dig", card | {"other": face(step.left_ids[-1])})
    return Aim("move", card)


def _spaces(trace: MoveTrace, position: Position) -> int:
    return sum(not position[i] for i in trace.game.layout.tableau)
