"""Proves a position lost however its unknown cards lie.

First come the relaxations that hold for any arrangement. Then the moves are searched up to the
first unknown card that can turn up. If there is none, the position is lost. If there is, the proof
splits into a case for each name that it could have, and each case is proven in the same way. One
with every card named goes to the ordinary solver.
"""

from collections import Counter
from math import perm

from ..core.cards import DOWN, UNKNOWN, Card, rank
from ..core.position import Position, Spot
from ..core.work import Work
from ..rules import Game
from ..rules.relations import relations
from ..rules.unknown import count_unknown, filled, shows_unseen, unseen_cards
from .blocking import Blocking
from .face_up_search import face_up_space, unknown_elsewhere
from .families.pyramid.free_talon import FreeTalon
from .families.pyramid.model import PyramidModel
from .memo import Memo
from .portfolio import Portfolio
from .relaxations import few_neighbours, loose_stock, reachability
from .search import Search

STEPS = 400
"""Each is a few dozen positions, and takes under a millisecond or so."""
_MOST_CASES = 1000
"""A proof that heads for more is given up at once, as in any ordinary position."""


def lost_however(game: Game, seen: Position, steps: int = STEPS) -> Work[bool]:
    """Whether it is proven that no line wins, whatever the unknown cards and the shuffles are."""
    if relations(game).shuffle_to_come(seen):
        return False
    proof = _all_lost(game, seen, 1)
    try:
        for _ in range(steps):
            yield next(proof)
    except StopIteration as done:
        return bool(done.value)
    return False


def _all_lost(game: Game, seen: Position, cases: int) -> Work[bool]:
    """`cases` is how many there would be, if all had split as those that led here did."""
    unseen, layout = unseen_cards(game, seen), game.layout
    first = unknown_elsewhere(game, seen)
    if not first and not count_unknown(seen[: layout.foundations.start]):
        return (yield from _solved_as_lost(game, filled(game, seen, unseen)))
    if not shows_unseen(seen) and _lost_when_relaxed(game, seen):
        return True
    yield
    if cases * perm(len(set(unseen)), min(len(first), len(set(unseen)))) > _MOST_CASES:
        return False
    if not (spot := first[-1] if first else None):
        search = Search(space := face_up_space(game, seen))
        while not (search.path or search.exhausted):
            yield
            search.advance(space.stride)
        if not search.path:
            return True
        if not (spot := space.turned(search.path[-1])):
            return False
    names = sorted(set(unseen))
    if (cases := cases * len(names)) > _MOST_CASES:
        return False
    for card in names:
        if not (yield from _all_lost(game, _named(game, seen, spot, card), cases)):
            return False
    return True


def _named(game: Game, seen: Position, spot: Spot, card: Card) -> Position:
    (place, at), piles = spot, list(seen)
    pile = seen[place]
    piles[place] = pile[:at] + bytes([card | pile[at] & DOWN]) + pile[at + 1 :]
    return game.start_from(tuple(piles))


def _solved_as_lost(game: Game, position: Position) -> Work[bool]:
    portfolio = Portfolio(game, position)
    yield
    for _ in portfolio.work():
        if portfolio.verdict != "unknown":
            break
        yield
    return portfolio.verdict == "lost"


def _lost_when_relaxed(game: Game, seen: Position) -> bool:
    """By whichever relaxation the game has that needs no unknown card's name."""
    layout = game.layout
    if reachability.holds(game):
        return reachability.Reach(game, seen).lost
    if few_neighbours.holds(game):
        return bool(few_neighbours.stranded(game, seen))
    piles = [seen[i] for i in layout.tableau]
    if any(UNKNOWN in pile for pile in piles):
        return False
    if PyramidModel.covers(game):
        # Any unknown card may be in the talon, even if some lie among the discards.
        out = b"".join([*piles, seen[layout.foundations[0]]])
        talon = Counter(map(rank, game.deck)) - Counter(map(rank, out))
        tableau = Blocking(game, seen)
        relaxed = FreeTalon(tableau, lambda function, _: Memo(function))
        cards = tableau.all ^ tableau.of_rank[layout.king]
        return not relaxed.can_win(cards, [talon[value] for value in range(layout.king)])
    heights = bytes(game.heights(seen))
    return loose_stock.holds(game) and loose_stock.lost(piles, heights, layout.king + 1)
