"""New game in a variant: the search for a winnable deal, and what the player can do meanwhile."""

import json
import random

import pytest

from fanfare import new_game
from fanfare.bridge.modes.playing import deal_search
from fanfare.core.work import finished
from fanfare.games import find_game
from fanfare.library import deal_finder
from fanfare.library.deal_finder import DealFinder
from fanfare.text.packed import unpack
from support.browsers import Browser
from support.engine import wins

EASY, RARE = "bristol.stock-hidden", "ripple-fan.takeback-no"
HOPELESS = "freecell.cells-0.spaces-none"


@pytest.fixture(autouse=True)
def _seeded():
    random.seed(1)


@pytest.fixture
def wait(monkeypatch):
    """Let that many seconds pass on a tab's clock, with hardly any searching."""
    monkeypatch.setattr(deal_search, "_ROUND", 0)

    def wait(tab, seconds):
        tab.browser.clock_error += (seconds - 1) * 1000
        return tab.send("think", seconds=1)

    return wait


def labels(tab):
    return [each["label"] for each in tab.screen["panel"]["buttons"]]


def in_a_hopeless_game():
    tab = Browser().tab(game=HOPELESS, deal="2")
    return tab.play(str(new_game(HOPELESS, 2).legal_moves()[0])).think()


@pytest.mark.parametrize("game", [EASY, RARE, "freecell.cells-2", "golf.wrap-yes"])
def test_a_deal_that_is_found_comes_with_a_win(game):
    found = finished(DealFinder(find_game(game)).run(60))
    assert wins(new_game(game, found.number), found.solution)


def test_an_undecided_deal_is_dropped_and_the_budgets_get_equal_shares(monkeypatch):
    searches = []

    class Endless:
        verdict = "unknown"

        def __init__(self, game, position, memory):
            searches.append(0)

        def work(self):
            while True:
                searches[-1] += 1
                yield

        def release(self):
            return iter(())

    monkeypatch.setattr(deal_finder, "Portfolio", Endless)
    monkeypatch.setattr(deal_finder, "BUDGETS", (5, 20, 80))
    work = DealFinder(find_game(EASY)).run(60)
    for _ in range(240 * 4):
        next(work)
    budgets = [steps + 1 for steps in searches]
    assert budgets[:5] == [5, 5, 5, 5, 20]
    shares = [budgets.count(each) * each for each in (5, 20, 80)]
    assert min(shares) >= max(shares) - 80 > 200


def test_an_address_with_no_deal_gets_a_winnable_one_and_stores_nothing_before():
    tab = Browser().tab(game=EASY)
    assert (tab.screen["mode"], tab.screen["live"], tab.screen["deal"]) == ("dealing", False, None)
    assert not any(tab.view["piles"].values())
    assert (tab.browser.shared, tab.address) == ({}, {"game": EASY})
    record = tab.think().record
    assert (tab.screen["mode"], record.kind) == ("playing", "winnable")
    assert tab.screen["subtitle"] == f"Deal {record.deal} · Winnable"
    assert wins(new_game(EASY, record.deal), unpack(find_game(EASY), record.solution))


@pytest.mark.parametrize("way", ["at once", "reload", "import"])
def test_the_solution_is_kept_so_the_first_hint_needs_no_search(way, monkeypatch):
    tab = Browser().tab(game=EASY).think()
    if way == "reload":
        tab.reload()
    elif way == "import":
        tab = Browser().tab().take_in(tab.export).do("switch", game=EASY)
    monkeypatch.delattr("fanfare.coach.prover.Portfolio")
    tab.do("ask", question="verdict", peek=True).think()
    assert tab.panel.startswith("Yes")


@pytest.mark.parametrize("solution", ["~~", "ab" * 40, ".z", "a"])
def test_a_damaged_solution_proves_nothing_and_loses_nothing(solution):
    tab = Browser().tab(game=HOPELESS, deal="2")
    key = tab.screen["key"]
    tab.browser.shared[key] = json.dumps({**tab.record.data(), "solution": solution})
    tab = tab.browser.tab().do("ask", question="verdict").think()
    assert tab.screen["key"] == key
    assert tab.panel.startswith("No")


def test_a_long_search_says_so_then_offers_a_shuffle_and_then_stops(wait):
    tab = Browser().tab(game=HOPELESS)
    assert tab.screen["panel"]["busy"]
    assert "can take a while" in wait(tab, 3).panel
    assert labels(wait(tab, 26)) == ["Cancel"]
    assert labels(wait(tab, 1)) == ["Plain shuffle"]
    assert tab.reply["busy"]
    assert labels(wait(tab, 90).think()) == ["Plain shuffle", "Keep looking"]
    assert tab.replace_engine()
    assert labels(wait(tab.press("Keep looking"), 1)) == ["Plain shuffle"]
    assert tab.reply["busy"]
    record = tab.press("Plain shuffle").record
    assert (record.kind, record.solution) == ("any", "")
    assert tab.screen["subtitle"].endswith("Any shuffle")


@pytest.mark.parametrize("way", ["cancel", "reload"])
def test_the_game_on_the_table_stays_whole_during_a_search(way, wait):
    tab = in_a_hopeless_game()
    stored, view, key = dict(tab.browser.shared), tab.view, tab.screen["key"]
    wait(tab.do("newGame"), 5).play("t1-t2").do("undo")
    assert (tab.screen["mode"], tab.screen["depth"], tab.view) == ("dealing", 0, view)
    tab.press("Cancel") if way == "cancel" else tab.reload()
    assert (tab.screen["key"], tab.browser.shared) == (key, stored)


@pytest.mark.parametrize("request_", [{"op": "plainShuffle"}, {"op": "chooseDeal", "number": "5"}])
def test_a_game_is_given_up_only_once_another_takes_its_place(request_):
    tab = in_a_hopeless_game().do("newGame")
    assert tab.browser.results(HOPELESS) == []
    assert [each.outcome for each in tab.do(**request_).browser.results(HOPELESS)] == ["g"]
    assert tab.press("Go back").browser.results(HOPELESS) == []


def test_cancelling_leads_back_to_the_other_game_or_else_to_the_base_game():
    tab = Browser().tab(game="cruel", deal="7").play("t5-f3").do("switch", game=HOPELESS)
    assert (tab.screen["game"], tab.screen["bookmark"]) == (HOPELESS, None)
    assert tab.reload().screen["mode"] == "dealing"
    assert tab.do("dismiss").moves == ["t5-f3"]
    assert Browser().tab(game=HOPELESS).do("dismiss").screen["game"] == "freecell"


def test_any_shuffle_is_a_choice_of_one_variant_and_needs_no_search():
    tab = in_a_hopeless_game()
    assert tab.screen["grade"] == "winnable"
    tab.do("setGrade", grade="any").reload().do("newGame")
    assert (tab.screen["mode"], tab.record.kind) == ("playing", "any")
    assert tab.do("switch", game=EASY).screen["grade"] == "winnable"
    assert tab.do("switch", game="freecell").screen["grade"] == "easy"
    tab.do("switch", game=HOPELESS).do("setGrade", grade="winnable")
    assert tab.do("newGame").screen["mode"] == "dealing"


def test_a_player_who_took_a_plain_shuffle_does_not_wait_as_long_for_the_next(wait):
    tab = wait(Browser().tab(game=HOPELESS), 30).press("Plain shuffle").think()
    assert labels(tab.do("newGame")) == []
    assert labels(wait(tab, 3)) == ["Plain shuffle"]


@pytest.mark.parametrize(("deals", "offer"), [(5, "Cancel"), (30, "Plain shuffle")])
def test_a_shuffle_is_offered_early_if_many_measured_deals_had_no_win(
    deals, offer, wait, monkeypatch
):
    monkeypatch.setattr("fanfare.solver.win_rate_sample.DEALS", deals)
    tab = Browser().tab().do("measure", game=HOPELESS, run=True).think()
    assert labels(wait(tab.do("switch", game=HOPELESS), 3)) == [offer]
