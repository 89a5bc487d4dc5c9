"""A variant in the page: before Python is up, while its deal is looked for, and by name."""

import pytest
from playwright.sync_api import expect

from fanfare import new_game
from fanfare.bridge.modes.playing import deal_search
from support.accessibility import check
from support.fitting import OVERFLOWS
from support.player import after, hold_python

CELLS, HOPELESS = "freecell.cells-2", "freecell.cells-0.spaces-none"
LONG = "beleaguered-castle.build-suit.cells-8.spaces-kings.takeback-yes"


@pytest.mark.download
def test_before_python_a_variant_shows_its_own_last_cards_or_no_table(player):
    player.deal("bristol", 1).drag("deal")
    let_through = hold_python(player, "?game=freecell.spaces-any.cells-2&deal=617")
    assert player.piles() == {}
    player.page.keyboard.press("r")
    let_through()
    player.ready().shows(new_game(CELLS, 617))
    expect(player.find("dialog h2").first).to_contain_text("FreeCell")
    assert player.page.url.endswith(f"?game={CELLS}&deal=617")
    player.press("Close").drag("t1-c1")

    let_through = hold_python(player)
    player.shows(after(CELLS, 617, ["t1-c1"]))
    expect(player.find("h1")).to_have_text("FreeCell2 cells")
    player.drag("t2-c2", wait=False)
    let_through()
    player.ready().shows(after(CELLS, 617, ["t1-c1", "t2-c2"]))
    assert player.session().cursor == 2


def test_a_long_search_can_be_cancelled_or_give_way_to_a_plain_shuffle(player, monkeypatch):
    monkeypatch.setattr(deal_search, "LONG", 0)
    move = str(new_game(HOPELESS, 2).legal_moves()[0])
    player.deal(HOPELESS, 2).drag(move)
    entries = player.page.evaluate("history.length")
    expect(player.press("New game").find("#panel")).to_contain_text("can take a while")
    player.press("Cancel").shows(after(HOPELESS, 2, [move]))
    monkeypatch.setattr(deal_search, "OFFERS_SHUFFLE", 0)
    expect(player.press("New game").find("#panel")).to_contain_text("may not be winnable")
    expect(player.press("Plain shuffle").find("#deal")).to_contain_text("Any shuffle")
    assert player.page.evaluate("history.length") == entries
    player.press("Go back").shows(after(HOPELESS, 2, [move]))


def test_a_long_name_fits_the_smallest_screens(phone):
    phone.resize(320, 568).deal(LONG, 2147483647).drag("t1-c1").header("deals")
    phone.push(phone.find("dialog label").filter(has_text="Any shuffle"))
    phone.press("New game")
    expect(phone.find("#deal")).to_contain_text("Any shuffle")
    for size in [(568, 320), (320, 568)]:
        assert phone.resize(*size).page.evaluate(OVERFLOWS) == []
    phone.menu("My games")
    expect(phone.find("dialog .recent")).to_contain_text("8 cells")
    assert phone.page.evaluate(OVERFLOWS) == []
    check(phone)


@pytest.mark.soak
@pytest.mark.pyodide
def test_a_winnable_deal_is_found_in_pyodide(player):
    player.open("?game=bristol.stock-hidden")
    expect(player.find("#deal")).to_contain_text("Winnable")
    player.shows(player.session())
    player.coach("Can I still win?").find(".odds-bar").wait_for()
    expect(player.press("Peek to be sure").find("#panel")).to_contain_text("Yes")
