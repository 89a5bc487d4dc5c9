"""What a move from pile to pile is for: the move that it allows, and the gain that leads to."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.moves import DEAL
from ...messages import mark, say
from ...rules import DealTo, Lifts, Spaces
from ..natural import is_due
from .dealing import shifting_reason
from .story import FACE, Reason, Step, Story, because, seen

SOON = 6
"""A use within this many moves explains a move better than anything else can."""


class Link(NamedTuple):
    """A later step that an earlier one allows."""

    later: int
    frees: bool
    """The earlier one uncovered its cards. Otherwise it made their place."""


_UNCOVERS_DUE = mark("It uncovers the {card}, which can go up.")
_PLACES = {
    "home": mark("It makes a place for the {card}, to reach the {goal}."),
    "turn": mark("It makes a place for the {card}, to turn up a card."),
    "run": mark("It makes a place for the {card}, to complete a run."),
    "space": mark("It makes a place for the {card}, to empty a pile."),
    "": mark("It makes a place for the {card}."),
}
_FREES = {
    "home": mark("It frees the {card}, on the way to the {goal}."),
    "turn": mark("It frees the {card}, on the way to turning up a card."),
    "run": mark("It frees the {card}, on the way to a complete run."),
    "space": mark("It frees the {card}, on the way to an empty pile."),
    "": mark("It frees the {card} to move."),
}


def building_reason(story: Story) -> Reason | None:
    """The most telling thing that can be said of the first move."""
    first = story.steps[0]
    if story.completes(first):
        return because("run", mark("It completes a run."))
    if first.turns:
        return because("turn", mark("It turns up a card."))
    if not first.left and first.onto is None and first.move.source[0] == first.move.target[0]:
        return None  # One space is traded for another.
    if first.move.goes_home:
        return _allows(story, SOON) or _uncovers(story)
    return (
        _allows(story, SOON, gainful=True)
        or _joins(story)
        or _fills(story)
        or _allows(story, SOON)
        or shifting_reason(story)
        or _allows(story, len(story.steps))
        or _for_hidden(story)
        or _clears(story)
        or _uncovers(story)
    )


def _links(story: Story, index: int) -> Iterator[Link]:
    """The next use of each of a step's two piles, if it could not have come before the step."""
    game, step = story.game, story.steps[index]
    for place in (step.source, step.target):
        later = story.next_at(index, place)
        if later is None or not (use := story.steps[later]).move.target:
            continue
        if use.source == place == step.source:
            # With the step's cards on its back, it may have been free to go there already.
            whole = use.move._replace(cards=use.move.cards + step.move.cards)
            if use.move.goes_home or game.lift_refusal(step.before, place, whole.cards):
                yield Link(later, True)
        elif use.target == place and not use.move.goes_home and use.card != step.card:
            pile, limit = step.before[step.source], game.tableau.limit
            was_open = step.source in game.layout.tableau and not (limit and len(pile) >= limit)
            if place == step.source or not was_open:
                yield Link(later, False)


def _gain(story: Story, step: Step) -> str:
    """The key in `_PLACES` of what a step wins, if anything."""
    game = story.game
    if story.completes(step):
        return "run"
    if step.move.goes_home:
        return "home" if story.covered(step.card) else ""
    if step.turns and step.source in game.layout.tableau:
        return "turn"
    return "space" if _empties(story, step) and step.onto is not None else ""


def _empties(story: Story, step: Step) -> bool:
    """Whether it leaves a space that something could use."""
    useful = story.game.tableau.spaces is not Spaces.NOTHING
    return useful and not step.left and step.source in story.game.layout.tableau


def _first_gain(story: Story, index: int) -> int | None:
    """The earliest step that wins something, of this one and those that it leads to."""
    pending = {index}
    while pending:
        pending.remove(index := min(pending))
        if _gain(story, story.steps[index]):
            return index
        pending |= {link.later for link in _links(story, index)}
    return None


def _allows(story: Story, within: int, gainful: bool = False) -> Reason | None:
    """The move that the first one allows, of those `within` reach, and what that leads to."""
    first, never = story.steps[0], len(story.steps)
    links = [link for link in _links(story, 0) if link.later <= within]
    for end, link in sorted((_first_gain(story, link.later) or never, link) for link in links):
        use = story.steps[link.later]
        goal = story.steps[end] if end < never else None
        gain = _gain(story, goal) if goal else ""
        if not seen(use.card) or (gainful and not gain):
            continue
        if link.frees and use.move.goes_home:
            # Later hints may take another line, so it promises no more than the position shows.
            if is_due(story.game, first.after, use.card & FACE):
                return because("uncovers-due", _UNCOVERS_DUE, card=use.card)
            message = mark("It uncovers the {card}, to go up later.")
            return because("uncovers-later", message, card=use.card)
        if goal and gain == "home" and goal.card in first.left[:-1]:
            return because("digs", mark("It helps dig out the {card}."), card=goal.card)
        if not link.frees and use.onto is None:
            if first.source in story.game.layout.cells:
                return because("cell-for", mark("It clears a cell for the {card}."), card=use.card)
            return because("space-for", mark("It makes a space for the {card}."), card=use.card)
        cards = {"card": use.card}
        if goal and gain == "home":
            if goal.card == use.card:
                gain = ""
            else:
                cards["goal"] = goal.card
        kind, messages = ("frees", _FREES) if link.frees else ("place", _PLACES)
        return because(f"{kind}-to-{gain}" if gain else kind, messages[gain], **cards)
    return None


def _fills(story: Story) -> Reason | None:
    game, first = story.game, story.steps[0]
    deal, later = game.part(DealTo), story.next_at(0, first.target)
    if not (deal and deal.no_spaces and game.layout.stock(first.before) and first.left):
        return None
    stays = story.steps[later].move == DEAL if later else not story.proven
    if first.onto is None and stays and game.refusal(first.before, DEAL):
        return because("fills", mark("It fills a space, as you must before a deal."))
    return None


def _joins(story: Story) -> Reason | None:
    """Where only a run in suit moves, making one longer than either of its parts was."""
    tableau, first = story.game.tableau, story.steps[0]
    if tableau.lifts is not Lifts.SUIT_RUN or first.target not in story.game.layout.tableau:
        return None
    length = tableau.movable(first.after[first.target])
    if first.onto is None or length <= tableau.movable(first.before[first.source]):
        return None
    message = mark("It makes one run in suit, from the {high} to the {low}.")
    pile = story.tags_after(0)[first.target]
    return because("joins", message, high=pile[-length], low=pile[-1])


def _clears(story: Story) -> Reason | None:
    game, first = story.game, story.steps[0]
    if _empties(story, first) and first.onto is not None:
        return Reason("space", say(game.tableau.noun.empties), ())
    if first.source in game.layout.cells and first.target not in game.layout.cells:
        return because("cell", mark("It clears a cell."))
    return None


def _uncovers(story: Story) -> Reason | None:
    """A card that a foundation is waiting for lies under the one that moves."""
    game, first = story.game, story.steps[0]
    depth = len(first.left) if game.layout.kinds[first.source].fanned else 1
    for tag in first.left[::-1][:depth]:
        if seen(tag) and is_due(game, first.after, tag & FACE) and not game.takes_back(first.move):
            if tag != first.left[-1]:
                return because("digs-due", mark("It helps dig out the {card}."), card=tag)
            return because("uncovers-due", _UNCOVERS_DUE, card=tag)
    return None


def _for_hidden(story: Story) -> Reason | None:
    if any(not link.frees and not seen(story.steps[link.later].card) for link in _links(story, 0)):
        return because("place-hidden", mark("It makes a place for a card that is still face down."))
    return None
