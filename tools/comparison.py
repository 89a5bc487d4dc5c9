"""Describes a game's rules in a few words each, for the table that compares the games.

Every phrase comes from the game's definition, or from its measurements.
"""

from fanfare.messages import say, say_count
from fanfare.rules import (
    AcesHome,
    DealTo,
    Draw,
    Game,
    Lifts,
    Redeal,
    Role,
    RunFoundations,
    Spaces,
    Suits,
    TuckKings,
)

from .traits import traits


def facts(game: Game) -> dict[str, str]:
    """Give the game's row of the table, keyed by column heading."""
    return {
        say("Luck, skill and length"): " · ".join(traits(game)),
        say("Building"): _building(game),
        say("Moves together"): _moves_together(game),
        say("A space takes"): _spaces(game),
        say("Foundations"): _foundations(game),
        say("Stock"): _stock(game),
    }


def _building(game: Game) -> str:
    build = game.tableau.build
    if not build:
        return say("none")
    phrases = {
        Suits.ANY: (say("down in any suit"), say("up or down in any suit")),
        Suits.SAME: (say("down in suit"), say("up or down in suit")),
        Suits.ALTERNATE_COLOURS: (
            say("down in alternate colours"),
            say("up or down in alternate colours"),
        ),
    }
    return phrases[build.suits][build.up_too]


def _moves_together(game: Game) -> str:
    tableau = game.tableau
    if tableau.supermoves:
        if tableau.spaces is not Spaces.ANY_CARD:
            return say("a run, as free cells allow")
        if game.layout.cells:
            return say("a run, as free cells and spaces allow")
        return say("a run, as spaces allow")
    phrases = {
        Lifts.ONE_CARD: say("one card"),
        Lifts.SUIT_RUN: say("a run in one suit"),
        Lifts.ANY_FACE_UP: say("any face-up group"),
    }
    return phrases.get(tableau.lifts, say("a run"))


def _spaces(game: Game) -> str:
    if game.tableau.takes_stock:
        return say("the stock’s card")
    takes = {
        Spaces.NOTHING: say("nothing"),
        Spaces.KINGS: say("a king"),
        Spaces.ANY_CARD: say("any card"),
    }[game.tableau.spaces]
    return say("{takes}; kings start at the bottom", takes=takes) if game.part(TuckKings) else takes


def _foundations(game: Game) -> str:
    if game.part(RunFoundations):
        return say("whole suit runs")
    build = say("up in suit") if game.foundations.same_suit else say("up in any suit")
    aces = game.part(AcesHome)
    if aces and aces.count == game.foundations.count:
        return say("{build}; aces start there", build=build)
    return build


def _stock(game: Game) -> str:
    layout, start = game.layout, game.deal(1)
    if redeal := game.part(Redeal):
        return say("redeals in order, {number} to a pile", number=redeal.size)
    if draw := game.part(Draw):
        return say("drawn {number} at a time, round and round", number=draw.size)
    if cells := len(layout.cells):
        if filled := sum(bool(start[cell]) for cell in layout.cells):
            return say(
                "none, but {number} cells, of which {filled} start full",
                number=cells,
                filled=filled,
            )
        return say("none, but {number} cells", number=cells)
    if deal := game.part(DealTo):
        if deal.role is not Role.TABLEAU:
            return say("dealt to {number} reserves", number=len(layout.reserves))
        if (cards := len(layout.stock(start))) < len(layout.tableau):
            return say_count(
                "{count} card, dealt to the first pile",
                "{count} cards, dealt to the first piles",
                cards,
            )
        return say("dealt across the piles")
    return say("placed one card at a time") if game.stock else say("none")
