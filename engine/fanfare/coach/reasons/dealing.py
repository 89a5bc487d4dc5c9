"""Why to deal or redeal now, and how a move gets ready for that."""

from ...core.cards import DOWN
from ...core.position import Position
from ...messages import mark, say_count
from ...rules import Game, Redeal, Role
from ..natural import is_due
from .story import Reason, Step, Story, Tag, because, seen


def dealing_reason(story: Story) -> Reason | None:
    if story.game.layout.has_waste:
        return _drawing(story) or _nothing_better(story)
    return _brings(story) or _nothing_better(story)


def _drawing(story: Story) -> Reason | None:
    """Turning the stock is for the next card that the line takes from the waste."""
    layout, turns = story.game.layout, 0
    for step in story.steps:
        if not step.move.target:
            turns += 1
        elif layout.role(step.move.source) is Role.WASTE:
            if seen(step.card):
                message = mark("It brings the {card} round again, to be played.")
                if turns > 1:
                    message = mark("It heads for the {card}, to play it next time round.")
                return because("comes-round", message, card=step.card)
            if step.move.goes_home:
                text = say_count(
                    "{count} turn of the stock brings a card that goes up.",
                    "{count} turns of the stock bring a card that goes up.",
                    turns,
                )
                return Reason("draws-home", text, ())
            text = say_count(
                "{count} turn of the stock brings a card to build with.",
                "{count} turns of the stock bring a card to build with.",
                turns,
            )
            return Reason("draws", text, ())
    return None


def _new_tops(story: Story, index: int) -> set[Tag]:
    """The cards that a deal or a redeal brings to the top of a pile in play."""
    count = story.game.layout.foundations.start
    before, after = story.steps[index].tags[:count], story.tags_after(index)[:count]
    return {pile[-1] for pile in after if pile} - {pile[-1] for pile in before if pile}


def _uses(story: Story, index: int) -> list[Step]:
    """The moves from one deal or redeal up to the next."""
    later = story.steps[index + 1 :]
    return later[: next((i for i, step in enumerate(later) if not step.move.target), len(later))]


def _brings(story: Story) -> Reason | None:
    game, new, uses = story.game, _new_tops(story, 0), _uses(story, 0)
    due = (tag for tag in sorted(new) if not uses and is_due(game, story.steps[0].after, tag & 127))
    homes = [step.card for step in uses if step.move.goes_home and step.card in new]
    if card := [*filter(seen, homes), *(() if story.steps[1:] else due)][:1]:
        return because("brings-home", mark("It brings out the {card}, to go up."), card=card[0])
    for step in uses:
        if step.card in new and seen(step.card) and step.onto is not None and seen(step.onto):
            message = mark("It brings out the {card}, to go on the {onto}.")
            return because("brings", message, card=step.card, onto=step.onto)
        if step.onto in new and seen(step.card) and not step.move.goes_home:
            if seen(step.onto):
                message = mark("It brings out the {onto}, a place for the {card}.")
                return because("brings-place", message, onto=step.onto, card=step.card)
            message = mark("The new cards bring a place for the {card}.")
            return because("deals-place", message, card=step.card)
    stock = story.steps[0].tags[-1] if game.layout.has_stock else []
    for step in story.steps:
        if step.move.target and step.card in stock and seen(step.card):
            message = mark("It brings the {card} in the stock nearer.")
            if step.card not in new:
                return because("nearer", message, card=step.card)
    for step in uses:
        if step.card in new and step.onto is not None and seen(step.onto):
            message = mark("The new cards bring one to go on the {card}.")
            return because("deals-card", message, card=step.onto)
    return None


def _nothing_better(story: Story) -> Reason | None:
    game, first = story.game, story.steps[0]
    moves = [move for move in game.moves(first.before) if move.target]
    if not moves:
        return because("only-move", mark("No card can move until you do."))
    level = _standing(game, first.before)
    if all(_standing(game, game.apply(first.before, move)) == level for move in moves):
        if level[1]:
            return because("none-turns", mark("No move turns up a card now, so try new cards."))
        if game.foundations.ever_takes:
            return because("none-up", mark("No card can go up now, so try new cards."))
    if game.layout.has_waste and not game.layout.stock(first.before):
        return because("again", mark("The stock is used up, and this brings it round again."))
    return None


def _standing(game: Game, position: Position) -> tuple[int, int]:
    hidden = sum(card >= DOWN for i in game.layout.tableau for card in position[i])
    return game.layout.home(position), hidden


def redeal_reason(story: Story) -> Reason | None:
    """What the next redeal brings out that it would not, if the first move were left unmade."""
    game, first = story.game, story.steps[0]
    index = next((i for i, step in enumerate(story.steps) if not step.move.target), None)
    redeal = game.part(Redeal)
    if index is None or not redeal:
        return None
    position = first.before
    for step in story.steps[1:index]:
        if not game.refusal(position, step.move):
            position = game.apply(position, step.move)
    anyway = {pile[-1] for pile in redeal.apply(game.layout, position) if pile}
    tops = {pile[-1] for pile in story.tags_after(index)[: game.tableau.count] if pile}
    for step in sorted(_uses(story, index), key=lambda step: not step.move.goes_home):
        for tag in (step.card, step.onto):
            if tag in tops and seen(tag) and tag & 127 not in anyway:
                message = mark("It shifts the next redeal, to put the {card} on top.")
                return because("shifts", message, card=tag)
    return None
