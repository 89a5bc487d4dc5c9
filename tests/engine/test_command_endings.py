"""However the command is cut short: one clean line, its own exit code, and the finished rows."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fanfare.cli import command, main
from tools.setup import ROOT

resource = pytest.importorskip("resource", reason="These endings are POSIX's.")
SURVEY = "survey bristol 1 99999 --jobs 2"
SIGNALS = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)


def start(arguments, prepare=lambda: None, **streams):
    def in_child():
        # A shell's background job ignores Ctrl-C, and nohup a hang-up. Children inherit both.
        for each in SIGNALS:
            signal.signal(each, signal.SIG_DFL)
        prepare()

    return subprocess.Popen(
        [sys.executable, "-Bm", "fanfare", *arguments.split()],
        cwd=ROOT / "engine",
        start_new_session=True,
        preexec_fn=in_child,
        bufsize=0,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


def ending(process):
    """The exit code and the last word. The pipes close only once every worker has gone too."""
    with process:
        try:
            said = process.communicate(timeout=120)[1].decode()
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert "Traceback" not in said
    assert "Exception" not in said
    return process.returncode, said.strip().rpartition("\n")[2]


def deals_in(path):
    text = path.read_text()
    if path.suffix == ".json":
        data = json.loads(text)
        rows = data["deals"]
        assert data["summary"]["deals"] == len(rows)
    else:
        rows = list(csv.DictReader(text.splitlines()))
        assert text.endswith("\n")
    assert [int(row["deal"]) for row in rows] == list(range(1, len(rows) + 1))
    return len(rows)


def survey_under_way(path, prepare=lambda: None):
    process = start(f"{SURVEY} -o {path}", prepare)
    while not path.exists() or path.read_text().count("winnable") < 4:
        assert process.poll() is None
        time.sleep(0.05)
    return process


@pytest.mark.parametrize("name", ["rows.csv", "rows.json"])
@pytest.mark.parametrize(
    ("number", "send"),
    [(signal.SIGINT, os.killpg), (signal.SIGHUP, os.killpg), (signal.SIGTERM, os.kill)],
    ids=["Ctrl-C", "hang-up", "terminate"],
)
def test_a_signal(tmp_path, name, number, send):
    process = survey_under_way(tmp_path / name)
    send(process.pid, number)
    code, said = ending(process)
    assert (code, said.startswith("fanfare: ")) == (128 + number, True)
    assert deals_in(tmp_path / name) >= 3


def test_ctrl_c_closes_json_on_standard_output_even_from_a_background_job():
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process = start(f"{SURVEY} --format=json")
    finally:
        signal.signal(signal.SIGINT, before)
    out = process.stdout.readline() + process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert json.loads(out + process.stdout.read())["deals"][0]["deal"] == 1
    assert ending(process) == (130, "fanfare: interrupted")


def test_under_nohup_a_hang_up_is_ignored(tmp_path):
    process = survey_under_way(
        tmp_path / "rows.csv", lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)
    )
    os.killpg(process.pid, signal.SIGHUP)
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process)[0] == 130


def test_a_killed_worker(tmp_path):
    process = survey_under_way(tmp_path / "rows.json")

    def children(pid):
        found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split()
        return list(map(int, found))

    # Newer Pythons start their workers from a server process.
    own = children(process.pid)
    os.kill(([each for child in own for each in children(child)] or own)[-1], signal.SIGKILL)
    code, said = ending(process)
    assert (code, "worker was killed" in said) == (4, True)
    assert deals_in(tmp_path / "rows.json") >= 3


def test_a_killed_survey_leaves_its_rows_and_no_worker(tmp_path):
    process = survey_under_way(tmp_path / "rows.csv")
    process.kill()
    assert ending(process)[0] == -signal.SIGKILL
    assert deals_in(tmp_path / "rows.csv") >= 3


@pytest.mark.parametrize("name", ["rows.csv", "rows.json"])
def test_a_disk_that_fills(tmp_path, name):
    process = start(
        f"survey ripple-fan 1 9999 -o {tmp_path / name}",
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert ending(process) == (4, "fanfare: Could not finish: File too large")
    assert deals_in(tmp_path / name) >= 10


COMMANDS = ["deal bristol 1", "solve ripple-fan 2217", "solve ripple-fan 1", SURVEY]


@pytest.mark.parametrize("arguments", COMMANDS)
def test_a_closed_pipe(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(arguments, stdout=writer)
    os.close(writer)
    code, said = ending(process)
    assert (code, "pipe was closed" in said) == (141, True)


@pytest.mark.parametrize("arguments", COMMANDS)
def test_standard_output_that_is_closed_or_full(arguments, tmp_path):
    code, said = ending(start(arguments, lambda: os.close(1)))
    assert (code, "Standard output is closed" in said) == (4, True)
    with Path(tmp_path, "out").open("w") as file:
        process = start(
            arguments.replace(SURVEY, "solve cruel 1 --seconds 0.01"),
            lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1)),
            stdout=file,
        )
    assert ending(process) == (4, "fanfare: Could not finish: File too large")


def test_standard_input_that_is_closed():
    code, said = ending(start("solve bristol --board -", lambda: os.close(0)))
    assert (code, "Standard input is closed" in said) == (2, True)


def test_standard_error_that_is_closed_costs_only_the_progress():
    process = start("survey ripple-fan 1 5", lambda: os.close(2))
    assert len(process.stdout.read().splitlines()) == 6
    assert ending(process) == (0, "")


@pytest.mark.parametrize("fault", [MemoryError, KeyError])
def test_a_failure_never_exits_as_a_verdict(monkeypatch, fault):
    def fail(*_):
        raise fault

    monkeypatch.setattr(command, "solve", fail)
    assert main(["solve", "bristol", "1"]) == 4
