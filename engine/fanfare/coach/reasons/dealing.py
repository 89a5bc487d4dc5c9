"""Why to deal or redeal now, and how a move gets ready for that."""

from itertools import takewhile

from ...core.cards import DOWN, label
from ...core.moves import DEAL, REDEAL
from ...core.position import Position
from ...messages import mark, mark_count, say_count
from ...rules import DealTo, Draw, Game, Redeal
from ..natural import is_due
from .story import FACE, Reason, Step, Story, Tag, because, seen

_AWAY = mark_count("The {card} is {count} deal away.", "The {card} is {count} deals away.")
_FOR_PILE = mark_count(
    "A card for the {card} is {count} deal away.", "A card for the {card} is {count} deals away."
)
_FOR_HOME = mark_count(
    "A card that goes up is {count} deal away.", "A card that goes up is {count} deals away."
)
_FOR_SPACE = mark_count(
    "A card for the space is {count} deal away.", "A card for the space is {count} deals away."
)
_TO_TURN = mark_count(
    "With the new cards, {count} move turns up another.",
    "With the new cards, {count} moves turn up another.",
)
_TO_RUN = mark_count(
    "With the new cards, {count} move completes a run.",
    "With the new cards, {count} moves complete a run.",
)


def dealing_reason(story: Story) -> Reason | None:
    if story.game.layout.has_waste:
        return _drawing(story) or _nothing_better(story)
    return _brings(story) or _in_stock(story) or _nothing_better(story)


def _counted(kind: str, message: tuple[str, str], count: int, *cards: Tag) -> Reason:
    text = say_count(*message, count, card="".join(map(label, cards)))
    return Reason(kind, text, tuple(tag & FACE for tag in cards))


def _drawing(story: Story) -> Reason | None:
    """Turning the stock is for the next card that the line takes from the waste."""
    deals = 0
    for step in story.steps:
        deals += step.move == DEAL
        if not step.move.target or step.source != len(step.before) - 2:
            continue
        if seen(step.card):
            message = mark("It heads for the {card}, to play it next time round.")
            return because("comes-round", message, card=step.card)
        if step.move.goes_home:
            return _counted("draws-home", _FOR_HOME, deals)
        if step.onto is None:
            return _counted("draws-space", _FOR_SPACE, deals)
        if seen(step.onto):
            return _counted("draws-for", _FOR_PILE, deals, step.onto)
        break
    return None


def _brings(story: Story) -> Reason | None:
    """What the line does with the cards that come to the top, before it deals again."""
    game, first = story.game, story.steps[0]
    before, after = (
        {pile[-1] for pile in tags[: game.layout.foundations.start] if pile}
        for tags in (first.tags, story.tags_after(0))
    )
    new, uses = after - before, list(takewhile(lambda step: step.move.target, story.steps[1:]))
    homes = [step.card for step in uses if step.move.goes_home and step.card in new]
    if not story.steps[1:]:
        homes = [tag for tag in sorted(new) if is_due(game, first.after, tag & FACE)]
    for card in filter(seen, homes):
        if is_due(game, first.after, card & FACE):
            message = mark("It brings out the {card}, which can go up.")
            return because("brings-due", message, card=card)
        return because("brings-later", mark("It brings out the {card}, to go up later."), card=card)
    for step in uses:
        card, onto = step.card, step.onto
        if onto is None or step.move.goes_home or not (card in new or onto in new):
            continue
        if seen(card) and seen(onto):
            if card in new:
                message = mark("It brings out the {card}, to go on the {onto}.")
                return because("brings", message, card=card, onto=onto)
            message = mark("It brings out the {onto}, a place for the {card}.")
            return because("brings-place", message, onto=onto, card=card)
        if seen(card) and onto in new:
            message = mark("The new cards bring a place for the {card}.")
            return because("deals-place", message, card=card)
        if seen(onto) and card in new:
            message = mark("The new cards bring one to go on the {card}.")
            return because("deals-card", message, card=onto)
    for count, step in enumerate(uses, 1):
        if story.completes(step):
            return _counted("deals-run", _TO_RUN, count)
        if step.turns:
            return _counted("deals-turn", _TO_TURN, count)
    return None


def _in_stock(story: Story) -> Reason | None:
    """A card that shows in the stock, and that a foundation is waiting for."""
    game, first = story.game, story.steps[0]
    deal = game.part(DealTo)
    if not deal or first.move != DEAL:
        return None
    stock = first.tags[-1][::-1]
    due = [tag for tag in stock if seen(tag) and is_due(game, first.before, tag & FACE)]
    played = [step.card for step in story.steps if step.move.goes_home and step.card in due]
    for card in played if story.proven else due:
        deals = stock.index(card) // len(game.layout.places[deal.role]) + 1
        return _counted("due-in-stock", _AWAY, deals, card)
    return None


def _nothing_better(story: Story) -> Reason | None:
    game, first = story.game, story.steps[0]
    moves = [move for move in game.moves(first.before) if move.target]
    if not moves:
        return because("only-move", mark("Nothing else can move."))
    if first.move == REDEAL and game.layout.has_waste:
        return because("again", mark("The stock is used up, and this brings it round again."))
    level = _standing(game, first.before)
    if all(_standing(game, game.apply(first.before, move)) <= level for move in moves):
        if level[1]:
            return because("none-turns", mark("No move turns up a card now, so try new cards."))
        if game.foundations.ever_takes:
            return because("none-up", mark("No card can go up now, so try new cards."))
        return because("no-run", mark("No move completes a run now, so try new cards."))
    return None


def _standing(game: Game, position: Position) -> tuple[int, int]:
    hidden = sum(card >= DOWN for i in game.layout.tableau for card in position[i])
    return game.layout.home(position) - hidden, hidden


def shifting_reason(story: Story) -> Reason | None:
    """The first card that a redeal puts on top for the line, but not without the first move."""
    game, draw = story.game, story.game.part(Draw)
    from_waste = game.layout.has_waste and story.steps[0].move.source == game.layout.names[-2]
    if not game.one_deck or not (game.part(Redeal) or (draw and draw.size > 1 and from_waste)):
        return None
    position, redeals = story.steps[0].before, 0
    for step in story.steps[1:]:
        move = step.move
        redeals += move == REDEAL
        if move.target:
            tops = {pile[-1]: game.layout.names[i] for i, pile in enumerate(position) if pile}
            for tag in _needed(game, step) if redeals else ():
                if tag & FACE not in tops and _surfaced(story, step, tag):
                    return _shifts(tag, redeals, from_waste)
            if not draw:
                source = tops.get(step.card & FACE, move.source)
                target = tops.get((step.onto or 0) & FACE) if step.onto is not None else None
                move = move._replace(source=source, target=target or move.target)
        if not game.refusal(position, move):
            position = game.apply(position, move)
    return None


def _needed(game: Game, step: Step) -> list[Tag]:
    """The cards that a redeal may have had to bring to the top for a step."""
    if game.layout.has_waste:
        return [step.card] if step.move.source == game.layout.names[-2] else []
    return [step.card] if step.move.goes_home or step.onto is None else [step.card, step.onto]


def _surfaced(story: Story, step: Step, tag: Tag) -> bool:
    """Whether the card came to the top with the last deal or redeal before a step."""
    index = next(i for i, each in enumerate(story.steps) if each is step)
    dealt = max(i for i in range(index) if not story.steps[i].move.target)
    return any(pile[-1:] == [tag] for pile in story.tags_after(dealt))


def _shifts(card: Tag, redeals: int, in_stock: bool) -> Reason | None:
    if not seen(card):
        message = mark("It shifts the stock, so that a card you need comes to the top.")
        return because("shifts-hidden", message) if in_stock else None
    if in_stock:
        message = mark("It shifts the stock, so that the {card} comes to the top.")
        return because("shifts-stock", message, card=card)
    if redeals > 1:
        message = mark("It shifts a later redeal, to put the {card} on top.")
        return because("shifts-later", message, card=card)
    return because(
        "shifts", mark("It shifts the next redeal, to put the {card} on top."), card=card
    )


def rescuing_reason(story: Story) -> Reason | None:
    """A card leaves a reserve or a waste that the next deal lands on."""
    game, first = story.game, story.steps[0]
    if (
        first.source in game.layout.tableau
        or first.move.goes_home
        or game.refusal(first.before, DEAL)
    ):
        return None
    if len(game.apply(first.before, DEAL)[first.source]) <= len(first.before[first.source]):
        return None
    message = mark("It gets the {card} out before a deal buries it.")
    return because("rescues", message, card=first.card)
