"""The deals that are offered as winnable are, and the deal of the day stays what it was."""

import hashlib
import json
from datetime import date
from random import Random
from statistics import mean

import pytest

from fanfare import GAMES, new_game, solve
from fanfare.coach import prover
from fanfare.coach.analysis import Analysis
from fanfare.coach.stored_solution import StoredSolution
from fanfare.library.banks import GRADES, bank, calendar, daily, draw, stored_solution
from support.browsers import Browser
from support.engine import TESTS, finished, solved_and_replayed, wins
from support.soak import mostly_soak
from tools.bank import SMALLEST, banked
from tools.bank.grading import QUICK, Measured, graded, measure, searched
from tools.bank.players import Skill, player_for
from tools.bank.skills import recorded
from tools.traits import traits

RELEASED = json.loads((TESTS / "fixtures/daily.json").read_text())


def entries(game_id):
    return banked(GAMES[game_id])


def test_every_ripple_fan_entry_is_solved_and_replayed(scale):
    deals = entries("ripple-fan")
    assert len(set(deals)) == len(deals) >= 2000
    assert all(solved_and_replayed("ripple-fan", deal) for deal in deals[:: 1 if scale > 1 else 20])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_sample_of_each_bank_and_calendar_is_won(game_id, scale):
    deals = Random(game_id).choices(entries(game_id) + calendar(GAMES[game_id]), k=2 * scale)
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
    lines = {
        deal: stored_solution(game, deal) for deal in Random(game_id).choices(deals, k=5 * scale)
    }
    for deal, line in lines.items():
        if line:
            assert wins(new_game(game_id, deal), line), deal
        else:
            assert searched(game, game.deal(deal), QUICK).verdict == "winnable", deal


def test_every_four_suit_spider_deal_is_won_by_the_line_that_it_carries(scale):
    game = GAMES["spider-4"]
    lines = {deal: stored_solution(game, deal) for deal in entries("spider-4")}
    assert len(lines) == 300 and set(calendar(game)) < set(lines)
    for deal, line in list(lines.items())[:: 1 if scale > 1 else 5]:
        assert wins(
            new_game(game.id, deal), line or searched(game, game.deal(deal), QUICK).moves
        ), deal


def test_a_stored_solution_gives_hints_with_no_search(monkeypatch):
    game = GAMES["spider-4"]
    deal = next(deal for deal in entries(game.id) if stored_solution(game, deal))
    monkeypatch.delattr(prover, "Portfolio")
    tab = Browser().tab(game=game.id, deal=str(deal))
    for _ in range(3):
        assert tab.think().replace_engine()
        assert "The win is proven" in tab.do("ask", question="hint", peek=True).think().proof
        tab.do("followAdvice")


def test_a_stored_solution_that_does_not_win_proves_nothing():
    game, line = GAMES["ripple-fan"], solve(new_game("ripple-fan", 2217), 120).moves
    for deal, moves in (2217, line[:-1]), (1, line):
        known = Analysis(game, game.deal(deal), StoredSolution(moves.copy)).prover
        assert finished(known.decide(game.deal(deal), 120)) == ("lost", "winnable")[deal > 1]
        assert known.searches == 1


def test_a_draw_keeps_to_its_grade():
    game = GAMES["ripple-fan"]
    for grade in GRADES:
        assert {draw(game, grade) for _ in range(50)} <= set(bank(game)[grade])
    assert not {draw(game, "any") for _ in range(50)} <= set(entries("ripple-fan"))


@pytest.mark.parametrize("game_id", GAMES)
def test_each_grade_has_a_third_of_the_bank_and_no_deal_is_listed_twice(game_id):
    sizes = [len(bank(GAMES[game_id])[grade]) for grade in GRADES]
    assert min(sizes) == sum(sizes) // 3 > 0
    assert len(set(entries(game_id))) == len(entries(game_id))
    assert len(set(calendar(GAMES[game_id]))) == len(calendar(GAMES[game_id])) > 0


def test_no_game_is_left_with_trial_data():
    """`python3 build.py data` without `--small` replaces it."""
    sizes = {each: min(len(entries(each)), len(calendar(GAMES[each]))) for each in GAMES}
    assert {each: size for each, size in sizes.items() if size < SMALLEST} == {}
    assert len(entries("bristol")) >= 3000


@pytest.mark.parametrize("game_id", mostly_soak(GAMES, "shamrocks", "strategy", "bristol"))
def test_a_player_wins_more_of_the_easy_deals_than_of_the_hard(game_id, scale):
    """With deals and luck of its own, so that the grading cannot have fitted them."""
    game, random = GAMES[game_id], Random("fresh")
    easy, _, hard = (
        mean(
            player_for(game, game.deal(deal), recorded(game), random).result()
            for deal in random.sample(deals, 10 * scale)
        )
        for deals in bank(game).values()
    )
    assert easy > hard


def test_the_banks_command_keeps_wins_and_grades_them():
    assert measure("ripple-fan", Skill(), 2216) is None
    assert 0 < measure("ripple-fan", Skill(), 2217).width <= 1
    deals = [Measured(1, 0, 0.5, 10, 1), Measured(2, 0.5, 0.5, 50, 0), Measured(3, 0, 1, 50, 0)]
    assert [[each.deal for each in grade] for grade in graded(deals)] == [[2], [3], [1]]


def test_a_player_who_goes_by_sight_is_rated_by_how_little_it_may_err():
    rated = {each: traits(GAMES[each]) for each in ("tripeaks", "la-belle-lucie")}
    assert "Relaxed" in rated["tripeaks"] and "Demanding" in rated["la-belle-lucie"]
