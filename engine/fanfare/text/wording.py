"""The words for refusals, piles and moves."""

from ..core.cards import label
from ..core.position import Move, Position, Refusal
from ..rules.game import Game

REFUSALS = {
    "aces-only": "Only aces go up while the stock lasts: the {0} has to wait.",
    "between-homes": "The {0} can't move from one foundation to another.",
    "broken-run": "The {0} is covered: only a run going down in one suit moves together.",
    "build-down": "{Noun}s build down: the {0} can't go on the {1}.",
    "build-neighbour": "{Noun}s build up or down by one rank: the {0} can't go on the {1}.",
    "build-suit": "{Noun}s build in suit: the {0} can't go on the {1}.",
    "covered": "The {0} is covered: only the top card moves.",
    "deal-space": "You can't deal while a {noun} is empty. Move a card into each space first.",
    "empty": "There is no card on {source}.",
    "face-down": "That card is face down. It turns up when it is uncovered.",
    "full": "A {noun} holds {limit} cards at most: there is no room for the {0}.",
    "home-ace": "Foundations start with an ace: the {0} can't start one.",
    "home-rank": "Foundations build up one rank at a time: the {0} can't go on the {1}.",
    "home-suit": "Foundations build in suit: the {0} can't go on the {1}.",
    "no-action": "{game} has no {move}.",
    "no-building": "Cards don't move from {noun} to {noun}: the {0} can only go to a foundation.",
    "no-pile": "{game} has no pile called {unknown}.",
    "onto-reserve": "Only a deal puts cards on a reserve: the {0} can't go there.",
    "onto-stock": "Nothing goes back on the stock: the {0} can't go there.",
    "redeal-same": "A redeal would change nothing. Move a card first.",
    "same-pile": "The {0} is already there.",
    "space": "An empty {noun} stays empty: the {0} can't go there.",
    "stays-home": "A card on a foundation stays there: the {0} can't move.",
    "stock-deals": "Cards leave the stock only by a deal.",
    "stock-empty": "The stock is empty: there is nothing left to deal.",
    "too-few": "There aren't {count} cards on {source}.",
    "whole-runs": "Only a whole run from king to ace goes to a foundation, and it goes by itself.",
}


def pile_name(game: Game, name: str) -> str:
    """`t3` as a player would say it: "fan 3"."""
    nouns = {"t": game.tableau.noun, "r": "reserve", "f": "foundation"}
    return f"{nouns[name[0]]} {name[1:]}" if name[0] in nouns else "the stock"


def explain(game: Game, move: Move, refusal: Refusal) -> str:
    return REFUSALS[refusal.code].format(
        *map(label, refusal.cards),
        noun=game.tableau.noun,
        Noun=game.tableau.noun.capitalize(),
        limit=game.tableau.limit,
        game=game.name,
        move=move,
        count=move.cards,
        source=pile_name(game, move.source),
        unknown=move.target if move.source in game.layout.index else move.source,
    )


def describe(game: Game, position: Position, move: Move) -> str:
    """A legal move as a phrase: "8♥ onto the 9♠ in fan 3"."""
    if not move.target:
        return move.source
    cards = label(game.card_moved(position, move))
    if move.cards > 1:
        cards = f"run from the {cards}"
    if move.goes_home:
        return f"{cards} to a foundation"
    target = position[game.layout.index[move.target]]
    place = pile_name(game, move.target)
    return f"{cards} onto the {label(target[-1])} in {place}" if target else f"{cards} to {place}"


def sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."
