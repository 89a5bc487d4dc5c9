"""The coach's menu and the odds, in a game that hides cards."""

import re

from playwright.sync_api import expect

from fanfare import from_board
from support.accessibility import check
from support.odds import ALL_WIN, NO_TAKE_BACK
from support.player import stored

BOXES = """() => {
  const [panel, boxes] = [document.querySelector("#panel"), (window.boxes = [])];
  new MutationObserver(() => panel.querySelector(".odds-bar") && boxes.push(JSON.stringify(
    [panel, ...panel.querySelectorAll("button")].map((each) => each.getBoundingClientRect()),
  ))).observe(panel, { childList: true, subtree: true });
}"""


def items(player):
    player.press("Coach").find("dialog .item").first.wait_for()
    texts = player.find("dialog .item").all_inner_texts()
    player.press("Close")
    return [text.strip().splitlines()[0] for text in texts]


def test_the_odds_sharpen_in_place_and_are_said_twice(phone):
    phone.deal("pyramid", 1).page.evaluate(BOXES)
    phone.coach("Can I still win?").find("#panel[data-kind=odds][aria-busy=false]").wait_for()
    boxes = phone.page.evaluate("boxes")
    assert len(boxes) > 30 and len(set(boxes)) == 1
    said = phone.find("#announcer p").all_inner_texts()
    assert re.findall(r"Winnable in \d+ of (\d+) ways", " ".join(said)) == ["4", "40"]
    check(phone)
    expect(phone.press("Peek to be sure").find("#panel")).to_contain_text("uses the hidden cards")


def test_peek_is_offered_only_while_something_is_unseen(player):
    always = ["Can I still win?", "Check a move", "Review this game", "Show me"]
    always.append("Help with another game")
    player.plant(stored(from_board(NO_TAKE_BACK, ALL_WIN))).open()
    assert items(player) == [*always[:3], "Peek", *always[3:]]
    expect(player.coach("Peek").find("#panel")).to_contain_text("uses the hidden cards")
    assert items(player.drag("t1-f1").drag("t2-f2").press("Undo")) == always
    assert items(player.deal("freecell", 1)) == always
    expect(player.coach("Help with another game").find("dialog[open]")).to_be_visible()
