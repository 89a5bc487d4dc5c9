"""Boards as people type them and other programs print them. Nothing is ever guessed."""

import re
from collections import Counter
from collections.abc import Iterator

from ..core.cards import DOWN, rank, suit
from ..core.position import Position
from ..errors import BadBoard, quote
from ..messages import mark, say
from ..rules import AcesHome, DealTo, Game, Role
from .board_faults import miscounted, problems
from .card_words import RANK_OF, cards_of, cleaned, is_prose, tokens
from .unlabelled import Line, unlabelled_piles

MAX_BOARD_BYTES = 64 * 1024
TOO_LARGE = mark("The board is over 64 KB. A real one is a few hundred bytes.")

_WORDS = {
    Role.TABLEAU: "TABLEAU PILE|TABLEAU|PILE|COLUMN|COL|FAN|CASCADE|STACK",
    Role.RESERVE: "RESERVE",
    Role.CELL: "FREE ?CELL|CELL|FC",
    Role.FOUNDATION: "FOUNDATION|FOUND|HOME ?CELL|HOME",
    Role.WASTE: "WASTE|DISCARD",
    Role.STOCK: "STOCK|TALON|DECK|DRAW PILE",
}
_BULLET = r"\s*(?:[-+>•]\s+)?"
_NOT_CLUB = r"(?!C(?:10|[2-9])\s+[CDHS](?:10|[2-9ATJQK])\b)"
"""Among cards that are written suit first, C7 is no cell."""
_LETTER = re.compile(_BULLET + _NOT_CLUB + r"([TRCF] ?[0-9]{1,3}|[WS])(\s*[:=]|\s|$)(.*)")
_OWN_LABEL = re.compile(r"\s*T[0-9]{1,3}\s*:")
_WORD = re.compile(
    _BULLET
    + f"(?:{'|'.join(f'(?P<{role.value}>{words})' for role, words in _WORDS.items())})S?"
    + r"(?:\s*(?P<number>[0-9]{1,3})(?=\s*[:=.)]|\s+(?!OF\s)|$))?(?:\s*[:=.)]|\s|$)(?P<rest>.*)"
)
_NUMBER = re.compile(r"\s*([0-9]{1,3})(?:\s*[:=.)]|\s+(?!OF\s|[CDHS]\b|\s)|$)(.*)")
_FENCE = re.compile(r"\ufeff?\s*(```|~~~)[\w-]*\s*")
_DECORATION = re.compile(r"[\s:+=-]*(---|===)[\s:+=-]*|\s*[01](\s+[0-9]{1,2}){3,}")
"""A ruled line, or the numbers that head the piles."""
_HEIGHT = re.compile(r"\b([CDHS])-(10|[0A2-9TJQK])\b")
"""A foundation in Freecell Solver's format."""


def parse_board(game: Game, text: object) -> Position:
    """A whole, valid position of the game."""
    return checked(game, read_draft(game, text))


def checked(game: Game, piles: Position) -> Position:
    """The piles as a position, if they make one."""
    for problem in problems(game, piles):
        raise BadBoard(problem.text)
    kinds = game.layout.kinds
    return game.settle(tuple(kind.facing(pile) for kind, pile in zip(kinds, piles, strict=True)))


def read_draft(game: Game, text: object) -> Position:
    """The piles that the text lists, with the foundations' cards that go without saying."""
    piles, homes = list(read_piles(game, text)), game.layout.foundations
    missing = miscounted(game, tuple(piles))[1]
    aces = game.part(AcesHome)
    if aces and aces.count == len(homes) and not any(piles[i] for i in homes):
        for i, ace in zip(homes, range(4), strict=True):
            piles[i] = bytes([ace] * missing[ace])
    for i in homes:
        if len(piles[i]) == 1 and not piles[i][0] & DOWN:
            under = beneath(game, piles[i][0], missing)
            # With none of them to spare, it is the card itself that is out of place.
            if any(missing[card] for card in under):
                piles[i] = under + piles[i]
                missing -= Counter(under)
    return tuple(piles)


def beneath(game: Game, top: int, spare: Counter[int]) -> bytes:
    """The cards under a foundation's top card. Where suits don't matter, any spare ones will do."""
    own = range(suit(top), rank(top) * 4, 4)
    if game.foundations.same_suit:
        return bytes(own)
    return bytes(next((card ^ s for s in range(4) if spare[card ^ s]), card) for card in own)


def read_piles(game: Game, text: object) -> Position:
    """The piles that the text lists, whether or not they make a position."""
    if not isinstance(text, str):
        raise BadBoard(say("A board is text, not {type}.", type=type(text).__name__))
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise BadBoard(say(TOO_LARGE))
    reader, lines = _Reader(game), list(_unfenced(text))
    first_pile = next((number for number, line in lines if _OWN_LABEL.match(cleaned(line))), 0)
    for number, line in lines:
        try:
            reader.read(number, line)
        except BadBoard:
            # Above a pile in our own notation, whatever is not more of the board is a title.
            if number >= first_pile or any(reader.piles.values()):
                raise
            reader = _Reader(game)
    return reader.position()


def _unfenced(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines. What lies outside a code fence is talk about the board."""
    lines = text.splitlines()
    inside = sum(bool(_FENCE.fullmatch(line)) for line in lines) < 2
    closes = not inside
    for number, line in enumerate(lines, 1):
        if _FENCE.fullmatch(line):
            inside ^= closes
        elif inside:
            yield number, line


def _top_card(height: re.Match[str]) -> str:
    return height[2] + height[1] if height[2] in RANK_OF else "-"


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.piles: dict[str, bytes] = {}
        self.unlabelled: list[Line] = []
        self.first_number = 1
        """Some programs count their piles from 0."""
        self.title = ""

    def read(self, number: int, raw: str) -> None:
        line = _HEIGHT.sub(_top_card, cleaned(raw))
        if not line or _DECORATION.fullmatch(line):
            return
        started = bool(self.piles or self.unlabelled)
        if (match := _LETTER.match(line)) and (started or self._starts_board(match)):
            self._add(match[1].lower().replace(" ", ""), match[3], number)
        elif (match := _WORD.match(line)) and (started or not is_prose(match["rest"])):
            self._add_worded(match, number)
        elif (match := _NUMBER.match(line)) and (started or not is_prose(match[2])):
            self._add(self._numbered(Role.TABLEAU, match[1]), match[2], number)
        elif not is_prose(line.lstrip().removeprefix(":")) and not self._has_tableau():
            is_pile = line.lstrip().startswith(":")
            found = tokens(line.replace(":", " ", is_pile), number)
            self.unlabelled.append(Line(number, found, is_pile))
        elif started:
            # Prose above the first pile is a title. Further down it could be a mistyped pile.
            raise BadBoard(
                say(
                    "Line {line}: {text} does not start with a pile.",
                    line=number,
                    text=quote(raw.strip()),
                )
            )
        else:
            self.title = raw.strip()

    def _starts_board(self, line: re.Match[str]) -> bool:
        """Whether what looks like a first pile is one, and not a title such as "W: 3, L: 1"."""
        name = line[1].lower().replace(" ", "")
        if name[0] in "cw" and (name not in self.game.layout.index or is_prose(line[3])):
            return False
        return ":" in line[2] or bool(line[3] and not is_prose(line[3]))

    def _has_tableau(self) -> bool:
        return any(self.game.layout.role(name) is Role.TABLEAU for name in self.piles)

    def _numbered(self, role: Role, digits: str) -> str:
        self.first_number = min(self.first_number, int(digits) if not self._has_tableau() else 1)
        return f"{role.value}{int(digits) + 1 - self.first_number}"

    def _add_worded(self, match: re.Match[str], line: int) -> None:
        role, rest = next(role for role in Role if match[role.value]), match["rest"]
        if match["s"] == "TALON" and len(tokens(rest, line)) > 1:
            raise BadBoard(
                say(
                    "Line {line} could be read two ways: the next card of a talon may be its "
                    "first or its last. Label it stock:, and put the next card last.",
                    line=line,
                )
            )
        if role in (Role.WASTE, Role.STOCK):
            self._add(role.value, rest, line)
        elif match["number"]:
            self._add(self._numbered(role, match["number"]), rest, line)
        elif role is Role.TABLEAU:
            if rest.strip():
                self.unlabelled.append(Line(line, tokens(rest, line), is_pile=True))
        else:
            self._add_several(role, rest, line)

    def _add_several(self, role: Role, text: str, line: int) -> None:
        """One card for each pile of a kind, such as the cells."""
        for number, token in enumerate(tokens(text, line), 1):
            if token.card is not None:
                self._put(f"{role.value}{number}", cards_of([token]), line)

    def _add(self, name: str, text: str, line: int) -> None:
        self._put(name, b"", line)
        self.piles[name] = cards_of(tokens(text, line))

    def _put(self, name: str, cards: bytes, line: int) -> None:
        if name not in self.game.layout.index:
            raise BadBoard(
                say(
                    "Line {line}: {game} has no pile called {name}.",
                    line=line,
                    game=say(self.game.name),
                    name=name,
                )
            )
        if name in self.piles:
            raise BadBoard(say("Line {line}: {name} is listed twice.", line=line, name=name))
        self.piles[name] = cards

    def position(self) -> Position:
        game, lines = self.game, self.unlabelled
        # Cards above a labelled tableau are its title.
        if lines and not self._has_tableau():
            for name, cards in zip(game.layout.names, unlabelled_piles(game, lines), strict=False):
                self._put(name, cards, lines[-1].number)
            self._check_spaces()
        if not self.piles:
            cause = say("The board has no piles.")
            if self.title:
                cause = say("The board has no piles: {text} is not cards.", text=quote(self.title))
            raise BadBoard(" ".join([cause, say("Write one pile a line, like t1: KS 4D 9C.")]))
        return tuple(self.piles.get(name, b"") for name in game.layout.names)

    def _check_spaces(self) -> None:
        """Which piles are the empty ones matters only while a stock is to be dealt across them."""
        deal, layout = self.game.part(DealTo), self.game.layout
        left_out = layout.names[layout.tableau[-1]] not in self.piles
        if deal and deal.role is Role.TABLEAU and left_out and self.piles.get(Role.STOCK.value):
            raise BadBoard(
                say(
                    "This could be read two ways: the piles left out may be the last ones, or "
                    "lie between the others. Write - for each empty pile."
                )
            )
