"""With each message of the catalogue in brackets, no word of the page is left outside them."""

import re

from babel.messages.pofile import write_po
from playwright.sync_api import expect

from tools import catalogue, site

WORDS = """() => [document.title, ...[...document.body.querySelectorAll(
  ":not(script, style, template, textarea, noscript, kbd, code, .reading *)")]
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "title"].map((name) => element.getAttribute(name) ?? "")])]"""


def bare(text):
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return re.search(r"[A-Za-z]{2}", text)


def test_everything_that_a_player_reads_comes_from_the_catalogue(visit, hosts, tmp_path):
    messages = catalogue.collect()
    for message in list(messages)[1:]:
        plural = not isinstance(message.id, str)
        message.string = [f"⟦{form}⟧" for form in message.id] if plural else f"⟦{message.id}⟧"
    with (tmp_path / "brackets.po").open("wb") as file:
        write_po(file, messages)
    site.build(tmp_path / "site", "a@example.org", catalogue.compiled(tmp_path / "brackets.po"))
    player, seen = visit(url=hosts({"/": tmp_path / "site"}).url), set()

    def look():
        seen.update(player.settle().page.evaluate(WORDS))
        player.page.keyboard.press("Escape")

    player.deal("spider-2", 1).drag("deal").press("⟦New game⟧")
    look()
    player.open("?game=cruel&deal=7#replay=t5-f3")
    look()
    player.deal("bristol", 1).drag("t7-f1").drag("t1-t3").click("t6").press("⟦Restart⟧")
    look()
    player.press("⟦Hint⟧").press("⟦Hint⟧")
    expect(player.find("#panel")).to_contain_text("proven")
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
    assert len(seen) > 200
    assert [text for text in seen if bare(text)] == []
