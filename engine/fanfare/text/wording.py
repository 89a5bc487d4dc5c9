"""Writes sentences about piles, moves and refusals, in the current language."""

from collections.abc import Sequence

from ..core.cards import Card, label
from ..core.moves import Move, Refusal
from ..core.position import Position
from ..messages import mark, say, say_count
from ..rules import Game
from ..rules.effects import Effects

_CARD = mark("{card} to {pile}."), mark("{card} onto the {onto} in {pile}.")
_RUN = (
    mark("Run from the {card} to {pile}."),
    mark("Run from the {card} onto the {onto} in {pile}."),
)
_GROUP = (
    mark("{card}, with all that is on it, to {pile}."),
    mark("{card}, with all that is on it, onto the {onto} in {pile}."),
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


def describe(game: Game, position: Position, move: Move) -> str:
    """A legal move as a sentence: "8♥ onto the 9♠ in fan 3."."""
    did = Effects(game, position, move)
    if not did.cards:
        if did.recycles:
            return say("Turn the waste over.")
        return say("Redeal.") if did.redeals else say("Deal.")
    if did.goes_home:
        return say("{card} to a foundation.", card=label(did.card))
    onto_space, onto_card = _RUN if did.moves_run else _GROUP if did.moves_group else _CARD
    names = {"card": label(did.card), "pile": pile_name(game, move.target)}
    if did.base:
        return say(onto_card, onto=label(did.base[-1]), **names)
    return say(onto_space, **names)


def announce(game: Game, position: Position, move: Move, then_home: Sequence[Card] = ()) -> str:
    """What a screen reader says after a move: the move, what it brought about, and the cards that
    autoplay then sent home."""
    did, said = Effects(game, position, move), [describe(game, position, move)]
    for card in did.turned_up + did.drawn[-1:]:
        said.append(say("The {card} turns up.", card=label(card)))
    if did.completes_run:
        said.append(say("A run is complete."))
    if then_home:
        said.append(
            say("Then to the foundations: {cards}.", cards=", ".join(map(label, then_home)))
        )
    return " ".join(said)
