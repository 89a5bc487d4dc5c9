"""What a move from pile to pile is for: the move that it allows, and the gain that leads to."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.moves import DEAL
from ...messages import mark, say
from ...rules import DealTo, Lifts, Role, Spaces
from ..natural import is_due
from .dealing import redeal_reason
from .story import Reason, Step, Story, because, seen


class Link(NamedTuple):
    """A later step that an earlier one allows."""

    later: int
    frees: bool
    """The earlier one uncovered its cards. Otherwise it made their place."""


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
    first = story.steps[0]
    if story.completes(first):
        return because("run", mark("It completes a run."))
    if first.turns:
        return because("turn", mark("It turns up a card."))
    return (
        _allows(story)
        or redeal_reason(story)
        or _before_deal(story)
        or _joins(story)
        or _at_sight(story)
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


def _allows(story: Story) -> Reason | None:
    first, never = story.steps[0], len(story.steps)
    links = [(_first_gain(story, link.later) or never, link) for link in _links(story, 0)]
    for end, link in sorted(links):
        use = story.steps[link.later]
        goal = story.steps[end] if end < never else None
        gain = _gain(story, goal) if goal else ""
        if not seen(use.card):
            continue
        if link.frees and use.move.goes_home:
            return because("frees-home", mark("It frees the {card} to go up."), card=use.card)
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


def _before_deal(story: Story) -> Reason | None:
    game, first = story.game, story.steps[0]
    deal = game.part(DealTo)
    if not deal or not game.layout.stock(first.before):
        return None
    if first.onto is None and deal.no_spaces and game.refusal(first.before, DEAL) and first.left:
        soon = [step.move for step in story.steps[1 : game.tableau.count]]
        if DEAL in soon or not soon:
            return because("fills", mark("It fills a space, as you must before a deal."))
    if deal.role is Role.RESERVE and first.source in game.layout.reserves:
        later = story.next_at(0, first.source)
        if later and story.steps[later].move == DEAL and not first.move.goes_home:
            message = mark("It gets the {card} out before a deal buries it.")
            return because("rescues", message, card=first.card)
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


def _at_sight(story: Story) -> Reason | None:
    """What the move does that shows without the line."""
    game, first = story.game, story.steps[0]
    role = game.layout.role(first.move.source)
    if _empties(story, first) and (first.onto is not None or first.move.goes_home):
        return Reason("space", say(game.tableau.noun.empties), ())
    if role is Role.CELL and first.target not in game.layout.cells:
        return because("cell", mark("It clears a cell."))
    if role in (Role.TABLEAU, Role.RESERVE):
        for tag in reversed(first.left):
            if is_due(game, first.after, tag & 127):
                if tag == first.left[-1]:
                    return because(
                        "uncovers", mark("It uncovers the {card}, which can go up."), card=tag
                    )
                return because("digs-due", mark("It helps dig out the {card}."), card=tag)
    return None
