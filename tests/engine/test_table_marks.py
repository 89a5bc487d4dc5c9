"""What the engine tells the table of shapes, pairs, runs, base ranks and redeals."""

import pytest

from fanfare import Session, new_game
from fanfare.bridge.counters import counters
from fanfare.bridge.facts import game_facts
from fanfare.bridge.view import view
from fanfare.games import find_game
from fanfare.play.autoplay import finish
from fanfare.play.taps import tap_target
from fanfare.text.boards import read_piles
from support.browsers import Browser


def after(game, moves):
    session = new_game(game, 1)
    for move in moves:
        session.play(move)
    return session


def piles_of(game):
    return {pile["id"]: pile for pile in game_facts(find_game(game))["piles"]}


def test_the_peaks_are_described_by_rows_columns_and_covering():
    piles = piles_of("tripeaks")
    assert [piles[f"t{n}"]["overlap"]["column"] for n in (1, 2, 3, 19, 28)] == [3, 9, 15, 0, 18]
    assert piles["t6"]["overlap"] == {"row": 1, "column": 8, "coveredBy": ["t13", "t14"]}


def test_a_covered_card_says_what_covers_it_and_names_no_hidden_card():
    labels = view(after("pyramid", ["t22-t28"]))["labels"]
    assert labels["t16"] == "Row 6, place 1: 3 of hearts, covered by ace of hearts"
    assert labels["t17"] == "Row 6, place 2: 2 of spades, covered by ace of hearts and 3 of clubs"
    assert labels["t23"] == "Row 7, place 2: ace of hearts"
    labels = view(new_game("tripeaks", 1))["labels"]
    assert labels["t1"] == "Row 1, place 1: a face-down card, covered by two face-down cards"
    assert labels["t10"].endswith(
        "a face-down card, covered by 9 of diamonds and queen of diamonds"
    )


def test_pyramids_stock_is_picked_from_and_has_a_button_to_deal():
    start = view(new_game("pyramid", 1))
    assert (start["actions"], start["waiting"], start["wanted"]) == ({"deal": "deal"}, None, [])
    assert start["lifts"]["t28"] == [{"to": ["t22", "t23"], "tap": None}]
    assert piles_of("pyramid")["deal"]["rapid"]
    assert "rapid" not in piles_of("pyramid")["s"]
    through = view(after("pyramid", ["deal"] * 24))
    assert through["actions"] == {"deal": "redeal", "s": "redeal"}
    assert through["marks"]["deal"] == {"word": "Redeal"}


@pytest.mark.parametrize(
    ("game", "deals", "where"),
    [
        ("pyramid.redeals-1", 24, "s"),
        ("klondike-3.redeals-1", 8, "s"),
        ("canfield.redeals-1", 12, "s"),
        ("forty-thieves.redeals-1", 64, "s"),
        ("la-belle-lucie.redeals-1", 0, "redeal"),
    ],
)
def test_the_redeals_left_are_shown_counted_and_spoken(game, deals, where):
    one_pass = ["deal"] * deals
    for moves, left in ([], 1), (one_pass, 1), ([*one_pass, "redeal", *one_pass], 0):
        session = after(game, moves)
        shown = view(session)
        assert shown["marks"][where] == {"tally": str(left), "exhausted": not left}
        assert ("Redeals", str(left)) in counters(session)
        assert any(f". {left} redeal" in label for label in shown["labels"].values())


def test_a_game_with_no_redeal_offers_none_and_a_shuffle_has_no_preview():
    assert not piles_of("forty-thieves")["s"]["recycles"]
    assert "redeal" not in piles_of("cruel.redeals-0")
    assert view(new_game("cruel.redeals-0", 1))["actions"] == {}
    games = ("cruel.redeals-2", "cruel.redeals-0", "la-belle-lucie")
    assert [bool(game_facts(find_game(game))["browse"]) for game in games] == [True, False, False]


def test_canfields_foundations_show_and_want_the_dealt_rank():
    shown = view(new_game("canfield", 1))
    assert shown["piles"]["f1"] == ["QC"]
    assert shown["marks"]["f4"] == {"outline": "Q"}
    assert shown["labels"]["f4"] == "Foundation 4: empty, for any queen"
    assert shown["wanted"] == ["QD", "QH", "QS", "KC"]


@pytest.mark.parametrize(("game", "ranks"), [("golf", {"Q"}), ("golf.wrap-yes", {"Q", "A"})])
def test_the_cards_wanted_on_a_king_follow_the_wrapping(game, ranks):
    rules = find_game(game)
    shown = view(Session(rules, read_piles(rules, "t1: 5C\nf1: KH")))
    assert {card[0] for card in shown["wanted"]} == ranks


def test_a_run_is_counted_and_rises_until_a_deal_ends_it():
    tab, heard, tallies = Browser().tab(game="golf", deal="19"), [], []
    for move in ("t5-f1", "t7-f1", "t2-f1", "t4-f1", "deal"):
        heard += tab.play(move).reply["cues"]
        tallies.append(tab.view.get("marks", {}).get("f1", {}).get("tally"))
    assert [cue.get("rank") for cue in heard] == [0, 1, 2, 3, None]
    assert tallies == [None, None, "×3", "×4", None]


@pytest.mark.parametrize(
    ("game_id", "piles", "tap"),
    [
        ("forty-thieves", "t1: 9C AH; t2: 2H", "f1"),
        ("forty-thieves", "t1: 9C 2H; t2: 3H; f1: AH", None),
        ("forty-thieves", "t1: 9C 2H; t2: 3H; f1: AH; f2: AH", "f1"),
        ("forty-thieves", "t1: 9C 2H; t2: 3H; t3: 3H", None),
        ("la-belle-lucie", "t1: 9C 2H; t2: 3H; f1: AH", "f1"),
        ("la-belle-lucie.build-any", "t1: 9C 2H; t2: 3H; f1: AH", None),
        ("canfield", "t1: 9C KH; t2: AS; f1: 7D", "t2"),
        ("canfield", "t1: 9C 7H; t2: 8S; f1: 7D", "f2"),
        ("pyramid", "t1: KH; w: 5C", "f1"),
        ("pyramid", "t1: 8H; w: 5C", None),
        ("bristol.spaces-any", "t1: 4C 9H", "t2"),
        ("freecell.cells-0", "t1: 4C 9H", "t2"),
    ],
)
def test_where_a_tap_goes(game_id, piles, tap):
    game = find_game(game_id)
    position = read_piles(game, piles.replace("; ", "\n"))
    options = [move for move in game.moves(position) if (move.source, move.cards) == ("t1", 1)]
    assert options
    assert tap_target(game, position, options) == tap


@pytest.mark.parametrize(
    ("game_id", "piles", "moves"),
    [
        ("pyramid", "t1: KH", 0),
        ("forty-thieves", "t1: 2H; w: AH", 2),
        ("canfield", "t1: 9D; s: 8D; f1: 7D", 3),
    ],
)
def test_a_game_finishes_by_itself_unless_it_is_cleared(game_id, piles, moves):
    game = find_game(game_id)
    position = game.start_from(read_piles(game, piles.replace("; ", "\n")))
    assert len(finish(game, position)) == moves
