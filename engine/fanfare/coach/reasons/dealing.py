"""Reasons for a deal or a redeal, and for a move that prepares one."""

from itertools import takewhile

from ...core.moves import DEAL
from ...messages import mark, mark_count
from ...play.safety import may_leave
from ...rules import Role
from ...rules.effects import Effects
from ..progress import face_down
from .sentence import Reason, because, counted
from .trace import CardId, MoveTrace, TracedMove, face, seen

_AWAY = mark_count("The {card} is {count} deal away.", "The {card} is {count} deals away.")
_FOR_PILE = mark_count(
    "A card for the {card} is {count} deal away.", "A card for the {card} is {count} deals away."
)
_FOR_HOME = mark_count(
    "A card for a foundation is {count} deal away.",
    "A card for a foundation is {count} deals away.",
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


def dealing_reason(trace: MoveTrace) -> Reason | None:
    """Why to make the deal or redeal that starts the line."""
    if trace.steps[0].shuffles:
        return shuffling_reason(trace)
    if trace.steps[0].drawn or trace.steps[0].recycles:
        return _drawing(trace) or _nothing_better(trace)
    return bringing_reason(trace) or _in_stock(trace) or _nothing_better(trace)


def shuffling_reason(trace: MoveTrace) -> Reason | None:
    """The reason for a shuffle. It says nothing of where any card will fall."""
    others = trace.other_plays()
    if not others:
        return because("only-move", mark("Nothing else can move."))
    if not any(did.scores for did in others):
        return because("shuffles", mark("No card can go to a foundation now, so try a new layout."))
    message = mark("With just these cards left, the shuffle falls your way.")
    return because("good-shuffle", message) if trace.proven else None


def _drawing(trace: MoveTrace) -> Reason | None:
    """The reason for turning the stock: the next card that the line takes from the waste."""
    wastes = trace.game.layout.places[Role.WASTE]
    deals, waste = 0, trace.steps[0].ids_before[wastes[0]] if wastes else []
    for step in trace.steps:
        deals += bool(step.drawn)
        if step.origin is not Role.WASTE:
            continue
        if seen(step.card_id) and step.card_id not in waste:
            return counted("draws-known", _AWAY, deals, card=step.card_id)
        if seen(step.card_id):
            message = mark("It heads for the {card}, to play it next time round.")
            return because("comes-round", message, card=step.card_id)
        if step.goes_home:
            return counted("draws-home", _FOR_HOME, deals)
        if step.onto_id is None:
            return counted("draws-space", _FOR_SPACE, deals)
        if seen(step.onto_id):
            return counted("draws-for", _FOR_PILE, deals, card=step.onto_id)
        break
    return None


def bringing_reason(trace: MoveTrace) -> Reason | None:
    """What the line does with the cards that come to the top, before it deals again."""
    game, first = trace.game, trace.steps[0]
    in_play = (*game.layout.tableau, *game.layout.reserves, *game.layout.cells)
    before, after = (
        {ids[i][-1] for i in in_play if ids[i]} for ids in (first.ids_before, first.ids_after)
    )
    new, uses = after - before, list(takewhile(lambda step: step.cards, trace.steps[1:]))
    homes = [step.card_id for step in uses if step.goes_home and step.card_id in new]
    if not trace.steps[1:]:
        homes = [card for card in sorted(new) if trace.is_due(first.after, card)]
    for card in filter(seen, homes):
        if trace.may_follow(card) or (not trace.proven and trace.is_due(first.after, card)):
            message = mark("It brings out the {card}, which can go to a foundation.")
            return because("brings-due", message, card=card)
        if uses:
            message = mark("It brings out the {card}, for a foundation later.")
            return because("brings-later", message, card=card)
    for step in uses:
        card, onto = step.card_id, step.onto_id
        if onto is None or step.goes_home or not (card in new or onto in new):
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
        if step.completes_run:
            return counted("deals-run", _TO_RUN, count)
        if step.turned_up:
            return counted("deals-turn", _TO_TURN, count)
    return None


def _in_stock(trace: MoveTrace) -> Reason | None:
    """The reason for dealing towards a card that shows in the stock, and can go home."""
    game, first = trace.game, trace.steps[0]
    if not first.dealt_to:
        return None
    stock = first.ids_before[game.layout.places[Role.STOCK][0]][::-1]
    due = [card for card in stock if seen(card) and trace.is_due(first.before, card)]
    played = [step.card_id for step in trace.steps if step.goes_home and step.card_id in due]
    for card in played if trace.proven else due:
        size = len(stock) - len(game.layout.stock(first.after))
        return counted("due-in-stock", _AWAY, stock.index(card) // size + 1, card=card)
    return None


def _nothing_better(trace: MoveTrace) -> Reason | None:
    """The reason that is left when the line gives none: no other move gains anything now."""
    game, first = trace.game, trace.steps[0]
    others = trace.other_plays()
    if not others:
        return because("only-move", mark("Nothing else can move."))
    if first.recycles:
        return because("again", mark("The stock is used up, and this brings it round again."))
    if any(did.scores or did.turned_up or did.refilled for did in others):
        return None
    if face_down(game, first.before) and game.dealt_face_down:
        return because("none-turns", mark("No move turns up a card now, so it is time to deal."))
    if trace.relations.scores_by_runs:
        return because("no-run", mark("No move completes a run now, so it is time to deal."))
    return because("none-up", mark("No card can go to a foundation now, so it is time to deal."))


def shifting_reason(trace: MoveTrace) -> Reason | None:
    """The reason for a move that changes what a redeal, or the next pass of the stock, brings up.

    It plays the rest of the line without the move, and names the first card that is then missing.
    """
    game, first = trace.game, trace.steps[0]
    regroups_stock = not may_leave(game, first.move.source)
    if not game.one_deck or not (regroups_stock or any(step.redeals for step in trace.steps)):
        return None
    position, redeals = first.before, 0
    for index, step in enumerate(trace.steps[1:], 1):
        move = step.move
        redeals += step.redeals or step.recycles
        if step.cards:
            piles = zip(game.layout.names, position, strict=False)
            tops = {pile[-1]: name for name, pile in piles if pile}
            for card in _needed(step, regroups_stock) if redeals else ():
                if face(card) not in tops and _surfaced(trace, index, card):
                    return _shifts(card, redeals, regroups_stock)
            if not regroups_stock:
                target = tops.get(step.base[-1]) if step.base else None
                source = tops.get(step.card, move.source)
                move = move._replace(source=source, target=target or move.target)
        if not game.refusal(position, move):
            position = game.apply(position, move)
    return None


def _needed(step: TracedMove, from_stock: bool) -> list[CardId]:
    """The cards that a redeal, or the stock, may have had to bring to the top for a step."""
    if from_stock:
        return [step.card_id] if step.origin is Role.WASTE else []
    if step.goes_home or step.onto_id is None:
        return [step.card_id]
    return [step.card_id, step.onto_id]


def _surfaced(trace: MoveTrace, index: int, card: CardId) -> bool:
    """Whether the card came to the top with the last deal or redeal before a step."""
    dealt = next(step for step in reversed(trace.steps[:index]) if not step.cards)
    return any(pile[-1:] == [card] for pile in dealt.ids_after)


def _shifts(card: CardId, redeals: int, in_stock: bool) -> Reason | None:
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


def rescuing_reason(trace: MoveTrace) -> Reason | None:
    """The reason for moving a card off a reserve or a waste that the next deal lands on."""
    game, first = trace.game, trace.steps[0]
    if first.origin is Role.TABLEAU or first.goes_home or game.refusal(first.before, DEAL):
        return None
    if first.source not in Effects(game, first.before, DEAL).dealt_to:
        return None
    message = mark("It gets the {card} out before a deal buries it.")
    return because("rescues", message, card=first.card_id)
