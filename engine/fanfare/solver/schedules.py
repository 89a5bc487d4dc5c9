"""Schedules: the order in which the cards go home, in a game that first places the whole stock."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.cards import ACE, FACE_UP, rank, suit
from ..core.position import Position
from ..rules import Game
from ..rules.symmetries import NO_SUITS
from .chains import CHAIN, closed, taken, unplaced

_ACES = bytes(range(4))


class Schedule(NamedTuple):
    """The first cards to go home, and what is left. Where suits don't count, all are clubs."""

    stock: bytes
    sizes: tuple[int, ...]
    """How many of its own cards each pile has left."""
    homes: tuple[int, ...]
    """The foundations' sizes, as `Game.heights` orders them."""
    steps: tuple[int, ...]
    """For each card: `~pile` for a pile's own, or else where it stood in `stock`."""


def first_schedule(game: Game, position: Position) -> tuple[Schedule, list[bytes]]:
    """The schedule with only the playable aces gone, and the piles' own cards."""
    suited = game.foundations.same_suit
    cards = [pile.translate(FACE_UP).translate(None if suited else NO_SUITS) for pile in position]
    piles = [cards[i].rstrip(_ACES) for i in game.layout.tableau]
    stock = game.layout.stock(tuple(cards)).translate(None, _ACES)
    buried = [suit(card) for pile in piles for card in pile if rank(card) == ACE]
    heights = game.heights(position)
    homes = [max(h, s not in buried if suited else s >= len(buried)) for s, h in enumerate(heights)]
    return Schedule(unplaced(stock, len(piles)), tuple(map(len, piles)), tuple(homes), ()), piles


def extensions(schedule: Schedule, piles: list[bytes], suited: bool) -> Iterator[Schedule]:
    """The schedule with each card that can go home next."""
    stock, sizes, homes, steps = schedule
    tops = [pile[size - 1] if size else None for pile, size in zip(piles, sizes, strict=True)]
    # Each card that is due, and its foundation. Of equal foundations the last keeps them in order.
    due = {height * 4 + slot * suited: slot for slot, height in enumerate(homes)}
    for value, slot in due.items():
        raised = (*homes[:slot], homes[slot] + 1, *homes[slot + 1 :])
        for p, top in enumerate(tops):
            if top == value:
                untouched = sizes[p] == len(piles[p])
                left = (*sizes[:p], sizes[p] - 1, *sizes[p + 1 :])
                yield Schedule(closed(stock) if untouched else stock, left, raised, (*steps, ~p))
                # No other card wants its place, and no chain is missed: nothing could be better.
                alone = suited or homes[slot] == homes[0]
                if alone and (not untouched or not stock.strip(CHAIN)):
                    return
        at = stock.find(value)
        while at >= 0:
            yield Schedule(taken(stock, at), sizes, raised, (*steps, at))
            at = stock.find(value, at + 1)
