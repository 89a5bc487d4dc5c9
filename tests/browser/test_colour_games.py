"""What FreeCell and Klondike add to the table."""

import pytest
from playwright.sync_api import expect

from fanfare import from_board, new_game
from support.engine import home
from support.player import SIZES, after, stored

INDEX_SHOWS = """(all) => all.slice(-3).map((card) => [...card.querySelector(".index").children]
  .every((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const over = document.elementsFromPoint(x + width * 0.8, y + height / 2);
    return over.find((each) => each.matches(".card")) === card;
  }))"""


def test_a_run_that_is_too_long_says_how_many_can_move_and_why(phone):
    board = "t1: KH QS JH\nt2: KD\nt3: KS\nt4: KC\nt5: QH\nt6: QD\nt7: QC\nt8: JS\n"
    session = from_board(
        "freecell", board + "c1: JD\nc2: JC\nc3: TD\nc4: TH" + home([10, 9, 9, 10])
    )
    phone.plant(stored(session)).open().touch("t1-t2:2").shows(session)
    expect(phone.find("#toast")).to_contain_text("Only 1 card can move there. With no free cell")


def test_draw_three_shows_three_cards_and_the_waste_can_be_looked_through(phone):
    phone.plant(stored(after("klondike-3", 1, ["deal"] * 3))).open()
    for size in [*SIZES, (320, 400)]:
        assert phone.resize(*size).find("[data-in=w]").evaluate_all(INDEX_SHOWS) == [True] * 3, size
    names = "(all) => all.map((card) => card.ariaLabel)"
    waste = phone.find("[data-in=w]").evaluate_all(names)
    assert phone.press("Look through the waste").find("dialog .card").evaluate_all(names) == waste
    assert len(waste) == 9


def test_every_quick_tap_turns_the_stock_and_it_comes_round(phone):
    phone.deal("klondike-3", 1)
    for _ in range(2):
        phone.page.touchscreen.tap(*phone.point("s"))
        phone.settle()
    phone.shows(after("klondike-3", 1, ["deal"] * 2))
    for _ in range(6):
        phone.tap("s")
    expect(phone.find("[data-pile=s] > .icon")).to_be_visible()
    phone.tap("s").shows(new_game("klondike-3", 1))
    expect(phone.find(".browse")).to_be_hidden()


@pytest.mark.soak
def test_going_round_for_nothing_brings_the_notice(phone):
    phone.deal("klondike-3", 35)
    for _ in range(8):
        phone.tap("s")
    expect(phone.find("#panel")).to_contain_text("The 10♣ is stuck for good")
    expect(phone.press("What lost it?").press("Peek").find("#panel")).to_contain_text(
        "never winnable"
    )


def test_a_screen_reader_hears_the_cells_the_waste_and_what_turns_up(player):
    def activate(name):
        player.page.get_by_role("button", name=name).dispatch_event("click")
        return player.settle().find("#announcer p").last.inner_text()

    player.deal("freecell", 1)
    assert "cell 1" in activate("Pile 1:")
    activate("Cell 1:")
    expect(player.find("[data-pile=c1]")).to_have_accessible_name("Cell 1: 6 of spades")
    player.deal("klondike-3", 1)
    assert activate("Deal from the stock").endswith("The 4♦ turns up.")
