"""How the table, its messages and its controls fit each screen."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from fanfare.bridge.view import view
from fanfare.rules import DealTo, Lifts, Role
from support.engine import short_win, with_long_piles
from support.fitting import LEGIBILITY_FAULTS, TABLE_FAULTS
from support.player import PHONE, SIZES, after, stored
from support.soak import mostly_soak

PHONES = [(390, 844), (390, 664), (360, 560), (844, 390), (667, 320)]


def longest_pile(game):
    """Estimate the most face-up cards that play can put in one pile."""
    tableau, deal = game.tableau, game.part(DealTo)
    if tableau.limit:
        return tableau.limit
    dealt_onto = tableau.takes_stock or (deal and deal.role is Role.TABLEAU)
    if dealt_onto or tableau.lifts is Lifts.ANY_FACE_UP:
        return len(game.deck) // 2 - 1
    faces = view(new_game(game.id, 1))["piles"]
    # A whole run can be built on the top card.
    return max(sum(map(bool, faces[f"t{i + 1}"])) for i in range(tableau.count)) + 12


def box(player, selector):
    return player.find(selector).first.bounding_box()


def card_width(player):
    return box(player, "[data-pile=t1]")["width"]


def fits_everywhere(phone, game):
    longest = longest_pile(game)
    # The last three are the smallest phone, the smallest frame, and a laptop at 200% zoom.
    for size in [*SIZES, (360, 560), (320, 568), (320, 400), (683, 384)]:
        may_fold = size not in SIZES or longest > (16 if size[1] < 400 else 20)
        assert phone.resize(*size).page.evaluate(TABLE_FAULTS, may_fold) == [], size


@pytest.mark.parametrize(
    "game_id",
    mostly_soak(GAMES, "bristol", "shamrocks", "spider-4", "freecell", "eight-off", "yukon"),
)
def test_everything_fits_with_the_longest_piles(phone, game_id):
    game = GAMES[game_id]
    phone.plant(stored(with_long_piles(game, longest_pile(game)))).open()
    fits_everywhere(phone, game)


@pytest.mark.parametrize("game_id", mostly_soak(GAMES, "seahaven"))
def test_everything_fits_in_large_print_for_the_left_hand(visit, game_id):
    phone, game = visit(PHONE), GAMES[game_id]
    phone.plant(stored(with_long_piles(game, longest_pile(game)))).open().all_settings()
    for label in ("Large-print deck", "Left-handed layout"):
        phone.find("dialog").get_by_label(label).check()
    fits_everywhere(phone.press("Close"), game)


def test_eight_cells_have_a_row_of_their_own_and_cost_the_cards_no_width(phone):
    four_cells = card_width(phone.deal("freecell", 1))
    assert card_width(phone.deal("eight-off", 1)) == four_cells
    f1, c1, c8, t1 = (box(phone, f"[data-pile={pile}]")["y"] for pile in ("f1", "c1", "c8", "t1"))
    assert f1 < c1 == c8 < t1


@pytest.mark.parametrize("game", ["seahaven", "simple-simon", "yukon"])
def test_nothing_lies_above_long_piles_on_a_phone_held_sideways(phone, game):
    phone.deal(game, 1)
    for size in ((667, 320), (844, 390)):
        assert box(phone.resize(*size), "[data-pile=t1]")["y"] - box(phone, "main")["y"] < 12, size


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


@pytest.mark.parametrize("game", mostly_soak(GAMES, "bristol", "klondike-3"))
def test_no_message_covers_a_pile_and_all_can_be_read_and_pressed(phone, game):
    deal, moves = short_win(game)
    phone.plant(stored(after(game, deal, moves[:22]))).open()

    def check():
        for size in PHONES:
            assert phone.resize(*size).page.evaluate(TABLE_FAULTS, True) == [], size
            assert phone.page.evaluate(LEGIBILITY_FAULTS) == [], size

    check()
    phone.press("Hint")
    if not GAMES[game].tableau.takes_stock:
        phone.press("Show the move")
    expect(phone.find("#panel")).to_contain_text("Play it")
    phone.finger.drag(phone.point("f4"), phone.point("t1"))
    expect(phone.find("#toast")).to_be_visible()
    check()
    phone.coach("Show me").press("Pause")
    check()


@pytest.mark.soak
def test_every_dialog_can_be_read_and_pressed_on_a_small_phone(phone):
    phone.deal("bristol", 1).drag("deal").resize(360, 560).press("Menu")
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
