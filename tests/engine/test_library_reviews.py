"""Finished games are reviewed in idle moments: what is counted, what is kept, and that it ends."""

import json
from functools import cache
from random import Random

import pytest

from fanfare import GAMES, Session, solve
from fanfare.bridge import idle_reviews
from fanfare.bridge.jobs import no_work
from fanfare.bridge.modes.playing import won
from fanfare.coach import losing_moves as finder
from fanfare.coach.mistakes import KINDS
from fanfare.core.work import finished
from fanfare.library import data_files, practice, results, unreviewed
from fanfare.play.links import link_board
from support.browsers import Browser
from support.engine import brute_force, short_deck, wins
from support.player import after

GAME, DEAL = "ripple-fan", 2997
SOUND, LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1"], ["t4-t13", "t4-t1"]
"""The first of `LOSING` loses the game."""


@pytest.fixture(autouse=True)
def no_par(monkeypatch):
    """Par takes far longer than a review."""
    monkeypatch.setattr(won, "shortest_win", lambda session: no_work())


@cache
def way_to_win():
    return solve(after(GAME, DEAL, SOUND), 60).moves


def lost(browser=None):
    tab = (browser or Browser()).tab(game=GAME, deal=str(DEAL))
    return tab.do("setSetting", name="autoplay", value=False).play(*SOUND, *LOSING)


def win_on(tab):
    for move in way_to_win():
        if not tab.screen["won"]:
            tab.play(move)
    return tab


def figures(browser):
    return [(each.outcome, each.losing) for each in browser.results(GAME)]


def mistakes(browser):
    return [each.played for each in practice.everything(browser.store())]


def wandered(game, start, random):
    """A game with undone lines and earlier tries, and every step that was made in it."""
    session, steps = Session(game, start), set()
    for _ in range(25):
        if (legal := session.legal_moves()) and random.random() < 0.75:
            before = session.position
            session.play(random.choice(legal))
            steps.add((before, session.position))
        elif random.random() < 0.3:
            session.editable_tree().add_try(session.path)
            session.rewind()
        else:
            session.rewind(session.cursor - random.randint(1, 3))
    return session, steps


@pytest.mark.parametrize("game_id", ["bristol", "shamrocks", "bakers-dozen", "black-hole"])
def test_the_losing_moves_are_those_that_brute_force_finds(game_id, scale):
    game, random, total = GAMES[game_id], Random(1), 0
    while total < 4 * scale:
        start = short_deck(game, random, 9)
        if not (winnable := brute_force(game, start, 600)) or len(set(winnable.values())) < 2:
            continue
        session, steps = wandered(game, start, random)
        moves, complete = finished(finder.losing_moves(session))
        found = [(m.before.position, game.apply(m.before.position, m.move)) for m in moves]
        assert complete
        assert sorted(found) == sorted((a, b) for a, b in steps if winnable[a] and not winnable[b])
        assert all(wins(each.before.copy(), each.win) for each in moves)
        total += len(moves)


def test_a_game_that_is_given_up_is_reviewed_without_a_new_screen_and_then_nothing_is_left():
    tab = lost().think()
    assert (figures(tab.browser), mistakes(tab.browser)) == ([], [])
    tab.do("newGame")
    assert figures(tab.browser) == [("g", None)]
    while tab.reply["busy"]:
        assert "screen" not in tab.send("think", seconds=0.02).reply
    assert (figures(tab.browser), mistakes(tab.browser)) == ([("g", 1)], LOSING[:1])
    assert tab.browser.results(GAME)[0].kinds in KINDS
    assert unreviewed.QUEUE not in tab.browser.shared
    assert len(tab.browser.store().scan(results.RESULTS)) == 1


@pytest.mark.parametrize("back", [["undo", "undo"], ["restart"]], ids=str)
def test_a_game_that_is_won_later_counts_once_with_the_move_that_was_taken_back(back):
    tab = lost().do("newGame").think()
    tab.play(tab.record.replay().legal_moves()[0]).do(**tab.recent()[0]["open"])
    for op in back:
        tab.do(op)
    win_on(tab.play(*SOUND[len(tab.moves) :])).think()
    assert (figures(tab.browser), mistakes(tab.browser)) == ([("w", 1)], LOSING[:1])


def test_a_clean_win_has_no_losing_move_and_a_game_that_is_left_winnable_has_no_figure():
    tab = Browser().tab(game=GAME, deal=str(DEAL)).do("setSetting", name="autoplay", value=False)
    assert figures(tab.play(*SOUND).do("newGame").think().browser) == [("g", None)]
    assert figures(win_on(tab.press("Go back")).think().browser) == [("w", 0)]


def test_a_review_that_proves_too_little_records_nothing(monkeypatch):
    monkeypatch.setattr(finder, "BUDGET", 0.004)
    browser = lost().do("newGame").think().browser
    assert (figures(browser), mistakes(browser)) == ([("g", None)], [])
    assert unreviewed.QUEUE not in browser.shared


def test_a_set_up_position_gives_its_mistakes_and_no_result():
    tab = Browser().tab(game=GAME, board=link_board(GAMES[GAME], after(GAME, DEAL, SOUND).position))
    browser = tab.play(*LOSING).do("newGame").think().browser
    assert (figures(browser), mistakes(browser)) == ([], LOSING[:1])


def test_a_game_that_hides_cards_is_not_reviewed():
    tab = Browser().tab(game="golf", deal="1").play("deal").do("newGame")
    assert len(tab.browser.results("golf")) == 1
    assert unreviewed.QUEUE not in tab.browser.shared


def test_tabs_and_files_join_their_figures_without_doubling(monkeypatch):
    monkeypatch.setattr(results, "SEGMENT_LINES", 1)
    one = lost().do("newGame")
    old, two = one.export, one.browser.tab()
    two.send("think", seconds=0)
    new = (one.think(), two.think())[0].export
    for tab in (one.take_in(old), Browser().tab().take_in(old), Browser().tab().take_in(new)):
        before = tab.take_in(new).browser.store().scan(results.RESULTS)
        assert tab.take_in(old).take_in(new).browser.store().scan(results.RESULTS) == before
        assert (figures(tab.browser), mistakes(tab.browser)) == ([("g", 1)], LOSING[:1])


def test_a_page_that_was_closed_first_reviews_when_it_has_the_games_data(monkeypatch):
    browser = lost().do("newGame").do("switch", game="cruel").browser

    def require(bundle):
        if bundle == GAME:
            raise data_files.DataNotLoaded(bundle)

    with monkeypatch.context() as patches:
        patches.setattr(data_files, "require", require)
        assert figures(browser.tab().think().browser) == [("g", None)]
    assert figures(browser.tab().think().browser) == [("g", 1)]


def test_a_review_that_stops_python_is_not_begun_for_ever(monkeypatch):
    browser = lost().do("newGame").browser
    monkeypatch.setattr(idle_reviews, "losing_moves", lambda *_: 1 / 0)
    for _ in range(unreviewed.MOST_STARTS):
        with pytest.raises(ZeroDivisionError):
            browser.tab().think()
    assert unreviewed.QUEUE not in browser.tab().think().browser.shared


def test_the_queue_is_bounded_and_a_damaged_one_is_ignored():
    tab = Browser().tab(deal="1")
    for _ in range(unreviewed.KEPT + 3):
        tab.play("deal").do("newGame")
    queue = json.loads(tab.browser.shared[unreviewed.QUEUE])
    assert len(queue["games"]) == unreviewed.KEPT
    queue["games"][0]["result"] = "nonsense"
    for text in ("{", json.dumps(queue)):
        tab.browser.shared[unreviewed.QUEUE] = text
        assert tab.reload().think().messages[-1]["text"] == "Your last game is kept in My games."


def test_a_win_offers_a_mistake_that_is_due():
    browser = lost().do("newGame").think().browser
    [mistake] = practice.everything(browser.store())
    browser.clock_error = 86_400_000
    tab = browser.tab().do("daily")
    tab.play(tab.record.replay().legal_moves()[0]).do("chooseDeal", number=str(DEAL))
    step = win_on(tab.do("undo").do("undo")).think().screen["panel"]["buttons"][0]
    assert step["request"] == {"op": "puzzle", "game": GAME, "mistake": mistake.id}
