"""What the engine tells the table that a gesture means."""

from random import Random

import pytest

from fanfare import GAMES, Session, new_game
from fanfare.bridge.facts import game_facts
from fanfare.bridge.view import view
from fanfare.play.safety import reach
from fanfare.play.taps import tap_target
from fanfare.text.boards import read_piles
from support.browsers import Browser
from support.engine import can_win, hard_case, short_deck


def test_a_tap_asks_where_going_up_can_lose():
    [lift] = view(hard_case("cruel", 359))["lifts"]["t6"]
    assert (lift["to"], lift["tap"]) == (["t3", "f4"], None)


def test_a_tap_goes_up_where_that_is_safe_or_the_only_move():
    [ace] = view(new_game("bristol", 1))["lifts"]["t7"]
    assert (ace["to"][0], ace["tap"]) == ("t1", "f1")
    cruel = (view(new_game("cruel", deal))["lifts"].values() for deal in range(1, 9))
    only_up = [lift for piles in cruel for [lift] in filter(None, piles) if lift["to"] == ["f1"]]
    assert {lift["tap"] for lift in only_up} == {"f1"}


@pytest.mark.parametrize("game_id", ["bristol", "ripple-fan", "cruel", "shamrocks", "bakers-dozen"])
def test_no_tap_loses_by_going_up_when_the_card_had_another_place(game_id, scale):
    game, random, checked = GAMES[game_id], Random(game_id), 0
    for _ in range(100 * scale):
        session = Session(game, short_deck(game, random, 11))
        for pile, lifts in view(session)["lifts"].items():
            to, tap = (lifts[0]["to"], lifts[0]["tap"]) if lifts else ([], None)
            if tap and tap[0] == "f" and to[0][0] == "t":
                after = session.copy()
                after.play(f"{pile}-{tap}")
                if can_win(game, after.position, 500) is False:
                    assert not can_win(game, session.position, 500)
                checked += 1
    assert (checked > scale) == bool(reach(game))


@pytest.mark.parametrize(
    ("game_id", "piles", "cards", "tap"),
    [
        ("bakers-game", "t1: 4S 8H; t2: 9H; t3: 9S", 1, "t2"),
        ("bakers-game", "t1: 4S KH", 1, "c1"),
        ("eight-off", "t1: 4S KH", 1, "t2"),
        ("seahaven", "t1: 4S QH; c1: 2D", 1, "c2"),
        ("beleaguered-castle", "t1: 4S 8H; t2: 9H; t3: 9S", 1, None),
        ("beleaguered-castle", "t1: 4S 8H; t2: JH", 1, "t3"),
        ("simple-simon", "t1: 4S 8H; t2: 9S; t3: 9H", 1, "t3"),
        ("yukon", "t1: 4S 8H 2C; t2: 9S", 2, "t2"),
        ("yukon", "t1: 4S 8H 2C; t2: 9S; t3: 9C", 2, None),
        ("scorpion", "t1: KH 2C", 2, None),
    ],
)
def test_where_a_tap_on_the_first_pile_goes(game_id, piles, cards, tap):
    game = GAMES[game_id]
    position = read_piles(game, piles.replace("; ", "\n"))
    options = [move for move in game.moves(position) if (move.source, move.cards) == ("t1", cards)]
    assert options
    assert tap_target(game, position, options) == tap


def test_any_foundation_stands_for_the_one_that_takes_the_card():
    tab = Browser().tab(game="bristol", deal="1").play("t7-f1")
    assert tab.view["lifts"]["t6"][0]["instead"] == {"f1": "f2"}
    assert tab.view["lifts"]["t1"][0]["instead"] == dict.fromkeys(["f2", "f3", "f4"], "f1")
    assert "instead" not in tab.view["lifts"]["t3"][0]


def test_the_cards_that_the_foundations_want():
    bristol = Browser().tab(game="bristol", deal="1").play("t7-f1")
    assert bristol.view["wanted"] == ["AC", "AD", "AS", "2C", "2D", "2H", "2S"]
    assert view(new_game("cruel", 1))["wanted"] == ["2C", "2D", "2H", "2S"]
    assert view(new_game("spider-1", 1))["wanted"] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_every_pile_has_a_reason_for_not_moving(game_id):
    tab = Browser().tab(game=game_id, deal="1")
    for pile in game_facts(GAMES[game_id])["piles"]:
        assert tab.send("why", pile=pile["id"], cards=1).reply["error"].endswith(".")
