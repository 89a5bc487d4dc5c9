"""A game knows whether a move was taken back and how long it took, and its result keeps both."""

import json

import pytest

from fanfare.library import results
from fanfare.library.pending import PENDING
from fanfare.text.notation import parse_move
from support.browsers import Browser
from support.engine import short_win

GAME = "ripple-fan"
DEAL, WIN = short_win(GAME)


def begun(browser=None, moves=3):
    return (browser or Browser()).tab(game=GAME, deal=str(DEAL)).play(*WIN[:moves])


def finish(tab):
    return tab.play(*WIN[len(tab.moves) :]).think()


def how(tab):
    [result] = tab.browser.results(GAME)
    return result.took_back, result.seconds


def test_the_clock_starts_at_the_first_move_and_stops_at_the_win():
    tab = begun(moves=0).wait(500).play(WIN[0])
    tab.page.clocks = {}
    assert tab.record.played_ms == 0
    assert how(finish(tab.wait(30).play(WIN[1]).wait(45.9))) == (False, 75)
    assert tab.wait(600).do("undo").record.played_ms == 75_900


def test_the_time_of_day_changes_nothing():
    tab = begun().wait(10)
    tab.browser.clock_error = -(10**9)
    tab.play(WIN[3]).wait(10)
    tab.browser.clock_error = 10**9
    assert how(finish(tab)) == (False, 20)


def test_a_reading_counts_only_for_its_own_game_and_never_sets_the_clock_back():
    tab = begun().wait(10).play(WIN[3])
    tab.page.clocks = {"another": 99_000, tab.record.id: 4000}
    assert tab.play(WIN[4]).record.played_ms == 10_000


@pytest.mark.parametrize(
    "back",
    [
        lambda tab: tab.do("undo").do("redo"),
        lambda tab: tab.do("restart"),
        lambda tab: tab.do("restart").do("goBack"),
        lambda tab: tab.do("review").think().do("seek", to=1).do("playOn"),
    ],
)
def test_a_move_that_was_taken_back_is_remembered_and_the_time_goes_on(back):
    tab = back(begun().wait(20)).reload()
    assert how(finish(tab.wait(5))) == (True, 25)


def test_an_undo_with_nothing_to_undo_does_not_count():
    assert begun(moves=0).do("undo").do("restart").play(WIN[0]).record.took_back is False


def test_what_follows_a_win_leaves_its_result_alone():
    tab = finish(begun().wait(60)).do("undo").wait(30).play(WIN[-1]).think()
    assert (tab.screen["won"], tab.record.took_back, tab.record.played_ms) == (True, True, 90_000)
    assert how(tab) == (False, 60)


def test_two_tabs_do_not_add_their_times_and_an_undo_in_either_counts():
    one = begun().wait(10).play(WIN[3])
    two = one.browser.tab().wait(40).do("undo")
    assert two.record.id == one.record.id
    assert how(finish(one.wait(30))) == (True, 50)


@pytest.mark.parametrize("further", ["here", "there"])
def test_an_import_keeps_the_undo_and_the_longer_time_of_either_copy(further):
    ahead = begun()
    behind = Browser().tab().take_in(ahead.export).do("switch", game=GAME).wait(50).do("undo")
    ahead.wait(20).play(WIN[3])
    tab, other = (ahead, behind) if further == "here" else (behind, ahead)
    [record] = [each for each in tab.take_in(other.export).browser.records() if each.begun]
    assert (record.line.cursor, record.took_back, record.played_ms) == (4, True, 50_000)
    assert record in tab.take_in(other.export).browser.records()


def test_a_move_that_python_never_answered_keeps_its_time():
    tab = begun(moves=len(WIN) - 1)
    move = {"format": 2, **parse_move(WIN[-1])._asdict(), "playedMs": 42_000}
    tab.browser.shared[PENDING + tab.record.key] = json.dumps(move)
    assert how(tab.browser.tab()) == (False, 42)


def test_a_best_time_is_of_a_timed_win_without_hints():
    lines = "a,w,1,9,1,e,1,,0,5 b,w,0,9,2,e,2 c,w,0,9,3,e,3,,1,80 c,w,0,9,4,e,3,,1,7 d,g,0,9,5,e,4"
    events = results.read_events(lines)
    assert results.written(events) == lines
    assert results.best_time(results.results(events)) == 80
    assert results.best_time(results.results(events[:2])) is None
