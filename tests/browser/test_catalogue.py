"""With each message of the catalogue in brackets, no word of the page is left outside them."""

import re

from playwright.sync_api import expect

from support.dialogs import INNER_DIALOGS

WORDS = """() => [document.title, ...[...document.body.querySelectorAll(
  `:not(script, style, template, textarea, noscript, kbd, code, .reading *, #too-old *,
    .embedded *)`)]
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? "")])]"""

DATE_WORDS = """() => [{ month: "long" }, { month: "short" }, { weekday: "long" },
  { weekday: "short" }].flatMap((form) => [...Array(365).keys()].map((day) =>
    new Date(2026, 0, day).toLocaleDateString("nl", form).replace(".", "")))"""


def bare(text):
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return re.search(r"[A-Za-z]{2}", text)


def test_everything_that_a_player_reads_comes_from_the_catalogue(visit, hosts, other_site):
    player, seen = visit(url=hosts({"/": other_site}).url, locale="nl-BE"), set()

    def look():
        seen.update(player.settle().page.evaluate(WORDS))
        player.page.keyboard.press("Escape")

    player.open().press("⟦Show me how⟧")
    look()
    player.deal("spider-2", 1).drag("deal").press("⟦New game⟧")
    look()
    player.open("?game=cruel&deal=7#replay=t5-f3")
    look()
    player.deal("bristol", 1).drag("t7-f1").drag("t1-t3").click("t6").press("⟦Restart⟧")
    look()
    player.press("⟦Hint⟧").press("⟦Hint⟧")
    expect(player.find("#panel .proof")).to_be_visible()
    look()
    for key in "l?":
        player.page.keyboard.press(key)
        look()
    player.press("⟦Coach⟧")
    look()
    for i in range(player.press("⟦Menu⟧").find("dialog .item").count()):
        player.page.keyboard.press("Escape")
        player.press("⟦Menu⟧").find("dialog .item").nth(i).click()
        look()
    for item, inner in INNER_DIALOGS[:-1]:
        player.press("⟦Menu⟧").press(f"⟦{item}⟧").press(f"⟦{inner}⟧")
        look()
    for command in ("games", "deals"):
        player.header(command)
        look()
    # The names of days and months come from the browser, in the page's language.
    dates = rf"\b({'|'.join(player.page.evaluate(DATE_WORDS))})\b"
    seen = {re.sub(dates, "", text) for text in seen}
    assert len(seen) > 200
    assert {text for text in seen if bare(text)} == {"English", "Nederlands"}
