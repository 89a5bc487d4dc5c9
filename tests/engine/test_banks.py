"""The deals that are offered as winnable are, and the deal of the day stays what it was."""

import hashlib
import json
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from functools import partial
from random import Random

import pytest

from fanfare import GAMES, new_game, solve
from fanfare.coach import proofs
from fanfare.library.banks import GRADES, bank, calendar, carried_line, daily, draw
from support.browsers import Browser
from support.engine import TESTS, finished, solved_and_replayed, wins
from tools.bank import QUICK, Measured, attempted, graded, measure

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


@pytest.mark.parametrize("game_id", GAMES)
def test_a_banked_deal_is_quick_to_solve_or_carries_its_win(game_id, scale):
    game = GAMES[game_id]
    deals = sorted({*entries(game_id), *calendar(game)})
    lines = {deal: carried_line(game, deal) for deal in Random(game_id).sample(deals, 30 * scale)}
    for deal, line in lines.items():
        if line:
            assert wins(new_game(game_id, deal), line), deal
        else:
            assert attempted(game, deal, QUICK).verdict == "winnable", deal


def test_every_four_suit_spider_deal_is_won_by_the_line_that_it_carries():
    game = GAMES["spider-4"]
    lines = {deal: carried_line(game, deal) for deal in entries("spider-4")}
    assert len(lines) == 240 and set(calendar(game)) == set(lines)
    for deal, line in lines.items():
        assert wins(new_game(game.id, deal), line or attempted(game, deal, QUICK).moves), deal


def test_a_carried_line_gives_hints_with_no_search(monkeypatch):
    game = GAMES["spider-4"]
    deal = next(deal for deal in entries(game.id) if carried_line(game, deal))
    monkeypatch.delattr(proofs, "Attempt")
    tab = Browser().tab(game=game.id, deal=str(deal))
    for _ in range(3):
        assert tab.think().renew()
        assert "The win is proven" in tab.do("ask", question="hint").think().panel
        tab.press("Show the move").press("Play it")


def test_a_carried_line_that_does_not_win_proves_nothing():
    game, line = GAMES["ripple-fan"], solve(new_game("ripple-fan", 2217), 120).moves
    for deal, moves in (2217, line[:-1]), (1, line):
        known = proofs.Proofs(game, game.deal(deal), moves.copy)
        assert finished(known.decide(game.deal(deal), 120)) == ("lost", "winnable")[deal > 1]
        assert known.searches == 1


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
