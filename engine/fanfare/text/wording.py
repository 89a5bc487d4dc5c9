"""Writes sentences about piles, moves and refusals, in the current language."""

from ..core.cards import label
from ..core.moves import Move, Refusal
from ..core.position import Position
from ..messages import mark, say, say_count
from ..rules import Game
from ..rules.effects import Effects
from .phrases import Phrase, phrase

# Each is for a move to an empty pile, and then for one onto a card.
_CARD = (
    Phrase(mark("{card} to a space."), mark("{card} to {pile}.")),
    Phrase(mark("{card} onto the {onto}."), mark("{card} onto the {onto} in {pile}.")),
)
_RUN = (
    Phrase(mark("Run from the {card} to a space."), mark("Run from the {card} to {pile}.")),
    Phrase(
        mark("Run from the {card} onto the {onto}."),
        mark("Run from the {card} onto the {onto} in {pile}."),
    ),
)
_GROUP = (
    Phrase(mark("{card} and its group to a space."), mark("{card} and its group to {pile}.")),
    Phrase(
        mark("{card} and its group onto the {onto}."),
        mark("{card} and its group onto the {onto} in {pile}."),
    ),
)


def pile_name(game: Game, name: str) -> str:
    """A pile's name for use in a sentence: `t3` is "fan 3"."""
    place = game.layout.index[name]
    return game.layout.kinds[place].name(game.layout.number(place))


def explain(game: Game, move: Move, refusal: Refusal) -> str:
    """Why a move is illegal, in words."""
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


def describe(game: Game, position: Position, move: Move, lit: bool = False) -> Phrase:
    """A legal move as a sentence. `lit` is whether the table points at where it goes."""
    did = Effects(game, position, move)
    if not did.cards:
        if did.recycles:
            return phrase(say("Turn the waste over."))
        return phrase(say("Redeal.") if did.redeals else say("Deal."))
    if did.goes_home:
        return phrase(say("{card} to a foundation.", card=label(did.card)))
    forms = _RUN if did.moves_run else _GROUP if did.moves_group else _CARD
    shown, spoken = forms[bool(did.base)]
    if did.fills_cell:
        shown = mark("{card} to a free cell.")
    elif lit and did.places and not did.base:
        shown = mark("{card} to the lit pile.")
    names = {
        "card": label(did.card),
        "onto": label(did.base[-1]) if did.base else "",
        "pile": pile_name(game, move.target),
    }
    return Phrase(say(shown, **names), say(spoken, **names))
