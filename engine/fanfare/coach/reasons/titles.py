"""The words for a plan's goal, such as "Free and play the A♣: 6 moves, 2 cells"."""

from collections.abc import Sequence
from itertools import accumulate

from ...core.cards import label
from ...messages import mark, say, say_count
from ...rules.effects import Effects
from .trace import CardId

AIMS = {
    "free": mark("Free and play the {card}"),
    "dig": mark("Move the {card} off the {other}"),
    "home": mark("Get the {card} to a foundation"),
    "turn": mark("Turn up the card under the {card}"),
    "space": mark("Make a space"),
    "cell": mark("Get the {card} out of its cell"),
    "reserve": mark("Get the {card} off the reserve"),
    "stock": mark("Bring the {card} into play"),
    "join": mark("Join the {card} to the {other}"),
    "run": mark("Complete a run"),
    "deal": mark("Get ready for the deal"),
    "clear": mark("Clear the {card}"),
    "win": mark("Finish the game"),
}
"""By the kind of goal. With "free" and "home", the card ends on a foundation."""


def title(aim: str, steps: Sequence[Effects] = (), **cards: CardId) -> str:
    """A goal from a marked message, with the cost of the `steps` that reach it, if several."""
    words = say(aim, **{name: label(card) for name, card in cards.items()})
    if len(steps) < 2:
        return words
    cost = say_count("{count} move", "{count} moves", len(steps))
    # The most cells that it has in use at once, beyond those that were full already.
    cells = max(accumulate(step.fills_cell - step.frees_cell for step in steps))
    if cells < 1 or len(words) > 26:
        return say("{goal}: {moves}", goal=words, moves=cost)
    room = say_count("{count} cell", "{count} cells", cells)
    return say("{goal}: {moves}, {cells}", goal=words, moves=cost, cells=room)
