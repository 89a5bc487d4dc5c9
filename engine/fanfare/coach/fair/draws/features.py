"""Describes a state in which a card is about to turn up, for the network.

Every card gets the same inputs, each a small whole number: its own status, those of the cards that
it depends on, and a few counts. They speak of parents, twins and the suit below, and never of a
particular suit, so what is learned about one card holds for all. The trainer computes the same
inputs in `tools/training/klondike/features.h`, and a test compares the two.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from .cards import ACES, KINGS, Cards, counts, due, each, places, with_twins
from .states import State, Table

# A card's status. "Moves", "plays" and "later" are what the relaxation finds.
(HOME, CAN_RETURN, _DOWN, _BUILT) = range(4)
(_ALONE, _ALONE_MOVES, _COVERING, _COVERING_MOVES) = range(4, 8)
(_BURIED, _SHOWS_LATER, _SHOWS, _PLAYS_LATER, _SHOWS_AND_PLAYS_LATER, _PLAYS) = range(8, 14)
_NO_CARD, _STATUSES = 14, 15

CARD_TABLES = (*[_STATUSES] * 6, 13, 12, 12, 12, 9, 20, 6, 9, 5, 5, 11, 6)
"""How many values each table of weights has a row for."""
CARD_INPUTS = (0, 1, 2, 2, 3, 3, *range(4, len(CARD_TABLES)))
"""The table for each of a card's inputs. Its two parents share one, as do its two children."""
WHOLE_TABLES = (12, 9, 6, 3)
"""The same for the inputs about the whole state."""

_CARDS = range(52)
_RANKS = [card // 4 for card in _CARDS]
_SUITS = [[4 * rank + (ace ^ rank % 2 * 2) for rank in range(13)] for ace in range(4)]
# Each picks, for every card, another's entry in a list that ends with a rank of no cards.
_TWINS = itemgetter(*(card ^ 1 for card in _CARDS))
_KIN = [itemgetter(*((card & ~1) + by for card in _CARDS)) for by in (4, 5, -4, -3)]
_LOWER = itemgetter(*((card ^ 2) - 4 for card in _CARDS))
_BY_KIND = itemgetter(*(card // 2 for card in _CARDS))
_NEVER, _NO_SUPPLY = 5, 10


class _Relaxed(NamedTuple):
    """What could be done if no move used up a place or spoilt the order of the talon."""

    moved: Cards
    home: Cards
    parents: Cards
    reach: Cards
    rounds: list[int]
    """For each card, how many rounds of moves come before its own."""


def describe(
    table: Table, state: State, base: int
) -> tuple[Iterator[tuple[int, ...]], tuple[int, ...]]:
    """Each card's inputs, and the whole state's, where `base` has left the card that will turn."""
    up, bases, home, talon, _ = state
    spaces = min(table.piles - 1 - bases.bit_count(), 2)
    relaxed = _relax(table, state, spaces)
    status, spots = _statuses(table, state, relaxed)
    free = places(up, up & ~bases) | spaces * 5 << 48
    outs, supply = _prospects(table, home, relaxed, free)
    on_top, deals, hopes = [_NO_CARD] * 52, [0] * 52, [0] * 52
    if table.size > 1 and talon:
        # How many cards ahead of this one can be played, and how many an unseen card would let be.
        gone = hoped = 0
        for at, card in enumerate(talon):
            on_top[talon[at - 1]] = status[card]
            spots[card] = 7 + at % 3 * 4 + gone
            deals[card], hopes[card] = 1 + at // 3 if at < 24 else 8, 1 + hoped
            if status[card] >= _PLAYS_LATER:
                gone += gone < 3
            elif status[card] > _BURIED and outs[card // 2]:
                hoped += hoped < 3
        on_top[talon[-1]], spots[talon[-1]] = _NO_CARD, 19
    barriers, distances = _suits(status, relaxed.home)
    room = [(free >> at & 3) * 3 + (free << 4 >> at & 3) for at in range(0, 52, 2)]
    inputs: list[Sequence[int]] = [status, _TWINS(status), *(kin(status) for kin in _KIN)]
    inputs += _LOWER(status), on_top, _RANKS, barriers, _TWINS(barriers), distances
    inputs += _BY_KIND(room), spots, relaxed.rounds, deals, _BY_KIND(outs), hopes
    inputs += _BY_KIND(supply), _BY_KIND(_demand(table, state, relaxed))
    down = min(table.down.bit_count(), 21)
    whole = down - 1 if down < 4 else down // 2 + 1, min((len(talon) + 2) // 3, 8)
    return zip(*inputs, strict=False), (*whole, min(len(table.under[base]), 6) - 1, spaces)


def _relax(table: Table, state: State, spaces: int) -> _Relaxed:
    up, bases, home, talon, drawn = state
    alone, built, back = bases & ~table.covering, up & ~bases, table.returning(home)
    moved, parents, reach = 0, up, table.within_reach(talon, drawn)
    rounds, count = [_NEVER] * 52, 0
    while True:
        fits = with_twins(places(parents, built & ~home))
        scored = due(home) & (reach | up & (fits << 4 | ACES))
        if spaces or alone & moved:
            fits |= KINGS
        placed = (reach | back) & fits & ~parents
        fresh = (scored | (reach | bases & ~(alone & KINGS)) & fits) & ~moved
        if not scored | placed | fresh:
            return _Relaxed(moved, home, parents, reach, rounds)
        home, parents, moved = home | scored, parents | placed, moved | fresh
        for card in each(fresh):
            rounds[card] = count
        count += count < _NEVER - 1
        if table.size > 1 and fresh & ~up:
            # A card comes within reach if enough ahead of it can go, or the one on top of it.
            gone = 0
            for at, card in enumerate(talon):
                if (at + 1) % 3 <= gone:
                    reach |= 1 << card
                if rounds[card] < _NEVER:
                    gone += 1
                    reach |= 1 << talon[at - 1] if at else 0


def _statuses(table: Table, state: State, relaxed: _Relaxed) -> tuple[list[int], list[int]]:
    """Each card's status, and how many cards it covers."""
    up, bases, home, talon, drawn = state
    status = [
        _BUILT if up >> card & 1 else HOME if home >> card & 1 else _DOWN for card in _CARDS
    ] + [_NO_CARD] * 4
    depths, rounds, reach = [0] * 52, relaxed.rounds, table.within_reach(talon, drawn)
    for card in each(home & relaxed.parents):
        status[card] = CAN_RETURN
    for card in each(bases):
        depths[card] = min(len(table.under.get(card, b"")), 6)
        status[card] = (_COVERING if depths[card] else _ALONE) + (rounds[card] < _NEVER)
    for card in talon:
        if rounds[card] == _NEVER:
            status[card] = _BURIED + (relaxed.reach >> card & 1) + (reach >> card & 1)
        else:
            status[card] = _PLAYS_LATER + (reach >> card & 1) if rounds[card] else _PLAYS
    return status, depths


def _suits(status: list[int], could_score: Cards) -> tuple[list[int], list[int]]:
    """For each card, the face-down and the stuck cards below it in its suit, and how far it is
    from its foundation, with whether it could get there."""
    barriers, distances = [0] * 52, [0] * 52
    for cards in _SUITS:
        down = stuck = below = 0
        for card in cards:
            barriers[card] = down * 3 + stuck
            distances[card] = below * 2 + (could_score >> card & 1)
            if (own := status[card]) > CAN_RETURN:
                below += below < 5
                if own == _DOWN:
                    down += down < 3
                elif own in (_BURIED, _COVERING):
                    stuck += stuck < 2
    return barriers, distances


def _prospects(
    table: Table, home: Cards, relaxed: _Relaxed, free: int
) -> tuple[list[int], list[int]]:
    """For each kind, along its chain of parents: how many face-down cards would give it a place,
    and how much luck that needs, in twos, plus one if the chain needs a space as well."""
    hidden, reach = counts(table.down), relaxed.reach
    ready = reach | relaxed.parents & home
    outs, supply = [0] * 26, [0] * 24 + [0 if free >> 48 else 1] * 2
    for kind in range(23, -1, -1):
        above, further = 2 * kind + 4, supply[kind + 2]
        copies = hidden >> above & 3
        outs[kind] = min(copies + outs[kind + 2], 4) if reach >> above & 3 else copies
        if free >> 2 * kind & 3:
            continue
        if further == _NO_SUPPLY or ready >> above & 3:
            supply[kind] = further
        else:
            supply[kind] = min(further + 6 - 2 * copies, 8 + further % 2) if copies else _NO_SUPPLY
    return outs, supply


def _demand(table: Table, state: State, relaxed: _Relaxed) -> list[int]:
    """For each kind, half the cards in the stuck piles that wait for it, along its children."""
    up, bases, home, _, _ = state
    waiting, outside = [0] * 28, ~(up | home)
    for card in each(bases & ~relaxed.moved):
        waiting[card // 2 + 2] += len(table.under.get(card, b"")) + 1
    for kind in range(24):
        if outside >> 2 * kind & 3:
            waiting[kind + 2] += waiting[kind]
    return [(cards + 1) // 2 if cards < 9 else 5 for cards in waiting]
