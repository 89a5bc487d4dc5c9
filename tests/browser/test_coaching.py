"""The coach, as the player meets it."""

import re

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, new_game
from fanfare.library.banks import calendar
from support.engine import reference
from support.odds import few_samples
from support.player import MOVING, after, stored, winning_moves


def test_following_hints_wins_and_counts_as_hinted(player):
    player.plant(stored(after("ripple-fan", 2217, winning_moves("ripple-fan", 2217)[:-6]))).open()
    expect(player.press("Hint").find("#panel")).to_contain_text("Look at the")
    expect(player.find("#panel")).not_to_contain_text(re.compile(r"fan \d"))
    expect(player.find("#announcer p").last).to_contain_text(
        re.compile(r"\(fan \d+\)\. The win is proven")
    )
    assert (player.find(".hinted").count(), player.find(".wanted").count()) == (1, 0)
    player.press("Hint")
    expect(player.find("#panel .proof")).to_have_accessible_name(re.compile("The win is proven"))
    assert player.find(".wanted").count() == 1
    while not player.press("Play it").session().won:
        player.page.keyboard.press("h")
        player.page.keyboard.press("h")
        player.find("#panel .primary").wait_for()
    expect(player.find("#panel h2")).to_have_text("You won!")
    expect(player.menu("My games").find(".stats dd")).to_contain_text(["1", "1", "100%"])
    expect(player.find(".stats")).not_to_contain_text("without hints")


def test_a_hints_ghost_card_goes_with_the_hint(visit):
    player = visit(**MOVING)
    player.deal("ripple-fan", 2217).page.evaluate("""() => new MutationObserver(() => {
      for (const flight of document.querySelector(".ghost")?.getAnimations() ?? []) flight.pause();
    }).observe(document.querySelector("#table"), { childList: true })""")
    expect(player.press("Hint").find(".ghost")).to_have_count(1)
    assert player.press("Play it").find(".ghost").count() == 0


def test_a_deal_that_could_never_be_won(player):
    player.deal("ripple-fan", 1).coach("Review this game")
    expect(player.find("#panel")).to_contain_text("can’t be won")
    expect(player.find(".culprit")).to_have_count(1)


def test_the_verdict_can_be_always_on(player):
    case = reference("positions")[1]
    player.plant(stored(from_board("shamrocks", case["board"]))).open().press("Coach")
    player.page.get_by_label("Always show").check()
    expect(player.press("Close").find("#verdict")).to_have_text("Winnable")
    expect(player.drag(case["loses"]).find("#verdict")).to_have_text("Can’t be won")
    with few_samples:
        expect(player.deal("pyramid", 1).find("#verdict")).to_have_text("Winnable in 4 of 4 ways")


def test_a_move_is_made_while_the_coach_thinks_and_the_stale_answer_is_dropped(player):
    player.deal("bristol", 614).coach("Can I still win?")
    player.drag("deal").shows(after("bristol", 614, ["deal"]))
    expect(player.find("#panel")).to_be_hidden()


@pytest.mark.soak
def test_four_suit_spider_has_a_deal_of_the_day_with_a_proven_hint(player):
    player.open("?game=spider-4").press("Today").coach("Peek")
    expect(player.find("#panel .proof")).to_have_accessible_name(re.compile("The win is proven"))
    assert player.session().deal in calendar(GAMES["spider-4"])


@pytest.mark.soak
def test_moves_that_only_go_in_circles_get_the_notice(player):
    homes = "".join(
        f"f{i}: {' '.join(r + s for r in 'A23456789')}\n" for i, s in enumerate("CDHS", 1)
    )
    board = "t1: TC TD KC QC JC\nt2: TH TS JD JH JS QH QS KD KH KS QD\n" + homes
    player.plant(stored(from_board("bristol", board))).open()
    expect(player.find("#panel")).to_contain_text("only go in circles")


def test_show_me_pauses_and_steps_and_is_not_a_win(player):
    player.deal("ripple-fan", 2217).coach("Show me")
    player.find("#panel").get_by_role("button", name="Step forward").wait_for()
    expect(player.find("#panel")).to_contain_text(re.compile(r"Solution: move (?![01] )\d+ of"))
    player.press("Pause")
    at, length = map(int, player.find("#panel p").first.inner_text().split()[2::2])
    expect(player.press("Step back").find("#panel")).to_contain_text(f"move {at - 1} of")
    player.find("#panel").get_by_role("button", name="Step forward").click(click_count=length)
    expect(player.find("[data-in^=f]")).to_have_count(52)
    player.press("Back to my game").shows(new_game("ripple-fan", 2217))
    assert not [key for key in player.storage() if key.startswith("result")]
