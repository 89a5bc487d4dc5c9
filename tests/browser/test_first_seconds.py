"""The table before Python is up, and whenever it is slow to answer."""

import json
import time

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from fanfare.bridge.view import view
from fanfare.library.guides import guide_for
from support.player import PHONE, after, centre, hold_python

pytestmark = pytest.mark.download
STRAYS = ".held, .selected, .target"


@pytest.mark.parametrize("returning", [False, True])
def test_the_table_the_rules_and_a_move_come_before_python(player, returning):
    if returning:
        player.deal("bristol", 1).drag("deal")
    let_through = hold_python(player)
    session = player.session()
    player.shows(session)
    player.menu("Rules")
    expect(player.find("dialog")).to_contain_text("Why kings are tucked")
    player.press("Close")

    move = next(move for move in session.legal_moves() if move.target)
    session.play(move)
    player.drag(str(move), wait=False)
    assert player.piles() == view(session)["piles"]
    expect(player.find("html")).to_have_attribute("data-state", "loading")
    let_through()
    player.ready().shows(session)
    assert player.session().position == session.position


def test_nothing_is_taken_that_cannot_be_shown(visit):
    player = visit(PHONE).deal("bristol", 1)
    let_through, finger, toast = hold_python(player), player.finger, player.find("#toast")
    expect(player.find("#stage")).to_contain_text("Getting ready")
    expect(player.find("#stage")).to_contain_text("%")

    def try_everything():
        for gesture in (
            lambda: finger.taps([player.point("s")] * 3, 0.4),
            lambda: finger.drag(player.point("t1"), player.point("t3")),
            lambda: finger.taps([centre(player.find("#newGame"))], 0),
            lambda: player.page.keyboard.press("d"),
        ):
            before = player.piles()
            toast.evaluate("(toast) => toast.replaceChildren()")
            gesture()
            expect(toast).to_have_text("Not yet: the table is still getting ready.")
            assert (player.piles(), player.find(STRAYS).count()) == (before, 0)

    try_everything()
    expect(player.find("#counters b").first).to_be_visible()
    finger.drag(player.point("t7"), player.point("f1"))
    expect(player.find("[data-in=f1]")).to_be_visible()
    expect(player.find("#counters b").first).to_be_hidden()
    try_everything()
    finger.drag(player.point("t6"), player.point("f2"))
    let_through()
    player.ready().shows(after("bristol", 1, ["t7-f1"]))
    expect(player.find("#counters b:visible")).to_have_text(["1/52", "25", "3", "1"])
    expect(toast).to_be_hidden()


def test_a_game_chosen_early_is_promised_and_opens(player):
    let_through = hold_python(player.deal("bristol", 1))
    player.page.keyboard.press("g")
    player.find(".pick").filter(has_text="Shamrocks").click()
    expect(player.find("#toast")).to_contain_text("as soon as the table is ready")
    let_through()
    expect(player.ready().find("#name")).to_have_text("Shamrocks")


def test_the_chooser_holds_still_when_python_answers_and_remembers_the_answer(player):
    player.plant({"view:chooser": "damaged"})
    player.deal("yukon", 1).drag(str(new_game("yukon", 1).legal_moves()[0])).deal("bristol", 1)
    tiles, headings = player.find(".tile"), player.find("dialog h3")
    places = "all => all.map((tile) => [tile.textContent, tile.getBoundingClientRect().toJSON()])"
    for second in ("The classics", "You play"):
        let_through = hold_python(player)
        player.page.keyboard.press("g")
        expect(headings.nth(1)).to_have_text(second)
        before = tiles.evaluate_all(places)
        let_through()
        expect(player.ready().find(".tile:has(.badge:visible) strong")).to_have_text(["Yukon"])
        assert tiles.evaluate_all(places) == before
        player.page.unroute("**/*.wasm")


SLOW_WORKER = """{ const own = Worker.prototype.postMessage; window.post = [];
  Worker.prototype.postMessage = function (...all) {
    if (window.stalled) post.push(() => own.apply(this, all)); else own.apply(this, all);
  }; }"""


def test_taps_do_not_pile_up_behind_an_engine_that_has_stalled(visit):
    player = visit(PHONE, script=SLOW_WORKER).deal("bristol", 1)
    player.shows(new_game("bristol", 1))
    player.page.evaluate("window.stalled = true")
    player.finger.taps([player.point(pile) for pile in ("t7", "s", "t6")], 0.05)
    expect(player.find("#behind")).to_be_visible()
    player.finger.taps([player.point("s")], 0)
    expect(player.find("#toast")).to_contain_text("was not played")
    player.page.evaluate("window.stalled = false; post.forEach((send) => send())")
    player.shows(after("bristol", 1, ["t7-f1"]))
    expect(player.find("#behind")).to_be_hidden()
    player.tap("t6").shows(after("bristol", 1, ["t7-f1", "t6-f2"]))


@pytest.mark.pyodide
def test_the_guided_opening_plays_before_python_and_becomes_the_players_game(visit):
    player, guide = visit(PHONE), guide_for(GAMES["bristol"])
    let_through, panel = hold_python(player), player.find("#panel")
    expect(panel).to_contain_text("This solitaire can prove")
    panel.get_by_role("button", name="Show me how").tap()
    for step, move in enumerate(guide.moves, 1):
        expect(panel).to_contain_text(f"Step {step} of 7")
        expect(player.find(".hinted")).to_have_count(1)
        player.tap(move.source if move.target else "s")
    expect(player.press("Can I still win?").find("#panel")).to_contain_text("Yes, this game")
    session = after("bristol", guide.deal, guide.moves)
    player.shows(session)
    expect(player.find("html")).to_have_attribute("data-state", "loading")
    let_through()
    expect(player.ready().find("#panel")).to_contain_text("That is all")
    session.play("deal")
    player.press("Play on").tap("s").shows(session)
    [record] = [json.loads(text) for key, text in player.storage().items() if key[:5] == "play:"]
    assert (record["kind"], abs(record["updated"] / 1000 - time.time()) < 3600) == ("easy", True)


@pytest.mark.parametrize("way", ["a press", "a move", "a step"])
def test_the_offer_never_stands_in_the_way_of_play(visit, way):
    player, guide = visit(PHONE), guide_for(GAMES["bristol"])
    let_through, moves = hold_python(player), [] if way == "a press" else guide.moves[:1]
    if way != "a move":
        player.press("Just play" if way == "a press" else "Show me how")
    for move in moves:
        player.drag(str(move), wait=False)
    panel = player.find("#panel:has-text('Step 2')" if way == "a step" else "#panel[hidden]")
    expect(panel).to_be_attached()
    let_through()
    player.ready().shows(after("bristol", guide.deal, moves))
    expect(panel).to_be_attached()
