"""Reviews, as the player meets them."""

import pytest
from playwright.sync_api import expect

import fanfare
from fanfare.coach.mistakes import KINDS
from fanfare.play.autoplay import finish
from fanfare.text.notation import parse_move
from support.accessibility import check
from support.fitting import LEGIBILITY_FAULTS
from support.player import DESKTOP, PHONE, after, stored, winning_moves
from support.soak import mostly_soak
from support.wins import roundabout

GAME, DEAL = "ripple-fan", 2997
LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13", "t4-t1"]
"""The fifth move loses."""
BEFORE = after(GAME, DEAL, LOSING[:4])


def says(player, text):
    expect(player.find("#panel")).to_contain_text(text)
    return player.settle().drawn()


def to_the_finish(session):
    session = session.copy()
    for move in fanfare.solve(session, 120).moves:
        yield str(move)
        session.play(move)
        if finish(session.game, session.position):
            return


def reach(player, selector, key):
    """Press the key until that has the focus."""
    for _ in range(25):
        if player.page.evaluate("(it) => document.activeElement.matches(it)", selector):
            return
        player.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {selector}")


def by_keys(player, text):
    reach(player, "[data-pile]", "Shift+Tab")
    for pile in parse_move(text)[:2]:
        reach(player, f"[data-pile={pile}]", "ArrowRight")
        player.page.keyboard.press("Enter")
        player.settle()


def test_a_game_is_lost_reviewed_and_won_on_a_phone(phone):
    phone.deal(GAME, DEAL)
    for move in LOSING:
        phone.touch(move)
    says(phone.press("Hint"), "can’t be won")
    expect(phone.find(".culprit")).to_have_count(1)
    says(phone.press("What lost it?"), "Move 5 lost the game")
    says(phone, "the win. Try one.").shows(BEFORE)
    assert phone.find(".hinted, .culprit").count() == 0
    says(phone.touch(LOSING[4]), "That lost the game.")
    expect(phone.find(".culprit")).to_have_count(1)
    found, *rest = to_the_finish(BEFORE)
    says(phone.press("Try another").touch(found), "Yes, that keeps the win.")
    phone.press("Play from here")
    for move in rest:
        phone.touch(move)
    says(says(phone, "You won!"), "Par: ")


def test_a_game_is_lost_reviewed_and_played_on_by_keyboard(player):
    player.deal(GAME, DEAL)
    keys = player.page.keyboard
    player.find("#menu").focus()
    for move in LOSING:
        by_keys(player, move)
    keys.press("v")
    says(player, "the win. Try one.")
    expect(player.find("#announcer")).to_contain_text("Move 5 lost the game")
    reach(player, ".timeline input", "Tab")
    keys.press("Home")
    says(player, "The start.").shows(after(GAME, DEAL, []))
    for _ in range(4):
        keys.press("ArrowRight")
    says(player, "Move 5 lost the game").shows(BEFORE)
    found, *rest = to_the_finish(BEFORE)
    by_keys(player, found)
    says(player, "Yes, that keeps the win.")
    by_keys(player, rest[0])
    player.shows(after(GAME, DEAL, [*LOSING[:4], found, rest[0]]))
    assert player.session().cursor == 6


def test_a_tap_on_the_timeline_shows_that_position_and_near_a_mark_means_it(phone):
    phone.plant(stored(after(GAME, DEAL, LOSING))).open().coach("Review this game")
    line = says(phone, "Try one.").find(":not(.sign) > .track")
    track, mark = line.bounding_box(), line.locator("[data-kind=mistake]").bounding_box()
    y = track["y"] + track["height"] / 2
    phone.page.touchscreen.tap(track["x"] + track["width"] / 6, y)
    says(phone, "Move 1:").shows(after(GAME, DEAL, LOSING[:1]))
    phone.page.touchscreen.tap(mark["x"] + mark["width"], y)
    says(phone, "Move 5 lost the game")
    phone.press("End the review").shows(after(GAME, DEAL, LOSING))


def test_a_win_is_reviewed_from_recent_games_with_no_card_under_the_panel(player):
    player.resize(390, 844)
    player.plant(stored(after(GAME, 2217, winning_moves(GAME, 2217)[:-1]))).open()
    says(player.drag(winning_moves(GAME, 2217)[-1]), "You won!").press("New game")
    player.push(player.menu("My games").find(".wins .item"))
    says(player, "Won in")
    expect(player.find("#deal")).to_contain_text("Deal 2217 · Review")
    says(player.restart(), "The start.").rest()
    feet = player.find(".card").evaluate_all(
        "(all) => all.map((e) => e.getBoundingClientRect().bottom)"
    )
    assert max(feet) <= player.find("#panel").bounding_box()["y"]


def test_a_mistake_is_readable_with_its_lesson_and_both_lines_on_a_phone(phone):
    phone.plant(stored(after(GAME, DEAL, LOSING))).open().coach("Review this game")
    says(says(phone, "Retry it tomorrow in Puzzles.").press("Why?"), "Blocked a card")
    size = "parseFloat(getComputedStyle(document.querySelector('#panel p')).fontSize)"
    for screen, least in ((844, 390), 13), ((320, 568), 12), ((390, 844), 14):
        assert phone.resize(*screen).once_settled(LEGIBILITY_FAULTS) == [[]]
        assert phone.page.evaluate(size) >= least and not phone.find(".scrolls").count()
    expect(phone.press("Blocked a card").find("dialog")).to_contain_text(KINDS["blocked"].lesson)
    expect(phone.press("All the lessons").find("#lessons")).to_be_in_viewport()
    says(phone.press("Close").press("Step through"), "Losing line: 0 of").shows(BEFORE)
    expect(phone.find(".better")).to_have_count(0)
    says(phone.press("Winning line"), "3♦ onto the 4♦.")
    expect(phone.tap("t1").find(".better")).to_have_attribute("data-in", "t10")
    says(says(phone, "Winning line: 1 of").press("Stop comparing"), "That lost the game.")
    phone.press("Step through").page.go_back()
    expect(phone.find("#deal")).not_to_contain_text("Review")
    phone.page.go_forward()
    says(phone, "Move 5 lost the game").shows(BEFORE)


def test_a_wins_extra_moves_are_counted_and_stepped_through_by_keyboard(player):
    won, keys = roundabout(), player.page.keyboard
    player.plant(stored(won)).open().ready()
    keys.press("v")
    expect(says(player, "See a shortcut").find(".track [data-kind=detour]")).to_have_count(2)
    expect(player.press("Extra moves").find("dialog tr").last).to_have_text("All moves96+3")
    check(player)
    player.find("dialog .item").nth(1).press("Enter")
    says(player, "Moves 3–4 could be done in 1.").press("Step through")
    for _ in range(4):
        keys.press("ArrowRight")
    says(player, "As played: 2 of 2").press("Shortcut")
    keys.press("ArrowRight")
    says(player, "Shortcut: 1 of 1").shows(won.at(4))
    expect(player.find("#announcer")).to_contain_text("Q♥ to a foundation. Both ways end here.")
    expect(player.find("#panel [aria-pressed=true]")).to_have_text("Shortcut")
    check(player)
    keys.press("Escape")
    says(player, "Moves 3–4 could be done in 1.").shows(won.at(2))


def test_space_pauses_show_me_and_the_scrubber_moves_it(player):
    says(player.deal("bristol", 1).coach("Show me"), "Solution: move 1 of")
    player.page.keyboard.press("Space")
    expect(player.find("#panel").get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(player.find("#panel .caption")).not_to_be_empty()
    player.find(".timeline input").press("End")
    expect(player.find("[data-in^=f]")).to_have_count(52)


@pytest.mark.parametrize(
    ("theme", "device"), mostly_soak([("light", DESKTOP), ("dark", PHONE)], ("light", DESKTOP))
)
def test_axe_finds_nothing(visit, theme, device):
    player = visit(device, color_scheme=theme)
    player.plant(stored(after(GAME, DEAL, LOSING))).open().coach("Review this game")
    check(says(player, "Try one."))
    player.press("Why?").find(".culprit").wait_for()
    check(player)
