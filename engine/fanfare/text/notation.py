"""Boards and moves as text. Writing is exact; reading forgives the ways people type."""

import re
from collections import Counter

from ..core.cards import DOWN, RANKS, SUITS, SYMBOLS, code, label
from ..core.position import DEAL, REDEAL, Move, Position
from ..errors import BadBoard, IllegalMove, quote
from ..rules.game import Game

MAX_BOARD_BYTES = 64 * 1024

_MOVE = re.compile(r"([trf][1-9][0-9]?|s)-([trf][1-9][0-9]?|s)(?::([1-9][0-9]{0,2}))?")
_PILE = re.compile(r"([TRF] ?[0-9]{1,3}|S)(?:\s*[:=]|\s|$)(.*)")
_CARD = re.compile(r"\s*(\[\s*)?([A2-9TJQK]|10) ?([CDHS])(?(1)\s*\])")
_CLEAN = str.maketrans(
    SYMBOLS + "♧♢♡♤" + ",;|\"'“”‘’\u00a0\u202f" + "：",
    SUITS * 2 + " " * 11 + ":",
    "\ufeff\ufe0e\ufe0f\u200b",
)


def parse_move(text: object) -> Move:
    if not isinstance(text, str | Move):
        raise IllegalMove(f"A move is text such as t3-f1, not {type(text).__name__}.")
    clean = str(text).strip().lower()
    if clean in ("deal", "redeal"):
        return DEAL if clean == "deal" else REDEAL
    match = _MOVE.fullmatch(clean)
    if not match:
        raise IllegalMove(f"{quote(text)} is not a move. Write it like t3-f1, t3-t5:4 or deal.")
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
    _check_facing(game, position)
    _check_foundations(game, position)
    limit = game.tableau.limit
    for i in game.layout.tableau:
        if limit and len(position[i]) > limit:
            raise BadBoard(
                f"{game.layout.names[i]} has {len(position[i])} cards, "
                f"but a {game.tableau.noun} holds {limit} at most."
            )
    if game.layout.has_stock:
        position = (*position[:-1], game.stock.facing(position[-1]))
    return game.settle(position)


def read_piles(game: Game, text: object) -> Position:
    """The piles that the text lists, whether or not they make a position."""
    if not isinstance(text, str):
        raise BadBoard(f"A board is text, not {type(text).__name__}.")
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise BadBoard("The board is over 64 KB. A real one is a few hundred bytes.")
    piles: dict[str, bytes] = {}
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.translate(_CLEAN).upper().strip()
        match = _PILE.match(line)
        if match and not piles and ":" not in line and not _CARD.match(match[2]):
            match = None
        if not match:
            # Prose above the first pile is a title. Further down it could be a mistyped pile.
            if line and piles and not line.startswith("#"):
                raise BadBoard(f"Line {number}: {quote(raw.strip())} does not start with a pile.")
            continue
        name = match[1].lower().replace(" ", "")
        if name not in game.layout.index:
            raise BadBoard(f"Line {number}: {game.name} has no pile called {name}.")
        if name in piles:
            raise BadBoard(f"Line {number}: {name} is listed twice.")
        piles[name] = _read_cards(match[2].partition("#")[0].rstrip(), number)
    if not piles:
        raise BadBoard("The board has no piles. Write one a line, like t1: KS 4D 9C.")
    return tuple(piles.get(name, b"") for name in game.layout.names)


def _read_cards(text: str, line: int) -> bytes:
    cards = bytearray()
    at = 0
    while at < len(text):
        match = _CARD.match(text, at)
        if not match:
            raise BadBoard(f"Line {line}: {quote(text[at:].split()[0])} is not a card.")
        card = RANKS.index(match[2].replace("10", "T")) * 4 + SUITS.index(match[3])
        cards.append(card | DOWN if match[1] else card)
        at = match.end()
    return bytes(cards)


def _check_deck(game: Game, position: Position) -> None:
    found = Counter(card & ~DOWN for pile in position for card in pile)
    wanted = Counter(game.deck)
    problems = []
    for title, cards in (("Duplicate or extra", found - wanted), ("Missing", wanted - found)):
        if cards:
            names = ", ".join(f"{label(card)} ({code(card)})" for card in sorted(cards)[:6])
            more = f" and {len(cards) - 6} more" if len(cards) > 6 else ""
            problems.append(f"{title}: {names}{more}.")
    if problems:
        raise BadBoard(f"The board is not {game.name}'s deck. {' '.join(problems)}")


def _check_facing(game: Game, position: Position) -> None:
    for name, pile in zip(game.layout.names, position, strict=True):
        hidden = 0
        if name == "s" and game.stock.hidden:
            hidden = len(pile) - game.stock.playable
        elif name[0] == "t" and game.tableau.face_down:
            first_up = (i for i, card in enumerate(pile) if not card & DOWN)
            hidden = next(first_up, len(pile) - 1)
        for card in pile[max(hidden, 0) :]:
            if card & DOWN:
                raise BadBoard(f"{name}: the {label(card)} can't be face down there.")


def _check_foundations(game: Game, position: Position) -> None:
    rule = game.foundations
    for i in game.layout.foundations:
        name, pile = game.layout.names[i], position[i]
        for height, card in enumerate(pile):
            if rule.misfit(card, pile[:height]):
                place = f"follow the {label(pile[height - 1])}" if height else "start it"
                raise BadBoard(f"{name} is an impossible foundation: {label(card)} can't {place}.")
        if rule.whole_runs and 0 < len(pile) < 13:
            raise BadBoard(f"{name} is an impossible foundation: it takes only a whole run.")
        if rule.aces_start and not pile:
            raise BadBoard(f"{name} is an impossible foundation: it starts with an ace on it.")
