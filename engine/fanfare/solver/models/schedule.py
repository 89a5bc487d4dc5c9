"""Planning a placing game backwards: pick the order in which the cards go home.

A stock card can come from a pile if nothing that was there before has left it, and every stock
card already taken from it is drawn later, and so lies above. Searching over that order finds wins
far sooner than trying placements does.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.cards import ACE, rank
from ...core.position import Position
from ...core.work import Work
from ...play.clearing import unclearable
from ...rules import Game

_BEAMS = (3, 12, 60, 250, 1000)
_CLOSED = 99
"""Past any place in the stock: a pile that has given up one of its own cards takes no more."""
_OWN = -1
"""The place in the stock of a card that was in its pile from the start."""


class Schedule(NamedTuple):
    waiting: int
    """A bit for each stock card still to take, by its place in the stock (0 is drawn last)."""
    homes: tuple[int, ...]
    """The foundations' sizes, in rising order."""
    piles: tuple[tuple[bytes, int], ...]
    """Each pile's own cards, and the first place in the stock that it can still take."""
    steps: tuple[tuple[int, int], ...]
    """The pile that each card comes from, and its place in the stock or `_OWN`."""


def find_schedule(game: Game, position: Position) -> Work[Schedule | None]:
    """Beam searches of growing width. Aces on top or in the stock are taken as gone."""
    stock = position[-1]
    places = [[i for i, card in enumerate(stock) if rank(card) == r] for r in range(14)]
    suitless = (bytes(card & ~3 for card in position[i]) for i in game.layout.tableau)
    piles = [pile.rstrip(bytes([ACE])) for pile in suitless]
    aces = 4 - sum(pile.count(ACE) for pile in piles)
    start = Schedule(
        sum(1 << i for i, card in enumerate(stock) if rank(card) != ACE),
        tuple(sorted(max(h, i < aces) for i, h in enumerate(game.heights(position)[::-1]))),
        tuple((pile, 0) for pile in piles),
        (),
    )
    dead_ends: dict[object, bool] = {}
    for width in _BEAMS:
        beam = [start]
        while beam and min(beam[0].homes) <= game.layout.king:
            found: dict[object, tuple[float, Schedule]] = {}
            for schedule in beam:
                yield
                for each in _extensions(schedule, places):
                    cost = _cost(each)
                    if cost is not None:
                        found[each.waiting, *sorted(each.piles)] = cost, each
            beam = []
            for _, each in sorted(found.values()):
                if len(beam) == width:
                    break
                left = (each.homes, *sorted(pile for pile, _ in each.piles))
                if left not in dead_ends:
                    yield
                    loose = bytes(card for i, card in enumerate(stock) if each.waiting >> i & 1)
                    dead_ends[left] = unclearable(
                        [pile for pile, _ in each.piles], each.homes, loose
                    )
                if not dead_ends[left]:
                    beam.append(each)
        if beam:
            return beam[0]
    return None


def _extensions(schedule: Schedule, places: list[list[int]]) -> Iterator[Schedule]:
    waiting, homes, piles, steps = schedule
    for value in set(homes):
        slot = len(homes) - 1 - homes[::-1].index(value)
        raised = (*homes[:slot], value + 1, *homes[slot + 1 :])
        # Only the two drawn last of a rank are tried, which keeps the beam varied.
        cards = [i for i in places[value] if waiting >> i & 1][:2]
        for p, (pile, first) in enumerate(piles):
            options = [(i, (pile, i + 1)) for i in cards if i >= first]
            if pile and rank(pile[-1]) == value:
                options.append((_OWN, (pile[:-1], _CLOSED)))
            for i, after in options:
                left = waiting if i == _OWN else waiting ^ 1 << i
                changed = (*piles[:p], after, *piles[p + 1 :])
                yield Schedule(left, raised, changed, (*steps, (p, i)))


def _cost(schedule: Schedule) -> float | None:
    """How few piles the waiting cards have to choose from. None if one of them has no pile."""
    waiting = schedule.waiting
    total = waiting.bit_count()
    shut_out = sorted(total - (waiting >> first).bit_count() for _, first in schedule.piles)
    if shut_out[0]:
        return None
    return sum(cards / choices for choices, cards in enumerate(shut_out[1:], 1)) + total / 4
