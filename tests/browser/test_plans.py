"""A plan's arrows, and checking a move, as the player meets them."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from fanfare import from_board
from fanfare.bridge.modes.playing import coaching
from fanfare.coach.answers import hint_at
from fanfare.text.notation import parse_move
from support.engine import reference
from support.player import stored

CASE = reference("positions")[1]
PLAN = [*map(parse_move, ["t6-c1", "t6-c2", "t6-f1", "t6-f2", "c2-f1"])]
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
RANKS = "[data-in=t6]:nth-last-child(-n + 4) .index > *"


@pytest.fixture
def planning(monkeypatch):
    def hint(adviser):
        yield from adviser.verdict()
        session = adviser.session
        plan, why = PLAN[session.cursor :], "It helps. " * (session.cursor % 2 * 9)
        given = hint_at(adviser.game, session.position, plan[0], True, why, "Free the A♠", plan)
        return {"verdict": "winnable", "text": "", "hint": given}

    monkeypatch.setattr(coaching.Adviser, "hint", hint)


def overlap(a, b):
    """The lesser of the width and the height that two boxes share."""
    sides = (("left", "right"), ("top", "bottom"))
    return min(min(a[end], b[end]) - max(a[start], b[start]) for start, end in sides)


def test_a_plans_numbers_stay_clear_at_any_size_and_go_with_a_move(phone, planning):
    phone.deal("freecell", 1).press("Hint").press("Show the move").press("Show the plan")
    expect(phone.find(".card.goal")).to_have_attribute("data-card", "AS")
    expect(phone.find("#announcer p").last).to_contain_text("Step 4: A♠ to a foundation.")
    expect(phone.find(".arrows > svg path")).to_have_count(4)
    for size in ((390, 844), (320, 568), (844, 390), (1366, 768)):
        phone.resize(*size)
        numbers, ranks, (first, *_), (card,) = (
            phone.find(each).evaluate_all(BOXES)
            for each in (".arrows div", RANKS, ".arrows > svg path:last-child", "[data-card='3D']")
        )
        assert len(numbers) == 4 and len(ranks) == 8 and overlap(first, card) > 0
        assert all(overlap(*pair) <= 0 for pair in combinations(numbers, 2))
        assert all(overlap(number, rank) < 3 for number in numbers for rank in ranks)
    assert phone.drag("t1-c4").find(".arrows *, .planned").count() == 0


def test_play_it_keeps_its_place_while_a_plan_is_followed(phone, planning):
    phone.deal("freecell", 1).press("Hint").press("Show the move").press("Show the plan")
    place = phone.find("#panel .primary").bounding_box()
    expect(phone.press("Play it").find("#panel h2")).to_contain_text("Step 2 of 5")
    assert phone.find("#panel .primary").bounding_box() == place
    # The 2♣ is named where it will lie in its cell.
    expect(phone.find(".arrows [data-suit=C]")).to_have_attribute("data-text", "2")


def test_a_move_is_checked_by_touch_and_then_played(phone):
    session = from_board(CASE["game"], CASE["board"])
    phone.plant(stored(session)).open().coach("Check a move")
    expect(phone.touch("t1-t2").find("#toast")).to_be_visible()
    assert not phone.touch(CASE["loses"]).find("#toast").is_visible()
    expect(phone.find("#panel")).to_contain_text("It loses.")
    expect(phone.find(".culprit")).to_have_attribute("data-card", "9C")
    phone.shows(session)
    phone.press("Step through").press("Step forward")
    expect(phone.find("[data-card='9C']")).to_have_attribute("data-in", "f1")
    expect(phone.press("Stop comparing").touch("t1-t2").find("#toast")).to_be_visible()
    assert phone.find(".arrows *, .culprit").count() == 0
    expect(phone.touch(CASE["wins"]).find("#panel")).to_contain_text("keeps the win")
    phone.shows(session)
    assert str(phone.press("Play it").session().history[0].move) == CASE["wins"]
    assert phone.find(".checking, .arrows *").count() == 0


def test_a_deal_is_checked_by_keys_and_is_never_stored_as_a_move(player):
    before = player.deal("golf", 1).piles()
    player.page.evaluate("""() => {
      const set = Storage.prototype.setItem;
      window.keys = [];
      Storage.prototype.setItem = function (...given) {
        keys.push(given[0]);
        set.apply(this, given);
      };
    }""")
    for key in "cd":
        player.page.keyboard.press(key)
    expect(player.find("#panel .proof")).to_have_accessible_name(re.compile("seen so far"))
    written = player.page.evaluate("keys")
    assert written and not any("pending" in key for key in written)
    assert player.reload().piles() == before and not player.session().history
    player.page.keyboard.press("d")
    assert player.settle().session().cursor == 1
