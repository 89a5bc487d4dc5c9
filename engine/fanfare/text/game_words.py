"""Names a game or a variant, and gives its rules in one line, in the current language."""

from collections.abc import Iterator
from functools import cache

from ..messages import mark, mark_count, say, say_count
from ..rules import Game, Lifts, Spaces, Suits, UpOrDownFoundation, house_rules

SEPARATOR = " · "
REMINDER_ROOM = 75
"""The characters that fit under the table."""

_CHANGES = {
    "build-any": mark("built in any suit"),
    "build-suit": mark("built in suit"),
    "build-colour": mark("red on black"),
    "cells-0": mark("no cells"),
    "foundations-any": mark("foundations in any suit"),
    "foundations-suit": mark("foundations in suit"),
    "kings-dealt": mark("kings as dealt"),
    "kings-tucked": mark("kings tucked"),
    "redeals-0": mark("no redeal"),
    "redeals-any": mark("unlimited redeals"),
    "spaces-any": mark("spaces for any card"),
    "spaces-kings": mark("spaces for kings"),
    "spaces-none": mark("no refills"),
    "stock-hidden": mark("stock face down"),
    "stock-open": mark("stock face up"),
    "takeback-no": mark("no take-backs"),
    "takeback-yes": mark("take-backs"),
    "wrap-no": mark("no wrapping"),
    "wrap-yes": mark("wrapping"),
}
_COUNTED_CHANGES = {
    "cells": mark_count("{count} cell", "{count} cells"),
    "redeals": mark_count("{count} redeal", "{count} redeals"),
    "reserves": mark_count("{count} reserve", "{count} reserves"),
}

_BUILDS = {
    # For building down, and then for building either way.
    Suits.ANY: (mark("Build down in any suit."), mark("Build up or down in any suit.")),
    Suits.SAME: (mark("Build down in suit."), mark("Build up or down in suit.")),
    Suits.ALTERNATE_COLOURS: (
        mark("Build down, red on black."),
        mark("Build up or down, red on black."),
    ),
}
_SPACES = {
    Spaces.NOTHING: mark("No refills."),
    Spaces.KINGS: mark("Only a king fills a space."),
    Spaces.ANY_CARD: mark("A space takes any card."),
}

_changes = cache(house_rules.changes)


def game_name(game: Game) -> str:
    """A name that no other game or variant has, such as "FreeCell · 2 cells"."""
    return SEPARATOR.join([say(game.name), *change_names(game)])


def change_names(game: Game) -> list[str]:
    """A short phrase for each rule in which a variant differs from its base game."""
    return [_change_name(*change) for change in _changes(game).items()] if game.variant_of else []


def changes_line(game: Game) -> str:
    """Those phrases as a line of their own, to go under the base game's name."""
    line = SEPARATOR.join(change_names(game))
    return line[:1].upper() + line[1:]


def _change_name(option: str, value: str) -> str:
    if message := _CHANGES.get(f"{option}-{value}"):
        return say(message)
    return say_count(*_COUNTED_CHANGES[option], int(value))


def game_reminder(game: Game) -> str:
    """The rules in one line. A variant's has its basic move, then what else there is room for."""
    if not game.variant_of:
        return say(game.reminder)
    line, usual = _basic_move(game), list(_details(game.base))
    for sentence in sorted(_details(game), key=lambda each: each in usual):
        if len(longer := f"{line} {sentence}") <= REMINDER_ROOM:
            line = longer
    return line


def _basic_move(game: Game) -> str:
    if build := game.tableau.build:
        return say(_BUILDS[build.suits][build.up_too])
    if game.pairing:
        return say("Pair free cards that add up to 13.")
    if game.part(UpOrDownFoundation):
        return say("Play one rank up or down, in any suit.")
    return say("Place each card on any pile.")


def _details(game: Game) -> Iterator[str]:
    """The other rules that a player needs most, the most needed first."""
    tableau, foundations, rules = game.tableau, game.foundations, house_rules.values(game)
    if game.pairing:
        yield say("A king goes alone.")
    if tableau.limit:
        yield say_count("{count} card at most.", "{count} cards at most.", tableau.limit)
    if tableau.lifts is Lifts.ANY_FACE_UP:
        yield say("Any face-up card can move.")
    if game.ranking.base_is_dealt:
        yield say("Foundations start with the dealt rank.")
    if "wrap" in rules:
        wraps = game.ranking.wraps
        yield say("King and ace are neighbours.") if wraps else say("King and ace don’t meet.")
    if "foundations" in rules:
        in_suit = foundations.same_suit
        yield say("Foundations up in suit.") if in_suit else say("Foundations up in any suit.")
    if "spaces" in rules:
        yield say(_SPACES[tableau.spaces])
    if cells := len(game.layout.cells):
        yield say_count("{count} cell holds any card.", "{count} cells hold a card each.", cells)
    if redeals := rules.get("redeals"):
        yield _redeals(redeals)
    if foundations.give_back:
        yield say("Foundation cards can come back.")


def _redeals(value: str) -> str:
    if value == "any":
        return say("Unlimited redeals.")
    if value == "0":
        return say("No redeal.")
    return say_count("{count} redeal in all.", "{count} redeals in all.", int(value))
