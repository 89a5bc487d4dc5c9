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
    Reserves,
    Role,
    RunFoundations,
    ShuffledRedeal,
    Spaces,
    Suits,
    TuckKings,
    TurnOver,
    UpOrDownFoundation,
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
    if game.pairing:
        return say("two free cards, as a pair")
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
    if (reserves := game.part(Reserves)) and reserves.fills_spaces:
        return say("the reserve’s card; later, any card")
    takes = {
        Spaces.NOTHING: say("nothing"),
        Spaces.KINGS: say("a king"),
        Spaces.ANY_CARD: say("any card"),
    }[game.tableau.spaces]
    return say("{takes}; kings start at the bottom", takes=takes) if game.part(TuckKings) else takes


def _foundations(game: Game) -> str:
    if game.part(RunFoundations):
        return say("whole suit runs")
    if game.pairing:
        return say("none: pairs that make 13 are discarded")
    if game.part(UpOrDownFoundation):
        if game.ranking.wraps:
            return say("one pile, up or down in any suit; king and ace meet")
        return say("one pile, up or down in any suit")
    build = say("up in suit") if game.foundations.same_suit else say("up in any suit")
    if game.ranking.base_is_dealt:
        return say("{build}, from a dealt rank", build=build)
    if not game.one_deck:
        return say("{build}; two decks", build=build)
    aces = game.part(AcesHome)
    if aces and aces.count == game.foundations.count:
        return say("{build}; aces start there", build=build)
    return build


def _stock(game: Game) -> str:
    layout, start = game.layout, game.deal(1)
    if shuffle := game.part(ShuffledRedeal):
        return say_count(
            "none, but {count} shuffled redeal", "none, but {count} shuffled redeals", shuffle.limit
        )
    if redeal := game.part(Redeal):
        return say("redeals in order, {number} to a pile", number=redeal.size)
    if draw := game.part(Draw):
        turn = game.part(TurnOver)
        if (redeals := turn.limit if turn else 0) is not None:
            return say_count(
                "drawn {number} at a time, in {count} pass",
                "drawn {number} at a time, in {count} passes",
                redeals + 1,
                number=draw.size,
            )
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
        if deal.role is Role.FOUNDATION:
            return say("turned onto the discard pile, in one pass")
        if deal.role is Role.RESERVE:
            return say("dealt to {number} reserves", number=len(layout.reserves))
        if (cards := len(layout.stock(start))) < len(layout.tableau):
            return say_count(
                "{count} card, dealt to the first pile",
                "{count} cards, dealt to the first piles",
                cards,
            )
        return say("dealt across the piles")
    return say("placed one card at a time") if game.stock else say("none")
