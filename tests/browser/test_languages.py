"""Which language is spoken, and whether its words fit the narrowest phone."""

from datetime import UTC, datetime
from itertools import chain

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, puzzles
from fanfare.library.guides import guide_for
from support.dialogs import INNER_DIALOGS
from support.engine import reference
from support.fitting import LEGIBILITY_FAULTS, OVERFLOWS, TABLE_FAULTS
from support.player import PHONE, after, stored, winning_moves
from support.soak import mostly_soak
from tools.languages import translations

WORDS = {each.code: each.catalogue["messages"] for each in translations()}


def test_the_address_beats_the_setting_which_beats_the_browser(visit):
    player = visit(script="Object.defineProperty(navigator, 'languages', {value: ['fr', 'es-MX']})")
    page, undo = player.page, player.find("#undo")
    player.deal("bristol", 1).drag("deal")
    expect(undo).to_have_text("Deshacer")
    with page.expect_navigation():
        player.press("Menú").press("Ajustes").page.get_by_label("Idioma").select_option("Deutsch")
    player.ready().shows(after("bristol", 1, ["deal"]))
    expect(player.find("html")).to_have_attribute("lang", "de")
    expect(player.find("[data-card=JD] [data-text]")).to_have_attribute("data-text", "B")
    expect(player.drag("t7-f1").find("#announcer")).to_contain_text("A♥ auf einen Zielstapel.")
    expect(player.press("Menü").press("Regeln").find("dialog")).to_contain_text("Warum Könige")
    expect(player.open("?lang=EN").find("#counters")).to_contain_text("Foundations")
    with page.expect_navigation():
        player.menu("Settings").page.get_by_label("Language").select_option("As the browser")
    expect(undo).to_have_text("Deshacer")


@pytest.mark.pyodide
def test_the_engine_takes_dates_and_plurals_from_intl(visit):
    player = visit(timezone_id="America/Los_Angeles")
    player.page.clock.set_fixed_time(datetime(2027, 1, 16, 20, tzinfo=UTC))
    player.open("?lang=es&game=cruel&deal=2026-12-01")
    expect(player.find("#deal")).to_contain_text("Reparto del 1 de diciembre de 2026")
    player.open("?lang=de&game=cruel&deal=daily").find("#today").click()
    expect(player.find("#deal")).to_contain_text("Spiel vom 16. Januar")
    expect(player.find("#month")).to_have_text("Januar 2027")
    expect(player.find(".days span")).to_have_text(["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"])
    expect(player.find("dialog")).to_contain_text("Tage in Folge")


def test_a_language_is_not_changed_at_the_cost_of_an_unsaved_game(player):
    player.deal("bristol", 1).fill_storage()
    player.drag("deal").menu("Settings").page.get_by_label("Language").select_option("Deutsch")
    expect(player.find("dialog [role=alert]")).to_contain_text("not being saved")
    player.press("Close").shows(after("bristol", 1, ["deal"]))


class Narrow:
    """A player on a screen 320 px wide, who finds each button by its English name."""

    def __init__(self, player, code):
        self.player, self.code, self.faults = player.resize(320, 568), code, []

    def open(self, query=""):
        self.player.open(f"?lang={self.code}&{query}")
        return self.look()

    def press(self, *names):
        for name in names:
            self.player.press(WORDS[self.code].get(name, [name])[0])
        return self.look()

    def look(self, selector="body"):
        self.player.find(selector).first.wait_for()
        self.player.find(".waiting, [aria-busy=true]").first.wait_for(state="detached")
        scripts = [LEGIBILITY_FAULTS, OVERFLOWS, f"() => ({TABLE_FAULTS})(true)"]
        self.faults += chain(*self.player.drawn().once_settled(*scripts))
        return self


@pytest.mark.parametrize("code", mostly_soak(WORDS, "de", "es"))
def test_every_dialog_fits(phone, code):
    narrow = Narrow(phone, code).open().press("Show me how").press("Coach").press("Close", "Menu")
    count = phone.find("dialog .item").count()
    for i in range(count):
        phone.find("dialog .item").nth(i).click()
        narrow.look()
        phone.page.keyboard.press("Escape")
        phone.page.keyboard.press("m")
    for item, inner in INNER_DIALOGS:
        narrow.press(item, inner).press("Close", "Menu")
    for command in ("games", "deals"):
        narrow.press("Close").player.header(command)
    assert (count >= 7, narrow.look().faults) == (True, [])


@pytest.mark.parametrize("code", mostly_soak(WORDS, "de", "es"))
def test_every_games_table_and_the_panels_fit(phone, code, scale):
    case, narrow = reference("positions")[0], Narrow(phone, code)
    phone.plant(stored(from_board("bristol", case["board"])))
    narrow.open().press("Hint").press("Hint")
    phone.touch(case["loses"])
    narrow.look().press("What lost it?").look("#panel .caption").press("Why?")
    phone.plant(stored(after("ripple-fan", 2217, winning_moves("ripple-fan", 2217)[:-1])))
    narrow.open().player.touch(winning_moves("ripple-fan", 2217)[-1])
    narrow.look("#panel[data-kind=won]")
    narrow.open(f"game=cruel&puzzle={puzzles('cruel')[0].deal}").press("Show answer")
    narrow.open("game=spider-4&deal=2026-09-29")
    for game in GAMES.values() if scale > 1 else [GAMES["bristol"], GAMES["bakers-dozen"]]:
        narrow.open(f"game={game.id}&guide=1")
        for move in guide_for(game).moves[: 1 if scale == 1 else None]:
            phone.drag(str(move))
            narrow.look()
        narrow.press("End the guide", "Today")
        for size in (667, 375), (320, 568):
            phone.resize(*size)
            narrow.look()
    assert narrow.faults == []


def test_text_that_overflows_is_found(visit):
    narrow = Narrow(visit(PHONE), "en").open("deal=1")
    narrow.player.find("#undo span").evaluate(
        "(label) => label.append(' again and again'.repeat(4))"
    )
    narrow.player.find("#reminder").evaluate("(line) => line.append(' And more.'.repeat(9))")
    faults = " ".join(narrow.look().faults)
    assert "again" in faults and "And more" in faults
