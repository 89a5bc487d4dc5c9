"""Pyramids, peaks and rings on the table: their shapes, quick taps, pairs and keys."""

import pytest
from playwright.sync_api import expect

from fanfare import new_game
from fanfare.bridge.view import view
from support.accessibility import check
from support.fitting import LEGIBILITY_FAULTS, TABLE_FAULTS
from support.player import MOVING, PHONE, after, stored
from support.soak import mostly_soak

SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1366, 768), (1920, 1080), (320, 400)]
ROWS = [("pyramid", [*range(1, 8)]), ("tripeaks", [3, 6, 9, 10])]
RUNS = {"golf": (19, (5, 7, 2, 4, 2, 2, 2, 7, 7, 2)), "tripeaks": (17, (21, 20, 25, 19, 11, 10, 4))}
"""A deal that starts with a run, in which cards are played as soon as they are free."""
CARDS = """() => Object.fromEntries([...document.querySelectorAll(".pile")].map((pile) => [
  pile.dataset.pile, [...pile.querySelectorAll(".card")].map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  })]))"""
SLOW_REPLIES = """() => { const own = standIn;
  window.standIn = (...all) => own(...all).then((reply) =>
    new Promise((done) => setTimeout(done, all[1].includes('"op":"move"') ? 180 : 0, reply))); }"""


def start_run(player, game):
    """Deal the run. Returns its moves, and the centre of each card that it plays."""
    deal, piles = RUNS[game]
    player.deal(game, deal).rest()
    centres = player.page.evaluate(CARDS)
    return [f"t{n}-f1" for n in piles], [centres[f"t{n}"].pop() for n in piles]


def played(player):
    session = player.settle().session()
    player.shows(session)
    return [str(entry.move) for entry in session.history[: session.cursor]]


@pytest.mark.parametrize(("game", "rows"), mostly_soak(ROWS, ROWS[0]))
def test_each_card_of_a_shape_lies_between_the_two_that_cover_it(phone, game, rows):
    covering = phone.deal(game, 1).session().game.tableau.covered_by
    for size in SIZES:
        cards = phone.resize(*size).page.evaluate(CARDS)
        xs, ys = zip(*(cards[f"t{n}"][0] for n in range(1, 29)), strict=True)
        assert [ys.count(y) for y in sorted(set(ys))] == rows, size
        for place, (left, right) in enumerate(covering):
            assert xs[place] == pytest.approx((xs[left] + xs[right]) / 2, abs=1), size
        assert phone.page.evaluate(TABLE_FAULTS, False) == [], size
        assert phone.page.evaluate(LEGIBILITY_FAULTS) == [], size


def test_the_fans_lie_round_the_hole(phone):
    phone.deal("black-hole", 1)
    for size in SIZES:
        cards = phone.resize(*size).page.evaluate(CARDS)
        [(x, y)], table = cards.pop("f1"), phone.find("#table").bounding_box()
        xs, ys = zip(*(fan[1] for fan in cards.values()), strict=True)
        assert x == pytest.approx(table["x"] + table["width"] / 2, abs=1), size
        assert min(xs) < x < max(xs) and min(ys) < y, size
        assert phone.page.evaluate(TABLE_FAULTS, False) == [], size


VARIANTS = [
    *(f"bristol.reserves-{n}{stock}" for n in (1, 2, 4) for stock in ("", ".stock-hidden")),
    *(f"freecell.cells-{n}" for n in (0, 1, 2, 3, 5, 6, 7, 8)),
    *("bristol.stock-hidden", "seahaven.cells-8", "cruel.redeals-0", "cruel.redeals-2"),
    *("forty-thieves.redeals-2", "canfield.redeals-1", "klondike-3.redeals-2"),
]


@pytest.mark.soak
@pytest.mark.parametrize("game", VARIANTS)
def test_a_variant_fits_at_the_deal_and_halfway_through_its_stock(phone, game):
    session = new_game(game, 1)
    half = len(session.game.layout.stock(session.position)) // 2
    for _ in range(2):
        phone.plant(stored(session)).open().shows(session)
        for size in SIZES:
            assert phone.resize(*size).page.evaluate(TABLE_FAULTS, True) == [], size
            # In the smallest frame, ten piles or eight cells have indices under 12 px in any game.
            assert size == (320, 400) or phone.page.evaluate(LEGIBILITY_FAULTS) == [], size
        if not half:
            break
        while len(session.game.layout.stock(session.position)) > half:
            session.play("deal")


@pytest.mark.parametrize("game", mostly_soak(RUNS, "golf"))
def test_every_quick_tap_counts_while_cards_fly_and_replies_are_late(visit, game):
    phone = visit(PHONE, **MOVING)
    moves, points = start_run(phone, game)
    phone.page.evaluate(SLOW_REPLIES)
    phone.finger.taps([*points, phone.point("s"), phone.point("s")], 0.04)
    assert played(phone) == [*moves, "deal", "deal"]


@pytest.mark.soak
@pytest.mark.pyodide
@pytest.mark.parametrize("game", RUNS)
def test_every_quick_tap_counts_in_real_pyodide(visit, game):
    phone = visit(PHONE, **MOVING)
    moves, points = start_run(phone, game)
    phone.finger.taps(points, 0.03)
    assert played(phone) == moves
    expect(phone.find("[data-pile=f1] .tally span")).to_have_attribute(
        "data-text", f"×{len(moves)}"
    )


@pytest.mark.parametrize(
    ("game", "at"), mostly_soak([("golf", 4), ("tripeaks", 5)], ("tripeaks", 5))
)
def test_a_double_tap_leaves_the_card_beneath_though_it_would_fit(phone, game, at):
    moves, points = start_run(phone, game)
    # Where the two cards overlap, and then a little toward the one beneath.
    (x, y), (beneath_x, beneath_y) = points[at : at + 2]
    x, y = (x + beneath_x) / 2, (y + beneath_y) / 2
    phone.finger.taps([*points[:at], (x, y), (x + 3, y - 4)], 0.1)
    assert played(phone) == moves[: at + 1]
    phone.finger.pause(0.4).taps([(x, y)], 0)
    assert played(phone) == moves[: at + 2]


def test_two_thumbs_may_overlap_but_a_pinch_plays_nothing(phone):
    moves, points = start_run(phone, "golf")
    phone.finger.overlapping_taps(*points[:2])
    assert played(phone) == moves[:2]
    phone.finger.pause(0.4).spread(*points[2:4], 60)
    assert played(phone) == moves[:2]
    phone.page.context.new_cdp_session(phone.page).send("Emulation.resetPageScaleFactor")


def lit(player, name):
    return player.find(f".card.{name}").evaluate_all("(all) => all.map((c) => c.dataset.card)")


def test_pyramid_by_taps_and_drags(phone):
    expect(phone.deal("pyramid", 1).tap("t1").find("#toast")).to_contain_text("is covered")
    assert not phone.tap("t28").find("#toast").is_visible()
    assert (lit(phone, "selected"), lit(phone, "target")) == (["QH"], ["AS", "AH"])
    # Another card with a partner is a change of mind.
    assert lit(phone.tap("t24"), "target") == ["TS"]
    phone.tap("t27").touch("t22-t28").tap("deal")
    assert played(phone) == ["t24-t27", "t22-t28", "deal"]
    assert phone.find(".pile.overlapping:visible").count() == 24
    phone.press("Undo").press("Undo").shows(after("pyramid", 1, ["t24-t27"]))


@pytest.mark.soak
def test_pyramids_stock_pairs_and_its_king_goes_at_once(phone):
    sessions = (new_game("pyramid", deal) for deal in range(1, 99))
    king = next(each for each in sessions if "s-f1" in map(str, each.legal_moves()))
    assert played(phone.deal("pyramid", king.deal).tap("s")) == ["s-f1"]
    phone.plant(stored(after("pyramid", 1, ["deal"] * 5))).open().tap("s")
    assert (lit(phone, "selected"), lit(phone, "target")) == (["TD"], ["3C", "3S"])
    assert played(phone.tap("w"))[5:] == ["s-w"]


def test_the_arrows_follow_the_pyramid_and_the_focus_outlives_its_card(player):
    def focus_after(*keys):
        for key in keys:
            player.page.keyboard.press(key)
        return player.settle().page.evaluate("document.activeElement.dataset.pile")

    player.deal("pyramid", 1).find("[data-pile=t1]").focus()
    keys = ["ArrowDown", "ArrowRight", "ArrowDown", "ArrowUp", "ArrowUp"]
    assert [focus_after(key) for key in keys] == ["t2", "t3", "t5", "t3", "t1"]
    assert focus_after(*["ArrowDown"] * 6, "Enter") == "t22"
    expect(player.find("#announcer")).to_contain_text("It pairs with queen of hearts")
    assert focus_after("ArrowLeft", "ArrowDown", "ArrowRight", "Enter") == "t27"
    assert played(player) == ["t22-t28"]
    check(player)


@pytest.mark.soak
def test_the_last_redeal_leaves_a_stock_that_does_not_look_as_if_it_recycled(player):
    def stock():
        tally, icon = (player.find(f"[data-pile=s] > {part}") for part in (".tally span", ".icon"))
        return len(player.piles()["s"]), tally.get_attribute("data-text"), icon.is_visible()

    session = after("pyramid.redeals-1", 1, [*["deal"] * 24, "redeal", *["deal"] * 23])
    player.plant(stored(session.at(24))).open()
    expect(player.find("[data-pile=deal]")).to_have_text("Redeal")
    assert stock() == (0, "1", True)
    assert len(player.drag("redeal").piles()["s"]) == 24
    player.page.evaluate("localStorage.clear()")
    player.plant(stored(session)).open().drag("deal")
    assert stock() == (0, "0", False)


@pytest.mark.download
@pytest.mark.parametrize("game", mostly_soak(["pyramid", "tripeaks", "black-hole"], "pyramid"))
def test_a_first_move_comes_before_python(player, game):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/*.wasm"):
        player.open(f"?game={game}", wait=False)
    session = player.session()
    player.shows(session)
    if move := next((move for move in session.legal_moves() if move.target), None):
        session.play(move)
        assert player.drag(str(move), wait=False).piles()["f1"] == view(session)["piles"]["f1"]
    held[0].continue_()
    player.ready().shows(session)
