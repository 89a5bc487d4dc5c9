"""The house rules' options and their values, in the plain words of a form."""

from typing import NamedTuple

from ..messages import mark, number, say
from ..rules import Game, Redeal


class _Option(NamedTuple):
    label: str
    values: dict[str, str]
    """Any other value is a number."""


_SUIT, _ANY_SUIT = mark("In suit"), mark("In any suit")
_YES_OR_NO = {"yes": mark("Yes"), "no": mark("No")}
_OPTIONS = {
    "stock": _Option(mark("Stock"), {"open": mark("Face up"), "hidden": mark("Face down")}),
    "cells": _Option(mark("Cells"), {}),
    "reserves": _Option(mark("Reserves"), {}),
    "redeals": _Option(mark("Redeals"), {"any": mark("No limit")}),
    "build": _Option(
        mark("Building"), {"any": _ANY_SUIT, "suit": _SUIT, "colour": mark("Red on black")}
    ),
    "wrap": _Option(mark("King and ace are neighbours"), _YES_OR_NO),
    "spaces": _Option(
        mark("A space takes"),
        {"none": mark("Nothing"), "kings": mark("A king"), "any": mark("Any card")},
    ),
    "foundations": _Option(mark("Foundations"), {"suit": _SUIT, "any": _ANY_SUIT}),
    "takeback": _Option(mark("Foundation cards can come back"), _YES_OR_NO),
    "kings": _Option(
        mark("Kings start"), {"tucked": mark("At the bottom"), "dealt": mark("As dealt")}
    ),
}
ORDER = list(_OPTIONS)
"""Those that players most often change come first."""


def option_label(game: Game, option: str) -> str:
    if option == "redeals" and not game.part(Redeal):
        return say("Redeals of the waste")
    return say(_OPTIONS[option].label)


def value_label(option: str, value: str) -> str:
    words = _OPTIONS[option].values.get(value)
    return say(words) if words else number(int(value))
