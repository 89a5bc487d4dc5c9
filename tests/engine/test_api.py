"""The door that the page calls."""

import json

import pytest

from fanfare.bridge.api import Api
from support.engine import reference


@pytest.fixture
def call():
    api = Api()
    return lambda op, **fields: json.loads(api.call(json.dumps({"op": op, **fields})))


def answer(call, question):
    reply = call("ask", question=question)
    while "answer" not in reply:
        assert reply["busy"]
        reply = call("think", seconds=0.01)
    return reply["answer"]


def test_autoplay_is_undone_with_the_move_that_set_it_off(call):
    start = call("start", game="bristol", deal=1)["view"]
    played = call("play", move="t7-f1", autoplay=True)
    assert played["trail"] == ["AS"]
    assert call("undo")["view"]["piles"] == start["piles"]
    assert call("redo")["view"] == played["view"]


def test_the_finish_plays_itself_only_when_it_is_proven(call):
    case = reference("positions")[0]
    for move, won in ((case["loses"], False), (case["wins"], True)):
        save = {"format": 1, "game": "bristol", "board": case["board"], "moves": "", "cursor": 0}
        call("resume", save=save)
        view = call("play", move=move, autoplay=False)["view"]
        assert (view["won"], view["stuck"]) == (won, not won)


def test_an_error_leaves_the_game_alone(call):
    revision = call("start", game="bristol", deal=1)["revision"]
    for reply in (
        call("play", move="t1-t3", autoplay=False),
        call("start", game="bristol", deal="x"),
        call("resume", save={}),
        call("replay", game="bristol", deal=1, moves="t1-t3"),
    ):
        assert reply["error"]
        assert reply["revision"] == revision
    assert call("play", move="t7-f1", autoplay=False)["save"]["moves"] == "t7-f1"


def test_a_move_drops_the_question_about_the_position_before(call):
    call("start", game="bristol", deal=1)
    call("ask", question="hint")
    reply = call("play", move="t7-f1", autoplay=False)
    while reply["busy"]:
        reply = call("think", seconds=0.01)
        assert "answer" not in reply


def test_showing_the_solution_leaves_the_players_game_as_it_was(call):
    before = call("start", game="ripple-fan", deal=2217)
    assert answer(call, "solution")["verdict"] == "winnable"
    for _ in range(call("step", by=0)["length"]):
        reply = call("step", by=1)
        assert "save" not in reply
    assert reply["frame"]["won"]
    assert call("return")["save"] == before["save"]


def test_the_preview_is_what_the_redeal_gives(call):
    assert call("start", game="cruel", deal=1)["view"]["preview"] is None
    pile, lifts = next(
        (pile, lifts) for pile, lifts in call("undo")["view"]["lifts"].items() if lifts[0]["to"]
    )
    view = call("play", move=f"{pile}-{lifts[0]['to'][0]}", autoplay=False)["view"]
    assert call("play", move="redeal", autoplay=False)["view"]["piles"] == view["preview"]
