"""How the moves of a fair line depend on each other: which later move each one makes possible."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ....core.cards import FACE_UP, Card
from ....core.position import Position
from ....play.safety import may_leave
from ....rules import Game, Role
from ....rules.talon import talon, within_reach
from ..trace import MoveTrace, TracedMove

How: TypeAlias = Literal["frees", "base", "place", "space", "follows", "shifts"]


class Link(NamedTuple):
    later: int
    """The step that is made possible."""
    how: How
    """The earlier step uncovers its card or the "base" that it goes on, is that "place" itself,
    makes its space, precedes it on a foundation, or "shifts" it to the top of the waste."""


def links(trace: MoveTrace, at: int) -> list[Link]:
    """The later steps that need this one."""
    return _all_links(trace)[at]


@lru_cache(maxsize=1)
def _all_links(trace: MoveTrace) -> list[list[Link]]:
    return [[*_links(trace, at)] for at in range(len(trace.steps))]


def _links(trace: MoveTrace, at: int) -> Iterator[Link]:
    step = trace.steps[at]
    if not step.cards or step.is_idle:
        return
    for place in (step.source, step.target):
        if (later := trace.next_at(at, place)) and (how := _needs(step, trace.steps[later], place)):
            yield Link(later, how)
    if step.origin is Role.WASTE and (missed := out_of_reach(trace, at + 1, step.before)):
        next_time = any(each.recycles for each in trace.steps[at:missed])
        yield Link(missed, "shifts" if next_time else "frees")


def _needs(step: TracedMove, use: TracedMove, place: int) -> How | None:
    """How the next use of one of a step's two piles needs that step, if it does."""
    if use.source == place == step.source:
        # With the step's cards on its back, it may have been free to go there already.
        whole = len(use.cards + step.cards)
        covered = use.goes_home or step.game.lift_refusal(step.before, place, whole)
        return "frees" if covered else None
    if use.target != place or use.card_id == step.card_id:
        return None
    if use.goes_home:
        return "follows" if step.goes_home else None
    if place == step.source:
        return "base" if use.builds else "space" if use.fills_space else None
    was_open = step.origin is Role.TABLEAU and step.relations.accepts(
        use.card, step.before[step.source]
    )
    return "place" if use.builds and not was_open else None


def out_of_reach(trace: MoveTrace, start: int, position: Position) -> int | None:
    """The first step from `start` whose card would not come to the top of the waste, if the stock
    were as in that position. Only a stock that is drawn several cards at a time has one."""
    game = trace.game
    if may_leave(game, "w") or not trace.relations.stock_cycles:
        return None
    cards, drawn = talon(game, position)
    cards = cards.translate(FACE_UP)
    for at, step in enumerate(trace.steps[start:], start):
        if step.origin is Role.WASTE and step.card in cards:
            if (place := cards.index(step.card)) not in within_reach(game, len(cards), drawn):
                return at
            cards, drawn = cards[:place] + cards[place + 1 :], place
    return None


def next_pass(game: Game, position: Position) -> set[Card]:
    """The cards that a whole pass through the stock would bring to the top of the waste."""
    cards = talon(game, position)[0].translate(FACE_UP)
    return {cards[at] for at in within_reach(game, len(cards), 0)}


def led_to(trace: MoveTrace, start: int) -> set[int]:
    """That step, and those that a chain of links leads to from it."""
    reached = {start}
    for at in range(start, len(trace.steps)):
        if at in reached:
            reached |= {link.later for link in links(trace, at)}
    return reached


def needed_for(trace: MoveTrace, start: int, end: int) -> list[int]:
    """The steps between two that lead to the later one, other than by shifting the stock."""
    needed = [end]
    for at in range(end - 1, start, -1):
        if any(link.later in needed and link.how != "shifts" for link in links(trace, at)):
            needed.insert(0, at)
    return needed[:-1]


def main_link(trace: MoveTrace, at: int, end: int) -> Link | None:
    """The soonest link of a step, of those that lead to step `end`, or else to the line's last."""

    def order(link: Link) -> tuple[bool, bool, int]:
        reached = led_to(trace, link.later)
        return end not in reached, len(trace.steps) - 1 not in reached, link.later

    return min(links(trace, at), key=order, default=None)


def stays(trace: MoveTrace, at: int) -> bool:
    """Whether no later step lifts a step's card off the one that it lands on."""
    card = trace.steps[at].card_id
    return not any(step.cards and step.card_id == card for step in trace.steps[at + 1 :])
