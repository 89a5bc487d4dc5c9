"""Reviews, through the engine's entry point."""

import re

import pytest

import fanfare
from fanfare.bridge.view import view
from fanfare.coach.proofs import Proofs
from fanfare.coach.prover import Prover
from fanfare.library import wins
from support.browsers import Browser
from support.engine import hard_case
from support.player import after, stored, winning_moves

GAME, DEAL = "ripple-fan", 2997
LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13", "t4-t1"]
"""The fifth move loses."""
BEFORE = after(GAME, DEAL, LOSING[:4])


def lost_game():
    return Browser().tab(game=GAME, deal=str(DEAL)).play(*LOSING)


def keeping(session):
    return next(
        m for m, verdict in fanfare.Coach(session).options(120).items() if verdict != "lost"
    )


def shows(tab, session):
    return tab.view["piles"] == view(session)["piles"]


def labels(tab):
    return [button["label"] for button in tab.screen["panel"]["buttons"]]


def test_a_review_goes_to_the_mistake_and_gives_nothing_away():
    tab = lost_game()
    before = dict(tab.browser.shared)
    timeline = tab.do("review").screen["panel"]["timeline"]
    assert (timeline["winnable"], timeline["lost"], timeline["marks"]) == (-1, 7, [])
    timeline = tab.think().screen["panel"]["timeline"]
    assert (timeline["at"], timeline["winnable"], timeline["lost"]) == (4, 4, 5)
    assert tab.panel.startswith("Move 5 lost the game")
    assert re.fullmatch(r"\d of \d moves keeps? the win. Try one.", tab.screen["panel"]["caption"])
    assert shows(tab, BEFORE) and tab.screen["live"] and not tab.screen["pointer"]
    marked = {each["pile"] for each in tab.screen["highlights"] if each["kind"] == "option"}
    assert marked == {move.source for move in BEFORE.legal_moves()}
    assert tab.do("dismiss").moves == LOSING and before.items() <= tab.browser.shared.items()


def test_a_try_is_judged_before_any_thinking_and_a_wrong_one_lights_the_cards():
    tab = lost_game().do("review").think().play(LOSING[4])
    assert tab.panel == "That lost the game. Looking for the reason…"
    assert not tab.screen["live"]
    piles, marked = tab.view["piles"], tab.think().screen["highlights"]
    culprit = piles[marked[0]["pile"]][marked[0]["index"]]
    assert culprit[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(culprit[1])] in tab.panel
    assert tab.press("Try another").play(keeping(BEFORE)).panel == "Yes, that keeps the win."
    assert (tab.moves, tab.screen["highlights"]) == (LOSING, [])


def test_the_answer_comes_on_request_and_play_goes_on_with_a_way_back():
    tab = lost_game().do("review").think().press("Show answer").think()
    assert tab.screen["pointer"]["target"] and tab.record.hinted
    tab.press("Play it").press("Play from here")
    assert (tab.screen["mode"], tab.moves[:4], len(tab.moves)) == ("playing", LOSING[:4], 5)
    assert fanfare.solve(tab.record.replay(), 120).verdict == "winnable"
    assert tab.do("redo").moves == LOSING


def test_a_second_move_after_a_right_try_plays_on():
    line = fanfare.solve(BEFORE, 120).moves
    tab = lost_game().do("review").think().play(*line[:2])
    assert (tab.screen["mode"], tab.moves) == ("playing", LOSING[:4] + list(map(str, line[:2])))


def test_the_timeline_shows_any_position_and_stays_where_the_player_put_it():
    tab = lost_game().do("review").do("seek", to=2).think()
    assert shows(tab, after(GAME, DEAL, LOSING[:2]))
    assert shows(tab.do("redo").do("redo").do("redo").think(), after(GAME, DEAL, LOSING[:5]))
    assert "Lost." in tab.panel and tab.screen["highlights"]
    assert tab.press("To the mistake").screen["moves"] == 4
    assert tab.do("seek", to=99).screen["moves"] == 6
    assert tab.do("seek", to=1, line=7).do("restart").do("undo").screen["moves"] == 0


def test_a_position_that_is_still_to_be_searched_is_not_said_to_have_no_proof():
    tab = lost_game().do("review").think().do("seek", to=5).reload()
    assert tab.panel.endswith("Checking…") and labels(tab) == []
    assert "Lost." in tab.think().panel


def test_a_mistake_that_was_undone_is_there_after_a_reload_and_an_import():
    tab = lost_game().do("undo").do("undo").play(keeping(BEFORE))
    for each in (tab.reload(), Browser().tab().take_in(tab.export).do("switch", game=GAME)):
        marks = each.do("review").think().screen["panel"]["timeline"]["marks"]
        [mark] = [mark for mark in marks if mark["kind"] == "undone"]
        assert "you undid lost the game" in each.do(**mark["request"]).panel
        assert shows(each, BEFORE)


def test_a_win_gets_its_par_which_can_be_watched():
    tab = Browser().tab(game=GAME, deal="2217").play(*winning_moves(GAME, 2217)).think()
    par = int(tab.panel.split("Par: ")[1].rstrip("."))
    assert f" {par}:" in tab.press("Review").think().panel
    captions = [tab.reload().screen["panel"].get("caption")]
    while tab.reply["busy"]:
        captions.append(tab.send("think", seconds=0).screen["panel"].get("caption"))
    assert "Looking for a shorter win…" in captions and not captions[-1]
    assert tab.press("Watch par").panel == f"Solution: move 0 of {par}"
    assert tab.do("seek", to=par).screen["won"]


def test_a_shared_game_is_reviewed_and_played_on_outside_the_statistics():
    tab = Browser().tab(game=GAME, deal=str(DEAL), replay=".".join(LOSING)).press("Review").think()
    assert tab.panel.startswith("Move 5 lost the game") and tab.browser.shared == {}
    tab.play(keeping(BEFORE)).press("Play from here")
    assert (tab.screen["mode"], tab.screen["deal"]) == ("playing", None)


def test_a_game_that_was_given_up_is_reviewed_and_taken_up_again():
    tab = lost_game().do("newGame")
    [game] = tab.recent()
    tab.do(**game["review"]).think().play(keeping(BEFORE)).press("Play from here")
    assert (tab.screen["deal"], tab.moves[:4]) == (DEAL, LOSING[:4])
    assert tab.do("goBack").moves == LOSING


def test_the_last_wins_are_kept_reviewed_and_exported(monkeypatch):
    monkeypatch.setattr(wins, "KEPT", 2)
    tab = Browser().tab(game=GAME)
    for deal in (2217, 2997, 2217):
        tab.do("start", game=GAME, deal=deal).play(*winning_moves(GAME, deal)).think()
    assert sum(key.startswith(wins.WINS) for key in tab.browser.shared) == 2
    for each in (tab.do("newGame"), Browser().tab().take_in(tab.export)):
        games = each.ask("getWins")["games"]
        assert [game["title"][-4:] for game in games] == ["2217", "2997"]
        assert each.do(**games[1]["open"]).think().panel.startswith("Won in")


def test_a_game_with_no_move_gets_its_verdict_in_place_of_a_review():
    tab = Browser().tab(game=GAME, deal="1").do("review").think()
    assert (tab.screen["mode"], labels(tab)) == ("playing", ["New game"])
    assert tab.panel.startswith("No, this position can’t be won. ") and tab.screen["highlights"]


def test_show_me_has_captions_and_a_scrubber():
    tab = Browser().tab(game="bristol", deal="1").play("t7-f1").do("ask", question="solution")
    timeline = tab.think().screen["panel"]["timeline"]
    captions = [
        tab.do("seek", to=at).screen["panel"]["caption"] for at in range(timeline["last"] + 1)
    ]
    assert (timeline["first"], captions[:2], tab.screen["won"]) == (1, ["", ""], True)
    built = [each for each in captions[2:] if "foundation." not in each]
    assert sum(each.count(". ") > 0 for each in built) > len(built) * 0.8


def test_with_no_progress_in_sight_the_last_proven_position_is_offered(monkeypatch):
    session, decide = hard_case("cruel", 4), Prover.decide

    def only_early(prover, position, seconds):
        early = position in map(session.position_after, range(2))
        return (yield from decide(prover, position, 120)) if early else "unknown"

    monkeypatch.setattr(Prover, "decide", only_early)
    monkeypatch.setattr(Proofs, "mark_lost", lambda *_: None)
    tab = Browser(stored(session)).tab().do("ask", question="hint").think()
    assert tab.panel.startswith("No progress is in sight")
    assert len(tab.press("Rewind").moves) <= 1
    assert fanfare.solve(tab.record.replay(), 120).verdict == "winnable"


def test_fair_hints_are_advice_whatever_is_proven():
    tab = Browser().tab(game="klondike-1", deal="1")
    assert "The win is proven" in tab.do("ask", question="hint", peek=True).think().proof
    tab.do("ask", question="hint").think()
    assert tab.proof.endswith("Advice from the cards seen so far, not a proof.")
    assert len(tab.do("ask", question="hint").press("Play it").moves) == 1
    tab.do("switch", game="bristol").do("ask", question="hint").think()
    assert "The win is proven" in tab.proof


@pytest.mark.parametrize("dismissed", [False, True])
def test_a_preview_leaves_the_notice_of_a_dead_position_as_it_was(dismissed):
    tab = Browser(stored(hard_case("cruel", 4))).tab().think()
    assert tab.panel == "The moves that remain get nowhere, and then run out."
    before = (tab.do("dismiss") if dismissed else tab).screen["panel"]
    assert tab.do("preview").think().do("dismiss").think().screen["panel"] == before


def test_a_hint_in_strategy_shows_the_whole_move_at_once():
    tab = Browser().tab(game="strategy", deal="1").do("ask", question="hint").think()
    assert labels(tab) == ["Play it"]


def test_a_review_of_a_deal_that_could_never_be_won_offers_another():
    tab = Browser().tab(game=GAME, deal="5").play(fanfare.new_game(GAME, 5).legal_moves()[0])
    tab.do("review")
    assert tab.think().panel.startswith("It was never winnable")
    assert tab.press("New game").screen["deal"] != 5
