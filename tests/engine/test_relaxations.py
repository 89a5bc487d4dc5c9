"""A loss in a relaxation is reported as a loss, so none may be lost where the real one is won.

In a small game the real search ends before a relaxation has a turn. So these ask each directly.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from operator import le
from random import Random

import pytest

from fanfare import GAMES, new_game, solve
from fanfare.solver.models import model_for
from fanfare.solver.pruning import NO_PRUNING, pruning_for
from fanfare.solver.relaxations import high_stock, loose_runs, open_back, sealed_runs, shared_tops
from fanfare.solver.relaxations.loose_runs import LooseRuns
from fanfare.solver.relaxations.shared_tops import SharedTops
from fanfare.solver.solutions import positions_along
from support.engine import searched
from support.parts import shortened

SIZES = {
    "bristol": ((5, 7), (3, 4)),
    "bakers-dozen": ((5, 7), (5, 7)),
    "cruel": ((5, 7), (4, 6)),
    "ripple-fan-redeal": ((4, 6), (4, 6)),
    "strategy": ((3, 6), (2, 3)),
    "spider-2": ((4, 7), (3, 4)),
    "spider-4": ((4, 7), (3, 4)),
}
"""The fewest and the most ranks, and piles."""
SAMPLE = 100


def short_game(game_id, random):
    game = shortened(GAMES[game_id], *(random.randint(*each) for each in SIZES[game_id]))
    if game.layout.reserves and random.random() < 0.5:
        # A longer stock, as in the real game.
        rows, *rest = game.dealing
        game = replace(game, dealing=(type(rows)(tuple(n - 2 for n in rows.sizes)), *rest))
    return game


@cache
def decided(game_id, count):
    """Positions on short decks, with the verdict of a search that has no pruning at all."""
    random, found = Random(game_id), []
    while len(found) < count:
        game = short_game(game_id, random)
        position = game.deal(random.randint(1, 2**31 - 1))
        for _ in range(random.randint(0, 14)):
            if moves := list(game.moves(position)):
                position = game.apply(position, random.choice(moves))
        truth = searched(model_for(game, position, pruning=NO_PRUNING), 3000)
        if truth is not None:
            found.append((game, position, truth))
    return found


def refuted(game, position):
    model = model_for(game, position)
    if model.pruning.sealed_runs:
        piles = position[: model.width]
        return not game.layout.stock(position) and model.sealed.found(piles)
    return any(searched(space, 1000) is False for space in model.relaxations(position))


@pytest.mark.parametrize("game_id", SIZES)
def test_only_lost_positions_are_refuted(game_id, scale):
    seen, pruned = Counter(), Counter()
    for game, position, truth in decided(game_id, SAMPLE * scale):
        assert pruning_for(game) == pruning_for(GAMES[game_id])
        seen[truth, refuted(game, position)] += 1
        assert not seen[True, True], position
        pruned[verdict := searched(model_for(game, position))] += 1
        assert verdict in (truth, None), position
    assert pruned[None] < SAMPLE * scale / 10, pruned
    assert min(seen[True, False], seen[False, True]) > 3 * scale, seen


@pytest.mark.parametrize("game_id", SIZES)
def test_no_position_on_the_way_to_a_real_win_is_refuted(game_id, scale):
    game, checked = GAMES[game_id], 0
    for deal in range(2, 2 + 2 * scale):
        moves = solve(new_game(game_id, deal), 20).moves
        for position in positions_along(game, game.deal(deal), moves)[1::6]:
            assert not refuted(game, position), position
            checked += 1
    assert checked > 8


def test_sharing_the_tops_out_refutes_more_than_counting_them():
    verdicts = Counter(
        tuple(searched(kind(game, position, 1)) for kind in (LooseRuns, SharedTops))
        for game, position, _ in decided("bakers-dozen", 500)
    )
    assert verdicts[True, False]
    assert not verdicts[False, True]


def test_the_tops_are_shared_out_in_every_way_that_the_feet_allow():
    random, several = Random(1), 0
    for _ in range(300):
        size, cut = random.randint(1, 6), random.randint(1, 4)
        feet, tops = (bytes(sorted(random.choices(range(1, n), k=size))) for n in (9, 6))
        ways = {
            tuple(top > cut for top in order)
            for order in permutations(tops)
            if all(map(le, order, feet))
        }
        assert sorted(shared_tops._shares(feet, tops, cut)) == sorted(ways)
        several += len(ways) > 1
    assert several > 50


def one_share(original):
    return lambda *given: original(*given)[:1]


def never_climbs(original):
    return cache(lambda present: bytes(map(min, original(present), range(256))))


def no_children(original):
    def start(self, *given):
        original(self, *given)
        self.child_cards = [[] for _ in self.child_cards]

    return start


def needs_its_own_rank(original):
    def runs(self, pile):
        found = original(self, pile)
        return found and (found[0], found[1] << 1, *found[2:])

    return runs


@pytest.mark.parametrize(
    ("game_id", "owner", "name", "plant"),
    [
        ("bristol", loose_runs, "_reaches", never_climbs),
        ("bakers-dozen", loose_runs, "_reaches", never_climbs),
        ("bakers-dozen", shared_tops, "_shares", one_share),
        ("cruel", open_back.OpenBack, "__init__", no_children),
        ("strategy", high_stock, "closed", lambda closed: lambda stock: closed(closed(stock))),
        ("spider-2", sealed_runs.SealedRuns, "_runs", needs_its_own_rank),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_relaxation_that_is_too_strict_is_caught(monkeypatch, game_id, owner, name, plant):
    positions = decided(game_id, {"cruel": 500, "spider-2": 150}.get(game_id, SAMPLE))
    monkeypatch.setattr(owner, name, plant(getattr(owner, name)))
    assert any(truth and refuted(game, position) for game, position, truth in positions)
