"""A relaxation for games that place the whole stock and have foundations by suit.

It searches the `schedules`, and gives only the stock's cards from a floor up a place. The lower
ones go home as soon as they are due, which costs nothing, as no other card wants their turn. With
the lowest floor it is the real game. In

    game: strategy.foundations-suit
    t1: 2C    t2: 3C    t3: 4C    t4: 5C
    t5: 6C    t6: 7C    t7: 8C    t8: 9C

the kings of the stock are enough to lose, since the KC has to lie on a lower club.

It needs one deck, no building, and foundations by suit that wait for the stock.
"""

from collections.abc import Container, Iterator

from ...core.cards import ACE, rank
from ...core.position import Position
from ...rules import Foundations, Game, Shows, Stock, Tableau
from ...rules.patterns import Like, made_of
from ..chains import CHAIN, stranded
from ..schedules import Schedule, extensions, first_schedule
from ..space import Child, Key, Space


def holds(game: Game) -> bool:
    return game.one_deck and made_of(
        game,
        Like(Tableau, build=(None,), takes_stock=(True,)),
        Like(Foundations, wait_for_stock=(True,)),
        Like(Stock, shows=(Shows.TOP,)),
    )


def relaxations(game: Game, position: Position) -> Iterator[Space]:
    """One for each floor, highest first. The first leaves the whole stock without a place."""
    for floor in range(game.layout.king + 1, ACE, -1):
        yield SuitSchedules(game, position, floor)


class SuitSchedules(Space):
    """The relaxation for one floor. A key is a schedule's foundations, sizes and stock."""

    def __init__(self, game: Game, position: Position, floor: int) -> None:
        first, self.piles = first_schedule(game, position)
        self.low = bytes(card for card in first.stock.replace(CHAIN, b"") if rank(card) < floor)
        self.finished = bytes([game.layout.king + 1] * 4)
        self.root = self._key(first._replace(stock=first.stock.translate(None, self.low)))

    def _key(self, schedule: Schedule) -> Key:
        homes = bytearray(schedule.homes)
        for suit in range(4):
            while homes[suit] * 4 + suit in self.low:
                homes[suit] += 1
        return bytes([*homes, *schedule.sizes]) + schedule.stock

    def won(self, key: Key) -> bool:
        return key.startswith(self.finished)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        end = 4 + len(self.piles)
        schedule = Schedule(key[end:], tuple(key[4:end]), tuple(key[:4]), ())
        found = extensions(schedule, self.piles, suited=True)
        keys = [self._key(each) for each in found if not stranded(each.stock)]
        return [(child, -sum(child[:4]), 0) for child in keys]
