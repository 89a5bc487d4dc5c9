"""The coach, the puzzles and the deal of the day, as programs and the command have them."""

import json
from datetime import date, datetime
from random import Random

import pytest

import fanfare
from fanfare import GAMES, Coach, FanfareError, Session, new_game
from fanfare.cli import main
from support.engine import TESTS, brute_force, homes_in_order, short_deck
from support.player import after

LOSING = "t9-t1 t8-t10 t8-f1 t13-f1 t4-t13 t4-t1"


def test_the_coach_follows_the_session_and_never_changes_it():
    session = new_game("ripple-fan", 2997)
    coach = Coach(session)
    for move in LOSING.split():
        session.play(move)
    session.undo()
    history = list(session.history)
    assert coach.review(120) == ["winnable"] * 5 + ["lost"]
    assert (coach.hint(120), set(coach.options(120).values())) == (None, {"lost"})
    assert (session.history, session.cursor) == (history, 5)
    session.undo()
    while hint := coach.hint(120):
        assert hint.proven and coach.options(120)[hint.move] == "winnable"
        session.play(hint.move)
    assert session.won and set(coach.review(0)) == {"winnable"}


@pytest.mark.parametrize("game_id", ["bristol", "cruel", "shamrocks", "bakers-dozen", "strategy"])
def test_options_are_brute_forces(game_id, scale):
    game, random, met = GAMES[game_id], Random(game_id), set()
    for _ in range(25 * scale):
        session = Session(game, short_deck(game, random, 8))
        if truth := brute_force(game, session.start, 400, homes_in_order):
            options = Coach(session).options(120)
            assert list(options) == session.legal_moves()
            for move, verdict in options.items():
                wins = truth[homes_in_order(game, game.apply(session.start, move))]
                assert verdict == ("winnable" if wins else "lost")
            met.update(options.values())
    assert met == {"winnable", "lost"}


def test_with_no_time_nothing_is_claimed():
    coach = Coach(after("bristol", 614, ["deal"]))
    assert {*coach.options(0).values(), *coach.review(0)} == {"unknown"}
    assert not coach.hint(0).proven


def test_a_fair_hint_is_never_called_proven_where_cards_are_hidden():
    assert not Coach(new_game("spider-1", 1)).hint(fair=True).proven
    assert Coach(new_game("bristol", 1)).hint(120, fair=True).proven


def test_daily_gives_the_released_deals():
    released = json.loads((TESTS / "fixtures/daily.json").read_text())
    assert released
    for game_id, days in released.items():
        for day in (date(2031, 3, 1), datetime(2031, 3, 1, 23)):
            assert fanfare.daily(game_id, day) == days["2031-03-01"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Coach("bristol"), "needs a session"),
        (lambda: Coach(new_game("bristol", 1)).hint(-1), "not a time limit"),
        (lambda: Coach(new_game("bristol", 1)).options("5"), "not a time limit"),
        (lambda: Coach(new_game("bristol", 1)).review(None), "not a time limit"),
        (lambda: fanfare.puzzles("whist"), "no game called"),
        (lambda: fanfare.daily("bristol", 5), "not a day"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(FanfareError, match=cause):
        call()


def test_the_hint_command(capsys):
    assert main(["hint", "ripple-fan", "2997", "--moves", "t9-t1, T8-T10", "--seconds", "99"]) == 0
    first, text = capsys.readouterr().out.splitlines()
    kind, move = first.split()
    session = after("ripple-fan", 2997, ["t9-t1", "t8-t10", move])
    assert (kind, fanfare.solve(session, 120).verdict) == ("proven", "winnable")
    assert text.endswith("The win is proven.")
    assert main(["hint", "ripple-fan", "2997", "--moves", LOSING]) == 1
    assert capsys.readouterr().out.startswith("lost\nThis position can’t be won")
    assert main(["hint", "klondike-1", "1", "--fair"]) == 3
    assert capsys.readouterr().out.startswith("advice ")


@pytest.mark.parametrize("separator", [" ", ".", ", ", "\r\n"])
def test_the_review_command(capsys, separator):
    assert main(["review", "ripple-fan", "2997", "--moves", LOSING.replace(" ", separator)]) == 1
    rows, findings = capsys.readouterr().out.split("\n\n")
    assert rows.splitlines()[:2] == ["lost", "0 start winnable"]
    assert rows.splitlines()[5:7] == ["4 t13-f1 winnable", "5 t4-t13 lost"]
    assert "Move 5 lost the game" in findings and "Instead: " in findings


def test_a_move_that_the_rules_refuse_is_named_by_its_number(capsys):
    assert main(["review", "bristol", "1", "--moves", "deal t1-t3"]) == 2
    assert "Move 2: Fans build down" in capsys.readouterr().err
