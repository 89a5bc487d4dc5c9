"""The words for refusals, piles and moves."""

from ..core.cards import label
from ..core.moves import DEAL, Move, Refusal
from ..core.position import Position
from ..messages import say, say_count
from ..rules import Game


def pile_name(game: Game, name: str) -> str:
    """`t3` as a player would say it: "fan 3"."""
    place = game.layout.index[name]
    return game.layout.kinds[place].name(game.layout.number(place))


def explain(game: Game, move: Move, refusal: Refusal) -> str:
    known = move.source in game.layout.index
    values = {
        "card": "" if refusal.card is None else label(refusal.card),
        "onto": "" if refusal.onto is None else label(refusal.onto),
        "one_more": refusal.amount + 1,
        "game": say(game.name),
        "source": pile_name(game, move.source) if known else "",
        "name": move.target if known else move.source,
    }
    if isinstance(refusal.message, str):
        text = say(refusal.message, **values)
    else:
        text = say_count(*refusal.message, refusal.amount, **values)
    return " ".join([text, *(explain(game, move, each) for each in refusal.because)])


def describe(game: Game, position: Position, move: Move) -> str:
    """A legal move as a sentence: "8♥ onto the 9♠ in fan 3."."""
    if not move.target:
        if move == DEAL:
            return say("Deal.")
        return say("Turn the waste over.") if game.layout.has_waste else say("Redeal.")
    card = label(game.card_moved(position, move))
    if move.goes_home:
        return say("{card} to a foundation.", card=card)
    target, pile = position[game.layout.index[move.target]], pile_name(game, move.target)
    if not target:
        if move.cards > 1:
            return say("Run from the {card} to {pile}.", card=card, pile=pile)
        return say("{card} to {pile}.", card=card, pile=pile)
    onto = label(target[-1])
    if move.cards > 1:
        return say(
            "Run from the {card} onto the {onto} in {pile}.", card=card, onto=onto, pile=pile
        )
    return say("{card} onto the {onto} in {pile}.", card=card, onto=onto, pile=pile)
