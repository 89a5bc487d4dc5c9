"""The `fanfare` command."""

import csv
import json
from collections import Counter
from io import BytesIO, TextIOWrapper

import pytest

from fanfare import new_game
from fanfare.cli import main
from fanfare.cli.output import summary
from support.engine import wins


def test_deal(capsys):
    assert main(["deal", "bristol", "617"]) == 0
    assert capsys.readouterr().out == new_game("bristol", 617).board() + "\n"


def test_solve_has_an_exit_code_for_each_verdict(capsys):
    assert main(["solve", "ripple-fan", "2217"]) == 0
    verdict, *moves = capsys.readouterr().out.split()
    assert verdict == "winnable"
    assert wins(new_game("ripple-fan", 2217), moves)
    assert main(["solve", "ripple-fan", "1"]) == 1
    assert main(["solve", "bristol", "614", "--seconds", "0.001"]) == 3
    assert capsys.readouterr().out == "lost\nunknown\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_solve_reads_a_board_file(tmp_path, encoding):
    board = "My game\r\n" + new_game("ripple-fan", 2217).board().replace("H", "♥").lower()
    (tmp_path / "board.txt").write_bytes(("\ufeff" * ("be" in encoding) + board).encode(encoding))
    assert main(["solve", "ripple-fan", "--board", str(tmp_path / "board.txt")]) == 0


def test_solve_reads_a_board_from_an_older_windows_editor(tmp_path):
    lines = (
        new_game("ripple-fan", 2217).board().replace(":", "\xa0:").replace(" ", "\xa0").split("\n")
    )
    board = "Série d’été: 1\r\n" + "".join(f"“{line}” # café…\r\n" for line in lines)
    (tmp_path / "board.txt").write_bytes(board.encode("cp1252"))
    assert main(["solve", "ripple-fan", "--board", str(tmp_path / "board.txt")]) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal klondike 1", "no game called"),
        ("deal bristol 0", "not a deal number"),
        ("solve bristol", "either a deal number or --board"),
        ("solve bristol --board nowhere.txt", "nowhere.txt"),
        ("solve bristol --board large.txt", "over 64 KB"),
        ("survey bristol 5 1", "FIRST must not be above LAST"),
    ],
)
def test_bad_input(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "large.txt").write_text("x" * 70_000)
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("encoding", "verdict", "cards"),
    [("utf-8", "can’t", "2♠"), ("cp1252", "can’t", "2S"), ("cp437", "can't", "2S")],
)
def test_words_are_readable_on_any_console(encoding, verdict, cards, monkeypatch):
    console = TextIOWrapper(BytesIO(), encoding, write_through=True)
    monkeypatch.setattr("sys.stdout", console)
    monkeypatch.setattr("sys.stderr", console)
    assert main(["hint", "ripple-fan", "1"]) == 1
    assert main(["hint", "bristol", "1", "--moves", "t1-t3 t1-t3"]) == 2
    said = console.buffer.getvalue().decode(encoding)
    assert f"{verdict} be won" in said and cards in said and "?" not in said


def test_help(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert "exit codes" in capsys.readouterr().out


def test_survey_writes_csv_and_json(capsys, tmp_path):
    assert main(["survey", "ripple-fan", "2210", "2219"]) == 0
    out, progress = capsys.readouterr()
    rows = list(csv.DictReader(out.splitlines()))
    assert [row["deal"] for row in rows if row["verdict"] == "winnable"] == ["2217"]
    assert "10/10: 1 winnable, 9 lost" in progress
    main(["survey", "ripple-fan", "2210", "2219", "-o", str(tmp_path / "out.json")])
    assert json.loads((tmp_path / "out.json").read_text())["summary"]["winnable"] == 1


def test_the_interval_is_wilsons_and_allows_for_the_undecided():
    figures = summary(Counter(winnable=50, lost=50))
    assert (figures["low"], figures["high"]) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert summary(Counter(winnable=50, unknown=50))["high"] == 1
