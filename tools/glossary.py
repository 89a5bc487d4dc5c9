"""Writes the parts of a rules page that follow from the game's definition: the list of terms,
the note on the automatic finish, and the line on house rules."""

from fanfare.messages import mark, say
from fanfare.rules import (
    FAN,
    HOLE,
    DiscardPile,
    Game,
    Lifts,
    OverlappingTableau,
    Redeal,
    Reserves,
    Spaces,
    TurnOver,
    UpOrDownFoundation,
)
from fanfare.rules.house_rules import options

_WORDS = {
    "foundation": mark("A **foundation** is where cards are built up from the ace."),
    "runs' foundation": mark("A **foundation** is where a finished run is put away."),
    "dealt foundation": mark("A **foundation** is where cards are built up from the base rank."),
    "discard pile": mark("The **discard pile** is where the cards that you clear end up."),
    "hole": mark("The **hole** is the pile in the middle, where every card has to go."),
    "free": mark("A **free** card is one that no other overlaps, so that it can be played."),
    "fan": mark("A **fan** is a pile that is spread out, so that all its cards show."),
    "pile": mark("A **pile** is a column of overlapping cards."),
    "top": mark(
        "The **top card** is the one that no other covers. In a pile that is spread downwards, it "
        "is the lowest on the screen."
    ),
    "squared top": mark("A pile’s **top card** is the last one that was put on it."),
    "rank": mark(
        "A card’s **rank** is its value, from the ace, which is lowest, to the king. Its **suit** "
        "is ♣, ♦, ♥ or ♠."
    ),
    "rank in a circle": mark(
        "A card’s **rank** is its value: ace, two to ten, jack, queen or king. Its **suit** is ♣, "
        "♦, ♥ or ♠."
    ),
    "base rank": mark(
        "The **base rank** is that of the first card dealt to a foundation. It is the lowest, and "
        "the others count on from it."
    ),
    "neighbours": mark("Two ranks are **neighbours** if one comes straight after the other."),
    "partner": mark("A card’s **partner** is any card that makes 13 with it."),
    "played run": mark("A **run** is a series of cards played one straight after another."),
    "run": mark("A **run** is a sequence of cards that can move together."),
    "whole run": mark("A **run** is a sequence of cards that go down in one suit."),
    "group": mark("A **group** is a face-up card with all the cards that lie on it, in any order."),
    "space": mark("A **space** is an empty pile that can be filled."),
    "stock": mark("The **stock** holds the cards that are still to come."),
    "reserve": mark("A **reserve** is a pile that only the stock adds to."),
    "dealt reserve": mark("The **reserve** is a pile that gives cards and never takes one."),
    "waste": mark("The **waste** is where the stock’s cards are turned face up."),
    "cell": mark("A **cell** is a place to park one card."),
    "redeal": mark("A **redeal** gathers the cards and lays them out again."),
    "waste's redeal": mark("A **redeal** turns the waste over, to be the stock again."),
}
_CHANGES = {
    "build": mark("which suits build on each other"),
    "cells": mark("the number of cells"),
    "foundations": mark("whether the foundations follow suit"),
    "kings": mark("whether kings start at the bottom"),
    "redeals": mark("the number of redeals"),
    "reserves": mark("the number of reserves"),
    "spaces": mark("what a space takes"),
    "stock": mark("whether the stock is face up"),
    "takeback": mark("whether cards come back from a foundation"),
    "wrap": mark("whether king and ace are neighbours"),
}


def words(games: list[Game]) -> str:
    """Define the terms that these games' page uses, as a Markdown list."""
    game, layout = games[0], games[0].layout
    moves_groups = game.tableau.lifts is Lifts.ANY_FACE_UP
    overlaps, in_runs = game.part(OverlappingTableau), game.part(UpOrDownFoundation)
    reserves, turn = game.part(Reserves), game.part(TurnOver)
    used = {
        _foundation(game): True,
        "free" if overlaps else "fan" if game.tableau.noun is FAN else "pile": True,
        "squared top" if overlaps else "top": True,
        "rank in a circle" if game.ranking.wraps or game.ranking.base_is_dealt else "rank": True,
        "base rank": game.ranking.base_is_dealt,
        "neighbours": bool(in_runs),
        "partner": bool(game.pairing),
        "played run": bool(in_runs),
        "run": game.tableau.lifts is not Lifts.ONE_CARD and not moves_groups,
        "whole run": moves_groups and not game.foundations.ever_takes,
        "group": moves_groups,
        "space": game.tableau.spaces is not Spaces.NOTHING or game.tableau.takes_stock,
        "stock": layout.has_stock,
        "dealt reserve" if reserves and reserves.face_down else "reserve": bool(reserves),
        "waste": layout.has_waste,
        "cell": bool(layout.cells),
        "redeal": any(each.part(Redeal) for each in games),
        "waste's redeal": bool(turn and turn.limit is not None),
    }
    return "\n".join(f"- {say(_WORDS[word])}" for word, is_used in used.items() if is_used)


def _foundation(game: Game) -> str:
    if isinstance(game.foundations, DiscardPile):
        return "hole" if game.foundations.noun is HOLE else "discard pile"
    if game.ranking.base_is_dealt:
        return "dealt foundation"
    return "foundation" if game.foundations.ever_takes else "runs' foundation"


def house_rules(games: list[Game]) -> str:
    """Say what house rules can change in these games, if anything."""
    *others, last = [
        say(phrase) for name, phrase in _CHANGES.items() if any(name in options(g) for g in games)
    ] or [""]
    if others:
        return say(
            "In the list of games, **House rules** lets you change {rules}, and {last}.",
            rules=", ".join(others),
            last=last,
        )
    return last and say("In the list of games, **House rules** lets you change {rule}.", rule=last)


def finish(game: Game) -> str:
    """Say when the game plays its last moves by itself."""
    if isinstance(game.foundations, DiscardPile):
        return say("There is no automatic finish: you play every card yourself.")
    if not game.foundations.ever_takes:
        return say("There is no automatic finish: the game is won when the last run leaves.")
    if (reserves := game.part(Reserves)) and reserves.face_down:
        return say(
            "Once the reserve has no face-down card, and turning the stock and moves to the "
            "foundations are proven to be enough, the game finishes by itself."
        )
    if game.layout.has_waste and game.one_deck:
        return say(
            "Once the piles are all face up, and turning the stock and moves to the foundations "
            "are proven to be enough, the game finishes by itself."
        )
    if game.layout.has_stock:
        return say(
            "Once the stock is empty, and moves to the foundations are proven to be enough, the "
            "game finishes by itself."
        )
    return say(
        "Once moves to the foundations are proven to be enough, the game finishes by itself."
    )
