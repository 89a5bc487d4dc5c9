"""What each gesture means, by a finger with real timing on a phone, and by mouse and keys."""

import math

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, new_game
from support.engine import hard_case, reference, with_long_piles
from support.player import after, centre, stored

START = new_game("bristol", 1)


def shifted(point, x, y):
    return point[0] + x, point[1] + y


def cards(player, selector):
    return player.find(selector).evaluate_all("(all) => all.map((each) => each.dataset.card)")


def test_targets_light_up_and_a_refused_card_goes_back(player):
    player.deal("bristol", 1).lift("t1", "t3")
    lit = player.find(".target").evaluate_all("(all) => all.map((card) => card.dataset.in)")
    assert lit == ["t8"]
    player.page.mouse.up()
    expect(player.find("#toast")).to_have_text(
        "Fans build down by one rank: the 2♠ can’t go on the 9♦. Any 8 would fit."
    )
    player.shows(new_game("bristol", 1))


def test_a_drop_lands_on_the_legal_pile_overlapped_most(player):
    player.deal("bristol", 1)
    for pile, beside, share, move in [
        ("t1", "t2", 0.3, "t7-t1"),
        ("t1", "t2", 0.7, "t7-t2"),
        ("t2", "t3", 0.55, "t7-t2"),
    ]:
        (x, y), (other, _) = player.point(pile), player.point(beside)
        player.lift("t7", pile)
        player.page.mouse.move(x + (other - x) * share, y)
        player.page.mouse.up()
        player.shows(after("bristol", 1, [move]))
        player.press("Undo")


def test_a_pen_drags(player):
    player.deal("bristol", 1)
    devtools = player.page.context.new_cdp_session(player.page)
    for kind, pile in (("Pressed", "t1"), ("Moved", "t8"), ("Released", "t8")):
        x, y = player.point(pile)
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", {**event, "clickCount": 1})
    player.shows(after("bristol", 1, ["t1-t8"]))


def test_a_tap_sends_a_card_or_asks_where(phone):
    player = phone.deal("bristol", 1)
    player.tap("t7").shows(after("bristol", 1, ["t7-f1"]))
    player.tap("t5")
    player.shows(after("bristol", 1, ["t7-f1", "t5-t4"]))
    player.tap("t7")
    expect(player.find("#toast")).to_have_text("The 7♣ has nowhere to go.")
    session = next(
        each
        for each in (new_game("bakers-dozen", deal) for deal in range(1, 50))
        if [move.target[0] for move in each.legal_moves() if move.source == "t1"] == ["t", "t"]
    )
    second = [move for move in session.legal_moves() if move.source == "t1"][1]
    player.deal("bakers-dozen", session.deal).tap("t1").shows(session)
    assert player.find(".target").count() == 2
    session.play(second)
    player.tap(second.target).shows(session)


def test_a_tap_that_slides_is_still_a_tap(phone):
    phone.deal("bristol", 1)
    for slide in [(7, 0), (0, 12), (-14, 14), (20, 0), (0, -20)]:
        ace = phone.point("t7")
        phone.finger.drag(ace, shifted(ace, *slide))
        phone.shows(after("bristol", 1, ["t7-f1"]))
        phone.press("Undo")


def test_a_card_let_go_over_its_own_pile_stays(phone):
    session = new_game("bristol", 40)
    piles = phone.deal("bristol", 40).piles()
    source, target = (next(p for p in piles if piles[p][-1:] == [face]) for face in ("8D", "9C"))
    session.play(f"{source}-{target}")
    phone.touch(f"{source}-{target}")
    [pile] = [name for name, faces in phone.piles().items() if faces[-1:] == ["3D"]]
    [move] = [move for move in session.legal_moves() if move.source == pile]
    start = phone.point(pile)
    end = shifted(start, math.copysign(10, phone.point(move.target)[0] - start[0]), 0)
    phone.finger.drag(start, shifted(start, 0, 50), end)
    phone.shows(session)
    # With no lift it could as well be a tap, so the table asks.
    phone.finger.drag(start, end)
    phone.shows(session)
    assert cards(phone, ".selected") == ["3D"]


def test_a_card_that_only_grazes_a_pile_does_not_land_there(player):
    player.deal("bristol", 1)
    (x, y), (legal, _) = player.point("t3"), player.point("t2")
    player.lift("t7", "t3")
    player.page.mouse.move(x + (legal - x) * 0.3, y)
    player.page.mouse.up()
    player.shows(START)
    expect(player.find("#toast")).to_contain_text("can’t go on the 9♦")


@pytest.mark.parametrize(
    ("game", "source"), [("bristol", "s"), ("spider-1", "s"), ("cruel", "redeal")]
)
def test_a_drag_from_the_stock_says_why_and_deals_nothing(phone, game, source):
    phone.deal(game, 1).finger.drag(phone.point(source), phone.point("t2"))
    expect(phone.find("#toast")).to_contain_text("Tap it to")
    phone.shows(new_game(game, 1))


def test_nothing_is_ignored_in_silence(phone):
    toast = phone.deal("spider-1", 1).find("#toast")
    phone.finger.drag(phone.point("t1", 6), phone.point("t5"))
    expect(toast).to_contain_text("face down")
    phone.deal("bristol", 1).tap("f1")
    expect(toast).to_have_text("There is no card there.")
    phone.finger.drag(phone.point("t1", 2), shifted(phone.point("t1"), 0, 90))
    expect(toast).to_contain_text("is covered")
    phone.deal("strategy", 1).tap("f1")
    expect(toast).to_contain_text("only aces go to a foundation")


@pytest.mark.parametrize(
    ("game", "pile", "move"), [("bristol", "s", "deal"), ("strategy", "t3", "s-t3")]
)
def test_a_double_tap_is_one_move_and_drumming_is_many(phone, game, pile, move):
    point = phone.deal(game, 1).point(pile)
    for taps, apart, moves in [(2, 0.06, 1), (2, 0.3, 2), (2, 0.4, 4), (4, 0.12, 8)]:
        phone.finger.pause(0.4)
        phone.finger.taps([point] * taps, apart)
        phone.shows(after(game, 1, [move] * moves))
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_taps_that_outlast_the_stock_play_no_card_that_takes_its_room(phone):
    phone.plant(stored(after("bristol", 1, ["deal"] * 8))).open().resize(568, 320)
    button = phone.find(".deal-button").bounding_box()
    point = button["x"] + 4, button["y"] + 4
    phone.finger.taps([point] * 4, 0.12)
    reserve = phone.settle().find("[data-pile=r1]").bounding_box()
    assert 0 < point[0] - reserve["x"] < reserve["width"]
    assert point[1] < reserve["y"] + reserve["height"]
    expect(phone.find("#toast")).to_contain_text("The stock is empty")
    phone.shows(after("bristol", 1, ["deal"] * 9))


def test_the_focus_goes_to_a_reserve_when_the_stock_runs_out(player):
    player.plant(stored(after("bristol", 1, ["deal"] * 8))).open()
    player.find("[data-pile=s]").press("Enter")
    expect(player.find("[data-pile=r3]")).to_be_focused()
    player.page.keyboard.press("End")
    expect(player.find("[data-pile=t8]")).to_be_focused()


def test_quick_taps_on_different_cards_all_count(phone):
    phone.deal("bristol", 1).finger.taps([phone.point(pile) for pile in ("t7", "t6", "s")], 0.05)
    phone.shows(after("bristol", 1, ["t7-f1", "t6-f2", "deal"]))
    for key in ["Control+z"] * 3 + ["Control+Shift+z"]:
        phone.page.keyboard.press(key)
    phone.shows(after("bristol", 1, ["t7-f1"]))


def test_a_double_click_moves_one_card(player):
    player.deal("bristol", 1).drag("t7-f1").page.mouse.dblclick(*player.point("t6"))
    player.shows(after("bristol", 1, ["t7-f1", "t6-f2"]))
    expect(player.find("#toast")).to_be_hidden()


def test_a_double_tap_on_a_button_does_not_press_what_takes_its_place(phone):
    for game, label, moves in (("bristol", "Show the move", 0), ("klondike-1", "Play it", 1)):
        phone.deal(game, 1).press("Hint").find("#panel .btn").wait_for()
        point = centre(phone.find("#panel").get_by_role("button", name=label))
        phone.finger.pause(0.4)
        phone.finger.taps([point] * 2, 0.25)
        assert phone.settle().session().cursor == moves
    phone.finger.taps([centre(phone.find("#menu"))] * 2, 0.2)
    expect(phone.find("#dialog-title")).to_have_text("Menu")


def test_a_key_held_down_acts_once(player):
    player.deal("bristol", 1).find("[data-pile=s]").focus()
    for moves, key in enumerate(("Enter", "Space"), 1):
        for _ in range(4):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)
        player.shows(after("bristol", 1, ["deal"] * moves))


def test_a_second_tap_or_enter_puts_the_card_down(phone):
    session = hard_case("cruel", 359)
    phone.plant(stored(session)).open().find("[data-pile=t6]").focus()
    for press in (lambda: phone.tap("t6"), lambda: phone.page.keyboard.press("Enter")):
        press()
        assert cards(phone.settle(), ".selected") == ["5S"]
        press()
        phone.shows(session)
        assert cards(phone, ".selected, .target") == []


def test_a_tap_offers_the_choice_and_a_wrong_pile_says_why(phone):
    session = hard_case("cruel", 359)
    phone.plant(stored(session)).open().tap("t6").shows(session)
    assert sorted(cards(phone, ".target")) == ["4S", "6S"]
    expect(phone.find("#toast")).to_contain_text("To a foundation, or onto a pile?")
    for pile in ("t1", "t2", "t4"):
        expect(phone.tap(pile).find("#toast")).to_contain_text("the 5♠ can’t go")
        assert cards(phone, ".selected") == ["5S"]
    session.play("t6-t3")
    phone.tap("t3").shows(session)


def test_a_drop_anywhere_in_an_empty_column_lands(phone):
    session = from_board("spider-1", reference("hard-cases")[4]["board"])
    phone.plant(stored(session)).open()
    # A little below the last card of the longest pile.
    lowest = phone.point("t1")
    phone.finger.drag(lowest, (phone.point("t7")[0], lowest[1] + 30))
    session.play("t1-t7")
    phone.shows(session)


def test_an_ace_dropped_on_a_used_foundation_takes_a_free_one(phone):
    phone.deal("bristol", 1).touch("t7-f1").touch("t6-f1")
    phone.shows(after("bristol", 1, ["t7-f1", "t6-f2"]))


def test_a_tap_straight_after_a_quick_drag_counts(phone):
    phone.deal("bristol", 1).tap("s")
    undo = centre(phone.find("#undo"))
    phone.finger.drag(phone.point("t1"), phone.point("t8"), steps=8)
    phone.finger.pause(0.1)
    phone.finger.taps([undo], 0)
    expect(phone.find("#redo")).to_be_enabled()
    phone.shows(after("bristol", 1, ["deal"]))


def test_a_pinch_that_starts_on_cards_zooms_and_moves_nothing(phone):
    phone.deal("bristol", 1).finger.spread(phone.point("t2"), phone.point("t3"), 60)
    phone.page.wait_for_function("() => visualViewport.scale > 1.3")
    phone.shows(START)


def test_holding_or_pointing_lights_related_cards_and_never_moves(phone, player):
    phone.deal("bristol", 1).finger.down(phone.point("t1"))
    player.deal("bristol", 1).page.mouse.move(*player.point("t1"))
    for each in (phone, player):
        expect(each.find(".same-rank")).to_have_count(4)
        assert {face[0] for face in cards(each, ".same-rank")} == {"2"}
        assert sorted(cards(each, ".next")) == ["AC", "AD", "AH", "AS"]
    phone.finger.up()
    phone.shows(START)
    assert (cards(phone, ".same-rank, .next"), cards(phone, ".selected")) == ([], ["2S"])
    phone.tap("t1").all_settings().page.get_by_label("Light related cards").uncheck()
    phone.press("Close").finger.pause(0.4).down(phone.point("t1")).pause(0.7)
    assert cards(phone, ".same-rank, .next") == []
    phone.finger.up()


def test_an_opened_fold_never_hides_the_focus_or_a_target_or_drops_a_drag(phone):
    game = GAMES["spider-1"]
    session = with_long_piles(game, 45)
    player = phone.resize(844, 390)
    scrim, keys = player.plant(stored(session)).open().find(".scrim"), player.page.keyboard
    player.find("[data-pile=t1]").focus()
    keys.press("+")
    expect(player.find("[data-pile=t1] .folded")).to_have_count(0)
    expect(player.find("[data-in=t1]").last).to_have_css("outline-style", "solid")
    keys.press("ArrowRight")
    expect(scrim).to_be_hidden()

    move = next(m for m in session.legal_moves() if m.source in ("t1", "t10") and m.cards == 1)
    session.play(move)
    for opened_by_holding in (False, True):
        if not opened_by_holding:
            player.find(f"[data-pile={move.source}] .fold").tap()
        player.finger.down(centre(player.find(f"[data-in={move.source}]").last))
        expect(scrim).to_be_visible()
        player.finger.slide(player.point(move.target))
        expect(scrim).to_be_hidden()
        expect(player.find(".aimed")).to_have_attribute("data-in", move.target)
        player.finger.up()
        player.shows(session)
        player.press("Undo")


def test_strategys_card_and_then_a_pile_is_one_move(phone):
    phone.deal("strategy", 1).tap("s").shows(new_game("strategy", 1))
    phone.tap("t6").shows(after("strategy", 1, ["s-t6"]))


def test_an_ace_that_is_flicked_upward_does_not_land_on_a_fan_that_it_fell_short_of(phone):
    phone.deal("bristol", 1)
    two = phone.find("[data-card='2D']").bounding_box()
    phone.finger.drag(phone.point("t6"), shifted(phone.point("t2"), 0, two["height"]), steps=4)
    expect(phone.find("#toast")).to_have_text("Put back.")
    phone.shows(START)
    phone.touch("t6-t2").shows(after("bristol", 1, ["t6-t2"]))


def test_a_tap_among_the_coming_deals_deals_nothing(phone):
    phone.deal("bristol", 1)
    for card in ("6H", "AC"):
        phone.finger.taps([centre(phone.find(f"[data-card='{card}']"))], 0)
        expect(phone.find("#toast")).to_contain_text("Tap Deal")
        phone.shows(START)
    phone.tap("s").shows(after("bristol", 1, ["deal"]))


def test_tapping_a_card_and_then_the_place_that_it_went_to_is_one_move(phone):
    phone.deal("bristol", 1)
    phone.finger.taps([phone.point("t5"), phone.point("t4")], 0.4)
    expect(phone.find("#toast")).to_contain_text("One tap was enough")
    phone.shows(after("bristol", 1, ["t5-t4"]))
    phone.finger.taps([phone.point("t6"), phone.point("f3")], 0.4)
    expect(phone.find("#toast")).to_contain_text("One tap was enough")
    phone.shows(after("bristol", 1, ["t5-t4", "t6-f1"]))
    phone.finger.taps([phone.point("t4")], 0)
    phone.finger.pause(1.6).taps([phone.point("t6")], 0)
    phone.shows(after("bristol", 1, ["t5-t4", "t6-f1", "t4-t6", "t6-t4"]))


def test_a_message_stays_in_sight_after_a_pinch(phone):
    phone.deal("bristol", 1).finger.spread(phone.point("t6"), phone.point("t7"), 90)
    phone.page.wait_for_function(
        "() => visualViewport.scale > 1.5 && visualViewport.offsetTop > 64"
    )
    phone.find("[data-pile=t3]").evaluate("(pile) => pile.focus({ preventScroll: true })")
    phone.page.keyboard.press("Space")
    expect(phone.find("#toast")).to_contain_text("nowhere to go")
    phone.until("""() => {
      const { x, y, width } = document.querySelector("#toast").getBoundingClientRect();
      const sight = visualViewport;
      return Math.hypot(x - sight.offsetLeft, y - sight.offsetTop, width - sight.width) < 2;
    }""")


@pytest.mark.parametrize("taps", [1, 2])
def test_a_tap_on_a_message_takes_it_away_and_presses_nothing_under_it(phone, taps):
    show = phone.deal("bristol", 1).press("Hint").find("#panel .btn")
    show.wait_for()
    point = centre(show)
    expect(phone.tap("f1").find("#toast")).to_be_visible()
    phone.finger.taps([point] * taps, 0.1)
    expect(phone.find("#toast")).to_be_hidden(timeout=2000)
    expect(phone.settle().find("#panel .btn")).to_have_text("Show the move")


def test_a_short_drag_of_a_small_card_onto_a_pile_is_no_tap(phone):
    def move_by_tap(session, pile):
        return {m.target for m in session.legal_moves() if m.source == pile}

    session = next(
        each
        for each in (new_game("spider-4", deal) for deal in range(1, 99))
        if len(targets := move_by_tap(each, "t5")) == 1 and not targets & {"t4", "t6"}
    )
    start = phone.deal("spider-4", session.deal).point("t5")
    assert phone.find("[data-pile=t5]").bounding_box()["width"] < 38
    for way in (23, -23):
        phone.finger.pause(0.4).drag(start, shifted(start, way, 0))
        expect(phone.find("#toast")).to_contain_text("can’t go on")
        phone.shows(session)
    phone.finger.pause(0.4).drag(start, shifted(start, 0, 23))
    session.play(f"t5-{targets.pop()}")
    phone.shows(session)


def test_a_slow_press_on_a_lit_pile_or_on_deal_counts(phone):
    phone.deal("bristol", 1).finger.down(phone.point("t1")).pause(0.7).up()
    assert cards(phone.settle(), ".selected") == ["2S"]
    for pile, moves in (("t8", ["t1-t8"]), ("s", ["t1-t8", "deal"])):
        phone.finger.down(phone.point(pile)).pause(0.7).up()
        phone.shows(after("bristol", 1, moves))


@pytest.mark.parametrize("game", ["bristol", "spider-1", "klondike-1"])
def test_the_stock_deals_while_a_card_is_picked_up(phone, game):
    source = next(move.source for move in new_game(game, 1).legal_moves() if move.target)
    phone.deal(game, 1).find(f"[data-pile={source}]").press("Enter")
    expect(phone.find(".selected")).not_to_have_count(0)
    phone.tap("s").shows(after(game, 1, ["deal"]))
    assert cards(phone, ".selected, .target") == []


def test_d_makes_the_redeal_that_is_being_previewed(player):
    player.deal("cruel", 7).drag("t5-f3").press("Preview the redeal").page.keyboard.press("d")
    expect(player.find("#panel[data-kind=preview]")).to_be_hidden()
    assert player.settle().session().board() == after("cruel", 7, ["t5-f3", "redeal"]).board()
