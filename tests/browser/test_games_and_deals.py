"""Choosing games and deals, reading the rules, and loading."""

import json
from datetime import UTC, date, datetime
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from fanfare.library.banks import bank, daily
from support.player import after
from support.soak import mostly_soak
from tools.setup import DIST


def test_new_games_are_winnable_and_easy_until_the_player_chooses(player):
    deals = bank(GAMES["ripple-fan"])
    assert player.open("?game=ripple-fan").session().deal in deals["easy"]
    assert player.press("New game").session().deal in deals["easy"]
    player.header("deals").page.get_by_label("Hard").check()
    assert player.press("New game").session().deal in deals["hard"]
    player.header("deals").page.get_by_label("Any shuffle").check()
    expect(player.find("dialog")).to_contain_text("About 1 shuffle in 3,")
    assert player.press("New game").session().deal > max(deals["hard"] + deals["easy"]) or (
        player.press("New game").session().deal > max(deals["hard"])
    )


def test_a_deal_by_number_and_a_restart(player):
    player.open().header("deals").page.get_by_label("Deal number").fill("<b>12</b>")
    player.press("Deal it")
    expect(player.find("dialog .error")).to_contain_text("“<b>12</b>” is not a deal number")
    player.page.get_by_label("Deal number").fill("617")
    player.page.keyboard.press("Enter")
    player.shows(new_game("bristol", 617))
    player.drag("deal").drag("deal").press("Restart").shows(new_game("bristol", 617))
    player.press("Redo").shows(after("bristol", 617, ["deal", "deal"]))


@pytest.mark.parametrize(
    ("zone", "day"),
    mostly_soak([("Pacific/Auckland", 2), ("America/Los_Angeles", 1)], ("Pacific/Auckland", 2)),
)
def test_the_deal_of_the_day_goes_by_the_local_date(visit, zone, day):
    player = visit(timezone_id=zone)
    player.page.clock.set_fixed_time(datetime(2031, 3, 1, 20, tzinfo=UTC))
    player.open().header("deals").press("Deal of the day").press("Today’s deal")
    assert player.session().deal == daily(GAMES["bristol"], date(2031, 3, day))


BAD_ADDRESSES = {
    "game": ("?game=<img src=x>&deal=5", "no game called “<img src=x>”"),
    "deal": ("?game=bristol&deal=0", "“0” is not a deal number"),
    "markup": ("?game=bristol&deal=2#replay=<b>x</b>", "Move 1: “<b>x</b>” is not a move"),
    "length": ("?game=bristol&deal=2#replay=" + "deal." * 20_001, "over 20,000 moves"),
}


@pytest.mark.parametrize("fault", mostly_soak(BAD_ADDRESSES, "markup"))
def test_a_bad_address_gets_a_message_and_leaves_the_game_alone(player, fault):
    query, message = BAD_ADDRESSES[fault]
    before = player.deal("bristol", 1).drag("deal").storage()
    player.open(query)
    expect(player.find(".notice")).to_contain_text(message)
    assert player.find(".notice img, .notice b").count() == 0
    player.shows(after("bristol", 1, ["deal"]))
    # The cached screen holds the address, which no longer names the deal.
    assert player.storage() | {"view:bristol": ""} == before | {"view:bristol": ""}


@pytest.mark.download
def test_a_failed_load_says_why_and_a_retry_works(player, host, errors):
    host.refused.add(".wasm")
    player.open(wait=False)
    expect(player.find("html")).to_have_attribute("data-state", "failed")
    expect(player.find(".notice")).to_contain_text("The server said 503")
    host.refused.clear()
    player.find(".notice button").click()
    player.ready().drag("deal")
    assert player.session().cursor == 1
    assert all("503" in error for error in errors)
    errors.clear()


def test_a_stored_view_that_is_damaged_or_stale_is_replaced(player):
    session = after("bristol", 1, ["deal"])
    look = json.loads(player.deal("bristol", 1).drag("deal").storage()["view:bristol"])
    for spoilt in ({**look, "view": {**look["view"], "piles": 5}}, {**look, "build": "old"}, 7):
        player.plant({"view:bristol": json.dumps(spoilt)}).open().shows(session)
    player.plant({"view:bristol": "{"}).open().shows(session)


def test_rules_pages_link_to_one_another_and_need_no_script(visit, host, scale):
    page = visit(java_script_enabled=False).page
    page.goto(host.url + "rules/index.html")
    assert page.locator("tbody tr").count() == len(GAMES)
    addresses = {link.get_attribute("href") for link in page.locator("td a").all()}
    for address in sorted(addresses)[:: 1 if scale > 1 else 4]:
        page.goto(host.url + "rules/" + address)
        assert page.locator("figure.allowed").count() >= 2 <= page.locator("figure.refused").count()
        expect(page.locator("main")).to_contain_text("The 99.9% interval for the win rate is")
        links = {a.get_attribute("href") for a in page.locator("main a:not(.btn, :has(img))").all()}
        assert {"index.html"} < links <= addresses | {"index.html"}


def test_a_report_has_the_players_words_and_goes_to_the_owners_address(player, host, other_site):
    host.folders["/"], typed = other_site, "The <b>K♠</b> & 50% + more\nvanished"
    player.deal("bristol", 1).drag("t7-f1").menu("About").press("Report a problem")
    player.page.get_by_label("What went wrong?").fill(typed)
    report = (
        player.press("Close")
        .menu("About")
        .press("Report a problem")
        .find(".copy textarea")
        .input_value()
    )
    assert all(
        part in report for part in (typed, "Version: 1.", "Game: bristol", "Deal: 1", "t7-f1")
    )
    address, _, query = player.find("dialog a").get_attribute("href").partition("?")
    assert (address, unquote(query.partition("&body=")[2])) == ("mailto:next@example.org", report)


def test_a_site_that_knows_its_address_has_a_sitemap_and_canonical_links(other_site):
    assert (
        "<loc>https://example.org/a/rules/cruel.html</loc>"
        in (other_site / "sitemap.xml").read_text()
    )
    assert 'rel="canonical" href="https://example.org/a/"' in (other_site / "index.html").read_text(
        "utf-8"
    )
    assert not (DIST / "sitemap.xml").exists()


def test_the_sitemap_is_pointed_to_and_a_deal_link_previews_as_itself(other_site):
    table, sitemap = (
        (other_site / "index.html").read_text("utf-8"),
        "https://example.org/a/sitemap.xml",
    )
    assert (other_site / "robots.txt").read_text() == f"Sitemap: {sitemap}\n"
    assert f'href="{sitemap}"' in table
    assert "og:image" in table and "og:url" not in table
