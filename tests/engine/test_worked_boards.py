"""Each dominance and relaxation has a worked board in its docstring, which must do as it says.

A board is an indented block that starts with `game:`. The cards that it leaves out are on the
foundations, or in the stock where the foundations wait for that.
"""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest

from fanfare import GAMES, Move
from fanfare.core.cards import DOWN, label, rank, suit
from fanfare.solver import dominances, relaxations
from fanfare.solver.models import model_for, parents_for
from fanfare.solver.pruning import NO_PRUNING
from fanfare.solver.relaxations import frozen_front, loose_stock
from fanfare.solver.relaxations.high_stock import HighStock
from fanfare.solver.relaxations.loose_runs import LooseRuns
from fanfare.solver.relaxations.open_back import OpenBack
from fanfare.solver.relaxations.shared_tops import SharedTops
from fanfare.text.boards import parse_board, read_piles
from support.engine import can_win, home, searched

MODULES = {
    each.name: import_module(f"{package.__name__}.{each.name}")
    for package in (dominances, relaxations)
    for each in iter_modules(package.__path__)
}
CHECKS = {}
WITHOUT_A_BOARD = {"crowding", "deadlock", "sealed_runs", "lone_cards"}
WITHOUT_A_BOARD |= {"unsplit_runs", "counted_parents"}


def worked_board(module):
    game_id, block = re.search(r"\n    game: (\S+)\n((?:    .+\n)+)", module.__doc__).groups()
    game, text = GAMES[game_id], re.sub(r" {2,}", "\n", block)
    shown = {card & ~DOWN for pile in read_piles(game, text) for card in pile}
    if game.foundations.wait_for_stock:
        text += "s: " + " ".join(label(card) for card in game.deck if card not in shown)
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


@pytest.mark.parametrize(
    "name",
    sorted(
        set(MODULES)
        - {
            "crowding",
            "deadlock",
            "sealed_runs",
            "lone_cards",
            "unsplit_runs",
            "counted_parents",
        }
    ),
)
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
