"""Writes sentences about piles, moves and refusals, in the current language."""

from ..core.cards import UNKNOWN, label, rank
from ..core.moves import Move, Naming, Refusal
from ..core.position import Position
from ..messages import mark, mark_count, say, say_count
from ..rules import Game
from ..rules.effects import Effects
from .game_words import game_name
from .phrases import Phrase, phrase
from .speech import rank_name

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
_TURN_OVER = mark_count(
    "Turn the waste over, which leaves {count} redeal.",
    "Turn the waste over, which leaves {count} redeals.",
)
_REDEAL = mark_count(
    "Redeal, which leaves {count} redeal.", "Redeal, which leaves {count} redeals."
)
_ANY_SUIT = mark("Any {rank} would fit."), mark("Any {rank} or {other} would fit.")


def pile_name(game: Game, name: str) -> str:
    """A pile's name for use in a sentence: `t3` is "fan 3"."""
    place = game.layout.index[name]
    return game.layout.kinds[place].name(game.layout.number(place))


def explain(game: Game, position: Position, move: Move, refusal: Refusal) -> str:
    """Why a move is illegal, in words. If the card doesn't fit, they say which would."""
    known = move.source in game.layout.index
    values = {
        "card": "" if refusal.card is None else label(refusal.card),
        "onto": "" if refusal.onto is None else label(refusal.onto),
        "rank": "" if refusal.onto is None else rank_name(rank(refusal.onto)),
        "one_more": refusal.amount + 1,
        "game": game_name(game),
        "source": pile_name(game, move.source) if known else "",
        "name": move.target if known else move.source,
    }
    if isinstance(refusal.message, str):
        said = [say(refusal.message, **values)]
    else:
        said = [say_count(*refusal.message, refusal.amount, **values)]
    said += [explain(game, position, move, each) for each in refusal.because]
    if refusal.onto is not None and _builds(game, position, move):
        said.append(_what_fits(game, position, move))
    return " ".join(said)


def _builds(game: Game, position: Position, move: Move) -> bool:
    """Whether the move is onto a card of the tableau or a foundation, and not to a partner."""
    layout, target = game.layout, game.layout.index[move.target]
    in_play = target in layout.tableau or target in layout.foundations
    return in_play and bool(position[target]) and not game.pairing


def _what_fits(game: Game, position: Position, move: Move) -> str:
    """Name the cards that the rules would accept in place of those that the move lifts."""
    source, piles, fits = game.layout.index[move.source], list(position), []
    cards = sorted(set(game.deck))
    for card in cards:
        piles[source] = position[source][: -move.cards] + bytes([card])
        if not game.refusal(tuple(piles), move._replace(cards=1)):
            fits.append(card)
    if not fits:
        return say("No card would fit.")
    ranks = sorted({rank(card) for card in fits})
    if len(ranks) <= 2 and fits == [card for card in cards if rank(card) in ranks]:
        names = {"rank": rank_name(ranks[0]), "other": rank_name(ranks[-1])}
        return say(_ANY_SUIT[len(ranks) - 1], **names)
    *others, last = map(label, fits)
    if others:
        return say("The {cards} or {last} would fit.", cards=", ".join(others), last=last)
    return say("Only the {card} would fit.", card=last)


def _action(did: Effects) -> str:
    """A deal or a redeal in words, with what it leaves of a limited number of redeals."""
    left = did.redeals_left
    if did.recycles:
        if left:
            return say_count(*_TURN_OVER, left)
        return (
            say("Turn the waste over.")
            if left is None
            else say("Turn the waste over one last time.")
        )
    if left:
        return say_count(*_REDEAL, left)
    if did.redeals:
        return say("Redeal.") if left is None else say("Redeal, for the last time.")
    return say("Deal.")


def _discard(did: Effects) -> str:
    card = label(did.card)
    if did.pairs:
        return say("Pair the {card} with the {other}.", card=card, other=label(did.partner[0]))
    if did.relations.pairs_cards:
        return say("Remove the {card}.", card=card)
    return say("Play the {card}.", card=card)


def _naming(naming: Naming) -> str:
    if naming.card == UNKNOWN:
        return say("That card stays unknown.")
    return say("It is the {card}.", card=label(naming.card))


def describe(game: Game, position: Position, move: Move, lit: bool = False) -> Phrase:
    """A legal move as a sentence. `lit` is whether the table points at where it goes."""
    if isinstance(move, Naming):
        return phrase(_naming(move))
    did = Effects(game, position, move)
    if not did.cards:
        return phrase(_action(did))
    if did.discards:
        return phrase(_discard(did))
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
