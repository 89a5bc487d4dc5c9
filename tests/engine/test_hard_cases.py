"""Positions where the coach went wrong, and Bristol's hardest deals."""

from itertools import count

import pytest

from fanfare import Coach, IllegalMove, from_board, new_game, solve
from fanfare.coach import prover
from fanfare.coach.analysis import Analysis
from fanfare.coach.guessing import plan
from fanfare.core import work
from support.browsers import Browser
from support.engine import TESTS, finished, hard_case, how_it_ends, reference, wins
from support.player import stored
from support.soak import mostly_soak


def spaces_to_fill():
    return from_board("spider-1", reference("hard-cases")[4]["board"])


def guesses(session, most):
    """The moves that a player makes who follows hints that had no time to be proven."""
    for _ in range(most):
        for move in finished(plan(session, Analysis(session.game, session.start)))[:1]:
            yield move
            session.play(move)


@pytest.mark.parametrize(
    ("game_id", "deal", "verdict"),
    [("bristol", 395, "lost"), ("bristol", 180, "lost"), ("shamrocks", 5, "winnable")],
)
def test_each_gets_a_verdict(game_id, deal, verdict):
    session = hard_case(game_id, deal)
    result = solve(session, 120)
    assert (result.verdict, wins(session, result.moves)) == (verdict, verdict == "winnable")


def test_runs_are_split_to_fill_the_spaces_before_a_deal():
    session = spaces_to_fill()
    result = solve(session, 120)
    assert wins(session, result.moves)
    assert result.expanded < 3000


def explained_last_move(game_id, deal):
    session = hard_case(game_id, deal)
    move = session.history[-1].move
    session.undo()
    return Coach(session).explain(move, seconds=120)


def test_the_four_that_took_another_fours_foundation_is_blamed():
    why = explained_last_move("bristol", 6)
    assert why.text.startswith(
        "The 4♥ takes the only foundation open to the 4♣. So the 4♣ stays on"
    )
    assert (why.kind, why.cards) == ("twin", ["4H", "4C", "5H"])


def test_the_card_that_buried_an_ace_for_good_is_blamed():
    why = explained_last_move("ripple-fan", 2997)
    assert why.text.startswith("The 2♦ blocks the 3♦") and "on the A♠ for good" in why.text
    assert (why.kind, why.cards) == ("blocked", ["2D", "3D", "AS"])


def test_guesses_do_not_go_back_and_forth():
    assert "deal" in map(str, guesses(hard_case("bristol", 395), 6))


def test_a_loss_with_a_redeal_left_is_not_called_circling():
    session = hard_case("cruel", 4)
    assert solve(session, 120).verdict == "lost"
    assert how_it_ends(session) == "run out"
    assert "only go in circles" not in Browser(stored(session)).tab().think().panel


def test_a_redeal_asks_for_a_move_first_only_if_there_is_one():
    stuck = hard_case("cruel", 4)
    while moves := stuck.legal_moves():
        stuck.play(moves[0])
    for session, cause in (new_game("cruel", 7), "Move a card first"), (stuck, "no card can move"):
        with pytest.raises(IllegalMove, match=cause):
            session.play("redeal")


def test_a_king_that_can_change_spaces_goes_in_circles():
    assert how_it_ends(from_board("klondike-3", reference("hard-cases")[8]["board"])) == "circles"


@pytest.fixture
def slow_clock(monkeypatch):
    """Each step of a search takes an eighth of a second."""
    clock = count(step=1 / 8)
    monkeypatch.setattr(work, "perf_counter", lambda: next(clock))


def labels(tab):
    return [button["label"] for button in tab.screen["panel"]["buttons"]]


def test_a_guess_is_withdrawn_once_the_position_is_proven_lost(slow_clock, monkeypatch):
    tab = Browser(stored(hard_case("bristol", 180))).tab().do("ask", question="hint").think()
    assert tab.screen["panel"]["title"].startswith("A guess")
    monkeypatch.setattr(work, "perf_counter", lambda: 0)
    tab.do("setSetting", name="watch", value=True).think()
    assert "can’t be won" in tab.panel
    assert "can’t be won" in tab.do("ask", question="hint").think().panel
    assert labels(tab) == ["New game", "Undo", "What lost it?"]


@pytest.mark.parametrize("question", ["verdict", "solution", "hint"])
def test_the_memory_limit_is_told_and_more_time_is_not_offered(monkeypatch, question):
    monkeypatch.setattr(prover, "MEMORY_LIMIT", 10_000)
    tab = Browser().tab(game="bristol", deal="614").do("ask", question=question).think()
    assert "memory limit" in (tab.proof if question == "hint" else tab.panel)
    assert "Keep looking" not in labels(tab)
    tab.do("setSetting", name="watch", value=True).think()
    assert tab.screen["verdict"]["text"] == "Don’t know"


def test_keep_looking_goes_when_the_watch_reaches_the_limit(slow_clock, monkeypatch):
    monkeypatch.setattr(prover, "MEMORY_LIMIT", 3_000_000)
    tab = Browser().tab(game="bristol", deal="614").do("ask", question="verdict").think()
    assert labels(tab) == ["Keep looking"]
    monkeypatch.setattr(work, "perf_counter", lambda: 0)
    assert "memory limit" in tab.do("setSetting", name="watch", value=True).think().panel
    assert labels(tab) == []


@pytest.mark.parametrize("question", ["verdict", "solution", "hint"])
def test_a_deal_that_is_lost_before_any_move_offers_a_new_game(question):
    tab = Browser().tab(game="bristol", deal="260").do("ask", question=question).think()
    assert labels(tab) == ["New game"]


@pytest.mark.parametrize(
    ("deal", "verdict"),
    mostly_soak([(57, "winnable"), (260, "lost"), (725, "lost")], (260, "lost"), (725, "lost")),
)
def test_bristols_hardest_deals(deal, verdict):
    assert solve(new_game("bristol", deal), 300).verdict == verdict


def test_bristol_718_can_be_won():
    assert wins(new_game("bristol", 718), (TESTS / "data/bristol-718.txt").read_text().split())
