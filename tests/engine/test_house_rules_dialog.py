"""What the house-rules dialog is told: the form, the measured odds, and the chooser's variants."""

import json

import pytest

from fanfare import GAMES, house_rules, new_game
from fanfare.bridge import odds
from fanfare.bridge.handlers.chooser import listed
from fanfare.rules.variants import named_variants
from fanfare.solver import win_rate_sample
from fanfare.solver.win_rate_sample import WinRateSample
from support.browsers import Browser
from tools.setup import ROOT


def test_every_option_has_words_for_each_value_with_the_usual_one_marked():
    tab = Browser().tab()
    offered = dict(tab.ask("getHouseRules", game="bristol")["games"])
    assert set(offered) == {game for game in GAMES if house_rules(game)}
    for game in offered:
        options = tab.ask("getHouseRules", game=game)["options"]
        values = {each["name"]: dict(each["values"]) for each in options}
        assert {name: list(words) for name, words in values.items()} == house_rules(game)
        for each in options:
            words = values[each["name"]]
            assert len(set(words.values())) == len(words)
            assert [value for value in words if "(usual)" in words[value]] == [each["value"]]


def test_the_form_and_its_picture_follow_the_values():
    tab, values = Browser().tab(), {"reserves": "2", "stock": "hidden", "build": "any"}
    form = tab.ask("getHouseRules", game="bristol", values=values)
    assert [each["name"] for each in form["options"] if each["changed"]] == ["stock", "reserves"]
    assert "r3" not in form["picture"] and form["picture"]["s"] == [""] * 26
    assert form["oddsTitle"] == "Winnable for a player who sees every card"
    assert tab.ask("getHouseRules", game="bristol")["oddsTitle"] == "Winnable with perfect play"
    assert tab.do(**form["play"]).think().screen["game"] == "bristol.reserves-2.stock-hidden"


def test_a_game_without_house_rules_and_a_wrong_value_are_explained():
    tab = Browser().tab()
    form = tab.ask("getHouseRules", game="spider-2")
    assert form["notice"] == "Spider has no house rules, so here is Bristol."
    assert form["base"] == "bristol"
    error = tab.send("getHouseRules", game="freecell", values={"cells": "9"}).reply["error"]
    assert "“cells” can’t be “9”" in error


def test_the_odds_are_measured_between_requests_and_can_be_stopped_and_taken_up(monkeypatch):
    monkeypatch.setattr(win_rate_sample, "DEALS", 12)
    game, tab = "ripple-fan.kings-tucked", Browser().tab().think()
    first = tab.ask("measure", game=game, run=True)
    assert (first["interval"], first["running"], tab.reply["busy"]) == (None, True, True)
    while not (early := tab.ask("measure", game=game, run=True))["interval"]:
        assert "screen" not in tab.send("think", seconds=0).reply
    assert early["counts"].startswith("1 of 12 deals")

    stopped = tab.ask("measure", game=game, run=False)
    assert (stopped["running"], stopped["ended"], tab.reply["busy"]) == (False, False, False)
    assert tab.replace_engine() and tab.ask("measure", game=game, run=False) == stopped
    tab.ask("measure", game=game, run=True)
    last = tab.think().ask("measure", game=game, run=True)
    assert (last["running"], last["ended"], tab.reply["busy"]) == (False, True, False)
    assert last["counts"].startswith("12 of 12 deals") and last["counts"] in last["summary"]
    assert last["interval"]["high"] < early["interval"]["high"]


def test_the_first_game_takes_a_deal_that_the_measurement_has_proven(monkeypatch):
    monkeypatch.setattr(win_rate_sample, "DEALS", 2)
    game, tab = "freecell.cells-8", Browser().tab()
    tab.do("measure", game=game, run=True).think().do("switch", game=game).think()
    assert (tab.screen["deal"] in (1, 2), tab.record.kind) == (True, "winnable")
    assert tab.do("newGame").think().screen["deal"] > 2


def test_a_game_with_its_usual_rules_is_not_measured():
    tab = Browser().tab().think()
    tab.ask("measure", game="freecell.cells-2", run=True)
    assert not tab.ask("measure", game="freecell.cells-4", run=True)["running"]
    assert not tab.reply["busy"]


def test_a_sample_has_the_reference_verdicts(monkeypatch):
    monkeypatch.setattr(win_rate_sample, "DEALS", 2300)
    monkeypatch.setattr(win_rate_sample, "LIMITS", (60,))
    sample = WinRateSample(GAMES["ripple-fan"])
    list(sample.work())
    known = map(int, (ROOT / "tests/data/ripple-fan-winnable.txt").read_text().split())
    assert sample.deals("winnable") == [deal for deal in known if deal <= 2300] != []
    assert list(sample.verdicts) == list(range(1, 2301)) and not sample.deals("unknown")


@pytest.fixture
def planted(monkeypatch):
    """A solver with a clock of its own. Of each four deals, two are won at once, one is lost in
    2 s, and one is never decided."""
    game, clock = GAMES["freecell"], [0.0]
    numbers = {game.deal(number): number for number in range(1, 41)}

    class Planted:
        def __init__(self, game, position, memory):
            self.kind, self.verdict = numbers[position] % 4, "unknown"

        def work(self):
            for _ in range((0, 0, 20, 10**6)[self.kind]):
                clock[0] += 0.1
                yield
            self.verdict = "lost" if self.kind == 2 else "winnable"

        def release(self):
            yield

    monkeypatch.setattr(win_rate_sample, "Portfolio", Planted)
    monkeypatch.setattr(win_rate_sample, "DEALS", 40)
    monkeypatch.setattr("fanfare.core.work.perf_counter", lambda: clock[0])
    return WinRateSample(game), clock


def test_slow_deals_stay_in_the_sample_and_widen_it_both_ways(planted):
    sample, _ = planted
    for _ in sample.work():
        assert list(sample.verdicts) == list(range(1, len(sample.verdicts) + 1))
    assert odds.counts(sample) == "40 of 40 deals tried:\n20 winnable, 10 lost, 10 undecided."
    found = odds.interval_of(sample)
    assert found["low"] == odds.interval(20, 0, 40)["low"]
    assert found["high"] == odds.interval(30, 0, 40)["high"]


def test_a_hard_game_ends_at_the_time_limit(planted, monkeypatch):
    sample, clock = planted
    monkeypatch.setattr(win_rate_sample, "MINUTES", 0.25)
    list(sample.work())
    assert sample.ended and len(sample.verdicts) < 40 and 15 <= clock[0] < 20


@pytest.mark.parametrize(
    ("counts", "text"),
    [
        ((80, 0, 100), "71–87%"),
        ((0, 5, 5), "0–100%"),
        ((1000, 0, 1000), "99.6–100%"),
        ((282, 0, 1_000_000), "0.02–0.04%"),
    ],
)
def test_an_interval_is_rounded_outwards(counts, text):
    assert odds.interval(*counts)["text"] == text


def test_the_named_variants_start_with_bristols():
    named = [listed(each) for game in GAMES.values() for each in named_variants(game)]
    assert [(each["id"], each["name"]) for each in named] == [
        ("bristol.stock-hidden", "Traditional Bristol"),
        ("freecell.cells-2", "Two-cell FreeCell"),
        ("klondike-3.redeals-2", "Three-pass Klondike"),
        ("golf.wrap-yes", "Golf with wrapping"),
    ]


def test_the_chooser_lists_the_variants_latest_first_even_one_with_no_move_yet():
    tab = Browser().tab()
    for game in ("freecell.cells-2", "freecell.cells-3", "freecell.cells-5"):
        tab.do("start", game=game, deal=1).play(str(new_game(game, 1).legal_moves()[-1]))
        if game == "freecell.cells-3":
            tab.do("chooseDeal", number="2")
    answer = tab.do("start", game="freecell.cells-6", deal=1).ask("getPlayed")
    assert [(each["name"], each["about"]) for each in answer["variants"]] == [
        ("FreeCell · 6 cells", ""),
        ("FreeCell · 5 cells", "In progress"),
        ("FreeCell · 3 cells", ""),
        ("Two-cell FreeCell", "In progress"),
    ]
    assert answer["games"] == []


def test_the_chooser_lists_a_variant_of_which_only_results_were_imported():
    game = "freecell.cells-3"
    tab = Browser().tab(game=game, deal="1").play("t1-c1").do("chooseDeal", number="2")
    only_results = json.dumps({**json.loads(tab.export), "games": []})
    other = Browser({"results:freecell.jokers-2:open:a": "from a later release"}).tab()
    variants = other.take_in(only_results).ask("getPlayed")["variants"]
    assert [each["id"] for each in variants] == [game]


def test_the_form_says_that_hiding_the_stock_does_not_change_the_odds():
    tab, said = Browser().tab(), "does not change these odds"
    assert said in tab.ask("getHouseRules", game="bristol.stock-hidden")["method"]
    for game in ("bristol.reserves-2", "klondike-3.redeals-2"):
        assert said not in tab.ask("getHouseRules", game=game)["method"]
