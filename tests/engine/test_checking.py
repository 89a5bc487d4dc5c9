"""Check a move: it is judged truly, is not played, and rests on the seen cards alone."""

import re
from random import Random

import pytest

from fanfare import GAMES, Move, from_board, new_game
from fanfare.coach import checks
from fanfare.coach.analysis import Analysis
from fanfare.coach.mistakes import KINDS
from fanfare.core.work import finished
from fanfare.play.links import link_board
from fanfare.text.notation import parse_move
from support.along import blanked
from support.browsers import Browser
from support.engine import brute_force, reference, short_deck
from support.odds import NO_TAKE_BACK, NO_WAY, THREE_OF_SIX
from support.soak import mostly_soak
from support.unseen import reshuffled

CASE = reference("positions")[1]


def at(session):
    return Browser().tab(game=session.game.id, board=link_board(session.game, session.start))


def check(tab, move, **peek):
    return tab.do("check", move=parse_move(move), **peek).think()


def labels(tab):
    return [each["label"] for each in tab.screen["panel"]["buttons"]]


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(checks, "FAIR_SECONDS", 600)


@pytest.fixture
def tab():
    return at(from_board(CASE["game"], CASE["board"])).think()


@pytest.mark.parametrize("game_id", ["bristol", "shamrocks", "cruel", "golf"])
def test_each_verdict_agrees_with_brute_force(game_id, scale):
    game, random, met = GAMES[game_id], Random(1), set()
    for _ in range(12 * scale):
        start = short_deck(game, random, 9)
        if not (truth := brute_force(game, start, 600)):
            continue
        for move in game.moves(start):
            judged = finished(checks.check_move(Analysis(game, start).prover, start, move))
            wins = truth[game.apply(start, move)]
            assert judged.verdict == ("winnable" if wins else "lost")
            assert judged.was_lost == (not truth[start])
            assert bool(judged.mistake) == (truth[start] and not wins)
            met.add(judged.verdict)
    assert met == {"winnable", "lost"}


def test_a_checked_move_counts_as_a_hint_and_is_not_played(tab):
    view = tab.do("setSetting", name="autoplay", value=True).do("check").view
    assert tab.screen["panel"]["kind"] == "check" and not tab.record.hinted
    assert "It keeps the win." in check(tab, CASE["wins"]).panel
    assert tab.screen["panel"]["tone"] == "winnable" and tab.record.hinted
    assert [each["source"] + each["target"] for each in tab.screen["arrows"]] == [
        ["t3", 2, "t2", 0]
    ]
    assert tab.view == view and not tab.record.line.moves and "redo" in tab.screen["off"]
    assert tab.press("Play it").moves[0] == CASE["wins"] and not tab.screen["arrows"]


def test_a_losing_move_is_named_and_lit_and_can_be_stepped_through(tab):
    view, panel = tab.view, check(tab, CASE["loses"]).screen["panel"]
    assert panel["text"].startswith("It loses.") and "9♣" in panel["text"]
    assert panel["title"] in [kind.name for kind in KINDS.values()]
    assert {"pile": "t2", "index": 0, "kind": "culprit"} in tab.screen["highlights"]
    assert tab.press("Step through").view["piles"] == view["piles"]
    assert tab.do("redo").view["piles"]["t2"] == [] and not tab.screen["live"]
    assert tab.do("dismiss").screen["panel"] == panel and tab.view == view
    assert not tab.record.line.moves
    assert tab.do("dismiss").screen["panel"] is None and not tab.screen["highlights"]


def test_no_move_is_blamed_for_a_game_that_was_lost():
    tab = Browser().tab(game="ripple-fan", deal="1")
    tab.play(str(tab.record.replay().legal_moves()[0]))
    move = tab.record.replay().legal_moves()[0]
    assert "lost already" in check(tab, move).panel
    assert labels(tab) == ["Play it", "What lost it?"]


def test_with_no_proof_it_says_so(monkeypatch):
    for name in ("FIRST_LOOK_SECONDS", "SECONDS"):
        monkeypatch.setattr(checks, name, 0)
    tab = check(Browser().tab(game="bristol", deal="614"), "deal")
    assert "Don’t know" in tab.panel and not {"tone", "proof"} & tab.screen["panel"].keys()


def test_a_move_against_the_rules_is_refused_as_in_play(tab):
    tab.do("check")
    for move in (Move("t1", "t2"), Move("t99", "t1"), Move("deal")):
        refusal = tab.send("check", move=move).reply["error"]
        assert refusal == tab.send("move", **move._asdict()).reply["error"]
    assert not tab.record.hinted


@pytest.mark.parametrize(
    "refused", [{"op": "check", "move": Move("t1", "t2")}, {"op": "why", "pile": "t1", "cards": 1}]
)
def test_a_refusal_takes_the_last_answer_away(tab, refused):
    waiting, refusal = tab.do("check").screen["panel"], tab.send(**refused).reply["error"]
    assert check(tab, CASE["wins"]).send(**refused).reply["error"] == refusal
    assert tab.screen["panel"] == waiting and not tab.screen["arrows"]
    assert not tab.do("followAdvice").moves


def test_undo_clears_a_checked_move_first_and_the_checking_goes_on():
    tab = Browser().tab(game="golf", deal="2")
    waiting = tab.do("check").screen["panel"]
    assert "undo" not in tab.do("check", move=Move("deal")).screen["off"]
    tab.press("Play it").do("check", move=Move("deal")).do("undo")
    assert tab.screen["panel"] == waiting and tab.moves and not tab.messages
    assert not tab.do("undo").moves and tab.screen["panel"] == waiting
    assert "real move" in tab.messages[-1]["text"]


def test_a_move_as_good_as_the_hint_is_given_its_reason():
    tab = Browser().tab(game="golf", deal="2")
    said = check(tab, str(new_game("golf", 2).legal_moves()[1])).panel
    assert said.startswith("Play the A♥. About as good as the hint.") and "9♦" in said


def test_a_fair_check_that_runs_out_of_time_says_what_it_has(monkeypatch):
    def cut_short(work, seconds):
        while not started:
            yield next(work)

    started = []
    monkeypatch.setattr(checks, "about_method", lambda game: started.append(game) or "")
    with monkeypatch.context() as patch:
        patch.setattr(checks, "within", cut_short)
        assert "no time to compare" in check(Browser().tab(game="golf", deal="2"), "deal").panel
    monkeypatch.setattr(checks, "FAIR_SECONDS", 0)
    assert "Don’t know" in check(Browser().tab(game="golf", deal="2"), "deal").panel


def test_only_a_game_in_play_has_moves_to_check(tab):
    tab.do("ask", question="solution").think().do("check")
    assert tab.screen["mode"] == "watching" and "playback" in tab.messages[-1]["text"]
    along = at(blanked(new_game("klondike-1", 1))).play("deal").do("check")
    assert along.messages[-1]["text"] == "First name the card that has turned up."


def test_where_cards_are_hidden_only_a_peek_gives_the_proof():
    tab = check(at(from_board(NO_TAKE_BACK, THREE_OF_SIX)), "t1-f1")
    assert "coach’s choice" in tab.panel and "J♣" not in str(tab.reply)
    assert tab.screen["panel"]["proof"]["verdict"] == "unknown"
    assert "It keeps the win." in tab.press("Peek to be sure").think().panel
    assert tab.screen["panel"]["title"].startswith("Peek") and "hidden cards" in tab.proof


def test_a_loss_however_the_cards_lie_needs_no_peek():
    board = NO_WAY.replace("\nf1", "\nt2: QS\nf1").replace(" JS QS", " JS")
    assert "lost already" in check(at(from_board(NO_TAKE_BACK, board)), "t2-f4").panel


def test_a_game_that_is_played_along_has_no_peek():
    tab = check(at(blanked(new_game("golf", 1))), "deal", peek=True)
    assert labels(tab) == ["Play it"] and tab.screen["panel"]["proof"]["verdict"] == "unknown"
    assert tab.press("Play it").screen["panel"]["kind"] == "naming"


def test_a_move_that_throws_winnable_ways_away_is_worse_than_the_hint():
    played = "t1-f1 t4-f1 t7-f1 t7-f1 deal t6-f1 t2-f1 t4-f1 t3-f1 deal t7-f1 deal t1-f1 t2-f1"
    tab = check(Browser().tab(game="golf", deal="5").play(*played.split()), "deal")
    own, total, hinted = map(int, re.findall(r"\d+", tab.panel.partition("worse than")[2]))
    assert own + 4 <= hinted <= total == checks.SAMPLES and "tone" not in tab.screen["panel"]


HIDING = [game.id for game in GAMES.values() if game.hides_cards]


@pytest.mark.parametrize("game_id", mostly_soak(HIDING, "golf", "klondike-3", "pyramid"))
def test_shuffling_the_unseen_cards_changes_no_answer(game_id, monkeypatch, scale):
    monkeypatch.setattr(checks, "SAMPLES", 1)
    random = Random(1)
    for deal in range(1, scale + 1):
        session = new_game(game_id, deal)
        tabs = at(session), at(reshuffled(session, random))
        move = session.legal_moves()[-1]
        shown = [
            [check(tab, move).screen[part] for part in ("panel", "arrows", "highlights")]
            for tab in tabs
        ]
        assert shown[0] == shown[1] and "busy" not in shown[0][0]
