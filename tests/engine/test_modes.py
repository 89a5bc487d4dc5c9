"""Playing, previewing and watching, through the engine's entry point."""

from typing import get_args
from urllib.parse import parse_qsl

import pytest

from fanfare import GAMES, from_board, new_game
from fanfare.bridge.context import HANDLERS, MODE_HANDLERS, QUERIES
from fanfare.bridge.protocol.requests import Request
from fanfare.bridge.view import view
from support.browsers import Browser
from support.engine import reference, winning_moves
from support.player import after, stored

REPLAY = {"game": "bristol", "deal": "1", "replay": "t7-f1.t6-f2.deal"}


@pytest.fixture
def tab():
    return Browser().tab(game="bristol", deal="1")


def shows(tab, session):
    return tab.view["piles"] == view(session)["piles"]


def test_each_request_has_its_handler():
    ops = {get_args(kind.__annotations__["op"])[0] for kind in get_args(Request)}
    assert ops == {*HANDLERS, *MODE_HANDLERS, "think", "handOver", "takeOver"}
    assert not HANDLERS.keys() & MODE_HANDLERS.keys()


@pytest.mark.parametrize("op", sorted(QUERIES))
def test_a_query_writes_nothing_and_a_job_then_sets_damage_aside(op):
    tab = Browser().tab(deal="1").play("deal").think()
    damaged = dict.fromkeys(["play:cruel:7:a:b", "won:a", "results:bristol:a"], "{cut sh")
    tab.browser.shared.update(damaged)
    assert tab.do(op, game="bristol", skip=0, run=True).reply["writes"] == {}
    kept = [key for key, text in tab.think().browser.shared.items() if text == "{cut sh"]
    aside = [key for key in kept if key.startswith("aside:")]
    assert (len(kept), bool(aside)) == (len(damaged), bool(tab.messages))
    assert op != "getExport" or aside == kept


def test_autoplay_is_undone_with_the_move_that_set_it_off(tab):
    played = tab.do("setSetting", name="autoplay", value=True).play("t7-f1").reply
    assert (played["trail"], played["said"]) == (
        ["AS"],
        "A♥ to a foundation. Then to the foundations: A♠.",
    )
    assert shows(tab.do("undo"), new_game("bristol", 1))
    assert tab.do("redo").view == played["view"]


def test_the_finish_plays_itself_only_when_it_is_proven():
    case = reference("positions")[0]
    for move, kind in ((case["loses"], "stuck"), (case["wins"], "won")):
        tab = Browser(stored(from_board("bristol", case["board"]))).tab().play(move).think()
        assert (tab.screen["won"], tab.screen["panel"]["kind"]) == (kind == "won", kind)


def test_an_error_changes_nothing(tab):
    before = dict(tab.play("deal").browser.shared)
    for op, fields in (
        ("move", {"source": "t1", "target": "t3", "cards": 1}),
        ("chooseDeal", {"number": "x"}),
        ("start", {"game": "whist"}),
        ("pickUp", {"key": "play:bristol:5:nothing:0"}),
        ("import", {"text": "{}"}),
    ):
        assert set(tab.send(op, **fields).reply) - {"cues"} == {"error", "reads", "busy"}
    assert tab.browser.shared == before
    assert tab.play("t7-f1").moves == ["deal", "t7-f1"]


def test_a_move_drops_the_question_about_the_position_before(tab):
    assert tab.do("ask", question="hint").panel == "Thinking…"
    assert tab.play("t7-f1").think().screen["panel"] is None
    assert not tab.record.hinted


def test_a_hint_points_then_shows_then_plays(tab):
    assert tab.do("ask", question="hint").think().screen["pointer"]["target"] == ""
    assert tab.press("Show the move").screen["pointer"]["target"]
    assert (len(tab.press("Play it").moves), tab.record.hinted) == (1, True)
    assert len(tab.do("followAdvice").moves) == 1


def test_the_preview_is_what_the_redeal_gives():
    tab = Browser().tab(game="cruel", deal="7")
    assert "would change nothing" in tab.send("preview").reply["error"]
    redealt = after("cruel", 7, ["t5-f3", "redeal"])
    assert shows(tab.play("t5-f3").do("preview"), redealt)
    assert (tab.do("undo").screen["mode"], tab.moves) == ("playing", ["t5-f3"])
    assert shows(tab.do("preview").press("Redeal"), redealt)


def watching(kind):
    tab = Browser().tab(game="ripple-fan", deal="2217").play("t4-f1", "t6-f2")
    tab.do("open", **REPLAY) if kind == "replay" else tab.do("ask", question="solution").think()
    assert tab.screen["mode"] == "watching"
    return tab


@pytest.mark.parametrize("kind", ["replay", "solution"])
def test_during_a_playback_the_toolbar_acts_on_it_or_is_off(kind):
    tab = watching(kind)
    before, first = dict(tab.browser.shared), tab.view["piles"]
    assert {"newGame", "hint", "undo", "restart"} <= set(tab.screen["off"])
    assert "move 2 of" in tab.do("tick").do("tick").panel
    assert "move 1 of" in tab.do("undo").panel
    assert "move 2 of" in tab.do("redo").panel
    assert tab.do("restart").do("undo").view["piles"] == first
    tab.do("newGame").do("ask", question="hint").play("t10-f2")
    assert (tab.screen["mode"], tab.browser.shared) == ("watching", before)
    assert shows(tab.do("dismiss"), after("ripple-fan", 2217, ["t4-f1", "t6-f2"]))


@pytest.mark.parametrize("kind", ["replay", "solution"])
@pytest.mark.parametrize("choice", [{}, {"number": "5"}, {"day": "2031-03-01"}], ids=str)
def test_a_deal_chosen_during_a_playback_gives_nothing_up(kind, choice):
    tab = watching(kind).do("chooseDeal", **choice)
    assert tab.figures("ripple-fan")[0] == 0
    assert [game["title"] for game in tab.recent()] == ["Ripple Fan, deal 2217"]


def test_a_press_meant_for_a_playback_that_has_gone_is_dropped():
    tab = watching("solution").do("dismiss")
    tab.page.mode = "watching"
    assert tab.do("undo").moves == ["t4-f1", "t6-f2"]


def test_the_header_the_verdict_and_share_describe_a_replay():
    tab = Browser().tab(game="ripple-fan", deal="1").do("setSetting", name="watch", value=True)
    assert tab.think().screen["verdict"]["verdict"] == "lost"
    screen = tab.do("open", **REPLAY).think().screen
    assert (screen["game"], screen["subtitle"]) == ("bristol", "Deal 1 · Replay")
    assert screen["verdict"]["verdict"] == "winnable"
    link = tab.ask("getLinks")["links"][1]
    assert {**link["query"], **dict(parse_qsl(link["fragment"]))} == REPLAY


def test_a_shared_solution_starts_from_the_deal():
    link = watching("solution").ask("getLinks")["links"][1]
    moves = link["fragment"].removeprefix("replay=").split(".")
    assert "solution" in link["label"]
    assert moves[:2] == ["t4-f1", "t6-f2"]
    assert after("ripple-fan", 2217, moves).won


def test_a_replay_can_be_watched_again():
    tab = Browser().tab(**REPLAY).do("tick").do("tick").do("tick")
    assert not tab.screen["ticking"]
    assert shows(tab.press("Watch again"), new_game("bristol", 1))
    assert tab.screen["ticking"]


def test_back_to_my_game_is_the_one_last_played():
    tab = Browser().tab(game="spider-1", deal="1").play("deal")
    before = dict(tab.browser.shared)
    assert tab.open(**REPLAY).browser.shared == before
    assert shows(tab.do("dismiss"), after("spider-1", 1, ["deal"]))


@pytest.mark.parametrize("ending", [".", "...", ",", ").", "!?", "…", "”", ">", " ", ".\n"])
def test_a_link_may_end_in_punctuation(ending):
    tab = Browser().tab(**{**REPLAY, "replay": REPLAY["replay"] + ending})
    assert (tab.panel, tab.messages) == ("Shared game: move 0 of 3", [])
    assert tab.open(game="cruel", deal=f"617{ending}").screen["deal"] == 617
    assert (tab.open(game=f"spider-2{ending}").screen["game"], tab.messages) == ("spider-2", [])


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_is_won_through_the_engine(game_id):
    tab = Browser().tab(game=game_id)
    tab.play(*winning_moves(game_id, tab.screen["deal"])).send("think", seconds=0.02)
    assert (tab.screen["panel"]["title"], tab.figures()[:2]) == ("You won!", [1, 1])
