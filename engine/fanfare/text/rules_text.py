"""Writes a game's rules from its parts, for a variant, which has no rules page of its own.

Each sentence has a topic, by which it can be set beside the same rule of another game.
"""

from collections.abc import Iterator
from typing import TypeAlias

from ..messages import mark, mark_count, say, say_count
from ..rules import (
    FAN,
    AcesHome,
    DealTo,
    Draw,
    Game,
    Lifts,
    OverlappingTableau,
    Redeal,
    Reserves,
    Role,
    Shows,
    ShuffledRedeal,
    Spaces,
    Suits,
    TableauCleared,
    TuckKings,
    TurnOver,
    UpOrDownFoundation,
    house_rules,
)

Sentences: TypeAlias = Iterator[tuple[str, str]]
"""Each with its topic."""

_BUILDS = {
    # For building down, and then for building either way.
    Suits.ANY: (
        mark("A card goes on one that is a rank higher, in any suit."),
        mark("A card goes on one that is a rank higher or lower, in any suit."),
    ),
    Suits.SAME: (
        mark("A card goes on one that is a rank higher, in the same suit."),
        mark("A card goes on one that is a rank higher or lower, in the same suit."),
    ),
    Suits.ALTERNATE_COLOURS: (
        mark("A card goes on one that is a rank higher, in the other colour."),
        mark("A card goes on one that is a rank higher or lower, in the other colour."),
    ),
}
_LIFTS = {
    Lifts.ONE_CARD: mark("Only a top card can move, one at a time."),
    Lifts.SUIT_RUN: mark("Cards that go down in one suit can move together."),
    Lifts.BUILT_RUN: mark("Cards that are built on one another can move together."),
    Lifts.ANY_FACE_UP: mark("Any face-up card can move, with all that lie on it."),
}
_SUPERMOVES = {
    # By whether there are cells, and whether a space takes any card.
    (True, True): mark(
        "Cards that are built on one another can move together: one more than there are free "
        "cells, doubled for each other space."
    ),
    (True, False): mark(
        "Cards that are built on one another can move together: one more than there are free cells."
    ),
    (False, True): mark(
        "Cards that are built on one another can move together if there is another space: two "
        "with one such space, and twice as many with each more."
    ),
    (False, False): _LIFTS[Lifts.ONE_CARD],
}
_STOCKS = {
    Shows.ALL: mark("The cards that are left are the stock, which lies face up."),
    Shows.NONE: mark("The cards that are left are the stock, which lies face down."),
    Shows.TOP: mark(
        "The cards that are left are the stock. Its top card shows, and can be played."
    ),
}
_DEALS = {
    Role.RESERVE: mark("Deal whenever you like, to put a card on each reserve."),
    Role.TABLEAU: mark("A deal puts a card on each pile, as far as the stock goes."),
    Role.FOUNDATION: mark("Deal whenever you like, to turn a new card to play on."),
}


def goal(game: Game) -> str:
    if isinstance(game.goal, TableauCleared):
        return (
            say("Clear the table. The stock’s cards may be left over.")
            if game.stock
            else say("Clear the table.")
        )
    return say("Get all {number} cards onto the foundations.", number=len(game.deck))


def set_up(game: Game) -> Sentences:
    """How the cards lie at the start."""
    layout, start, options = game.layout, game.dealt_piles(1), house_rules.options(game)

    def dealt(places: range) -> int:
        return sum(len(start[place]) for place in places)

    yield "tableau", _tableau(game, dealt(layout.tableau))
    if game.dealt_face_down:
        yield "hidden", say("Some lie face down, and turn up when they are uncovered.")
    if game.part(TuckKings):
        yield "kings", say("At the start, the kings among them slide to the bottom.")
    elif "kings" in options:
        yield "kings", say("Kings lie where they are dealt.")
    if game.part(AcesHome):
        yield "aces", say("The aces start on the foundations.")
    if cells := len(layout.cells):
        one, many = mark_count(
            "There is {count} cell, which holds any one card.",
            "There are {count} cells, and each holds any one card.",
        )
        yield "cells", say_count(one, many, cells)
    elif "cells" in options:
        yield "cells", say("There are no cells.")
    if filled := dealt(layout.cells):
        one, many = mark_count("{count} cell starts full.", "{count} cells start full.")
        yield "filled", say_count(one, many, filled)
    if reserves := game.part(Reserves):
        yield "reserves", _reserves(reserves, dealt(layout.reserves))
    if game.stock:
        yield "stock", say(_STOCKS[game.stock.shows])


def _tableau(game: Game, cards: int) -> str:
    tableau = game.tableau
    if isinstance(tableau, OverlappingTableau):
        message = mark("{cards} cards lie in overlapping rows. A card is free once none covers it.")
    elif not cards:
        message = mark("The {piles} piles start empty.")
    elif tableau.noun is FAN:
        message = mark("{cards} cards are dealt to {piles} fans.")
    else:
        message = mark("{cards} cards are dealt to {piles} piles.")
    return say(message, cards=cards, piles=tableau.count)


def _reserves(reserves: Reserves, cards: int) -> str:
    if reserves.face_down:
        return say(
            "The reserve has {cards} cards. Its top one shows, and can be played.", cards=cards
        )
    return say_count(
        "{count} reserve starts with a card. Its top card can be played.",
        "{count} reserves start with a card each. Their top cards can be played.",
        reserves.count,
    )


def play(game: Game) -> Sentences:
    """What the player may do."""
    yield from _building(game)
    yield from _scoring(game)
    if "wrap" in house_rules.options(game):
        if game.ranking.wraps:
            yield "wrap", say("King and ace are neighbours: either goes on the other.")
        else:
            yield "wrap", say("King and ace are not neighbours: neither goes on the other.")
    yield from _dealing(game)


def _building(game: Game) -> Sentences:
    tableau = game.tableau
    if tableau.takes_stock:
        yield "build", say("The stock’s top card goes on any pile. No card changes piles.")
    if not (build := tableau.build):
        return
    yield "build", say(_BUILDS[build.suits][build.up_too])
    if tableau.limit:
        yield "limit", say("No card goes where there are {number} already.", number=tableau.limit)
    helps = bool(game.layout.cells), tableau.spaces is Spaces.ANY_CARD
    yield "lifts", say(_SUPERMOVES[helps] if tableau.supermoves else _LIFTS[tableau.lifts])
    if (reserves := game.part(Reserves)) and reserves.fills_spaces:
        yield "refill", say("While the reserve lasts, its top card fills a space at once.")
    yield "spaces", _spaces(game)


def _spaces(game: Game) -> str:
    tableau = game.tableau
    if tableau.spaces is Spaces.ANY_CARD:
        return say("A space takes any card.")
    if tableau.spaces is Spaces.KINGS:
        return say("Only a king fills a space.")
    if tableau.noun is FAN:
        return say("A fan that you empty takes no card.")
    return say("A pile that you empty takes no card.")


def _scoring(game: Game) -> Sentences:
    """How cards leave the tableau for good."""
    foundations = game.foundations
    if game.pairing:
        yield "score", say("Remove two free cards that add up to 13, or a king alone.")
        yield "values", say("An ace counts 1, a jack 11 and a queen 12.")
    elif game.part(UpOrDownFoundation):
        text = say("Play a free card of any suit that is a rank higher or lower than the last.")
        yield "score", text
    elif not foundations.ever_takes:
        yield "score", say("A run from king to ace in one suit goes to a foundation by itself.")
    else:
        yield "foundations", _foundations(game)
        if foundations.wait_for_stock:
            yield "wait", say("Until the stock is empty, only aces go to a foundation.")
        if foundations.give_back:
            yield "takeback", say("A foundation’s top card can come back to be built with.")
        else:
            yield "takeback", say("A card on a foundation stays there.")


def _foundations(game: Game) -> str:
    if game.ranking.base_is_dealt:
        return say(
            "The first foundation is dealt a card, whose rank starts them all and counts as the "
            "lowest. They rise in suit. The ace comes after the king, in the piles too."
        )
    if game.foundations.same_suit:
        return say("A foundation starts with an ace, and rises in suit to the king.")
    return say("A foundation starts with an ace, and rises in any suit to a king.")


def _dealing(game: Game) -> Sentences:
    if deal := game.part(DealTo):
        yield "deal", say(_DEALS[deal.role])
        if deal.no_spaces:
            yield "no spaces", say("Fill each space before you deal.")
    if draw := game.part(Draw):
        one, many = mark_count(
            "A deal turns {count} card onto the waste, whose top card can be played.",
            "A deal turns {count} cards onto the waste, whose top card can be played.",
        )
        yield "deal", say_count(one, many, draw.size)
    if not (redeal := game.part(TurnOver) or game.part(Redeal)):
        return
    if redeal.limit is None:
        yield "redeals", say("You may redeal as often as you like.")
    elif redeal.limit:
        one, many = mark_count("You have {count} redeal.", "You have {count} redeals.")
        yield "redeals", say_count(one, many, redeal.limit)
    else:
        yield "redeals", say("There is no redeal.")
    if redeal.limit != 0:
        yield "redeal", _redeal(redeal)


def _redeal(redeal: TurnOver | Redeal) -> str:
    if isinstance(redeal, TurnOver):
        return say("Once the stock is empty, a redeal turns the waste over, unshuffled.")
    if isinstance(redeal, ShuffledRedeal):
        message = mark("A redeal shuffles the cards in play, and lays them out {size} at a time.")
    else:
        message = mark("A redeal gathers the cards in order, and lays them out {size} at a time.")
    return say(message, size=redeal.size)
