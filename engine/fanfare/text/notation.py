"""Reads moves from text, and writes boards. `boards` reads boards."""

import re
from contextlib import suppress

from ..core.cards import TURNED, Card, code
from ..core.moves import DEAL, REDEAL, Move, Naming
from ..core.position import Position
from ..errors import BadBoard, IllegalMove, quote
from ..messages import say
from ..rules import Game, Role
from .card_words import cards_of, cleaned, tokens

_NAME = "([trcf][1-9][0-9]?|[ws])"
_MOVE = re.compile(f"{_NAME}-{_NAME}(?::([1-9][0-9]{{0,2}}))?")
_NAMING = re.compile(f"{_NAME}=(.+)")


def parse_move(text: object) -> Move:
    if not isinstance(text, str | Move):
        raise IllegalMove(
            say("A move is text such as t3-f1, not {type}.", type=type(text).__name__)
        )
    clean = str(text).strip().lower()
    if clean in ("deal", "redeal"):
        return DEAL if clean == "deal" else REDEAL
    match = _MOVE.fullmatch(clean)
    if not match and (naming := _NAMING.fullmatch(clean)):
        return Naming.of(naming[1], parse_card(naming[2].upper()))
    if not match:
        raise IllegalMove(
            say("{text} is not a move. Write it like t3-f1, t3-t5:4 or deal.", text=quote(text))
        )
    return Move(match[1], match[2], int(match[3] or 1))


def parse_card(text: object) -> Card:
    """One card, spelt in any way that a board may spell it."""
    with suppress(BadBoard):
        if isinstance(text, str) and len(cards := cards_of(tokens(cleaned(text[:99]), 1))) == 1:
            return cards[0]
    raise IllegalMove(say("{text} is not a card. Write it like 9S or 10♥.", text=quote(text)))


def write_board(game: Game, position: Position) -> str:
    """A position as text: a line for each pile, and then one for each counter."""
    layout = game.layout
    piles = zip(layout.names, layout.piles(position), strict=True)
    lines = [" ".join([f"{name}:", *_codes(name, pile)]) for name, pile in piles]
    counters = zip(layout.counters, position[len(layout.names) :], strict=True)
    lines += [f"{counter.name}: {counter.written(value)}" for counter, value in counters]
    return "\n".join(lines)


def _codes(name: str, pile: bytes) -> list[str]:
    """In a waste, `??` under a named card would be read as one that can't be seen."""
    covered = len(pile.rstrip(bytes([TURNED]))) if name == Role.WASTE.value else 0
    return ["(??)" if card == TURNED and i < covered else code(card) for i, card in enumerate(pile)]
