"""Playing FreeCell and Klondike: taps, the stock, the finish and the no-moves notice."""

from random import Random

import pytest

from fanfare import from_board, new_game, solve
from fanfare.bridge.view import view
from fanfare.play.autoplay import finish
from support.browsers import Browser
from support.engine import can_win, home, how_it_ends, wander, wins
from support.player import after, stored


def tab_with(game, board):
    return Browser(stored(from_board(game, board))).tab()


def test_a_tap_goes_up_or_builds_if_it_can_and_otherwise_takes_a_cell():
    lifts = view(after("freecell", 2, ["t8-c1", "t8-c2"]))["lifts"]
    assert [lifts[pile][0]["tap"] for pile in ("t1", "t3", "t7", "c1")] == ["f1", "c3", "c3", None]
    assert view(after("freecell", 2, ["t1-f1", "t1-c1", "t1-c2"]))["lifts"]["t1"][0]["tap"] == "t6"


@pytest.mark.parametrize(("game", "size"), [("klondike-1", 1), ("klondike-3", 3)])
def test_a_tap_on_the_stock_turns_it_and_it_comes_round(game, size):
    tab = Browser().tab(game=game, deal="1")
    start = tab.view["piles"]
    assert set(start["s"]) == {""}
    for turned in range(size, 25, size):
        assert len(tab.play(tab.view["actions"]["s"]).view["piles"]["w"]) == turned
    assert tab.reply["said"].endswith("The 6♥ turns up.")
    assert tab.view["labels"]["s"].startswith("Turn the waste over")
    assert tab.play(tab.view["actions"]["s"]).view["piles"] == start


def test_going_round_for_nothing_brings_the_notice_but_not_before():
    tab = Browser().tab(game="klondike-3", deal="35").think()
    while tab.view["piles"]["s"]:
        assert not tab.screen["panel"]
        tab.play("deal").think()
    assert tab.screen["panel"]["title"] == "No useful moves left"
    assert "The 10♣ is stuck for good: it needs a red jack." in tab.panel
    assert tab.screen["highlights"] == [{"pile": "t6", "index": 5, "kind": "culprit"}]


def test_the_notice_is_given_only_in_lost_positions(scale):
    random, notices = Random(1), 0
    for _ in range(12 * scale):
        session = wander(random.choice(["klondike-1", "klondike-3"]), random, 400)
        if how_it_ends(session):
            notices += 1
            assert not can_win(session.game, session.position, 3000)
    assert notices > scale


def test_the_finish_goes_through_the_stock_once_the_piles_are_face_up():
    board = "t1: KH QS\nw: QH KS\ns: [JH] [KD]" + home([13, 12, 10, 11])
    session = from_board("klondike-1", board)
    moves = finish(session.game, session.position)
    assert "deal" in map(str, moves)
    assert wins(session, moves)
    hidden = from_board("klondike-1", board.replace("t1: KH", "t1: [KH]"))
    assert finish(hidden.game, hidden.position) == []


def test_a_card_that_is_brought_back_is_not_sent_up_again():
    hearts = " ".join(f"{rank}H" for rank in "A3456789TJQ")
    tab = tab_with("klondike-1", f"t1: [KH] {hearts} 2H" + home([13, 13, 0, 13]))
    tab.do("setSetting", name="autoplay", value=True).play("f1-t2")
    assert tab.view["piles"]["t2"] == ["KC"]


def test_a_tap_on_a_run_that_is_too_long_says_so():
    piles = "t1: KH QS JH\nt2: KD\nt3: KS\nt4: KC\nt5: QH\nt6: QD\nt7: QC\nt8: JS\n"
    tab = tab_with("freecell", piles + "cells: JD JC TD TH" + home([10, 9, 9, 10]))
    assert tab.send("why", pile="t1", cards=2).reply["error"].startswith("Only 1 card can move")


def test_a_solution_plays_what_is_on_the_table_before_it_turns_the_stock():
    assert all(move.target for move in solve(new_game("klondike-1", 649), 120).moves[:5])
