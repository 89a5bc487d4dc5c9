"""No verdict rests on a guess at the suits under a foundation's top card."""

import pytest

from fanfare import BadBoard, IllegalMove, from_board, solve
from fanfare.play.corrections import corrected, last_named
from fanfare.text.notation import parse_card
from support.editor import Editor

IN_SUIT = "bristol.build-suit.stock-hidden"
BOARD = """
t1: 3S 4H
t2: 6H
t3: KS QS JS TS 9S 8S 7S
f1: {}
f2: {}
f3: {}
f4: AS 2S
s: {}
"""
"""The 4H needs the 5H, which is the stock's card or lies on a foundation."""
CLUBS, DIAMONDS = (" ".join(rank + suit for rank in "A23456789TJQK") for suit in "CD")
MIXED = "AH 2H 3H 4S {} 6S 7H 8H 9H TH JH QH KH"


@pytest.mark.parametrize("game_id", [IN_SUIT, "bristol.build-colour.stock-hidden"])
def test_a_top_card_alone_is_refused_where_the_unknown_card_depends_on_the_rest(game_id):
    with pytest.raises(BadBoard, match="Type f3 in full"):
        from_board(game_id, BOARD.format(CLUBS, DIAMONDS, "KH", "??"))


def test_typed_in_full_the_two_readings_end_differently():
    lost, open_ = (
        from_board(IN_SUIT, BOARD.format(CLUBS, DIAMONDS, MIXED.format(five), "??"))
        for five in ("5H", "5S")
    )
    assert (solve(lost).verdict, solve(open_).verdict) == ("lost", "unknown")
    open_.play("deal")
    open_.reveal("r1", "5H")
    assert solve(open_).verdict == "winnable"


@pytest.mark.parametrize(
    ("game_id", "stock", "verdict"),
    [(IN_SUIT, "[5H]", "winnable"), ("bristol.stock-hidden", "??", "unknown")],
)
def test_top_cards_are_enough_where_no_guess_matters(game_id, stock, verdict):
    assert solve(from_board(game_id, BOARD.format("KC", "KD", "KH", stock))).verdict == verdict


@pytest.mark.parametrize("game_id", [IN_SUIT, "bristol.build-colour.stock-hidden"])
def test_the_editor_guesses_no_suits_for_text_that_leaves_the_stock_out(game_id):
    text = BOARD.format(CLUBS, DIAMONDS, "KH", "").replace("s: \n", "")
    assert "s:" not in text
    assert "Type f3 in full" in Editor(game_id).do("read", text).view["textError"]


def test_a_card_that_was_typed_under_the_top_is_no_guess_but_can_be_corrected():
    session = from_board(IN_SUIT, BOARD.format(CLUBS, DIAMONDS, MIXED.format("5H"), "??"))
    session.play("deal")
    with pytest.raises(IllegalMove, match="5♥ is already placed"):
        session.reveal("r1", "5H")
    line = corrected(session, last_named(session, parse_card("5H")), parse_card("5S"))
    line.reveal("r1", "5H")
    assert solve(line).verdict == "winnable"
