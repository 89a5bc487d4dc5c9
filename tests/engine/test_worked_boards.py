"""Each dominance and relaxation has a worked board in its docstring, which must do as it says.

A board is an indented block that starts with `game:`. The cards that it leaves out are on the
foundations, or in the stock where the foundations wait for that.
"""

import re
from collections import Counter
from importlib import import_module
from pkgutil import iter_modules

import pytest

from fanfare import Move
from fanfare.core.cards import DOWN, label, rank, suit
from fanfare.games import find_game
from fanfare.rules import RunFoundations
from fanfare.solver import dominances, relaxations
from fanfare.solver.model import parents_for
from fanfare.solver.models import model_for
from fanfare.solver.pruning import NO_PRUNING, Pruning, cutoffs
from fanfare.solver.relaxations import few_neighbours, frozen_front, loose_stock, stuck_kings
from fanfare.solver.relaxations.counted_cells import CountedCells
from fanfare.solver.relaxations.high_stock import HighStock
from fanfare.solver.relaxations.loose_runs import LooseRuns
from fanfare.solver.relaxations.open_back import OpenBack
from fanfare.solver.relaxations.reachability import Reach
from fanfare.solver.relaxations.shared_tops import SharedTops
from fanfare.solver.relaxations.suit_schedules import SuitSchedules
from fanfare.text.boards import parse_board, read_piles
from fanfare.text.notation import write_board
from support.engine import can_win, home, searched

MODULES = {
    each.name: import_module(f"{package.__name__}.{each.name}")
    for package in (dominances, relaxations)
    for each in iter_modules(package.__path__)
}
CHECKS = {}


def worked_board(module):
    game_id, block = re.search(r"\n    game: (\S+)\n((?:    .+\n)+)", module.__doc__).groups()
    game, text = find_game(game_id), re.sub(r" {2,}", "\n", block)
    shown = [card & ~DOWN for pile in read_piles(game, text) for card in pile]
    if game.foundations.wait_for_stock:
        text += "s: " + " ".join(label(card) for card in game.deck if card not in shown)
    elif game.foundations.count == 1:
        text += "f1: " + " ".join(label(card) for card in game.deck[::-1] if card not in shown)
    elif game.part(RunFoundations):
        aces = Counter(card for card in game.deck if rank(card) == 0) - Counter(shown)
        for i, ace in enumerate(aces.elements(), 1):
            text += f"f{i}: {' '.join(map(label, game.layout.full_runs[ace][::-1]))}\n"
    else:
        text += home([min((rank(c) for c in shown if suit(c) == s), default=13) for s in range(4)])
    return game, parse_board(game, text)


def checks(name):
    return lambda check: CHECKS.setdefault(name, check)


def steps(game, position, pruning=None):
    """The moves of each step that the search tries."""
    model = model_for(game, position, pruning=pruning)
    return [model.route(position, child) for child, _, _ in model.children(model.root)]


def is_lost(game, position):
    return can_win(game, position, 20_000) is False


@pytest.mark.parametrize("name", MODULES)
def test_the_worked_board_does_as_the_docstring_says(name):
    module = MODULES[name]
    game, position = worked_board(module)
    assert module.holds(game)
    CHECKS[name](game, position)


@checks("late_parents")
def _(game, position):
    def built(routes):
        found = set()
        for *turns, move in routes:
            before = position
            for turn in turns:
                before = game.apply(before, turn)
            if move.source == "w" and not move.goes_home:
                found.add(label(game.card_moved(before, move)))
        return found

    assert built(steps(game, position, NO_PRUNING)) == {"Q♠", "Q♥", "K♥", "K♠"}
    assert built(steps(game, position)) == {"Q♠"}


@checks("frozen_front")
def _(game, position):
    assert frozen_front.frozen(position[0], parents_for(game, False))
    assert is_lost(game, position)


@checks("open_back")
def _(game, position):
    parents = parents_for(game, False)
    assert [searched(OpenBack(game, position, parents, n)) for n in (4, 8)] == [True, False]
    assert is_lost(game, position)


@checks("loose_runs")
def _(game, position):
    moved = game.apply(position, Move("t1", "t2"))
    assert LooseRuns(game, position, 1).root == LooseRuns(game, moved, 1).root
    assert searched(LooseRuns(game, position, 1)) is False
    assert is_lost(game, position)


@checks("shared_tops")
def _(game, position):
    verdicts = [searched(kind(game, position, 1)) for kind in (LooseRuns, SharedTops)]
    assert verdicts == [True, False]
    assert is_lost(game, position)


@checks("loose_stock")
def _(game, position):
    assert loose_stock.lost([position[0]], bytes(4), 13)
    assert not loose_stock.lost([position[0][1:]], bytes(4), 13)


@checks("high_stock")
def _(game, position):
    assert searched(HighStock(game, position, floor=game.layout.king)) is False
    assert not loose_stock.lost(list(position[:8]), bytes(4), 13)


@checks("suit_schedules")
def _(game, position):
    assert [searched(SuitSchedules(game, position, floor)) for floor in (13, 12)] == [True, False]


@checks("counted_cells")
def _(game, position):
    assert searched(CountedCells(game, position, floor=0)) is False
    assert is_lost(game, position)


@checks("free_talon")
def _(game, position):
    assert steps(game, position) == []
    assert searched(model_for(game, position, pruning=NO_PRUNING)) is False
    undrawn = write_board(game, position).replace(" JD", "").replace("w:", "w: JD")
    assert searched(model_for(game, parse_board(game, undrawn)))


@checks("stuck_kings")
def _(game, position):
    assert stuck_kings.lost(game, position)
    assert is_lost(game, position)
    assert not stuck_kings.lost(game, (position[0], position[1][:1], *position[2:]))


@checks("reachability")
def _(game, position):
    assert Reach(game, position).lost
    assert is_lost(game, position)
    swapped = write_board(game, position).replace("[QC]", "[QD]").replace("w: QD", "w: QC")
    assert not Reach(game, parse_board(game, swapped)).lost


@checks("few_neighbours")
def _(game, position):
    assert [*map(label, few_neighbours.stranded(game, position))] == ["K♥"]
    assert is_lost(game, position)


@checks("lone_cards")
def _(game, position):
    every, fewer = (steps(game, position, Pruning(lone_cards=on)) for on in (False, True))
    assert [step for step in every if step not in fewer] == [[Move("t1", "t2")]]
    assert [Move("t3", "t1")] in fewer


@checks("last_cell")
def _(game, position):
    every, fewer = (steps(game, position, Pruning(last_cell=on)) for on in (False, True))
    assert [step for step in every if step not in fewer] == [[Move("t2", "c1")]]
    assert [Move("t1", "c1")] in fewer


@checks("settled_parents")
def _(game, position):
    assert steps(game, position) == [[Move("t4", "t3")]]
    built = game.apply(position, Move("t4", "t3"))
    assert all([move] in steps(game, built) for move in (Move("t1", "t2"), Move("redeal")))


@checks("unsplit_runs")
def _(game, position):
    assert steps(game, position) == [[Move("c1", "t1")]]
    dropped = game.apply(position, Move("c1", "t1"))
    assert [len(step) for step in steps(game, dropped) if step[0].target.startswith("c")] == [3]


def cut_off_by(name):
    def check(game, position):
        [lost] = cutoffs(game, NO_PRUNING._replace(**{name: True}))
        tops = bytes(position[i][-1] for i in game.layout.foundations if position[i])
        assert lost(list(position[: game.tableau.count]), b"", tops)
        assert is_lost(game, position)

    return check


CHECKS |= {name: cut_off_by(name) for name in ("deadlock", "sealed_runs", "counted_parents")}
