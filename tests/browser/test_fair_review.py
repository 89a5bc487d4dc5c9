"""The review of a game that hides cards, as the player meets it."""

from playwright.sync_api import expect

from support.accessibility import check
from support.player import stored
from support.reviews import BLUNDER, BLUNDERED, ENOUGH, with_budget


def says(player, text):
    expect(player.find("#panel")).to_contain_text(text)
    return player.settle().drawn()


def finished(player):
    """Open the review. Its address names a move once it has come to an end."""
    player.plant(stored(BLUNDERED)).open().coach("Review this game")
    return player.until("location.search.includes('move=')")


@with_budget(ENOUGH)
def test_a_costly_choice_is_shown_on_a_graph_and_bettered(phone):
    says(finished(phone), "Move 16 was costly").shows(BLUNDERED.at(BLUNDER))
    graph = phone.page.get_by_role("img", name="A graph of the odds through the game. Move 0.")
    plot, buttons = graph.bounding_box(), phone.find("#panel .btn").first.bounding_box()
    assert plot["height"] >= 20 and plot["y"] + plot["height"] <= buttons["y"]
    mark = graph.locator("[data-kind=mistake]").bounding_box()
    along = (mark["x"] + mark["width"] / 2 - plot["x"]) / plot["width"]
    assert round(along * BLUNDERED.cursor) == BLUNDER
    check(phone)
    says(phone.press("Show answer").press("Play it"), "Yes, that is better.")
    expect(phone.press("Play from here").find("#deal")).not_to_contain_text("Review")


@with_budget(ENOUGH)
def test_back_leaves_peek_for_the_same_place_and_a_reload_stays_in_it(player):
    says(finished(player).press("Step back"), "Move 14:").until("location.search.includes('=14')")
    says(player.press("Peek"), "Move 16 lost the game").until("location.search.includes('=15')")
    expect(player.find("#panel .close")).to_have_accessible_name("Back to the review")
    player.page.reload()
    expect(says(player, "Move 16 lost the game").find("#deal")).to_contain_text("peeking")
    player.page.go_back()
    says(player, "Move 14:").shows(BLUNDERED.at(14))
    expect(player.find("#panel .plot")).to_be_visible()
