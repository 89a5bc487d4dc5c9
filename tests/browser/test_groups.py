"""Moving a group from the middle of a pile, as in Yukon and Scorpion, by every kind of input."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, new_game
from support.engine import home, with_long_piles
from support.player import after, centre, stored

BOARD = """
t1: [KC] QH 9S JD TS TC 8D
t2: 9C JH
t3: [QD] KS
t4: 9D QS
t5: [KH] KD JC
t6: TD TH
t7: 9H JS QC
""" + home([8, 7, 8, 8])
"""In pile 1 both black tens fit the J♥, and the nine fits only the 10♥."""


def played(*moves):
    session = from_board("yukon", BOARD)
    for move in moves:
        session.play(move)
    return session


@pytest.fixture
def yukon(phone):
    return phone.plant(stored(played())).open()


def said(player):
    return player.settle().find("#announcer p").last.inner_text()


def test_a_group_is_dragged_or_tapped_from_the_middle(yukon):
    yukon.touch("t1-t6:5").shows(played("t1-t6:5"))
    yukon.press("Undo").tap("t1", 5).shows(played("t1-t6:5"))


def test_a_group_with_two_places_is_picked_up_and_then_put_down(yukon):
    yukon.tap("t1", 4)
    expect(yukon.find(".selected")).to_have_count(4)
    yukon.tap("t4").shows(played("t1-t4:4"))


def test_a_refusal_speaks_of_the_card_that_was_picked_up(yukon):
    yukon.touch("t1-t3:5").shows(played())
    expect(yukon.find("#toast")).to_contain_text("the 9♠ can’t go on the K♠")


def test_the_destination_decides_which_group_the_keyboard_moves(yukon):
    yukon.find("[data-pile=t1]").press("Enter")
    assert said(yukon) == "Picked up queen of hearts and 5 cards. It can go to pile 3."
    yukon.find("[data-pile=t6]").press("Enter")
    yukon.shows(played("t1-t6:5"))


def test_voice_control_reaches_the_shorter_of_two_groups_with_one_destination(yukon):
    def activate(number):
        yukon.page.get_by_role("button", name=f"Pile {number}:").dispatch_event("click")
        return said(yukon)

    activate(1)
    assert activate(1) == "Picked up 10 of clubs and 1 card. It can go to pile 2."
    activate(2)
    yukon.shows(played("t1-t2:2"))


def test_every_card_of_a_folded_pile_comes_into_view_when_it_is_chosen(phone):
    session = with_long_piles(GAMES["scorpion"], 25)
    phone.plant(stored(session)).open().resize(844, 390)
    source = next(move.source for move in session.legal_moves() if move.source in ("t1", "t7"))
    phone.find(f"[data-pile={source}]").press("Enter")
    for _ in range(24):
        phone.page.keyboard.press("ArrowUp")
    for count in range(25, 0, -1):
        expect(phone.find(".selected")).to_have_count(count)
        assert phone.find(f"[data-in={source}].folded").count() > 5
        expect(phone.find(".selected").first.locator(".index")).to_be_visible()
        phone.shows(session)
        phone.page.keyboard.press("ArrowDown")


def test_a_group_is_dragged_out_of_a_fold(phone):
    session = with_long_piles(GAMES["yukon"], 25)
    phone.plant(stored(session)).open().resize(667, 320)
    move = next(move for move in session.legal_moves() if 12 < move.cards < 24)
    card = phone.find(f"[data-in={move.source}]").nth(-move.cards)
    expect(card).to_contain_class("folded")
    phone.find(f"[data-pile={move.source}] .fold").tap()
    phone.finger.drag(centre(card.locator(".index")), phone.point(move.target))
    session.play(move)
    phone.shows(session)


def test_scorpions_three_cards_are_dealt_once(phone):
    phone.deal("scorpion", 1).shows(new_game("scorpion", 1))
    phone.tap("s").shows(after("scorpion", 1, ["deal"]))
    expect(phone.find("[data-pile=s]")).to_be_hidden()
    phone.page.keyboard.press("d")
    expect(phone.find("#toast")).to_contain_text("The stock is empty")
