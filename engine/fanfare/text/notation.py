"""Boards and moves as text. Writing is exact; reading forgives the ways people type."""

import re
from collections import Counter

from ..core.cards import DOWN, RANKS, SUITS, SYMBOLS, code, label
from ..core.moves import DEAL, REDEAL, Move
from ..core.position import Position
from ..errors import BadBoard, IllegalMove, quote
from ..messages import mark, say, say_count
from ..rules import AcesHome, Game, TurnDown

MAX_BOARD_BYTES = 64 * 1024

TOO_LARGE = mark("The board is over 64 KB. A real one is a few hundred bytes.")

_NAME = "([trcf][1-9][0-9]?|[ws])"
_MOVE = re.compile(f"{_NAME}-{_NAME}(?::([1-9][0-9]{{0,2}}))?")
_PILE = re.compile(r"([TRCF] ?[0-9]{1,3}|[WS])(\s*[:=]|\s|$)(.*)")
_CARD = re.compile(r"\s*(\[\s*)?([A2-9TJQK]|10) ?([CDHS])(?(1)\s*\])")
# U+FFFD is what an older Windows file's curly quotes and hard spaces arrive as.
_CLEAN = str.maketrans(
    SYMBOLS + "♧♢♡♤" + ",;|\"'“”‘’\u00a0\u202f\ufffd" + "：",
    SUITS * 2 + " " * 12 + ":",
    "\ufeff\ufe0e\ufe0f\u200b",
)


def parse_move(text: object) -> Move:
    if not isinstance(text, str | Move):
        raise IllegalMove(
            say("A move is text such as t3-f1, not {type}.", type=type(text).__name__)
        )
    clean = str(text).strip().lower()
    if clean in ("deal", "redeal"):
        return DEAL if clean == "deal" else REDEAL
    match = _MOVE.fullmatch(clean)
    if not match:
        raise IllegalMove(
            say("{text} is not a move. Write it like t3-f1, t3-t5:4 or deal.", text=quote(text))
        )
    return Move(match[1], match[2], int(match[3] or 1))


def write_board(game: Game, position: Position) -> str:
    return "\n".join(
        " ".join([f"{name}:", *map(code, pile)])
        for name, pile in zip(game.layout.names, position, strict=True)
    )


def parse_board(game: Game, text: object) -> Position:
    """A whole, valid position of the game."""
    position = read_piles(game, text)
    _check_deck(game, position)
    kinds, face_down = game.layout.kinds, game.part(TurnDown) is not None
    for kind, name, pile in zip(kinds, game.layout.names, position, strict=True):
        if fault := kind.fault(name, pile, face_down):
            raise BadBoard(fault)
    _check_aces(game, position)
    return game.settle(tuple(kind.facing(pile) for kind, pile in zip(kinds, position, strict=True)))


def read_piles(game: Game, text: object) -> Position:
    """The piles that the text lists, whether or not they make a position."""
    if not isinstance(text, str):
        raise BadBoard(say("A board is text, not {type}.", type=type(text).__name__))
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise BadBoard(say(TOO_LARGE))
    piles: dict[str, bytes] = {}
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.translate(_CLEAN).upper().strip()
        match = _PILE.match(line)
        if match and not piles and not _starts_board(game, match):
            match = None
        if not match:
            # Prose above the first pile is a title. Further down it could be a mistyped pile.
            if line and piles and not line.startswith("#"):
                raise BadBoard(
                    say(
                        "Line {line}: {text} does not start with a pile.",
                        line=number,
                        text=quote(raw.strip()),
                    )
                )
            continue
        name = match[1].lower().replace(" ", "")
        if name not in game.layout.index:
            raise BadBoard(
                say(
                    "Line {line}: {game} has no pile called {name}.",
                    line=number,
                    game=say(game.name),
                    name=name,
                )
            )
        if name in piles:
            raise BadBoard(say("Line {line}: {name} is listed twice.", line=number, name=name))
        piles[name] = _read_cards(match[3].partition("#")[0].rstrip(), number)
    if not piles:
        raise BadBoard(say("The board has no piles. Write one a line, like t1: KS 4D 9C."))
    return tuple(piles.get(name, b"") for name in game.layout.names)


def _starts_board(game: Game, line: re.Match[str]) -> bool:
    """Whether a line that looks like a first pile is one, and not a title such as "W: 3, L: 1"."""
    if line[1][0] in "CW" and line[1].lower().replace(" ", "") not in game.layout.index:
        return False
    return ":" in line[2] or bool(_CARD.match(line[3]))


def _read_cards(text: str, line: int) -> bytes:
    cards = bytearray()
    at = 0
    while at < len(text):
        match = _CARD.match(text, at)
        if not match:
            raise BadBoard(
                say(
                    "Line {line}: {text} is not a card.",
                    line=line,
                    text=quote(text[at:].split()[0]),
                )
            )
        card = RANKS.index(match[2].replace("10", "T")) * 4 + SUITS.index(match[3])
        cards.append(card | DOWN if match[1] else card)
        at = match.end()
    return bytes(cards)


def _check_deck(game: Game, position: Position) -> None:
    found = Counter(card & ~DOWN for pile in position for card in pile)
    wanted = Counter(game.deck)
    if found == wanted:
        return
    sentences = [say("The board is not {game}'s deck.", game=say(game.name))]
    for message, cards in (
        (mark("Duplicate or extra: {cards}."), found - wanted),
        (mark("Missing: {cards}."), wanted - found),
    ):
        if cards:
            names = ", ".join(f"{label(card)} ({code(card)})" for card in sorted(cards)[:6])
            sentences.append(say(message, cards=names))
        if len(cards) > 6:
            sentences.append(
                say_count("So is {count} more.", "So are {count} more.", len(cards) - 6)
            )
    raise BadBoard(" ".join(sentences))


def _check_aces(game: Game, position: Position) -> None:
    """Aces that are dealt to the foundations stay there, unless cards come back."""
    step = game.part(AcesHome)
    if step and not game.foundations.give_back:
        empty = [game.layout.names[i] for i in game.layout.foundations if not position[i]]
        if len(empty) > game.foundations.count - step.count:
            raise BadBoard(
                say(
                    "{name} is an impossible foundation: it starts with an ace on it.",
                    name=empty[0],
                )
            )
