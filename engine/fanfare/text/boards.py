"""Reads boards as people type them and other programs print them. Nothing is ever guessed."""

import re
from collections import Counter
from collections.abc import Iterator

from ..core.cards import TURNED, UNKNOWN
from ..core.position import Position
from ..errors import BadBoard
from ..messages import mark, say
from ..rules import DealTo, Game, Role
from ..rules.relations import relations
from ..rules.symmetries import needs_every_suit
from ..rules.unknown import count_unknown, with_unknown_faced
from .board_faults import miscounted, problems
from .board_lines import Reader, no_pile
from .card_words import cleaned, lists_cards
from .discarded import rest_was_discarded, with_rest_discarded

MAX_BOARD_BYTES = 64 * 1024
TOO_LARGE = mark("The board is over 64 KB. A real one is a few hundred bytes.")

_OWN_LABEL = re.compile(r"\s*T[0-9]{1,3}\s*:")
_FENCE = re.compile(r"\ufeff?\s*(```|~~~)[\w-]*\s*")


def parse_board(game: Game, text: object) -> Position:
    """A whole, valid position of the game."""
    return checked(game, read_draft(game, text))


def checked(game: Game, piles: Position) -> Position:
    """The piles as a position, if they make one."""
    for problem in problems(game, piles):
        raise BadBoard(problem.text)
    return game.start_from(with_unknown_faced(game, piles))


def read_draft(game: Game, text: object) -> Position:
    """The piles that the text lists, with the foundations' cards that go without saying."""
    reader = Reader(game)
    listed, unread = _read(reader, text)
    if not unread and rest_was_discarded(game, listed, reader.piles):
        return with_rest_discarded(game, listed)
    piles, homes = list(listed), game.layout.foundations
    missing = miscounted(game, tuple(piles))[1]
    if not any(piles[i] for i in homes):
        for i in homes:
            piles[i] = bytes(card for card in game.fixed_cards[i] if missing[card])
    order = game.layout.order(tuple(piles))
    for i in homes:
        if len(piles[i]) == 1 and piles[i][0] < TURNED:
            under = game.foundations.beneath(piles[i][0], missing, order)
            # With none of them to spare, it is the card itself that is out of place.
            if any(missing[card] for card in under):
                piles[i] = under + piles[i]
                missing -= Counter(under)
    _check_suits_beneath(game, listed, tuple(piles))
    # Cards in a title may be talk about a whole board. Above any other, they are part of it.
    if unread and miscounted(game, tuple(piles))[1].total() > count_unknown(tuple(piles)):
        raise unread
    return tuple(piles) if Role.STOCK.value in reader.piles else _with_stock(game, tuple(piles))


def _check_suits_beneath(game: Game, listed: Position, piles: Position) -> None:
    """Refuse to guess which suits lie under a foundation's top card, if that decides what the
    unknown cards can be, and a rule looks at suits. A proof would rest on the guess.

    A missing card counts as unknown, since the editor puts it in the stock.
    """
    if not needs_every_suit(game):
        return
    unnamed = miscounted(game, piles)[1]
    for i in game.layout.foundations:
        added = piles[i][: -len(listed[i])]
        if any(unnamed[other] for card in added for other in game.foundations.stand_ins(card)):
            text = say(
                "Type {name} in full: the suits under its top card decide what the unknown cards "
                "can be.",
                name=game.layout.names[i],
            )
            raise BadBoard(text)


def _with_stock(game: Game, piles: Position) -> Position:
    """A board with unknown cards may leave a hidden stock out, if that could hold all the rest."""
    layout, unknown, (extra, missing) = game.layout, count_unknown(piles), miscounted(game, piles)
    if not (game.stock and game.stock.hides_cards and unknown) or extra:
        return piles
    rest, deal = missing.total() - unknown, game.part(DealTo)
    gone = len(layout.stock(game.deal(1))) - rest
    if rest < 1 or gone < len(layout.waste(piles)):
        return piles
    # Cards that are missing from a discard pile would pass for the stock's, once any have left it.
    if gone and (relations(game).clears or (deal and gone % len(layout.places[deal.role]))):
        return piles
    place = layout.index[Role.STOCK.value]
    return (*piles[:place], bytes([UNKNOWN]) * rest, *piles[place + 1 :])


def read_piles(game: Game, text: object) -> Position:
    """The piles that the text lists, whether or not they make a position."""
    return _read(Reader(game), text)[0]


def check_size(text: str) -> None:
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise BadBoard(say(TOO_LARGE))


def _read(reader: Reader, text: object) -> tuple[Position, BadBoard | None]:
    """The piles and, if a title has cards or a pile's label, why that line is no pile."""
    if not isinstance(text, str):
        raise BadBoard(say("A board is text, not {type}.", type=type(text).__name__))
    check_size(text)
    lines = dict(_unfenced(text))
    first_pile = next((number for number in lines if _OWN_LABEL.match(cleaned(lines[number]))), 0)
    for number, line in lines.items():
        try:
            reader.read(number, line)
        except BadBoard as fault:
            # Above a pile in our own notation, whatever is not more of the board is a title.
            if number >= first_pile or any(reader.piles.values()):
                raise
            reader.faults[number] = fault
            reader.restart()
    position = reader.position()
    for number, line in lines.items():
        if number in reader.faults:
            return position, reader.faults[number]
        if number not in reader.used and lists_cards(cleaned(line)):
            return position, no_pile(number, line)
    return position, None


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
