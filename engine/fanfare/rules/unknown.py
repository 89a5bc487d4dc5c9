"""Positions with cards that nobody knows, as when the player follows a game in another app.

Such a card is `UNKNOWN` while it can't be seen, and `TURNED` once it can. It then needs its name
before play goes on. A covered card of a waste or a discard pile may stay `UNKNOWN`.
"""

from collections import Counter
from collections.abc import Iterable

from ..core.cards import DOWN, FACE_UP, TURNED, UNKNOWN, Card, top_turned_up
from ..core.position import Position
from .counters import SEED, UNKNOWN_SEED
from .covering import OverlappingTableau
from .game import Game
from .piles import Role
from .relations import relations

_TURNED, _UNKNOWN = bytes([TURNED]), bytes([UNKNOWN])


def unseen_cards(game: Game, seen: Position) -> bytes:
    """The cards of the deck that a position does not name, in order."""
    named = Counter(b"".join(game.layout.piles(seen)).translate(FACE_UP))
    return bytes(sorted((Counter(game.deck) - named).elements()))


def filled(game: Game, seen: Position, cards: Iterable[Card]) -> Position:
    """The position with those cards, in order, for the ones that have no name.

    Once named, one that is covered in a waste lies face up, and one that has turned up may
    complete a run.
    """
    names = iter(cards)
    piles = tuple(
        bytes([next(names) | card & DOWN if card in (UNKNOWN, TURNED) else card for card in pile])
        for pile in game.layout.piles(seen)
    )
    return game.start_from(piles + seen[len(piles) :])


def count_unknown(position: Position) -> int:
    """How many cards have no name, be they face down or turned up."""
    return b"".join(position).translate(FACE_UP).count(TURNED)


def has_unknown(game: Game, position: Position) -> bool:
    """Whether any card has no name, or a shuffle is still to come whose seed is not known."""
    seed = game.layout.counter_places.get(SEED.name)
    if seed and int(position[seed]) == UNKNOWN_SEED and game.layout.redeals_left(position):
        return True
    return count_unknown(position) > 0


def hides_anything(game: Game, seen: Position) -> bool:
    """Whether a card is unseen, or a shuffle is still to come."""
    return has_unknown(game, seen) or relations(game).shuffle_to_come(seen)


def shows_unseen(position: Position) -> bool:
    """Whether a card with no name has turned up."""
    return TURNED in b"".join(position)


def unnamed_places(game: Game, position: Position) -> list[int]:
    """The piles with a card that needs its name. A game that is won needs none."""
    if not shows_unseen(position) or game.won(position):
        return []
    return [i for i, pile in enumerate(position) if TURNED in pile]


def with_unknown_faced(game: Game, piles: Position) -> Position:
    """Typed piles with each unknown card turned up if the player can see it, and down if not."""
    return tuple(
        _faced(game, piles, i) if TURNED in pile or UNKNOWN in pile else pile
        for i, pile in enumerate(piles)
    )


def _faced(game: Game, piles: Position, place: int) -> bytes:
    kind, pile = game.layout.kinds[place], piles[place]
    if kind.role is not Role.WASTE:
        pile = pile.replace(_TURNED, _UNKNOWN)
    if kind.role is Role.FOUNDATION:
        top_shows = not game.pairing
    elif kind.hides_cards:
        top_shows = kind.facing(_UNKNOWN) == _TURNED
    elif place in game.dealt_face_down:
        top_shows = not (isinstance(kind, OverlappingTableau) and kind.covering(piles, place))
    elif kind.role is Role.WASTE:
        top_shows = True
    else:
        return pile.replace(_UNKNOWN, _TURNED)
    return top_turned_up(pile) if top_shows and pile[-1] == UNKNOWN else pile
