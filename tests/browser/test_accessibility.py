"""axe-core, on every page and dialog, in both themes."""

import pytest
from playwright.sync_api import expect

from fanfare import from_board, new_game
from support.accessibility import check
from support.activating import play_by_activating
from support.dialogs import INNER_DIALOGS
from support.engine import reference
from support.player import DESKTOP, PHONE, after, centre, stored, winning_moves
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
    check(player.press("Close").menu("Set up a position"))
    check(player.press("Type or paste"))
    player.find(".draft-text textarea").fill("t1: ?? [4D] KS\nt2: KS\nw: 2C 3C")
    expect(player.press("Done").find("[data-mark=wrong]")).to_have_count(2)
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
    for item in set(items) - {"Restart this deal", "Set up a position", "Puzzles"}:
        check(player.menu(item))
        player.page.keyboard.press("Escape")
        expect(player.find("#menu")).to_be_focused()
    check(player.header("deals"))
    check(player.press("Close").header("games"))
    check(player.press("Compare the games"))
    for item, inner in INNER_DIALOGS:
        check(player.press("Close").menu(item).press(inner))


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


SIMULATED = {
    "Chromium": {"pointerType": "mouse", "width": 1, "height": 1, "pressure": 0},
    "VoiceOver": {"pointerType": "touch", "width": 0.3, "height": 0.3, "pressure": 0},
    "NVDA": {"pointerType": "mouse", "width": 0, "height": 0, "pressure": 0.5},
}
ACTIVATE = """(control, pointer) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const [clientX, clientY] = [x + width / 2, y + height / 2].map(Math.floor);
  const init = { ...pointer, clientX, clientY, bubbles: true, isPrimary: true, pointerId: 1 };
  for (const type of ["pointerdown", "pointerup", "click"])
    control.dispatchEvent(new PointerEvent(type, { ...init, detail: +(type === "click") }));
}"""


@pytest.mark.parametrize("reader", SIMULATED)
def test_freecell_is_played_by_the_events_that_a_screen_reader_sends(player, reader):
    """`tests/webdriver` wins through Chromium's real accessibility tree."""

    def activate(pile):
        player.find(f"[data-pile={pile}]").evaluate(ACTIVATE, SIMULATED[reader])
        player.settle()

    moves = winning_moves("freecell", 2)[: None if reader == "Chromium" else 4]
    picked_up = player.deal("freecell", 2).find(".selected").count
    for session in play_by_activating(activate, picked_up, new_game("freecell", 2), moves[:-1]):
        player.shows(session)


def test_a_real_mouse_at_a_piles_very_centre_is_still_a_tap(player):
    """Safari's has no pressure, like the one that Chromium simulates."""
    x, y = centre(player.deal("bristol", 1).drag("deal").find("[data-pile=r3]"))
    devtools = player.page.context.new_cdp_session(player.page)
    player.page.mouse.move(x, y)
    for kind in ("Pressed", "Released"):
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", event)
    player.shows(after("bristol", 1, ["deal", "r3-f1"]))
