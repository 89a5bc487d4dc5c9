"""The guide from the rules, today's deal, sharing a win, and the statistics."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

import fanfare
from support.accessibility import check
from support.player import PHONE, after, stored, winning_moves

GAME, NOON = "ripple-fan", datetime(2027, 1, 15, 12, tzinfo=UTC)
DEAL = fanfare.daily(GAME, NOON.date())
MOVES = winning_moves(GAME, DEAL)
SHEET = """window.shared = []; navigator.share = async (data) => {
  shared.push(data);
  if (window.refusal) throw new DOMException("", refusal);
};"""


@pytest.fixture
def on_the_day(visit):
    def new_player(**options):
        player = visit(PHONE, timezone_id="UTC", **options)
        player.page.clock.set_fixed_time(NOON)
        return player

    return new_player


def win_today(player):
    player.plant(stored(after(GAME, DEAL, MOVES[:-1]))).open().press("Today").touch(MOVES[-1])
    expect(player.find("#panel")).to_contain_text("Par: ")
    return player


def test_every_rules_page_starts_its_guide(phone, host):
    phone.page.goto(host.url + "rules/klondike.html")
    phone.page.get_by_role("link", name="Show me how").click()
    expect(phone.ready().find("#panel")).to_contain_text("Step 1 of 7")
    assert phone.page.url.endswith("index.html?game=klondike-1")
    check(phone)
    phone.menu("Rules").find("dialog a").first.click()
    expect(phone.press("Show me how").find("#name")).to_have_text("FreeCell")
    expect(phone.find("#panel")).to_contain_text("Step 1 of 7")


def test_todays_deal_its_mark_and_its_calendar(on_the_day):
    player = on_the_day().open(f"?game={GAME}")
    check(player)
    mark = player.find("#today[data-unplayed]")
    expect(player.press("Today").find("#deal")).to_contain_text("Deal of 15 January")
    expect(mark).to_be_visible()
    player.touch(MOVES[0])
    expect(mark).to_have_count(0)
    check(player.press("Today"))
    expect(player.find(".days [aria-current]")).to_have_attribute("data-state", "begun")
    player.press("The month before").press("31 December 2026")
    assert player.session().deal == fanfare.daily(GAME, date(2026, 12, 31))
    player.menu("My games").press("Calendar of daily deals").press("Puzzle of the day")
    expect(player.find("#deal")).to_contain_text("Puzzle of the day")

    player.page.clock.set_fixed_time(datetime(2027, 1, 16, 1, tzinfo=UTC))
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(mark).to_be_visible()


def test_the_address_of_the_day_lasts_while_it_is_true(on_the_day):
    player = on_the_day().open("?deal=daily")
    assert player.page.url.endswith("deal=daily&game=bristol")
    assert "deal=" not in player.press("New game").page.url


def test_a_win_goes_to_the_share_sheet_or_else_to_the_dialog(on_the_day):
    player = win_today(on_the_day(script=SHEET))
    [shared] = player.press("Share").page.evaluate("shared")
    title, result, link = shared["text"].splitlines()
    assert (title, link) == (
        "Fanfare · Ripple Fan · Deal of 15 January 2027",
        f"{player.url}?game={GAME}&deal=2027-01-15",
    )
    assert result.startswith("Won in") and "Par: " in result
    player.page.evaluate("window.refusal = 'AbortError'")
    assert player.press("Share").find("dialog").count() == 0
    for script in ("refusal = 'NotAllowedError'", "navigator.share = undefined"):
        player.page.evaluate(script)
        expect(player.press("Share").find("dialog textarea").first).to_have_value(shared["text"])
        player.press("Close")
    expect(player.press("Today").find(".days [data-state=won]")).to_have_text(["15"])


def test_the_statistics_have_a_chart_and_no_rows_of_zeros(phone):
    lines = " ".join(f"g{i},{'gw'[i > 9]},0,50,{i},e,{i + 1}" for i in range(20))
    phone.plant({"results:cruel:a": json.dumps({"format": 2, "lines": lines})}).deal("bristol", 1)
    expect(phone.menu("My games").find("dialog option")).to_have_text(["Cruel"])
    phone.push(phone.find("dialog summary"))
    expect(phone.find(".record tbody tr")).to_have_text(["Easy201050%"])
    expect(phone.find(".chart text")).to_contain_text(["0%", "100%", "Game 5", "Game 20"])
    expect(phone.find(".chart polyline")).to_have_count(2)
    check(phone)
