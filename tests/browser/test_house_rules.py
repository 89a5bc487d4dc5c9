"""House rules in the page: their dialog, their odds, a variant's rules, and the way back to one."""

import re

import pytest
from playwright.sync_api import expect

from fanfare import new_game
from fanfare.solver import win_rate_sample
from support.accessibility import check
from support.fitting import LEGIBILITY_FAULTS, OVERFLOWS

ENTRY = "dialog .item:has([href='#icon-sliders-horizontal'])"
LISTEN = """() => {
  const send = Worker.prototype.postMessage;
  window.sent = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.request) sent.push(JSON.parse(message.request).request.op);
    return send.call(this, message, ...rest);
  };
}"""
HOLD_ENGINE = """{
  const [answer, held] = [standIn, new Promise((done) => { window.letGo = done; })];
  window.standIn = (...call) => held.then(() => answer(...call));
}"""


def house_rules(player):
    return player.push(player.header("games").find(ENTRY))


def falls_idle(player):
    """Wait for half a second in which the engine is asked nothing."""
    player.until(
        "() => new Promise((done) => { sent = []; setTimeout(() => done(!sent.length), 500) })"
    )


@pytest.mark.pyodide
def test_a_rule_is_changed_measured_and_played(player):
    house_rules(player.deal("freecell", 1))
    expect(player.find(".odds dd").last).to_have_text("99.6–100%")
    spaces = player.find("dialog .sketch .space").count()
    player.page.get_by_label("Cells").select_option("3")
    expect(player.find("dialog .sketch .space")).to_have_count(spaces - 1)
    expect(player.find(".odds .counts")).to_have_text(re.compile(r"^\d\d+ of 400 deals"))
    player.press("Stop")
    tried, won, lost, undecided = (
        int(each)
        for each in re.findall(r"\d+(?= [a-z])(?! deals)", player.find(".counts").inner_text())
    )
    assert tried == won + lost + undecided and won > lost
    expect(player.find(".odds [role=status]")).to_contain_text(f"{tried} of 400 deals")
    player.press("Play")
    expect(player.find("#deal")).to_have_text(re.compile(r"^Deal \d+ · Winnable$"))
    expect(player.find("h1")).to_have_text("FreeCell3 cells")
    assert player.settle().session().game.id == "freecell.cells-3"


def test_measuring_is_silent_and_stops_with_the_dialog_or_at_its_end(player, monkeypatch):
    monkeypatch.setattr(win_rate_sample, "DEALS", 10**6)
    house_rules(player.deal("ripple-fan", 1)).page.evaluate(LISTEN)
    player.page.get_by_label("Kings start").focus()
    player.page.keyboard.press("ArrowUp")
    expect(player.find(".odds dd").first).to_contain_text("%")
    expect(player.page.get_by_label("Kings start")).to_be_focused()
    expect(player.find(".odds [role=status]")).to_be_empty()
    assert {"measure", "think"} <= set(player.page.evaluate("sent"))
    player.page.keyboard.press("Escape")
    falls_idle(player)

    house_rules(player).page.get_by_label("Kings start").select_option("tucked")
    player.page.get_by_role("button", name="Stop").focus()
    monkeypatch.setattr(win_rate_sample, "DEALS", 1)
    expect(player.find(".odds [role=status]")).to_contain_text("Winnable with perfect play: 0")
    expect(player.find(".odds")).to_be_focused()
    falls_idle(player)


@pytest.mark.parametrize(
    ("language", "size"), [("de", (320, 568)), ("es", (320, 568)), ("en", (844, 390))]
)
def test_it_fits_a_phone_with_the_odds_and_play_in_view(phone, language, size, monkeypatch):
    monkeypatch.setattr(win_rate_sample, "DEALS", 1)
    phone.page.emulate_media(color_scheme="dark" if language == "es" else "light")
    house_rules(phone.resize(*size).open(f"?game=spider-1&deal=1&lang={language}"))
    phone.push(phone.find(".named .chip").first)
    expect(phone.find("select[name=stock]")).to_have_value("hidden")
    expect(phone.find(".odds [role=status]")).not_to_be_empty()
    for part in (".sketch", ".odds dl", ".btn.primary", "select[name=stock]"):
        expect(phone.find(f"dialog {part}")).to_be_in_viewport(ratio=0.99)
    assert phone.once_settled(LEGIBILITY_FAULTS, OVERFLOWS) == [[], []]
    check(phone)


def test_before_python_is_ready_it_says_so_and_then_fills_in(player):
    player.page.add_init_script(HOLD_ENGINE)
    player.open("?game=golf", wait=False).find("header [data-command=games]").click()
    player.find(ENTRY).click()
    expect(player.find("dialog")).to_contain_text("as soon as the table is ready")
    player.page.evaluate("letGo()")
    expect(player.page.get_by_label("King and ace are neighbours")).to_have_value("no")


def test_a_variant_has_its_own_rules_and_is_found_again(player):
    game = "freecell.cells-1"
    player.deal(game, 1).drag(str(new_game(game, 1).legal_moves()[-1])).menu("Rules")
    expect(player.find("#dialog-title")).to_have_text("FreeCell · 1 cell")
    expect(player.find("dialog li strong")).to_have_text(
        "There is 1 cell, which holds any one card."
    )
    check(player)
    player.push(player.page.get_by_role("link", name="Examples and strategy for FreeCell"))
    expect(player.find("dialog .examples").first).to_be_visible()
    player.press("Close").menu("Rules").press("Change the rules")
    expect(player.page.get_by_label("Cells")).to_have_value("1")

    player.deal("bristol", 1).header("games")
    check(player)
    player.push(player.page.get_by_role("button", name="FreeCell · 1 cell In progress"))
    assert (player.session().game.id, player.session().cursor) == (game, 1)


def test_a_search_finds_the_entry_and_the_named_variants(player):
    field, rows = player.find("dialog input"), player.find(".variants .item")
    player.deal("bristol", 1).header("games")
    for text, names in {
        "two-cell": ["Two-cell FreeCell"],
        "3 pass": ["Three-pass Klondike"],
        "traditional": ["Traditional Bristol"],
        "golf": ["Golf with wrapping"],
        "house rules": ["House rules", "Bristol", "FreeCell", "Klondike", "Golf"],
    }.items():
        field.fill(text)
        expect(rows).to_have_text([re.compile(name) for name in names])
    field.press("Enter")
    expect(player.find("#dialog-title")).to_have_text("House rules")
