"""How the table, its messages and its controls fit each screen."""

from itertools import chain, pairwise

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from fanfare.bridge.view import view
from fanfare.core.cards import DOWN
from fanfare.play.session import Session
from fanfare.rules import DealTo, Lifts, Role
from fanfare.rules.relations import relations
from support.engine import short_win, with_long_piles
from support.fitting import LEGIBILITY_FAULTS, TABLE_FAULTS
from support.player import PHONE, SIZES, after, stored
from support.soak import mostly_soak

PHONES = [(390, 844), (390, 664), (360, 560), (844, 390), (667, 320)]
EVERY_SHAPE = [(320, 568), (360, 640), (390, 844), (568, 320), (740, 360), (768, 1024), (1366, 768)]


def longest_pile(game):
    """Estimate the most face-up cards that play can put in one pile."""
    tableau, deal = game.tableau, game.part(DealTo)
    if tableau.limit:
        return tableau.limit
    dealt_onto = tableau.takes_stock or (deal and deal.role is Role.TABLEAU)
    if dealt_onto or tableau.lifts is Lifts.ANY_FACE_UP:
        return len(game.deck) // 2 - 1
    faces = view(new_game(game.id, 1))["piles"]
    dealt = max(sum(map(bool, faces[f"t{i + 1}"])) for i in range(tableau.count))
    # A whole run can be built on the top card.
    return dealt + 12 if tableau.build else dealt


def at_its_fullest(game):
    """A game whose piles never grow has its longest ones at the deal."""
    if relations(game).clears:
        return new_game(game.id, 1)
    return with_long_piles(game, longest_pile(game))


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
    phone.plant(stored(at_its_fullest(game))).open()
    fits_everywhere(phone, game)


@pytest.mark.parametrize("game_id", mostly_soak(GAMES, "seahaven"))
def test_everything_fits_in_large_print_for_the_left_hand(visit, game_id):
    phone, game = visit(PHONE), GAMES[game_id]
    phone.plant(stored(at_its_fullest(game))).open()
    fits_everywhere(change(phone, "Large-print deck", "Left-handed layout"), game)


def test_eight_cells_have_a_row_of_their_own_and_cost_the_cards_no_width(phone):
    four_cells = card_width(phone.deal("freecell", 1))
    assert card_width(phone.deal("eight-off", 1)) == four_cells
    f1, c1, c8, t1 = (box(phone, f"[data-pile={pile}]")["y"] for pile in ("f1", "c1", "c8", "t1"))
    assert f1 < t1 < c1 == c8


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


def test_bristol_is_four_and_four_with_its_stock_under_the_reserves(phone):
    phone.deal("bristol", 1)
    for size in [*PHONES, (768, 1024), (1366, 768)]:
        phone.resize(*size)
        tops = [box(phone, f"[data-pile=t{n}]")["y"] for n in range(1, 9)]
        assert [tops.count(top) for top in tops] == [4 if size[0] < size[1] else 8] * 8, size
        stock, reserve = box(phone, "[data-pile=s]"), box(phone, "[data-pile=r2]")
        assert stock["x"] < reserve["x"] < stock["x"] + stock["width"], size
        assert stock["y"] > reserve["y"] + reserve["height"], size


READABLE = """(all) => all.filter((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((card) => card.dataset.card)"""


SMALLEST_RANK = """(all) => Math.min(...all.map((card) =>
  parseFloat(getComputedStyle(card.querySelector(".index")).fontSize)))"""


def change(player, *labels):
    player.all_settings()
    for label in labels:
        player.find("dialog").get_by_label(label).check()
    return player.press("Close")


def test_every_coming_deal_can_be_read_in_order_and_in_large_print(phone):
    deals = view(after("bristol", 1, ["deal"]))["deals"]
    phone.deal("bristol", 1).drag("deal")
    for least in (12.5, 17):
        for size in EVERY_SHAPE:
            cards = phone.resize(*size).find("[data-in=s]")
            assert cards.evaluate_all(READABLE)[::-1] == list(chain(*deals)), size
            assert cards.evaluate_all(SMALLEST_RANK) >= least, size
            assert phone.find("[data-in=s]:not(.later)").evaluate_all(READABLE)[::-1] == deals[0]
            firsts = [box(phone, f"[data-card='{deal[0]}']") for deal in deals]
            for one, two in pairwise(firsts):
                next_line = two["y"] > one["y"] + one["height"] / 2
                assert next_line or (two["x"] > one["x"] and abs(two["y"] - one["y"]) < 9), size
        change(phone, "Large-print deck")


def test_the_coming_deals_take_little_of_a_desktop_table(player):
    stock, table = box(player.deal("bristol", 1), "[data-pile=s]"), box(player, "#table")
    assert stock["width"] * stock["height"] < table["width"] * table["height"] / 8


@pytest.mark.parametrize(("w", "h"), mostly_soak(EVERY_SHAPE, (320, 568), (568, 320)))
def test_the_reserves_take_the_room_of_the_stock_while_deal_and_the_fans_stay(phone, w, h):
    phone.deal("bristol", 1).resize(w, h)
    fixed = [".deal-button", "[data-pile=t8]", "[data-card='6H']", "[data-card='4C']"]
    places, stock = [box(phone, each) for each in fixed], box(phone, "[data-pile=s]")
    for _ in range(9):
        assert [box(phone, each) for each in fixed] == [pytest.approx(p, abs=0.1) for p in places]
        phone.page.keyboard.press("d")
        assert phone.settle().page.evaluate(TABLE_FAULTS, False) == []
    reserve = box(phone, "[data-pile=r1]")
    assert reserve["y"] + reserve["height"] > stock["y"]
    expect(phone.find("[data-pile=s]")).to_be_hidden()
    assert box(phone.press("Undo"), ".deal-button") == places[0]


RIMMED = """() => { const rim = document.querySelector(".backdrop[data-group=goals]");
  const { left, top, right, bottom } = rim.getBoundingClientRect();
  return [...document.querySelectorAll(".pile")].filter((pile) => {
    const own = pile.getBoundingClientRect();
    return own.right > left && own.left < right && own.bottom > top && own.top < bottom;
  }).map((pile) => [pile.dataset.pile, pile.offsetLeft, pile.matches(".index-only")]);
}"""


@pytest.mark.parametrize("game", mostly_soak(GAMES, "bristol", "spider-1", "freecell", "cruel"))
def test_the_foundations_alone_lie_within_the_rim_and_never_as_a_column_of_cards(phone, game):
    layout = GAMES[game].layout
    phone.deal(game, 1)
    for size in EVERY_SHAPE:
        names, lefts, strips = zip(*phone.resize(*size).page.evaluate(RIMMED), strict=True)
        assert list(names) == [layout.names[i] for i in layout.foundations], size
        assert len(set(lefts)) > 1 or all(strips) or len(names) == 1, size


@pytest.mark.parametrize("game", ["klondike-3", "spider-2"])
def test_the_stock_is_under_the_thumb_of_either_hand(phone, game):
    phone.deal(game, 1)
    for side in (0.85, 0.15):
        for size in ((320, 568), (360, 640), (390, 844)):
            table, (x, y) = box(phone.resize(*size), "#table"), phone.point("s")
            assert x / table["width"] == pytest.approx(side, abs=0.15), size
            assert y - table["y"] > table["height"] * 0.85, size
        change(phone, "Left-handed layout")


@pytest.mark.parametrize("game", ["klondike-1", "spider-2", "freecell"])
def test_a_new_deal_reaches_the_middle_of_an_upright_phone(phone, game):
    pile = box(phone.deal(game, 1), "[data-pile=t7]" if "klondike" in game else "[data-pile=t1]")
    table = box(phone, "#table")
    assert pile["y"] + pile["height"] - table["y"] > table["height"] * 0.45


def test_spiders_stock_shows_how_many_deals_are_left(phone):
    lefts = "(all) => new Set(all.map((card) => card.getBoundingClientRect().x)).size"
    point = phone.deal("spider-1", 1).point("s")
    assert phone.find("[data-pile=s] .card").evaluate_all(lefts) == 5
    phone.finger.taps([point] * 4, 0.12)
    assert phone.settle().find("[data-pile=s] .card").evaluate_all(lefts) == 1
    phone.finger.pause(0.4)
    phone.finger.taps([point], 0.12)
    phone.shows(after("spider-1", 1, ["deal"] * 5))


def test_spiders_face_down_cards_can_be_counted_under_a_long_pile_held_sideways(phone):
    game = GAMES["spider-4"]
    piles = list(game.deal(1))
    piles[0], piles[-1] = piles[0] + bytes(card & ~DOWN for card in piles[-1][:20]), piles[-1][20:]
    phone.plant(stored(Session(game, tuple(piles)))).open()
    tops = "(all) => all.slice(0, 6).map((card) => card.getBoundingClientRect().y)"
    for size in ((568, 320), (740, 360)):
        found = phone.resize(*size).find("[data-pile=t1] .card").evaluate_all(tops)
        expect(phone.find("[data-pile=t1] .fold")).to_be_visible()
        assert min(lower - upper for upper, lower in pairwise(found)) >= 5, size


def test_the_screen_is_used(phone, player):
    assert card_width(phone.deal("strategy", 1)) > 60
    phone.deal("spider-1", 1).resize(667, 320)
    assert box(phone, "[data-pile=t1]")["y"] - box(phone, "main")["y"] < 12
    small = box(player.deal("bristol", 1), "#undo .icon")["width"]
    assert box(player.resize(1920, 1080), "#undo .icon")["width"] > small * 1.3


@pytest.mark.parametrize("game", mostly_soak(GAMES, "bristol", "klondike-3"))
def test_no_message_covers_a_pile_and_all_can_be_read_and_pressed(phone, game):
    deal, moves = short_win(game)
    session = after(game, deal, moves[: min(22, len(moves) - 2)])
    phone.plant(stored(session)).open()
    layout = session.game.layout
    last_foundation = layout.names[layout.foundations[-1]]

    def check():
        for size in PHONES:
            assert phone.resize(*size).page.evaluate(TABLE_FAULTS, True) == [], size
            assert phone.page.evaluate(LEGIBILITY_FAULTS) == [], size

    check()
    phone.press("Hint").find("#panel .btn").first.wait_for()
    if phone.find("#panel .primary").count() == 0:
        phone.press("Show the move")
    expect(phone.find("#panel")).to_contain_text("Play it")
    phone.finger.drag(phone.point(last_foundation), phone.point("t1"))
    expect(phone.find("#toast")).to_be_visible()
    check()
    phone.show_me().press("Pause")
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


def test_an_enlarged_waste_card_is_carried_and_dropped_at_the_tables_size(phone):
    session = after("forty-thieves", 1, ["deal"])
    while not (move := next((m for m in session.legal_moves() if m.source == "w"), None)):
        session.play("deal")
    phone.plant(stored(session)).open()
    assert box(phone, "[data-pile=w]")["width"] > card_width(phone) * 1.5
    phone.lift(*move)
    assert box(phone, ".held")["width"] == pytest.approx(card_width(phone), abs=1)
    phone.page.mouse.up()
    session.play(move)
    phone.shows(session)
