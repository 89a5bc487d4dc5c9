"""Ways that the unseen cards could lie: the determinizations of a seen position."""

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod
from random import Random

from ..core.position import Position
from ..core.shuffle import LAST_DEAL
from ..rules import Game
from ..rules.counters import SEED, encoded
from ..rules.relations import relations
from ..rules.unknown import filled, unseen_cards


def sample(game: Game, seen: Position, number: int) -> Position:
    """A whole position that agrees with a seen one, drawn evenly from all that do.

    It depends only on the number and on which cards are unseen where. So positions that differ by
    a move of seen cards get the same samples, and can be compared sample by sample.
    """
    chance = Random(number)
    # Of `Random`'s methods only `random` is promised to give the same numbers in every Python.
    cards = sorted(unseen_cards(game, seen), key=lambda _: chance.random())
    position = list(filled(game, seen, cards))
    if (seed := game.layout.counter_places.get(SEED.name)) is not None:
        position[seed] = encoded(1 + int(chance.random() * LAST_DEAL))
    return tuple(position)


def arrangements(game: Game, seen: Position, most: int) -> list[Position] | None:
    """Every whole position that agrees with a seen one. None if there are more than `most`, as
    there are while a shuffle is to come."""
    cards = unseen_cards(game, seen)
    ways = factorial(len(cards)) // prod(map(factorial, Counter(cards).values()))
    if ways > most or relations(game).shuffle_to_come(seen):
        return None
    return [filled(game, seen, order) for order in _orders(cards)]


def _orders(cards: bytes) -> Iterator[bytes]:
    """Each distinct order of the cards, of which some may be twins."""
    if not cards:
        yield b""
    for card in sorted(set(cards)):
        first = bytes([card])
        yield from (first + rest for rest in _orders(cards.replace(first, b"", 1)))
