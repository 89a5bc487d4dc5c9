"""Reads the cards in one line of a board, however they are spelt."""

import re
from typing import NamedTuple

from ..core.cards import DOWN, RANKS, SUITS, SYMBOLS, TURNED, UNKNOWN, Card
from ..errors import BadBoard, quote
from ..messages import say

_RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
RANK_OF = {"10": 9} | {
    word: i for words in (RANKS, _RANK_WORDS.split()) for i, word in enumerate(words)
}
_RANK = "|".join(sorted(RANK_OF, key=len, reverse=True))
_TOKEN = re.compile(
    rf"""(?P<open>[\[<]\s*)?
    (?: (?P<rank>{_RANK}) (?:\ OF\ |\ )? (?P<suit>(?:CLUB|DIAMOND|HEART|SPADE)S?|[CDHS])
      | (?P<suit_first>[CDHS]) (?P<rank_last>10|[2-9ATJQK]) \b
      | (?P<unknown>\?\??|XX?\b) | (?P<turned>\(\?\?\)) )
    (?(open)\s*[\]>])
    | (?P<blank>\[\s*\]|\(?(?:EMPTY|NONE)\b\)?|[-_.]+(?!\S))""",
    re.VERBOSE,
)
BULLET = r"\s*(?:[-+>•]\s+)?"
"""What may come before a pile's label, as in a list or a quotation."""
_BETWEEN = re.compile(r"\s*(?:AND\s+)?")
# U+FFFD is what an older Windows file's curly quotes and hard spaces arrive as.
_CLEAN = str.maketrans(
    SYMBOLS + "♧♢♡♤" + ",;|" + "\"'“”‘’`\u00a0\u202f\ufffd" + "：\u2013\u2014\u2212",
    SUITS * 2 + "\t" * 3 + " " * 10 + ":---",
    "\ufeff\ufe0e\ufe0f\u200b*",
)
_FIELD = 32
"""Columns that a tab or a comma stands for, which is room for any card in words."""


class Token(NamedTuple):
    card: Card | None
    """None for a mark that stands for no card."""
    column: int
    """Where in its line it starts."""
    bracketed: bool = False


def cleaned(line: str) -> str:
    """In capitals, with plain punctuation and no comment."""
    return line.translate(_CLEAN).upper().partition("#")[0].rstrip().expandtabs(_FIELD)


def tokens(text: str, line: int) -> list[Token]:
    """From `cleaned` text."""
    found: list[Token] = []
    at = 0
    text = text.rstrip()
    while at < len(text) and (gap := _BETWEEN.match(text, at)):
        match = _TOKEN.match(text, gap.end())
        if not match:
            if found and text[at:] == ".":
                break
            word = quote(text[at:].split()[0])
            raise BadBoard(say("Line {line}: {text} is not a card.", line=line, text=word))
        card = UNKNOWN if match["unknown"] else TURNED if match["turned"] else None
        if rank := match["rank"] or match["rank_last"]:
            card = RANK_OF[rank] * 4 + SUITS.index((match["suit"] or match["suit_first"])[0])
            card |= DOWN if match["open"] else 0
        found.append(Token(card, match.start(), bool(match["open"])))
        at = match.end()
    return found


def cards_of(found: list[Token]) -> bytes:
    return bytes(token.card for token in found if token.card is not None)


def waste_of(found: list[Token], drawn: int) -> bytes:
    """A waste's cards. Each `??` at its top, up to the number that are drawn, has just turned up.

    One under a named card can't be seen, unless it is written `(??)`.
    """
    cards = bytearray(cards_of(found))
    for depth, token in enumerate([each for each in found if each.card is not None][::-1][:drawn]):
        if token.card != UNKNOWN or token.bracketed:
            break
        cards[-1 - depth] = TURNED
    return bytes(cards)


def has_groups(line: str) -> bool:
    """Whether a line, as it was typed, parts its cards into groups, like `KS 4D | 9C 2H`."""
    parts = (cleaned(part) for part in re.split("[,;|]", line.partition("#")[0]))
    return sum(sum(not card["blank"] for card in _TOKEN.finditer(each)) > 1 for each in parts) > 1


def is_prose(text: str) -> bool:
    """Whether most of the `cleaned` text is not cards. A mistyped pile is no prose."""
    whole_words = re.sub(rf"(?<!\S)(?:{_TOKEN.pattern})+(?!\S)", "", text, flags=re.VERBOSE)
    return 2 * len("".join(whole_words.split())) > len("".join(text.split()))


def lists_cards(text: str) -> bool:
    """Whether `cleaned` text has two cards or more, or ends with one, as any pile's line does."""
    words = re.split(r"[\s:=]+", text)
    cards = [bool((card := _TOKEN.fullmatch(word)) and not card["blank"]) for word in words]
    return cards[-1] or sum(cards) > 1
