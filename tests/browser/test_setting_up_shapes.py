"""Setting up a pyramid, a discard pile, counters and a variant in the page."""

import pytest
from playwright.sync_api import expect

from fanfare import from_board, new_game
from support.editor import choose, enter, start

OUT_OF_REACH = """() => [...document.querySelectorAll(".draft-dock button")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const least = each.dataset.face ? 24 : 44;
    const hit = document.elementFromPoint(x + width / 2, y + height - 2);
    return Math.min(width, height) < least || hit?.closest("button") !== each;
  }).map((each) => each.ariaLabel)"""


def test_the_top_of_a_pyramid_is_typed_in_and_the_rest_discarded(phone):
    keys = phone.deal("pyramid", 1).menu("Set up a position").page.keyboard
    phone.page.get_by_label("Under way").check()
    keys.type("ks5d8c")
    expect(phone.find(".prompt")).to_contain_text("Row 3, place 1")
    apex, left, right = (phone.find(f"[data-draft=t{i}]").bounding_box() for i in (1, 2, 3))
    assert left["x"] < apex["x"] < right["x"] and apex["y"] < left["y"] == right["y"]
    for key in ("ArrowUp", "ArrowRight"):
        keys.press(key)
    expect(phone.find("[data-draft=t3]")).to_be_focused()
    for key in ("ArrowLeft", "ArrowDown", *["Delete"] * 3):
        keys.press(key)
    phone.page.get_by_label("Redeals left", exact=True).select_option("0")
    phone.find("#draft-hide select").select_option("0")
    start(phone).shows(from_board("pyramid", "KS\n5D 8C\ns: -\nredeals: 0"))


def test_a_variant_starts_from_my_game_with_fewer_redeals(phone):
    game = "la-belle-lucie.redeals-3"
    phone.deal(game, 617).menu("Set up a position").press("My game")
    phone.page.get_by_label("Redeals left", exact=True).select_option("1")
    session = from_board(game, new_game(game, 617).board().replace("redeals: 3", "redeals: 1"))
    session.play("redeal")
    start(phone).touch("redeal").shows(session)


def test_a_long_run_is_named_by_its_ends_and_stays_in_view(phone):
    phone.deal("spider-1", 1).resize(320, 568).menu("Set up a position")
    phone.page.get_by_label("Under way").check()
    for _ in range(2):
        enter(enter(phone, "QS").press("Run"), "AS")
    expect(phone.find("[data-draft=t1][data-kind=up]:not(.folded)")).to_have_count(24)
    expect(phone.find(".place[aria-current=true]")).to_be_in_viewport()
    enter(choose(phone, "f1"), "5S")
    expect(phone.find("[data-draft=f1]")).to_have_accessible_name("Foundation 1: king of spades")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_the_whole_tray_and_every_tool_are_in_reach(phone, size):
    phone.deal("klondike-1", 1).resize(*size).menu("Set up a position")
    for game in ("klondike-1", "spider-2", "forty-thieves"):
        phone.find(".draft-game select").select_option(game)
        phone.settle().page.get_by_label("Under way").check()
        assert phone.settle().drawn().page.evaluate(OUT_OF_REACH) == []
    expect(phone.find("dialog .card-tray button")).to_have_count(52)
