"""A win's review shows where the extra moves went, and every number in it is true."""

import json
from itertools import pairwise
from random import Random

import pytest

import fanfare
from fanfare import GAMES
from fanfare.bridge.modes.reviewing.extra_moves import _accounted
from fanfare.coach.detours import (
    MOST,
    Detour,
    find_detours,
    moves_by_kind,
    moves_in_force,
    what_happened,
)
from fanfare.coach.remarks import about_moment
from fanfare.coach.review import MAIN, Moment, Review
from fanfare.core.work import finished
from fanfare.library.banks import analysis_for
from fanfare.play.links import link_board, link_moves
from fanfare.play.session import Session
from fanfare.text.notation import parse_move
from support.browsers import Browser
from support.engine import short_deck
from support.player import stored
from support.reviews import brief_reviews
from support.wins import roundabout


def wandering_win(game, random):
    """A win of an endgame that begins with moves made at random."""
    while True:
        session = Session(game, short_deck(game, random, 14))
        for _ in range(10):
            if moves := [move for move in session.legal_moves() if not move.goes_home]:
                session.play(random.choice(moves))
        for move in fanfare.solve(session, 60).moves:
            session.play(move)
        if session.won:
            return session


@pytest.mark.parametrize("game_id", ["freecell", "klondike-1", "klondike-3", "spider-2", "yukon"])
def test_the_detours_replay_and_their_savings_add_up(game_id, scale):
    game, random, count = GAMES[game_id], Random(game_id), 0
    for _ in range(4 * scale):
        won = wandering_win(game, random)
        moves, detours = moves_in_force(won), finished(find_detours(won))
        assert len(detours) <= MOST and all(a.last <= b.first for a, b in pairwise(detours))
        assert sum(moves_by_kind(game, won.start, moves).values()) == won.cursor
        for each in reversed(detours):
            assert each.saved > 0 and what_happened(won, each)[0]
            moves[each.first : each.last] = each.shorter
        shorter = Session(game, won.start)
        for move in moves:
            shorter.play(move)
        assert shorter.won and shorter.cursor == won.cursor - sum(it.saved for it in detours)
        count += len(detours)
    assert count


def reviewed(won):
    board = link_board(won.game, won.start)
    return Browser().tab(game=won.game.id, board=board, replay=link_moves(won), review="1").think()


def test_a_win_marks_its_detours_and_counts_its_moves_beside_pars():
    tab = reviewed(roundabout())
    assert tab.panel.startswith("Won in 9 moves. Par is 6")
    marks = tab.screen["panel"]["timeline"]["marks"]
    assert [(it["at"], it["until"]) for it in marks if it["kind"] == "detour"] == [(0, 2), (2, 4)]
    details = tab.screen["panel"]["buttons"][0]["details"]
    assert details["rows"][1:] == [
        ["Moves to cells", "2", "0", "+2"],
        ["Moves to piles", "1", "0", "+1"],
        ["Moves to foundations", "6", "6", "0"],
        ["All moves", "9", "6", "+3"],
    ]
    said = [
        "Moves 1–2 changed nothing. The Q♠ ended where it began.",
        "Moves 3–4 could be done in 1. The Q♥ never needed to go to a cell.",
    ]
    assert [text for text, _ in details["links"]] == [*said, "Watch par"]
    assert details["text"] == "Shortcuts would save 3 moves."
    assert [tab.do(**request).panel for _, request in details["links"][:2]] == said
    assert tab.press("Next shortcut").panel == said[0]
    assert tab.screen["highlights"] == [{"pile": "t1", "index": 1, "kind": "involved"}]
    marks = tab.screen["panel"]["timeline"]["marks"]
    assert [it["at"] for it in marks if it.get("chosen")] == [0]
    assert tab.press("Next shortcut").reload().think().panel == said[1]


@pytest.mark.parametrize("hinted", [False, True])
def test_the_rest_of_the_gap_is_put_down_to_pars_plan_and_hints_are_owned_up_to(hinted):
    won = roundabout()
    entries = stored(won)
    entries["game:planted"] = json.dumps({**json.loads(entries["game:planted"]), "hinted": hinted})
    tab = Browser(entries).tab(game="freecell").do("review").think()
    assert ("had hints" in tab.screen["panel"]["buttons"][0]["details"]["text"]) == hinted
    review = Review(won, analysis_for(won).prover)
    review.hinted, review.detours = hinted, [Detour(0, 2, ())]
    assert "save 2 moves. The other 14 come from par’s different plan." in _accounted(review, 16)
    review.detours = []
    assert _accounted(review, 16).startswith("No shortcut was found")
    assert ("good find" in about_moment(review, Moment(0, MAIN, 0, "find")).shown) != hinted


@pytest.mark.parametrize(("at", "played", "shorter"), [(0, 2, 0), (2, 2, 1)])
def test_both_ways_through_a_detour_end_at_the_same_table(at, played, shorter):
    tab = reviewed(roundabout()).do("seek", to=at, kind="detour")
    about = tab.panel
    end = tab.press("Step through").do("seek", to=99).view["piles"]
    assert tab.panel == f"As played: {played} of {played}"
    assert tab.press("Shortcut").do("redo").view["piles"] == end
    assert tab.panel == f"Shortcut: {shorter} of {shorter}"
    assert tab.do("dismiss").panel == about


def test_a_win_in_par_has_no_extra_moves():
    won = Session(roundabout().game, roundabout().start)
    for move in fanfare.solve(won, 60).moves:
        won.play(move)
    panel = reviewed(won).screen["panel"]
    assert [each["label"] for each in panel["buttons"]] == ["Watch par"]
    assert panel["timeline"]["marks"] == []


@brief_reviews
def test_where_cards_were_hidden_par_and_a_detour_say_what_they_knew():
    homes = "f1: KC\nf2: KD\nf3: KS\nf4: 10H\n"
    won = fanfare.from_board("klondike-1", f"{homes}s: [KH] [QH] [JH]")
    for move in ["deal"] * 3 + ["redeal"] + ["deal", "w-f4"] * 3:
        won.play(move)
    tab = reviewed(won)
    assert tab.panel == "Won in 10 moves. Par is 6, but par knew the hidden cards."
    rows = tab.screen["panel"]["buttons"][0]["details"]["rows"]
    assert rows[1:3] == [["Deals from the stock", "6", "3", "+3"], ["Redeals", "1", "0", "+1"]]
    needless = "With hindsight, moves 1–4 were not needed. The stock only went round."
    assert tab.press("See a shortcut").panel == needless


def test_going_round_the_stock_for_a_card_that_was_passed_is_put_down_to_the_turns():
    won = fanfare.from_board("klondike-1", "f1: KC\nf2: KD\nf3: KS\nf4: 10H\ns: [KH] [QH] [JH]")
    for move in ["deal", "w-f4", "deal", "deal", "redeal", "deal", "w-f4", "deal", "w-f4"]:
        won.play(move)
    detour = Detour(2, 8, tuple(map(parse_move, ["deal", "w-f4", "deal"])))
    assert what_happened(won, detour) == ("Deals and redeals: 5, where 2 would do.", None)
