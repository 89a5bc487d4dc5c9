"""Gives a card another name, in a game that is played along, and replays the moves since.

A card got its name either in the starting position or by a naming, which is its origin. Changing
the name there gives the game as it would have gone, for as far as its moves stay legal.
"""

from contextlib import suppress
from typing import NamedTuple

from ..core.cards import DOWN, FACE_UP, Card
from ..core.moves import REDEAL, Move, Naming
from ..core.position import Position, Spot
from ..errors import IllegalMove
from ..rules.relations import relations
from ..rules.unknown import unseen_cards
from ..text.board_faults import spots_of
from ..text.boards import checked
from .namings import guessed_places
from .session import Session

_TRACER = 56
"""No card of any deck. It stands in for one copy of a card, to show where that copy goes."""


class _Origin(NamedTuple):
    entry: int
    """The naming's place in the history, or -1 for a card of the starting position."""
    spot: Spot = (0, 0)


def card_at(position: Position, spot: Spot) -> Card:
    return FACE_UP[position[spot[0]][spot[1]]]


def last_named(session: Session, card: Card) -> Spot:
    """Where a card that is on the table lies. Of several copies, it is the one named last."""
    spots = spots_of(session.game, session.position, card)
    landings = (_landing(session, origin) for origin in _origins(session, card))
    return spots[0] if len(spots) == 1 else next((at for at in landings if at), spots[0])


def corrected(session: Session, spot: Spot, card: Card) -> Session:
    """The game in which the card at that spot was `card` all along, as far as it stays legal.

    If every copy of that is on the table, the one named last takes this card's old name.
    Raises `BadBoard` if the starting position becomes impossible.
    """
    session = _with_guesses(session, session.game.without_guess(session.position, card))
    names = {_origin(session, spot): card}
    if card not in unseen_cards(session.game, session.position):
        names[_origin(session, last_named(session, card))] = card_at(session.position, spot)
    if relations(session.game).redeal_shuffles:
        names = _through_shuffles(session, min(names), card_at(session.position, spot), card)
    return _replayed(session, *_renamed(session, names))


def _with_guesses(session: Session, position: Position) -> Session:
    """The same game from a start with that position's guessed suits, so that each has an origin."""
    places = guessed_places(session.game, session.start, position)
    start, moves = _renamed(session, {_Origin(-1, at): card_at(position, at) for at in places})
    return session if start == session.start else _replayed(session, start, moves)


def _replayed(session: Session, start: Position, moves: list[Move]) -> Session:
    line = Session(session.game, checked(session.game, start))
    with suppress(IllegalMove):
        for move, entry in zip(moves, session.history, strict=False):
            line.play(move, automatic=entry.automatic)
    return line


def _through_shuffles(
    session: Session, first: _Origin, one: Card, other: Card
) -> dict[_Origin, Card]:
    """Every card is named again after a shuffle. Swap two in the layout that has that origin, and
    in each later one."""
    earlier = enumerate(session.history[: max(first.entry, 0)])
    since = max((i for i, entry in earlier if entry.move == REDEAL), default=-1)
    swaps = (
        (origin, new)
        for old, new in ((one, other), (other, one))
        for origin in _origins(session, old)
    )
    return {origin: new for origin, new in swaps if origin.entry >= since}


def _origins(session: Session, card: Card) -> list[_Origin]:
    """Wherever that name was given, the latest first."""
    moves = enumerate(entry.move for entry in session.history[: session.cursor])
    typed = [_Origin(-1, spot) for spot in spots_of(session.game, session.start, card)]
    named = [_Origin(i) for i, move in moves if isinstance(move, Naming) and move.card == card]
    return [*typed, *named][::-1]


def _origin(session: Session, spot: Spot) -> _Origin:
    origins = _origins(session, card_at(session.position, spot))
    landings = {_landing(session, origin): origin for origin in reversed(origins)}
    return landings.get(spot) or landings.get(None) or origins[0]


def _landing(session: Session, origin: _Origin) -> Spot | None:
    """Where that copy lies now. None if it has been shuffled, or has left in a whole run."""
    game, (position, moves) = session.game, _renamed(session, {origin: _TRACER})
    for move, entry in zip(moves, session.history, strict=False):
        position = game.apply(position, move)
        if [*map(len, position)] != [*map(len, entry.position)]:
            return None
    return next(iter(spots_of(game, position, _TRACER)), None)


def _renamed(session: Session, names: dict[_Origin, Card]) -> tuple[Position, list[Move]]:
    """The start and the moves in force, with other names at those origins."""
    start, moves = list(session.start), [entry.move for entry in session.history[: session.cursor]]
    for (entry, (place, height)), card in names.items():
        if entry < 0:
            pile = bytearray(start[place])
            pile[height] = card | pile[height] & DOWN
            start[place] = bytes(pile)
        elif isinstance(naming := moves[entry], Naming):
            moves[entry] = (
                _Tracer(naming.source) if card == _TRACER else Naming.of(naming.pile, card)
            )
    return tuple(start), moves


class _Tracer(Naming):
    """A naming that puts the tracer on its pile."""

    __slots__ = ()

    @property
    def card(self) -> Card:
        return _TRACER
