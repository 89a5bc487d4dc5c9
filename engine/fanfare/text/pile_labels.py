"""The English labels that start a board's lines, as patterns over `cleaned` text."""

import re

from ..rules import HOLE, DiscardPile, Game, OverlappingTableau, Role
from .card_words import BULLET, is_prose

_WORDS = {
    Role.TABLEAU: "TABLEAU PILE|TABLEAU|PILE|COLUMN|COL|FAN|CASCADE|STACK",
    Role.RESERVE: "RESERVE",
    Role.CELL: "FREE ?CELL|CELL|FC",
    Role.FOUNDATION: "FOUNDATION|FOUND|HOME ?CELL|HOME",
    Role.WASTE: "WASTE ?PILE|WASTE|DISCARD PILE|DISCARD",
    Role.STOCK: "STOCK ?PILE|STOCK|TALON|DECK|DRAW PILE",
}
_NOT_CLUB = r"(?!C(?:10|[2-9])\s+[CDHS](?:10|[2-9ATJQK])\b)"
"""Among cards that are written suit first, C7 is no cell."""
_AFTER_NUMBER = r"(?=\s*[:=.)]|\s+(?!OF\s)|$)"
_REST = r"(?:\s*[:=.)]|\s|$)(?P<rest>.*)"

LETTER = re.compile(BULLET + _NOT_CLUB + r"([TRCF] ?[0-9]{1,3}|[WS])(\s*[:=]|\s|$)(.*)")
WORD = re.compile(
    BULLET
    + f"(?:{'|'.join(f'(?P<{role.value}>{words})' for role, words in _WORDS.items())})S?"
    + rf"(?:\s*(?P<number>[0-9]{{1,3}}){_AFTER_NUMBER})?{_REST}"
)
NUMBER = re.compile(r"\s*([0-9]{1,3})(?:\s*[:=.)]|\s+(?!OF\s|[CDHS]\b|\s)|$)(.*)")
ROW = re.compile(
    BULLET
    + r"ROW\s*(?P<row>[0-9]{1,3})(?:\s+(?:PLACE|CARD)\s*(?P<place>[0-9]{1,3}))?"
    + _AFTER_NUMBER
    + _REST
)
COUNTER = re.compile(BULLET + r"([A-Z]+)(?: LEFT| REMAINING)?(?:\s*[:=]\s*|\s+(?=[0-9]+$))(.*)")

_SHAPE = "PYRAMID|(?:TRI ?)?PEAKS"
_DISCARDS = "REMOVED|PLAYED|(?:CURRENT|TOP) CARD"


def in_usual_words(game: Game, line: str) -> str:
    """Reword a label that only one kind of game has, such as `Pyramid:`, as one of `WORD`'s."""
    own = {}
    if isinstance(game.tableau, OverlappingTableau):
        own["TABLEAU"] = _SHAPE
    if isinstance(goal := game.foundations, DiscardPile):
        own["FOUNDATION"] = _DISCARDS + ("|(?:BLACK )?HOLE" if goal.noun is HOLE else "")
    for usual, words in own.items():
        match = re.match(rf"{BULLET}(?:THE )?(?:{words})(?:\s*[:=]|\s)(.*\S)", line)
        if match and not is_prose(match[1]):
            return f"{usual}: {match[1]}"
        if usual == "TABLEAU" and re.fullmatch(rf"{BULLET}(?:{words})\s*:", line):
            return f"{usual}:"
    return line
