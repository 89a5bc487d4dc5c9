"""New game brings a deal that the player has not had."""

import pytest

from fanfare import GAMES
from fanfare.library import banks
from support.browsers import Browser

SMALL = {"easy": [1, 2, 3, 4, 5, 6], "medium": [7, 8], "hard": [9, 10]}


@pytest.fixture
def small_bank(monkeypatch):
    monkeypatch.setattr(banks, "bank", lambda game: SMALL)


def deals(tab, count, play=True):
    found = []
    for _ in range(count):
        found.append(tab.do("newGame").screen["deal"])
        if play:
            tab.play("deal")
    return found


def ran_out(tab):
    return sum("come round again" in message["text"] for message in tab.messages)


def test_a_whole_grade_is_dealt_with_no_repeat():
    tab = Browser().tab(game="spider-4")
    had = [tab.screen["deal"], *deals(tab, 99, play=False)]
    assert (sorted(had), ran_out(tab)) == (banks.bank(GAMES["spider-4"])["easy"], 0)


def test_it_says_so_when_they_run_out_and_goes_round_again(small_bank):
    tab = Browser().tab(deal="99")
    assert (sorted(deals(tab, 6)), ran_out(tab)) == (SMALL["easy"], 0)
    last = tab.screen["deal"]
    assert (sorted([last, *deals(tab, 5)]), ran_out(tab)) == (SMALL["easy"], 1)
    assert tab.do("setGrade", grade="hard").do("newGame").screen["deal"] in SMALL["hard"]
    assert ran_out(tab) == 1


def test_deals_that_were_passed_over_come_before_any_that_was_played(small_bank):
    tab = Browser().tab(deal="99")
    played = deals(tab, 3)
    assert set(deals(tab, 20, play=False)) == set(SMALL["easy"]) - set(played)
    assert ran_out(tab) == 0


@pytest.mark.parametrize("how", ["another tab", "an import", "the list is lost", "it is damaged"])
def test_what_was_played_elsewhere_counts(small_bank, how):
    first = Browser().tab(deal="1").play("deal")
    played = {1, *deals(first, 4)}
    tab = (
        Browser().tab(deal="99").take_in(first.export)
        if how == "an import"
        else first.browser.tab()
    )
    if how == "the list is lost":
        del tab.browser.shared["dealt:bristol"]
    if how == "it is damaged":
        tab.browser.shared["dealt:bristol"] += " ² -1 {"
    assert set(deals(tab, 1)) == set(SMALL["easy"]) - played
