"""Finds the ways to turn a card up, and the wins once none is left to turn."""

from typing import NamedTuple

from ....core.work import Work
from .cards import each
from .states import State, Step, Table

_STRIDE = 50
"""States opened between pauses."""


class Turn(NamedTuple):
    """A way to turn a card up."""

    state: State
    """Before the card is known."""
    base: int
    """The card that has left it."""
    steps: tuple[Step, ...]


class Found(NamedTuple):
    turns: list[Turn]
    states: int
    complete: bool
    """Every state within reach was opened."""


def find_turns(table: Table, root: State, budget: int, most: int) -> Work[Found]:
    """A breadth-first search of about `budget` states, or up to `most` until it has found a turn.

    A turn that was there a step earlier is left out, since that step can wait until the card is
    known. The search stops only between levels, so a search from the next state on the way to a
    turn finds that turn again, by fewer steps.
    """
    root = table.settled(root)
    # For each state: the steps to it, and the cards that could be built or go home a step earlier.
    level: dict[State, tuple[tuple[Step, ...], list[int]]] = {root: ((), [0, 0])}
    met, turns = {root}, list[Turn]()
    while level and len(met) <= (budget if turns else most):
        opened, level = level, {}
        for count, (state, (steps, earlier)) in enumerate(opened.items(), 1):
            build, home = table.steps(state)
            turning = table.covering & state[1]
            # Of two orders of the same steps, the one that starts with a lasting step is kept.
            built, returning = state[0] & ~state[1], state[2]
            for cards, goes_home in (
                (home & ~built, True),
                (build & ~returning, False),
                (home & built, True),
                (build & returning, False),
            ):
                for card in each(cards & ~(turning & earlier[goes_home])) if cards else ():
                    child = table.after(state, card, goes_home)
                    if turning >> card & 1:
                        turns.append(Turn(child, card, (*steps, Step(card, goes_home))))
                    elif child not in met:
                        met.add(child)
                        level[child] = (*steps, Step(card, goes_home)), [build, home]
                    elif known := level.get(child):
                        known[1][0] |= build
                        known[1][1] |= home
            if count % _STRIDE == 0:
                yield
    yield
    return Found(turns, len(met), not level)


def clears(table: Table, root: State, budget: int) -> Work[bool]:
    """Whether a depth-first search wins with every card face up. Using up the talon is enough."""
    met, stack = set[State](), [root]
    while stack and len(met) < budget:
        state = stack.pop()
        if len(state[3]) < 2 or table.size == 1:
            return True
        if state not in met:
            met.add(state)
            for goes_home, cards in zip((False, True), table.steps(state), strict=True):
                stack += (table.after(state, card, goes_home) for card in each(cards))
            if len(met) % _STRIDE == 0:
                yield
    return False
