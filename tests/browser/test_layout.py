"""How the table, its messages and its controls fit each screen."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, new_game
from fanfare.bridge.view import view
from support.engine import reference, with_long_piles
from support.fitting import LEGIBILITY_FAULTS, TABLE_FAULTS
from support.player import SIZES, after, stored, winning_moves
from support.soak import mostly_soak

PHONES = [(390, 844), (390, 664), (360, 560), (844, 390), (667, 320)]
LONGEST = {
    "bristol": 15,
    "shamrocks": 3,
    "strategy": 22,
    "spider-4": 48,
    "freecell": 19,
    "klondike-3": 13,
}
"""In face-up cards. Piles of 16 are the most that the other games can make."""


def box(player, selector):
    return player.find(selector).first.bounding_box()


def card_width(player):
    return box(player, "[data-pile=t1]")["width"]


@pytest.mark.parametrize(
    "game_id",
    mostly_soak(
        [game for game in GAMES if game[-2:] not in ("-1", "-2")],
        "bristol",
        "shamrocks",
        "spider-4",
        "freecell",
    ),
)
def test_everything_fits_with_the_longest_piles(phone, game_id):
    phone.plant(stored(with_long_piles(GAMES[game_id], LONGEST.get(game_id, 16)))).open()
    # The last two are the smallest frame, and a laptop at 200% zoom.
    for size in [*SIZES, (360, 560), (320, 400), (683, 384)]:
        may_fold = game_id in ("strategy", "spider-4") or size not in SIZES
        may_fold |= game_id == "freecell" and size[1] < 400
        assert phone.resize(*size).page.evaluate(TABLE_FAULTS, may_fold) == [], size


def test_the_table_makes_room_for_a_pile_that_outgrows_it(phone):
    phone.deal("strategy", 1)
    for _ in range(18):
        phone.drag("s-t1" if not phone.piles()["s"][-1].startswith("A") else "s-f1")
    assert len(phone.piles()["t1"]) > 14
    assert phone.page.evaluate(TABLE_FAULTS, False) == []


def test_bristol_is_four_and_four_with_its_stock_by_the_reserves(phone):
    phone.deal("bristol", 1)
    for size in [*PHONES, (768, 1024), (1366, 768)]:
        phone.resize(*size)
        tops = [box(phone, f"[data-pile=t{n}]")["y"] for n in range(1, 9)]
        assert [tops.count(top) for top in tops] == [4 if size[0] < size[1] else 8] * 8, size
        stock, reserve = box(phone, "[data-pile=s]"), box(phone, "[data-pile=r3]")
        across = max(stock["x"] - reserve["x"] - reserve["width"], 0)
        down = max(reserve["y"] - stock["y"] - stock["height"], 0)
        assert across + down < 40, size


READABLE = """(all) => all.filter((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((card) => card.dataset.card)"""


def test_the_coming_deals_can_be_read_beside_the_table(phone):
    deals = view(after("bristol", 1, ["deal"]))["deals"]
    phone.deal("bristol", 1).drag("deal")
    for size in PHONES:
        shown = phone.resize(*size).find("[data-in=s]").evaluate_all(READABLE)
        assert shown[::-1] == [face for deal in deals for face in deal], size
        bright = phone.find("[data-in=s]:not(.later)").evaluate_all(READABLE)
        assert bright[::-1] == deals[0]


def test_the_screen_is_used(phone, player):
    assert card_width(phone.deal("strategy", 1)) > 60
    phone.deal("spider-1", 1).resize(667, 320)
    assert box(phone, "[data-pile=t1]")["y"] - box(phone, "main")["y"] < 12
    small = box(player.deal("bristol", 1), "#undo .icon")["width"]
    assert box(player.resize(1920, 1080), "#undo .icon")["width"] > small * 1.3


@pytest.mark.parametrize(
    "game",
    mostly_soak(
        [
            "bristol",
            "ripple-fan-redeal",
            "shamrocks",
            "strategy",
            "spider-1",
            "freecell",
            "klondike-3",
        ],
        "bristol",
        "klondike-3",
    ),
)
def test_no_message_covers_a_pile_and_all_can_be_read_and_pressed(phone, game):
    phone.plant(stored(after(game, 1, winning_moves(game, 1)[:22]))).open()

    def check():
        for size in PHONES:
            assert phone.resize(*size).page.evaluate(TABLE_FAULTS, True) == [], size
            assert phone.page.evaluate(LEGIBILITY_FAULTS) == [], size

    check()
    phone.press("Hint")
    if game != "strategy":
        phone.press("Show the move")
    expect(phone.find("#panel")).to_contain_text("Play it")
    phone.finger.drag(phone.point("f4"), phone.point("t1"))
    expect(phone.find("#toast")).to_be_visible()
    check()
    phone.coach("Show me").press("Pause")
    check()


def test_the_longest_panel_covers_no_card_and_the_table_comes_back(phone):
    case = reference("positions")[0]
    phone.plant(stored(from_board("bristol", case["board"]))).open().resize(360, 560)
    before = box(phone, "[data-pile=t8]")
    expect(phone.drag(case["loses"]).find("#panel h2")).to_have_text("No moves left")
    assert phone.drawn().page.evaluate(TABLE_FAULTS, False) == []
    after_it = box(phone.press("Undo").drawn(), "[data-pile=t8]")
    assert after_it == before


def test_a_panel_over_bare_felt_moves_no_card(phone):
    places = "(all) => all.map((card) => JSON.stringify(card.getBoundingClientRect()))"
    before = phone.deal("bristol", 1).resize(390, 664).find(".card").evaluate_all(places)
    expect(phone.press("Hint").find("#panel")).to_contain_text("Look at")
    assert phone.drawn().find(".card").evaluate_all(places) == before


@pytest.mark.soak
def test_every_dialog_can_be_read_and_pressed_on_a_small_phone(phone):
    phone.deal("bristol", 1).drag("deal").resize(360, 560).press("Menu")
    assert phone.find("dialog h3").all_text_contents() == ["Playing", "Yours", "More"]
    assert phone.page.evaluate(LEGIBILITY_FAULTS) == []
    items = phone.find("dialog .item").all_text_contents()
    phone.press("Close")
    for item in [item for item in items if item != "Restart this deal"]:
        assert phone.menu(item).drawn().page.evaluate(LEGIBILITY_FAULTS) == [], item
        phone.press("Close")
    assert phone.press("Coach").page.evaluate(LEGIBILITY_FAULTS) == []


RANK = "() => parseFloat(getComputedStyle(document.querySelector('[data-in=t1] .index')).fontSize)"


def test_large_print_is_larger_and_grows_with_the_zoom(player):
    plain = player.deal("bristol", 1).page.evaluate(RANK)
    player.menu("Settings").page.get_by_label("Large-print deck").check()
    sizes = []
    for zoom in (1, 1.25, 1.5, 2):
        player.resize(round(1366 / zoom), round(768 / zoom))
        sizes.append(player.page.evaluate(RANK) * zoom)
        assert player.page.evaluate(TABLE_FAULTS, False) == []
    assert plain * 1.4 < sizes[0] < sizes[1] < sizes[2]
    assert sizes[3] > sizes[0] * 1.2
    player.press("Close").shows(new_game("bristol", 1))


def test_the_corner_suit_keeps_to_its_rank_and_out_of_the_pips(player):
    nine = player.deal("bristol", 1).find("[data-card='9D']")
    rank, suit, pips = (
        nine.locator(part).bounding_box() for part in (".index span", ".index svg", ".pips")
    )
    assert suit["x"] - rank["x"] - rank["width"] < suit["width"] / 2
    assert suit["y"] + suit["height"] < pips["y"]


def test_outlines_survive_forced_colours(visit):
    player = visit(forced_colors="active").deal("bristol", 1)
    player.find("[data-pile=t7]").press("Enter")
    lines = player.settle().page.evaluate("""() => {
      const style = (query, part) => getComputedStyle(document.querySelector(query), part);
      return [style("[data-pile=f4]", "::before").borderStyle, style(".deal-button").borderStyle,
        style(".selected").outlineStyle, style(".card.target").outlineStyle,
        style(".pile.target", "::before").outlineStyle];
    }""")
    assert lines == ["solid", "solid", "solid", "dashed", "dashed"]


def test_felts_and_backs_differ_and_last(player):
    def look():
        return player.page.evaluate("""() => ["main", ".card.back"].map((query) =>
          getComputedStyle(document.querySelector(query)).backgroundColor)""")

    player.deal("spider-1", 1).menu("Settings")
    for part, group in enumerate(("Felt", "Backs")):
        seen = set()
        for choice in player.page.get_by_role("radiogroup", name=group).get_by_role("radio").all():
            choice.check()
            seen.add(look()[part])
        assert len(seen) == 4
    chosen = look()
    player.settle().reload()
    assert look() == chosen


@pytest.mark.parametrize("size", [(390, 664), (360, 560)])
def test_a_hint_leaves_the_piles_near_where_they_were(phone, size):
    phone.deal("strategy", 1).resize(*size)
    before = phone.point("t6")
    expect(phone.press("Hint").find("#panel")).to_contain_text("Play it")
    assert phone.drawn().point("t6") == pytest.approx(before, abs=60)
