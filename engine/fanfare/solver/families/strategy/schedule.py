"""A beam search for wins in Strategy, over the order in which the cards go home.

With the stock as `chains` writes it, that finds wins far sooner than trying placements does.
"""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ....core.cards import ACE, rank
from ....core.position import Position
from ....core.work import Work
from ....rules import Game
from ...chains import CHAIN, stranded
from ...schedules import extensions, first_schedule

_BEAMS = (2, 8, 32, 128, 512, 2048)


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
    start, piles = first_schedule(game, position)
    suited, stock = game.foundations.same_suit, game.layout.stock(position)

    @cache
    def dead_end(sizes: tuple[int, ...], homes: tuple[int, ...]) -> bool:
        return lost([pile[:n] for pile, n in zip(piles, sizes, strict=True)], bytes(homes))

    for width in _BEAMS:
        beam, narrowed = [start], False
        while beam and min(beam[0].homes) <= game.layout.king:
            found = {}
            for i, schedule in enumerate(beam):
                if not i % 8:
                    yield
                for each in extensions(schedule, piles, suited):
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
