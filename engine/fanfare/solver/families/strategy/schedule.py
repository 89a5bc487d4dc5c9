"""A beam search for wins in Strategy, over the order in which the cards go home.

With the stock as `chains` writes it, that finds wins far sooner than trying placements does.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ....core.cards import ACE, rank
from ....core.position import Position
from ....core.work import Work
from ....rules import Game
from ...chains import CHAIN, closed, stranded, taken, unplaced

_BEAMS = (2, 8, 32, 128, 512, 2048)


class _Schedule(NamedTuple):
    stock: bytes
    sizes: tuple[int, ...]
    """How many of its own cards each pile has left."""
    homes: tuple[int, ...]
    """The foundations' sizes, in rising order."""
    steps: tuple[int, ...]
    """For each card: `~pile` for a pile's own, or else where it stood in `stock`."""


class Plan(NamedTuple):
    places: dict[int, int]
    """The pile for each card of the stock, by its index there."""
    order: list[int]
    """The pile that each card goes home from."""


def find_plan(
    game: Game, position: Position, lost: Callable[[list[bytes], bytes], bool]
) -> Work[Plan | None]:
    """A plan that wins, from beams of growing width. Playable aces are taken as gone.

    `lost` is asked about the piles' own cards and the foundations' sizes.
    """
    suitless = (bytes(card & ~3 for card in position[i]) for i in game.layout.tableau)
    piles = [pile.rstrip(bytes([ACE])) for pile in suitless]
    stock = game.layout.stock(position)
    aces = 4 - sum(pile.count(ACE) for pile in piles)
    start = _Schedule(
        unplaced((rank(card) for card in stock if rank(card) != ACE), len(piles)),
        tuple(map(len, piles)),
        tuple(sorted(max(h, i < aces) for i, h in enumerate(game.heights(position)[::-1]))),
        (),
    )

    @cache
    def dead_end(sizes: tuple[int, ...], homes: tuple[int, ...]) -> bool:
        return lost([pile[:n] for pile, n in zip(piles, sizes, strict=True)], bytes(homes))

    for width in _BEAMS:
        beam, narrowed = [start], False
        while beam and beam[0].homes[0] <= game.layout.king:
            found = {}
            for i, schedule in enumerate(beam):
                if not i % 8:
                    yield
                for each in _extensions(schedule, piles):
                    if not stranded(each.stock):
                        found[each[:2]] = _cost(each.stock, len(piles)), each
            beam = []
            for i, (_, each) in enumerate(sorted(found.values())):
                if len(beam) == width:
                    narrowed = True
                    break
                if not i % 16:
                    yield
                if not dead_end(each.sizes, each.homes):
                    beam.append(each)
        if beam:
            return _plan(stock, len(piles), beam[0].steps)
        if not narrowed:
            break
    return None


def _extensions(schedule: _Schedule, piles: list[bytes]) -> Iterator[_Schedule]:
    stock, sizes, homes, steps = schedule
    tops = [pile[size - 1] >> 2 if size else None for pile, size in zip(piles, sizes, strict=True)]
    for value in sorted(set(homes)):
        slot = len(homes) - 1 - homes[::-1].index(value)
        raised = (*homes[:slot], value + 1, *homes[slot + 1 :])
        for p, top in enumerate(tops):
            if top == value:
                untouched = sizes[p] == len(piles[p])
                left = (*sizes[:p], sizes[p] - 1, *sizes[p + 1 :])
                yield _Schedule(closed(stock) if untouched else stock, left, raised, (*steps, ~p))
                # Every lower card is home, and no chain is missed: nothing could be better.
                if value == homes[0] and (not untouched or not stock.strip(CHAIN)):
                    return
        at = stock.find(value)
        while at >= 0:
            yield _Schedule(taken(stock, at), sizes, raised, (*steps, at))
            at = stock.find(value, at + 1)


def _cost(stock: bytes, piles: int) -> float:
    """How few chains the stock's cards have to choose from."""
    shut_out = list(accumulate(map(len, stock.split(CHAIN)[1:]))) or [0]
    shut_out += shut_out[-1:] * (piles - 1 - len(shut_out))
    return sum([cards / choices for choices, cards in enumerate(shut_out[: piles - 1], 1)])


def _plan(stock: bytes, piles: int, steps: tuple[int, ...]) -> Plan:
    """Go through the steps again with every card and chain named, and give each chain a pile."""
    line = [*range(-piles, 0), *(i for i, card in enumerate(stock) if rank(card) != ACE)]
    pile_of: dict[int, int] = {}
    chain_of, sources = {}, []
    for step in steps:
        if step >= 0:
            chain = max(i for i in range(step) if line[i] < 0)
            sources.append(line[chain])
            chain_of[line[step]] = line[step] = line[chain]
            del line[chain]
        else:
            sources.append(~step)
            if ~step not in pile_of.values():
                last = max(i for i, each in enumerate(line) if each < 0)
                pile_of[line.pop(last)] = ~step
    pile_of |= zip(line, sorted(set(range(piles)) - set(pile_of.values())), strict=True)
    places = {card: pile_of[chain] for card, chain in chain_of.items()}
    return Plan(places, [pile_of.get(source, source) for source in sources])
