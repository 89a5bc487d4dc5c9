"""Reads a board in the player's language, with piles and cards as the page names them."""

import re

from ..core.cards import INDICES, RANKS, SUITS
from ..messages import say
from ..rules import Game, Role
from ..rules.nouns import FAN, PILE
from .card_words import BULLET

_NUMBER = 999
"""Stands for any pile's number in a title."""


def _pattern(title: str) -> re.Pattern[str]:
    """An accented letter may be typed bare, as two letters, or as a letter and its accent."""
    words = re.sub(r"[À-ÿ]", ".{1,2}", re.escape(title.upper()))
    words = words.replace(r"\ ", r"\s*").replace(str(_NUMBER), "(?P<number>[0-9]{1,3})")
    return re.compile(rf"{BULLET}{words}(?:\s*[:=.)]|\s|$)")


class OwnWords:
    def __init__(self, game: Game) -> None:
        titles = {say(noun.title, number=_NUMBER): "PILE" for noun in (PILE, FAN)}
        titles |= {kind.title(_NUMBER): kind.role.name for kind in game.layout.kinds}
        several = {
            Role.FOUNDATION: say("Foundations"),
            Role.CELL: say("Cells"),
            Role.RESERVE: say("Reserves"),
        }
        titles |= {title: role.name for role, title in several.items()}
        self._labels = [(_pattern(title), word) for title, word in titles.items()]
        self._ranks = {
            say(index): RANKS[i] for i, index in enumerate(INDICES) if say(index) != index
        }
        self.used = False
        """Whether a numbered pile has had its label from the page."""

    def in_english(self, line: str) -> str:
        """Of a `cleaned` line."""
        for index, rank in self._ranks.items():
            line = re.sub(rf"\b{re.escape(index)}(?=[{SUITS}]\b)", rank, line)
        for pattern, word in self._labels:
            # English has a talon too, whose order the reader has to settle.
            if (match := pattern.match(line)) and "TALON" not in match[0]:
                number = match.groupdict().get("number", "")
                self.used |= bool(number)
                return f"{word} {number}: {line[match.end() :]}"
        return line
