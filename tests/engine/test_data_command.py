"""`build.py data` makes what is missing and changes nothing else, and our rates match others'."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from fanfare import GAMES
from fanfare.solver.models import model_for
from support.engine import can_win, reference, searched
from tools import data_writing, rates
from tools.bank import skills
from tools.setup import ROOT

PUBLISHED = reference("published-rates")
TWINS = """
from dataclasses import replace
from .freecell import GAMES as _ORIGINAL

GAMES = [replace(_ORIGINAL[0], id=name, name=name) for name in ("first-twin", "second-twin")]
"""


@pytest.mark.soak
def test_simple_simons_published_rate_is_too_high_for_its_rules():
    """More deals than that allows are lost, each by listing its few positions through the rules."""
    game, deals = GAMES["simple-simon"], 10_000
    starts = map(game.deal, range(1, deals + 1))
    likely = [start for start in starts if searched(model_for(game, start), 16) is False]
    lost = sum(can_win(game, start, 3000) is False for start in likely)
    _, most = rates.bounds({"deals": deals, "winnable": deals - lost, "undecided": 0})
    assert most < PUBLISHED[game.id] / 100


@pytest.mark.parametrize("game_id", sorted(set(PUBLISHED) - {"simple-simon"}))
def test_the_published_win_rate_lies_inside_our_interval(game_id):
    rate = rates.load()[game_id]
    low, high = rates.bounds(rate)
    assert rate["deals"] >= 1000
    assert low <= PUBLISHED[game_id] / 100 <= high


def test_the_interval_counts_undecided_deals_both_ways():
    decided = rates.bounds({"deals": 1000, "winnable": 500, "undecided": 0})
    assert decided == pytest.approx((0.4483, 0.5517), abs=1e-4)
    assert rates.bounds({"deals": 1000, "winnable": 500, "undecided": 500}) == (decided[0], 1)


def test_a_stopped_task_carries_on_from_its_last_whole_result(monkeypatch, tmp_path):
    monkeypatch.setattr(data_writing, "CACHE", tmp_path)
    game = GAMES["cruel"]

    def stopped(done):
        yield from (1, 2)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), data_writing.resumed(game, "task", stopped):
        pass
    [path] = tmp_path.iterdir()
    path.write_bytes(path.read_bytes() + b"[3, ")
    with data_writing.resumed(game, "task", lambda done: [sum(done)]) as results:
        assert results == [1, 2, 3]
        assert path.read_text() == "1\n2\n3\n"
    assert not path.exists()


def test_a_new_games_player_is_matched_to_it_once(monkeypatch, tmp_path):
    monkeypatch.setattr(skills, "FILE", tmp_path / "skills.json")
    skills.FILE.write_text("{}")
    easier, harder = (skills.calibrated(GAMES[each], True) for each in ("spider-1", "klondike-3"))
    assert easier.lookahead < harder.lookahead
    monkeypatch.delattr(skills, "player_for")
    assert skills.calibrated(GAMES["klondike-3"], True) == harder


@pytest.fixture
def checkout(tmp_path):
    for name in ("engine", "tools", "docs", "web/rules"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return tmp_path


def start(checkout, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(checkout / "engine")}
    command = [sys.executable, "-m", "tools.data", "--jobs=1", *arguments]
    return subprocess.Popen(command, cwd=checkout, env=environment, stderr=subprocess.PIPE)


def succeeds(run):
    assert (run.communicate()[1], run.returncode) == (b"", 0)


def generated(checkout):
    paths = [*checkout.glob("engine/**/*.json"), checkout / "web/rules/win-rates.json"]
    return {str(path.relative_to(checkout)): json.loads(path.read_bytes()) for path in paths}


def test_two_runs_at_once_add_their_games_and_change_no_other(checkout):
    (checkout / "engine/fanfare/games/twins.py").write_text(TWINS)
    before = generated(checkout)
    for run in [start(checkout, "--small", name) for name in ("first-twin", "second-twin")]:
        succeeds(run)
    after = generated(checkout)
    for name, entries in before.items():
        assert entries.items() <= after[name].items(), name
    shared = [each for each in after.values() if {"first-twin", "second-twin"} & set(each)]
    assert len(shared) == 2 and all({"first-twin", "second-twin"} <= set(each) for each in shared)

    succeeds(start(checkout, "--small", "first-twin", "bristol"))
    assert generated(checkout) == after
    succeeds(start(checkout, "--small", "--bank=12", "first-twin"))
    days = [
        each["engine/fanfare/games/data/first-twin-daily.json"]["deals"]
        for each in (after, generated(checkout))
    ]
    assert set(days[0]) < set(days[1]) and len(days[1]) == 12


def test_an_unknown_game_is_named_before_any_work(checkout):
    run = start(checkout, "--again=bank", "bristol", "bristle")
    assert "no game called “bristle”" in run.communicate()[1].decode() and run.returncode == 2


def test_a_variants_win_rate_is_reported_under_its_own_name():
    assert rates.paragraph("freecell.cells-2").startswith("**FreeCell · 2 cells.** Of the first")
