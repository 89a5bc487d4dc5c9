"""The table's own features and settings."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, new_game
from support.engine import reference, with_long_piles
from support.player import MOVING, after, stored, winning_moves
from support.soak import mostly_soak


def test_the_first_look_at_bristol(player):
    player.deal("bristol", 1).shows(new_game("bristol", 1))
    counters = ["Foundations 0/52", "Stock 25", "Reserves 3", "Moves 0"]
    expect(player.find("#counters li")).to_have_text(counters)
    expect(player.find("#reminder")).to_contain_text("Empty fans stay empty")
    player.menu("Rules").press("Look through the stock")
    assert player.find("dialog .card").count() == 25
    expect(player.find("dialog .card").first).to_have_accessible_name("queen of hearts")


def test_moves_animate_unless_motion_is_reduced(visit):
    spy = """{ const own = Element.prototype.animate; window.flights = 0;
      Element.prototype.animate = function (...a) { flights++; return own.apply(this, a); }; }"""
    for motion, animated in (("no-preference", True), ("reduce", False)):
        player = visit(reduced_motion=motion, script=spy).deal("bristol", 1)
        counts = [player.page.evaluate("flights")]
        counts.append(player.click("t7").page.evaluate("flights"))
        counts.append(player.press("Undo").page.evaluate("flights"))
        assert 0 < counts[0] < counts[1] < counts[2] if animated else counts == [0, 0, 0]


def test_autoplay_is_a_setting_and_undoes_with_its_move(player):
    player.deal("bristol", 1).menu("Settings").page.get_by_label("Safe autoplay").check()
    player.press("Close").drag("t7-f1").shows(after("bristol", 1, ["t7-f1", "t6-f2"]))
    player.press("Undo").shows(new_game("bristol", 1))


def test_the_notice_when_no_move_is_left(player):
    case = reference("positions")[0]
    player.plant(stored(from_board("bristol", case["board"]))).open().drag(case["loses"])
    expect(player.find("#panel h2")).to_have_text("No moves left")
    for i, name in enumerate(["New game", "Undo", "Restart"]):
        expect(player.find("#panel .btn").nth(i)).to_have_accessible_name(name)
    player.press("Undo").drag(case["wins"])
    expect(player.find("#panel h2")).to_have_text("You won!")


@pytest.mark.parametrize("game", mostly_soak(["cruel", "ripple-fan-redeal"], "cruel"))
def test_previewing_a_redeal(player, game):
    move = str(new_game(game, 7).legal_moves()[0])
    before, redealt = after(game, 7, [move]), after(game, 7, [move, "redeal"])
    player.deal(game, 7).drag(move).press("Preview the redeal").shows(redealt)
    assert player.session().position == before.position
    player.press("End the preview").shows(before)
    player.press("Preview the redeal").press("Redeal").shows(redealt)
    assert player.session().position == redealt.position


def test_a_refused_spider_deal_says_why(player):
    session = new_game("spider-1", 1)
    for move in winning_moves("spider-1", 1):
        session.play(move)
        if not all(session.position[:10]):
            break
    player.plant(stored(session)).open().click("s")
    expect(player.find("#toast")).to_contain_text("can’t deal yet")


def test_a_folded_pile_opens(phone):
    session = with_long_piles(GAMES["spider-4"], 45)
    player = phone.resize(844, 390)
    player.plant(stored(session)).open()
    assert player.find("[data-pile=t1] .folded").count() > 20
    player.find("[data-pile=t1] .fold").tap()
    expect(player.find("[data-pile=t1] .folded")).to_have_count(0)
    player.page.touchscreen.tap(700, 300)
    expect(player.find("[data-pile=t1] .fold")).to_be_visible()


def test_settings_change_the_table_and_last(visit):
    player = visit()

    def look():
        return player.page.evaluate("""() => [
          getComputedStyle(document.body).backgroundColor,
          getComputedStyle(document.querySelector("[data-suit=D]")).color,
          document.querySelector("[data-pile=s]").offsetLeft]""")

    player.page.add_init_script(
        """{ const own = AudioBufferSourceNode.prototype.start; window.sounds = 0;
        AudioBufferSourceNode.prototype.start = function () { sounds++; own.call(this); }; }"""
    )
    player.deal("bristol", 1).drag("deal")
    before = look()
    assert player.page.evaluate("sounds") == 0
    player.all_settings()
    for label in ("Dark", "Four-colour deck", "Left-handed layout", "Card sounds"):
        player.find("dialog").get_by_label(label).check()
    player.settle()
    changed = look()
    assert all(old != new for old, new in zip(before, changed, strict=True))
    player.reload().drag("deal")
    assert (look(), player.page.evaluate("sounds")) == (changed, 1)


PAUSED = """const animate = Element.prototype.animate;
  Element.prototype.animate = function (...all) {
    const flight = animate.apply(this, all);
    if (window.hold) flight.pause();
    return flight;
  }"""
LAYERS = "(all) => all.map((card) => Number(getComputedStyle(card).zIndex))"


def test_cards_fly_above_the_piles_and_land_in_order(visit):
    player = visit(script=PAUSED, **MOVING).deal("bristol", 1)
    player.rest()
    player.page.evaluate("window.hold = true")
    reserve = player.drag("deal").drag("deal").find("[data-in=r1]")
    first, *flying = reserve.evaluate_all(LAYERS)
    assert first == 1 and min(flying) > 52
    player.page.evaluate("document.getAnimations().forEach((flight) => flight.finish())")
    player.drawn()
    assert reserve.evaluate_all(LAYERS) == [1, 2, 3]


HALFWAY = """(card) => {
  for (const flight of card.getAnimations()) flight.pause(), flight.currentTime = 40;
  const { x, y } = card.getBoundingClientRect();
  return [x, y];
}"""


def test_a_card_that_is_called_back_in_flight_turns_where_it_is(visit):
    player = visit(script=PAUSED, **MOVING).deal("bristol", 1)
    player.rest()
    player.page.evaluate("window.hold = true")
    ace = player.find("[data-card=AH]")
    start = ace.bounding_box()
    x, y = player.click("t7").find("[data-card=AH]").evaluate(HALFWAY)
    assert abs(y - start["y"]) > 20
    box = player.press("Undo").find("[data-card=AH][data-in=t7]").bounding_box()
    assert (box["x"], box["y"]) == pytest.approx((x, y), abs=1)


@pytest.mark.soak
def test_a_deal_that_is_stuck_from_the_start_offers_only_what_can_be_done(player):
    expect(player.deal("ripple-fan", 130).find("#panel .btn")).to_have_text(["New game"])
