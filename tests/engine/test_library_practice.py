"""The player's own mistakes: when they come back, and how they are kept, exported and merged."""

import json
import re
from random import Random

import pytest

from fanfare import GAMES, from_board, new_game, solve
from fanfare.library import practice
from fanfare.library.store import Store
from support.browsers import Browser

DAY = 86_400_000


def on(day, browser):
    """The browser's storage on that day. Whatever is written to it is written there."""
    return Store(["*"], browser.shared, 1_800_000_000_000 + day * DAY)


def slip(browser, deal, day=0, game="bristol"):
    session = new_game(game, deal)
    return practice.remember(on(day, browser), session, session.legal_moves()[0], "buried")


def days_due(browser, days, solves=False):
    """Try whatever is due on each day, and list the days of the tries."""
    tried = []
    for day in days:
        for mistake in practice.due(on(day, browser), "bristol"):
            practice.note_try(on(day, browser), mistake, solves)
            practice.note_try(on(day, browser), mistake, True)
            tried.append(day)
    return tried


def test_a_mistake_comes_back_later_after_each_miss_until_it_is_solved_at_the_first_try():
    assert slip(browser := Browser(), 1)
    assert days_due(browser, range(45)) == [1, 3, 7, 14, 28, 42]
    assert days_due(browser, range(45, 99), solves=True) == [56]
    assert not slip(browser, 1, day=99)
    assert days_due(browser, [200]) == []


def test_a_few_a_day_come_back():
    browser = Browser()
    for deal in range(1, 8):
        slip(browser, deal)
    assert days_due(browser, [0, 1, 1, 2, 3, 4], solves=True) == [1, 1, 1, 2, 2, 2, 3]


def test_a_position_of_any_game_or_variant_comes_back_exactly():
    browser, random = Browser(), Random(1)
    for game in [*GAMES, "freecell.cells-2"]:
        session = new_game(game, 3)
        for _ in range(12):
            move, before = random.choice(session.legal_moves()), session.copy()
            session.play(move)
            if not session.legal_moves():
                break
        practice.remember(on(0, browser), before, move, "")
        [mistake] = practice.due(on(1, browser), game)
        assert (mistake.session().position, mistake.move) == (before.position, move)
        assert practice.find(on(1, browser), game, mistake.id) == mistake
    other = Browser().tab().take_in(browser.tab().export).browser
    assert set(practice.everything(other.store())) == set(practice.everything(browser.store()))


def test_a_position_with_unknown_cards_is_not_kept():
    board = new_game("klondike-1", 1).board()
    along = from_board("klondike-1", re.sub(r"\[\w+\]", "[??]", board))
    practice.remember(on(0, browser := Browser()), along, along.legal_moves()[0], "")
    assert browser.shared == {}


def test_the_oldest_untried_go_first_and_no_old_file_brings_back_a_solved_one(monkeypatch):
    monkeypatch.setattr(practice, "KEPT", 3)
    slip(browser := Browser(), 1)
    old = browser.tab().export
    days_due(browser, [1], solves=True)
    assert days_due(browser.tab().take_in(old).browser, [9]) == []
    slip(browser, 2, day=1)
    days_due(browser, [2])
    for deal in (3, 4, 5):
        slip(browser, deal, day=deal)
    assert not slip(browser, 1, day=6)
    fresh = Browser().tab().take_in(old).take_in(browser.tab().export).browser
    for each in (browser.tab().take_in(old).browser, fresh):
        boards = {mistake.board for mistake in practice.everything(each.store())}
        assert boards == {new_game("bristol", deal).board() for deal in (2, 4, 5)}


@pytest.mark.parametrize(
    "change",
    [
        {"played": "t1-t1"},
        {"board": "t1: AS AS"},
        {"solution": "~~"},
        {"solution": ".a"},
        {"made": "soon"},
        {"kind": "A, B"},
        {"game": "chess"},
    ],
    ids=str,
)
def test_a_damaged_one_is_refused_in_a_file_and_set_aside_in_storage(change):
    browser, session = Browser(), new_game("bristol", 1)
    win = solve(session, 60).moves
    practice.remember(on(0, browser), session, session.legal_moves()[0], "buried", win)
    [(key, text)] = (each for each in browser.shared.items() if each[0] != practice.NEXT_DUE)
    assert practice.due(on(1, browser), "bristol")[0].win == win
    file = json.loads(browser.tab().export)
    file["mistakes"][0] |= change
    refused = Browser().tab().send("import", text=json.dumps(file))
    assert refused.reply["error"].startswith("Mistake 1 in the file can’t be opened.")
    browser.shared[key] = damaged = json.dumps(json.loads(text) | change)
    tab = browser.tab()
    assert json.loads(tab.export)["mistakes"] == []
    assert list(tab.think().ask("getAside")["texts"].values()) == [damaged]
