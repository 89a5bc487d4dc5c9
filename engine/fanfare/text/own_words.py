"""Reads a board in the player's language, with piles and cards as the page names them."""

import re

from ..core.cards import INDICES, RANKS, SUITS
from ..messages import say
from ..rules import Game, OverlappingTableau, Role
from ..rules.counters import COUNTER_TITLES
from ..rules.nouns import FAN, PILE
from .card_words import BULLET, cleaned

_NUMBER, _PLACE = 999, 998
"""They stand for any pile's or row's number in a title, and for any place in that row."""


def _pattern(title: str) -> re.Pattern[str]:
    """An accented letter may be typed bare, as two letters, or as a letter and its accent."""
    words = r"\s*".join(map(re.escape, cleaned(title).split()))
    for name, value in ("number", _NUMBER), ("place", _PLACE):
        words = words.replace(str(value), f"(?P<{name}>[0-9]{{1,3}})")
    return re.compile(rf"{BULLET}{re.sub('[À-ÿ]', '.{1,2}', words)}(?:\s*[:=.)]|\s|$)")


def _titles(game: Game) -> dict[str, str]:
    """The English label for each of the page's titles. One that starts another comes after it."""
    titles = {say(noun.title, number=_NUMBER): "PILE {number}" for noun in (PILE, FAN)}
    titles[say("Reserve {number}", number=_NUMBER)] = "RESERVE {number}"
    for role, kind in game.layout.groups.items():
        if isinstance(kind, OverlappingTableau):
            place = say("Row {row}, place {place}", row=_NUMBER, place=_PLACE)
            titles[place] = "ROW {number} PLACE {place}"
            titles[say("Row {row}", row=_NUMBER)] = "ROW {number}"
        else:
            titles[kind.title(_NUMBER)] = role.name + " {number}"
    several = {
        Role.FOUNDATION: say("Foundations"),
        Role.CELL: say("Cells"),
        Role.RESERVE: say("Reserves"),
    }
    titles |= {title: role.name for role, title in several.items()}
    return titles | {say(COUNTER_TITLES[name]): name.upper() for name in game.layout.counter_places}


class OwnWords:
    def __init__(self, game: Game) -> None:
        self._labels = [(_pattern(title), label) for title, label in _titles(game).items()]
        self._ranks = {
            say(index): RANKS[i] for i, index in enumerate(INDICES) if say(index) != index
        }
        self.used = False
        """Whether a numbered pile has had its label from the page."""

    def in_english(self, line: str) -> str:
        """Of a `cleaned` line."""
        for index, rank in self._ranks.items():
            line = re.sub(rf"\b{re.escape(index)}(?=[{SUITS}]\b)", rank, line)
        for pattern, label in self._labels:
            # English has a talon too, whose order the reader has to settle.
            if (match := pattern.match(line)) and "TALON" not in match[0]:
                numbers = {"number": "", **match.groupdict()}
                self.used |= bool(numbers["number"])
                return f"{label.format_map(numbers)}: {line[match.end() :]}"
        return line
