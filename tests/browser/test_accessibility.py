"""axe-core, on every page and dialog, in both themes."""

import pytest
from playwright.sync_api import expect

from fanfare import from_board
from support.accessibility import check
from support.engine import reference
from support.player import DESKTOP, PHONE, stored
from support.soak import mostly_soak
from tools.setup import DIST

CASES = [("light", DESKTOP), ("dark", PHONE)]


@pytest.mark.parametrize(("theme", "device"), mostly_soak(CASES, CASES[1]), ids=["light", "dark"])
def test_the_table_and_every_dialog(visit, theme, device, scale):
    case = reference("positions")[0]
    player = visit(device, color_scheme=theme)
    player.plant({**stored(from_board("bristol", case["board"])), "settings": "damaged"}).open()
    check(player.drag(case["loses"]))
    check(player.press("Undo").drag(case["wins"]))
    player.deal("cruel", 7).drag("t5-f3")
    check(player.press("Preview the redeal"))
    if scale > 1:
        check(player.deal("spider-2", 1).drag("deal"))
        check(player.deal("freecell", 1).drag("t1-c1"))
    check(player.deal("klondike-3", 1).drag("deal"))
    check(player.press("Look through the waste"))
    check(player.press("Close").menu("Set up a position").press("Paste text"))
    player.find(".paste textarea").fill("t1: ?? [4D] KS\nt2: KS")
    expect(player.press("Read it").find(".wrong")).to_have_count(3)
    check(player)
    player.deal("bristol", 1).drag("t1-t3").press("Hint")
    expect(player.find("#panel")).to_contain_text("Look at")
    check(player)
    player.coach("Show me").find("#panel[data-kind=playback]").wait_for()
    check(player.press("Pause"))
    player.press("Back to my game")
    for name in ("Coach", "Menu"):
        check(player.press(name))
        items = player.find("dialog .item").all_inner_texts()
        player.press("Close")
    assert len(items) > 10
    for item in set(items) - {"Restart this deal", "Set up a position", "Puzzles", "Statistics"}:
        check(player.menu(item))
        player.page.keyboard.press("Escape")
        expect(player.find("#menu")).to_be_focused()
    check(player.menu("Switch game").press("Compare the games"))
    check(player.press("Close").menu("About").press("Licences and credits"))


@pytest.mark.parametrize(("theme", "device"), CASES, ids=["light", "dark"])
def test_the_pages_of_rules(visit, host, theme, device, scale):
    player = visit(device, color_scheme=theme)
    paths = [path.relative_to(DIST).as_posix() for path in DIST.glob("rules/**/*.html")]
    for path in paths if scale > 1 else ["rules/index.html", "rules/de/ripple-fan.html"]:
        player.page.goto(host.url + path)
        check(player)
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_toolbar_answers_straight_after_escape_closes_a_dialog(player):
    """The browser reports the closing a frame later. Here that frame never comes."""
    player.deal("bristol", 1).press("Menu")
    player.page.evaluate("addEventListener('close', (event) => event.stopPropagation(), true)")
    player.page.keyboard.press("Escape")
    expect(player.find("dialog:not([open])")).to_be_attached()
    expect(player.press("Coach").find("dialog h2")).to_have_text(["Coach"])
