"""Surveys in the API, on executors, and resumed from the command's file."""

import csv
import json
import re
import subprocess
import sys
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from datetime import date
from itertools import islice

import pytest

import fanfare
from fanfare import BadDeal, FanfareError, UnknownGame, survey
from fanfare.cli import main
from support.engine import TESTS
from tools.setup import ROOT

WINNABLE = set(map(int, (TESTS / "data/ripple-fan-winnable.txt").read_text().split()))


def outcomes(rows):
    return [tuple(row[:3]) for row in rows]


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_gives_the_same_rows_in_order(pool):
    """There are more deals than tasks are submitted ahead, so later tasks have several each."""
    deals = range(1, 3001)
    with pool(2) as executor:
        rows = list(survey("ripple-fan", deals, 60, executor))
    assert [row.deal for row in rows] == list(deals)
    assert {row.deal for row in rows if row.verdict != "lost"} == WINNABLE & set(deals)
    assert outcomes(rows[2210:2220]) == outcomes(survey("ripple-fan", range(2211, 2221), 60))


def test_a_short_survey_can_be_read_after_its_executor_has_shut_down():
    with ThreadPoolExecutor(1) as executor:
        rows = survey("ripple-fan", iter([2217, 1, 2217]), executor=executor)
    assert [row.verdict for row in rows] == ["winnable", "lost", "winnable"]


class Stalled(Executor):
    """Runs only the first task."""

    def __init__(self):
        self.tasks = []

    def submit(self, task, *arguments):
        self.tasks.append(future := Future())
        if len(self.tasks) == 1:
            future.set_result(task(*arguments))
        return future


def test_an_endless_survey_submits_a_few_tasks_and_withdraws_them():
    rows = survey("ripple-fan", range(1, 2**31), executor=(executor := Stalled()))
    assert outcomes(islice(rows, 1)) == [(1, "lost", 0)]
    rows.close()
    assert 100 < len(executor.tasks) < 5000
    assert all(task.cancelled() for task in executor.tasks[1:])


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        (("golf.wrap-maybe", [1]), UnknownGame, "“wrap” can’t be “maybe”. Its values are yes, no"),
        (("golf", range(10)), BadDeal, "not a deal number"),
        (("golf", range(1, 2**40)), BadDeal, "not a deal number"),
        (("golf", [1, 2.5]), BadDeal, "not a deal number"),
        (("golf", 100), BadDeal, "not a list of deal numbers"),
        (("golf", "123"), BadDeal, "not a list of deal numbers"),
        (("golf", [1], -1), FanfareError, "not a time limit"),
        (("golf", [1], 1, 4), FanfareError, "executor or None, not int"),
    ],
)
def test_bad_input_is_refused_before_any_row_is_read(arguments, error, cause):
    with pytest.raises(error, match=cause):
        survey(*arguments)


@pytest.mark.soak
def test_the_manuals_survey_runs_on_a_local_dask_cluster(tmp_path):
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    (script := tmp_path / "cluster.py").write_text(
        re.search(r"```python\n(.*?)```", manual, re.S)[1]
    )
    printed = subprocess.check_output([sys.executable, script], text=True, timeout=900)
    counts = {verdict: int(count) for verdict, count in re.findall(r"'(\w+)': (\d+)", printed)}
    here = [row.verdict for row in survey("golf.wrap-yes", range(1, 201), 60)]
    assert sum(counts.values()) == 200 and counts.get("unknown", 0) < 20
    assert all(0 < counts[verdict] <= here.count(verdict) for verdict in ("winnable", "lost"))


def test_a_variant_works_in_the_api():
    session = fanfare.new_game("freecell.spaces-any.cells-2", 617)
    assert session.game.id == "freecell.cells-2"
    assert session.position[:8] == fanfare.new_game("freecell", 617).position[:8]
    assert fanfare.from_board("freecell.cells-2", session.board()).position == session.position
    assert fanfare.solve(session, 60).verdict == "lost"
    assert fanfare.Coach(fanfare.new_game("freecell.cells-6", 617)).hint(60).proven
    assert fanfare.house_rules("freecell.cells-2") == fanfare.house_rules("freecell")
    assert fanfare.house_rules("spider-1") == {}
    assert fanfare.puzzles("freecell.cells-2") == [] != fanfare.puzzles("freecell.cells-4")
    with pytest.raises(BadDeal, match="no deal of the day"):
        fanfare.daily("freecell.cells-2", date(2031, 3, 1))


def test_games_lists_each_id_with_its_options(capsys):
    assert main(["games"]) == 0
    lines = capsys.readouterr().out.split("\n\n")[0].splitlines()
    assert [line.split()[0] for line in lines if line[0] != " "] == list(fanfare.GAMES)
    assert main(["games", "golf.wrap-yes"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["wrap", "yes*", "no"]


@pytest.mark.parametrize("command", ["games", "deal 1", "solve 1", "hint 1", "survey 1 2"])
def test_each_command_names_a_wrong_option_and_its_values(command, capsys):
    name, *rest = command.split()
    assert main([name, "seahaven.cells-1", *rest]) == 2
    assert "“cells” can’t be “1”. Its values are 2, 3, 4, 5, 6, 7, 8." in capsys.readouterr().err


def run(path, first, last, *more, game="ripple-fan"):
    return main(["survey", game, str(first), str(last), "-o", str(path), "--jobs", "1", *more])


def read(path):
    text = path.read_text()
    rows = (
        json.loads(text)["deals"] if path.suffix == ".json" else csv.DictReader(text.splitlines())
    )
    return [(int(row["deal"]), row["verdict"], float(row["seconds"])) for row in rows]


AS_SAVED = {
    "whole.csv": str.encode,
    "whole.json": str.encode,
    "torn.csv": lambda text: (text + "2219,lo").encode(),
    "torn.json": lambda text: (text[: text.index("\n]")] + ',\n{"deal": 2219, "ver').encode(),
    "indented.json": lambda text: json.dumps(json.loads(text), indent=2).encode("utf-16"),
    "windows.csv": lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
    "german.csv": lambda text: text.replace(",", ";").replace(".", ",").encode(),
    "reordered.csv": lambda text: re.sub(r"(?m)^(\w+),(\w+)", r"\2,\1", text).encode(),
    "quoted.csv": lambda text: re.sub(r"([a-z]+)", r'"\1"', text).encode(),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_resumed_survey_keeps_its_rows_and_adds_the_rest(name, tmp_path, capsys):
    path = tmp_path / name
    assert run(path, 2210, 2218, "--resume") == 0
    before = read(path)
    path.write_bytes(AS_SAVED[name](path.read_text()))
    assert run(path, 2210, 2230, "--resume") == 0
    assert "21/21: 1 winnable, 20 lost" in capsys.readouterr().err
    after = read(path)
    assert (after[:9], [row[0] for row in after]) == (before, list(range(2210, 2231)))
    whole = path.read_bytes()
    assert (run(path, 2210, 2230, "--resume"), path.read_bytes()) == (0, whole)
    assert list(tmp_path.iterdir()) == [path]
    if path.suffix == ".json":
        assert json.loads(whole)["summary"]["lost"] == 20


@pytest.mark.parametrize(
    ("name", "edit", "again", "cause"),
    [
        ("a.json", str, ("cruel", 1, 9), "a survey of “ripple-fan”, not of cruel"),
        ("a.csv", str, ("freecell", 1, 9), "It is of another game"),
        ("a.csv", str, ("ripple-fan", 2, 9), "starts at deal 1, not at 2"),
        ("a.csv", str, ("ripple-fan", 1, 3), "goes on to deal 5, past 3"),
        ("a.csv", lambda text: re.sub(r"\n3,.*", "", text), ("ripple-fan", 1, 9), "lacks deal 3"),
        ("a.csv", lambda text: text.replace("\n3,", "\n2,"), ("ripple-fan", 1, 9), "deal 2 twice"),
        ("a.csv", lambda text: text + "Total,5\n", ("ripple-fan", 1, 9), "“Total,5” is not a row"),
        ("a.csv", lambda _: "My notes\n", ("ripple-fan", 1, 9), "must have just the columns"),
        ("a.csv", lambda text: text[:-1] + ",a note\n", ("ripple-fan", 1, 9), "is not a row"),
        ("a.json", lambda _: '{"game": "ripple-fan"}', ("ripple-fan", 1, 9), "not a survey in"),
        ("a.json", lambda _: "[1, 2]", ("ripple-fan", 1, 9), "not a survey in JSON"),
    ],
)
def test_another_file_is_refused_and_left_alone(name, edit, again, cause, tmp_path, capsys):
    run(path := tmp_path / name, 1, 5)
    path.write_text(text := edit(path.read_text()))
    assert run(path, *again[1:], "--resume", game=again[0]) == 2
    assert cause in capsys.readouterr().err
    assert path.read_text() == text


def test_resuming_needs_a_file(capsys):
    assert main(["survey", "golf", "1", "2", "--resume"]) == 2
    assert "give --output FILE" in capsys.readouterr().err
