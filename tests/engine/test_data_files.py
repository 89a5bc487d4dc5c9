"""A game's data that the page's wheel leaves out is asked for, and is never taken for empty."""

import json
import shutil
from datetime import date

import pytest

from fanfare import GAMES, new_game, solve
from fanfare.library import banks, data_files, exports, puzzles
from fanfare.library.data_files import DataNotLoaded
from support.browsers import Browser
from tools import game_data

CRUEL, DAY = GAMES["cruel"], date(2026, 3, 1)
READERS = {
    "bank": lambda: banks.bank(CRUEL),
    "solutions": lambda: [banks.stored_solution(CRUEL, n) for n in banks.bank(CRUEL)["hard"]],
    "daily deal": lambda: banks.daily(CRUEL, DAY),
    "puzzles": lambda: puzzles.puzzles_for(CRUEL),
    "puzzle of the day": lambda: puzzles.puzzle_of_the_day(CRUEL, DAY),
}


@pytest.fixture
def defer(tmp_path, monkeypatch):
    """Leaves the data as the page's wheel has it, and returns each download."""

    def as_in_the_page():
        bundles, index = game_data.bundles(), game_data.deferred()
        for path in data_files.DATA.glob("*.json"):
            if path.stem not in index:
                shutil.copy(path, tmp_path)
        (tmp_path / f"{data_files.DEFERRED}.json").write_text(json.dumps(index))
        monkeypatch.setattr(data_files, "DATA", tmp_path)
        monkeypatch.setattr(data_files, "_supplied", {})
        data_files.data_file.cache_clear()
        return bundles

    yield as_in_the_page
    data_files.data_file.cache_clear()


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_data_is_asked_for_and_is_then_what_an_installed_wheel_has(defer, read):
    expected, bundles = read(), defer()
    data_files.supply("bristol", bundles["bristol"])
    with pytest.raises(DataNotLoaded, match="cruel") as missing:
        read()
    data_files.supply(missing.value.bundle, bundles[missing.value.bundle])
    assert read() == expected


def test_what_a_game_offers_is_known_without_a_download(defer):
    def offers():
        tests = (banks.has_bank, banks.has_calendar, puzzles.has_puzzles)
        return [[test(game) for test in tests] for game in GAMES.values()]

    expected = offers()
    defer()
    assert offers() == expected


def test_no_background_job_can_be_the_first_to_need_a_games_data(defer):
    for game in defer().keys() & GAMES:
        with pytest.raises(DataNotLoaded):
            banks.analysis_for(new_game(game, 1))


def test_a_request_that_lacks_data_changes_nothing_and_can_be_repeated(defer):
    bundles = defer()
    data_files.supply("bristol", bundles["bristol"])
    tab = Browser().tab(deal="1").play("deal")
    with pytest.raises(DataNotLoaded, match="bristol-puzzles"):
        tab.ask("getPuzzles", game="bristol")
    data_files.supply("bristol-puzzles", bundles["bristol-puzzles"])
    assert len(tab.ask("getPuzzles", game="bristol")["games"]) > 5
    with pytest.raises(DataNotLoaded, match="cruel"):
        tab.do("open", game="cruel")
    assert tab.play("t7-f1").moves == ["deal", "t7-f1"]
    data_files.supply("cruel", bundles["cruel"])
    assert tab.do("open", game="cruel").screen["deal"] in banks.bank(CRUEL)["easy"]


def test_a_game_is_played_to_a_win_without_its_puzzles(defer):
    moves, bundles = solve(new_game("bristol", 1), seconds=60).moves, defer()
    data_files.supply("bristol", bundles["bristol"])
    tab = Browser().tab(deal="1")
    tab.do("setSetting", name="autoplay", value=False)
    for move in moves:
        if not tab.screen["won"]:
            tab.play(str(move))
    assert tab.think().screen["won"]


def test_an_import_is_checked_once_however_many_downloads_it_needs(defer, monkeypatch):
    away = Browser().tab(deal="1").play("deal")
    for game in ("spider-1", "klondike-1"):
        away.do("switch", game=game).play("deal")
    text, bundles, checks, read = away.export, defer(), [], exports.read_export
    monkeypatch.setattr(exports, "read_export", lambda text: checks.append(1) or read(text))
    data_files.supply("bristol", bundles["bristol"])
    tab = Browser().tab()
    for _ in range(2):
        with pytest.raises(DataNotLoaded) as missing:
            tab.ask("import", text=text)
        data_files.supply(missing.value.bundle, bundles[missing.value.bundle])
    assert "3 unfinished games" in tab.ask("import", text=text)["text"]
    assert len(checks) == 1
