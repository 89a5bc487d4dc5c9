"""The deals that are offered as winnable are, and the deal of the day stays what it was."""

import hashlib
import json
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from functools import partial
from random import Random

import pytest

from fanfare import GAMES
from fanfare.library.banks import GRADES, bank, calendar, daily, draw
from support.engine import TESTS, solved_and_replayed
from tools.bank import Measured, graded, measure

RELEASED = json.loads((TESTS / "fixtures/daily.json").read_text())


def entries(game_id):
    return [deal for grade in GRADES for deal in bank(GAMES[game_id])[grade]]


def test_every_ripple_fan_entry_is_solved_and_replayed():
    deals = entries("ripple-fan")
    assert len(set(deals)) == len(deals) >= 2000
    with ProcessPoolExecutor() as pool:
        assert all(pool.map(partial(solved_and_replayed, "ripple-fan"), deals, chunksize=20))


@pytest.mark.parametrize("game_id", RELEASED)
def test_a_sample_of_each_bank_and_calendar_is_won(game_id, scale):
    deals = Random(game_id).sample(entries(game_id) + calendar(GAMES[game_id]), 4 * scale)
    assert [deal for deal in deals if not solved_and_replayed(game_id, deal)] == []


@pytest.mark.parametrize("game_id", RELEASED)
def test_the_deal_of_the_day_never_changes(game_id):
    game, released = GAMES[game_id], RELEASED[game_id]
    assert hashlib.sha256(str(calendar(game)).encode()).hexdigest()[:16] == released["calendar"]
    assert daily(game, date(2031, 3, 1)) == released["2031-03-01"]


def test_a_draw_keeps_to_its_grade():
    game = GAMES["ripple-fan"]
    for grade in GRADES:
        assert {draw(game, grade) for _ in range(50)} <= set(bank(game)[grade])
    assert not {draw(game, "any") for _ in range(50)} <= set(entries("ripple-fan"))


def test_the_banks_command_keeps_wins_and_grades_them():
    assert measure("ripple-fan", 2216) is None
    assert measure("ripple-fan", 2217).deal == 2217
    deals = [Measured(1, 0, 1, 50), Measured(2, 9, 9, 50), Measured(3, 0, 1, 10)]
    assert [[each.deal for each in grade] for grade in graded(deals)] == [[2], [3], [1]]
