"""Setting up a position in the page."""

import pytest
from playwright.sync_api import expect

from fanfare import from_board, new_game
from support.editor import choose, enter, face_up, start
from support.engine import TESTS, home
from support.player import after, centre

ENDING = "t1: QH KH\nt2: KS" + home([13, 13, 11, 12])
COUNT_TAPS = "addEventListener('pointerdown', () => { window.taps = (window.taps ?? 0) + 1 }, true)"


def paste(player, game, text):
    player.menu("Set up a position").find(".draft-game select").select_option(game)
    player.press("Type or paste").find(".draft-text textarea").fill(text)
    return player.press("Done")


@pytest.mark.parametrize(("game", "taps"), [("klondike-3", 10), ("freecell", 55)])
def test_a_new_deal_takes_a_tap_for_each_face_up_card_and_three_more(phone, game, taps):
    session = new_game(game, 5)
    phone.deal(game, 1).page.evaluate(COUNT_TAPS)
    phone.coach("Help with another game")
    expect(phone.find("dialog h2")).to_have_text("Help with another game")
    expect(phone.find(".prompt")).to_contain_text("tap its face-up cards")
    start(enter(phone, face_up(session))).shows(session)
    assert phone.page.evaluate("taps") == taps


def test_taps_that_overlap_or_outrun_the_engine_all_land(phone):
    session = new_game("freecell", 5)
    first, second, *rest = face_up(session).split()
    phone.deal("freecell", 1).menu("Set up a position")
    points = [centre(phone.find(f".card-tray [data-face='{each}']")) for each in (first, second)]
    one, two = ({"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points))
    screen = phone.page.context.new_cdp_session(phone.page)
    for kind, fingers in ("Start", [one]), ("Start", [one, two]), ("End", [one]), ("End", []):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    phone.page.evaluate(
        "(all) => all.forEach((selector) => document.querySelector(selector).click())",
        [
            *(f".card-tray [data-face='{each}']" for each in rest[::-1][:1]),
            "#draft-undo",
            *(f".card-tray [data-face='{each}']" for each in rest),
            ".draft-status .btn",
        ],
    )
    expect(phone.find("dialog")).to_have_count(0)
    phone.shows(session)


def test_a_game_under_way_is_tapped_in_coached_shared_and_won_and_not_counted(phone, visit):
    phone.deal("freecell", 1).menu("Set up a position").page.get_by_label("Under way").check()
    enter(enter(phone, "QH KH").press("Next"), "KS")
    enter(choose(phone, "f1"), "KC KD JH QS")
    expect(phone.find(".prompt")).to_contain_text("Ready to play.")
    session = from_board("freecell", ENDING)
    start(phone).shows(session)
    phone.reload().shows(session)
    expect(phone.coach("Can I still win?").find("#panel")).to_contain_text("can still be won")

    link = phone.menu("Share").find("dialog input").input_value()
    phone.push(phone.find("dialog summary"))
    expect(phone.find("dialog textarea")).to_have_value(session.board())
    friend = visit(url=link).open()
    friend.shows(session)
    assert "#" not in friend.page.url
    friend.reload().shows(session)

    expect(phone.press("Close").touch("t1-c1").find("#panel h2")).to_have_text("You won!")
    expect(phone.menu("My games").find("dialog h3")).to_have_text(
        ["Latest wins", "Export and import"]
    )


def test_a_position_is_typed_in_by_keyboard(player):
    keys = player.deal("freecell", 2).menu("Set up a position").page.keyboard
    *most, last = face_up(new_game("freecell", 1)).split()
    keys.type(" ".join([*most, last]).replace("T", "10").lower())
    keys.press("Backspace")
    expect(player.find(".place:focus")).to_have_accessible_name("Pile 8: needs its card")
    player.find(".card-tray [tabindex='0']").focus()
    for key in [*["ArrowRight"] * 9, "Enter"]:
        keys.press(key)
    start(player).shows(new_game("freecell", 1))


def test_another_programs_board_is_pasted_for_another_game(phone):
    text = (TESTS / "data/boards/middle-freecell-solver.txt").read_text()
    paste(phone.deal("bristol", 1), "bakers-dozen", text)
    expect(phone.find(".prompt")).to_contain_text("Ready to play.")
    start(phone).shows(from_board("bakers-dozen", text))


def test_mistakes_are_marked_and_put_right(phone):
    session = new_game("klondike-1", 1)
    paste(phone.deal("bristol", 1), "klondike-1", session.board().replace("JD", "QS"))
    expect(phone.find("[data-mark=wrong]")).to_have_count(2)
    expect(phone.press("Start").find("#draft-problems")).to_have_text("Duplicate or extra: Q♠.")
    expect(enter(phone, "JD").find("[data-mark=wrong]")).to_have_count(0)
    start(phone).shows(session)


def test_a_placed_card_shows_where_it_is_and_changes_places(phone):
    enter(phone.deal("klondike-1", 1).menu("Set up a position"), "KS 4D 9C")
    enter(choose(phone, "t1"), "9C")
    expect(phone.find("[data-mark=found]")).to_have_accessible_name("Pile 3: 9 of clubs")
    phone.press("Swap them").press("Close").menu("Set up a position").press("Type or paste")
    lines = phone.find(".draft-text textarea").input_value().splitlines()
    assert lines[:3] == ["t1: 9C", "t2: [??] 4D", "t3: [??] [??] KS"]


def test_text_that_cannot_be_read_stays_text_and_stays_there(phone):
    text = "t1: KS <b>4D</b>"
    paste(phone.deal("bristol", 1), "bristol", text).reload()
    expect(phone.find("#draft-problems")).to_contain_text("Line 1: “<B>4D</B>” is not a card.")
    expect(phone.press("Type or paste").find(".draft-text textarea")).to_have_value(text)


def test_starting_from_the_game_leaves_that_game_to_come_back_to(phone):
    phone.deal("bristol", 1).touch("deal").menu("Set up a position").press("My game")
    start(phone).touch("deal").shows(after("bristol", 1, ["deal", "deal"]))
    expect(phone.menu("My games").find("dialog")).to_contain_text("Bristol, deal 1")


def test_a_reload_comes_back_to_the_game_that_was_being_entered(phone):
    phone.deal("golf", 1).coach("Help with another game")
    phone.find("dialog").get_by_label("Game", exact=True).select_option("klondike-3")
    enter(phone.settle(), "KS 4D").reload()
    expect(phone.find("#dialog-title")).to_have_text("Help with another game")
    expect(phone.find("dialog .prompt")).to_contain_text("Pile 3")
    expect(phone.press("Close").reload().find("dialog")).to_have_count(0)
    expect(phone.menu("Set up a position").find("dialog .prompt")).to_contain_text("Pile 3")
