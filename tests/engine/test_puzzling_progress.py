"""The player's rating, the puzzle that comes next, the courses, and their own mistakes."""

import json
from itertools import permutations
from unittest.mock import patch

import pytest

import fanfare
from fanfare.bridge.modes.puzzling.choosing import COURSE
from fanfare.coach.mistakes import KINDS
from fanfare.library import practice, puzzle_results
from fanfare.library.puzzle_results import FIRST_RATING, PuzzleResult
from support.browsers import Browser
from support.puzzling import DAY, opened, slip_yesterday, stored

GAME = "bristol"


def rating(browser):
    return puzzle_results.rating(browser.store(), GAME)


def on_table(tab):
    puzzles = fanfare.puzzles(tab.screen["game"])
    return next(each for each in puzzles if str(each.deal) == tab.address["puzzle"])


def solve(tab):
    return tab.play(*on_table(tab).line).think()


def answer(tab):
    """The moves that Show answer gives."""
    moves = []
    tab.think().press("Show answer")
    while pointer := tab.think().screen["pointer"]:
        action = {"source": "deal", "target": "", "cards": 1}
        moves.append(fanfare.Move(**pointer if pointer["target"] else action))
        tab.press("Play it")
    return moves


def test_the_rating_is_elo_over_first_tries_in_whatever_order_the_results_arrive():
    results = [
        PuzzleResult(GAME, 1, "missed", 10, 1000),
        PuzzleResult(GAME, 1, "solved", 30, 1000, True),
        PuzzleResult(GAME, 2, "solved", 20, 960, True),
        PuzzleResult(GAME, 3, "shown"),
        PuzzleResult(GAME, 3, "solved", 40, 2000, True),
    ]
    for order in permutations(results):
        store = stored(Browser())
        for each in order * 2:
            puzzle_results.note(store, each)
        # Both tries that count are at even odds, so they move it by half of 80 and of 76.
        assert puzzle_results.ratings(store, GAME) == [960, 998]
        assert set(puzzle_results.outcomes(store, GAME).values()) == {"solved"}


def test_two_tabs_and_an_import_count_a_first_try_once():
    puzzle, browser = fanfare.puzzles(GAME)[0], Browser()
    one, two = (opened(puzzle, browser.tab()) for _ in range(2))
    one.press("Hint")
    missed = rating(browser)
    assert "rating" not in solve(two).panel and rating(browser) == missed < FIRST_RATING
    other = solve(opened(puzzle))
    assert rating(other.browser) > FIRST_RATING
    one.take_in(other.export).take_in(one.export)
    assert rating(other.take_in(one.export).browser) == rating(browser) == missed


def test_a_result_from_before_ratings_never_moves_the_rating():
    puzzle = fanfare.puzzles(GAME)[0]
    old = {"format": 1, "game": GAME, "deal": puzzle.deal, "outcome": "shown"}
    tab = Browser({f"puzzle:{GAME}:{puzzle.deal}": json.dumps(old)}).tab()
    assert "rating" not in solve(opened(puzzle, tab)).panel and rating(tab.browser) is None
    assert puzzle_results.outcomes(tab.browser.store(), GAME) == {puzzle.deal: "solved"}


@pytest.mark.parametrize("field", [{"deal": "x"}, {"rating": 10**9}, {"daily": "soon"}])
def test_a_damaged_result_in_a_file_is_named(field):
    tab = opened(fanfare.puzzles(GAME)[0]).press("Hint")
    export = json.loads(tab.export)
    export["puzzles"][0] |= field
    assert "Puzzle result 1" in tab.send("import", text=json.dumps(export)).reply["error"]


def test_next_gives_the_untried_puzzle_nearest_the_rating_and_skips_without_circling():
    tab, seen = Browser().tab().do("puzzle", game=GAME), []
    for solves in (True, True, False, False, False):
        now = rating(tab.browser) or FIRST_RATING
        left = [each for each in fanfare.puzzles(GAME) if each not in seen]
        seen.append(on_table(tab))
        assert seen[-1] in left
        assert abs(seen[-1].rating - now) == min(abs(each.rating - now) for each in left)
        (solve(tab) if solves else tab).do("newGame")
    assert rating(tab.browser) > FIRST_RATING + 50


def test_a_course_runs_in_order_and_next_keeps_to_its_theme_through_a_reload():
    tab = Browser().tab()
    course = tab.ask("getPuzzles", game=GAME)["courses"][0]
    theme = course["next"]["request"]["theme"]
    assert (course["name"], course["lesson"]) == KINDS[theme]
    tab.do(**course["next"]["request"])
    ratings = []
    for step, tile in enumerate(course["tiles"], 1):
        assert (tile["number"], tile["open"]["deal"]) == (step, on_table(tab).deal)
        assert tab.screen["panel"]["title"] == f"Lesson: {course['name']}"
        ratings.append(on_table(tab).rating)
        assert tab.reload().screen["panel"]["lesson"] == course["lesson"]
        solve(tab).press("Next puzzle")
    assert ratings == sorted(ratings) and theme in on_table(tab).themes
    assert tab.ask("getPuzzles", game=GAME)["courses"][0]["progress"] == f"{COURSE}/{COURSE}"


@pytest.mark.parametrize(("game", "first"), [("canfield", GAME), ("freecell.cells-2", "freecell")])
def test_a_game_with_no_puzzles_says_so_and_offers_the_others(game, first):
    tab = Browser().tab(game=game, deal="1")
    listed = tab.ask("getPuzzles", game=game)
    assert listed["about"].endswith("has no puzzles.") and next(iter(listed["games"])) == first
    assert (listed["game"], listed["tiles"], listed["next"]) == (game, [], None)
    assert tab.do("puzzle", game=game).screen["mode"] == "playing"
    assert tab.messages[-1]["button"]["dialog"] == "puzzles"


def test_a_game_and_its_calendar_read_no_puzzle_and_a_move_reads_no_result():
    with patch("fanfare.library.puzzles.data_file", side_effect=AssertionError):
        tab = Browser().tab(game=GAME, deal="daily").do("getCalendar").do("getDue").win()
    solve(tab.press("Puzzle of the day"))
    assert tab.ask("getCalendar")["buttons"][1]["label"] == "Puzzle of the day, solved"
    with patch("fanfare.library.store.Store.scan", side_effect=AssertionError):
        tab.do("undo").play(on_table(tab).line[-1])


def test_a_mistake_that_is_due_is_offered_and_comes_back_until_it_is_solved_at_once():
    mistake = slip_yesterday(browser := Browser())
    tab = browser.tab(game=GAME)
    assert tab.ask("getDue")["text"] == "1 of your mistakes is due."
    assert tab.ask("getCalendar")["buttons"][-1]["label"] == "Retry a mistake"
    [due] = tab.ask("getPuzzles", game=GAME)["due"]
    assert tab.do("puzzle", game=GAME).screen["subtitle"] == due["label"]
    assert tab.ask("getLinks")["links"][0]["fragment"].startswith("board=")

    assert tab.play(mistake.move).think().screen["panel"]["tone"] == "lost"
    assert "It comes back on " in tab.screen["panel"]["caption"] and not tab.screen["due"]
    assert tab.ask("getPuzzles", game=GAME)["waiting"].startswith("1 comes back on ")
    browser.clock_error = DAY
    assert tab.ask("getPuzzles", game=GAME)["waiting"] == "1 comes back tomorrow."
    line = answer(tab.reload().think())
    assert not tab.ask("getDue")["text"] and tab.do("newGame").address["puzzle"].isdigit()
    browser.clock_error = 2 * DAY
    assert tab.do("puzzle", game=GAME).play(*line).think().screen["panel"]["tone"] == "winnable"
    assert "Solved! It won’t come back. In your game: " in tab.panel and not tab.screen["due"]
    assert tab.ask("getPuzzles", game=GAME)["waiting"] == "You have put 1 right."
    [kept] = practice.everything(browser.store())
    assert (kept.misses, kept.solved, rating(browser)) == (1, True, None)


def test_the_table_knows_of_a_due_mistake_without_reading_one():
    slip_yesterday(browser := Browser())
    with patch("fanfare.library.practice._stored", side_effect=AssertionError):
        assert browser.tab(game=GAME, deal="1").play("deal").screen["due"]
        assert not browser.tab(game="freecell").screen["due"]
        browser.clock_error = -DAY
        assert not browser.tab(game=GAME).screen["due"]
    browser.clock_error = 0
    assert Browser().tab(game=GAME).take_in(browser.tab().export).screen["due"]
    browser.shared[practice.NEXT_DUE] = "{"
    tab = browser.tab(game=GAME)
    assert not tab.messages and tab.do("puzzle", game=GAME).screen["due"]


def test_a_variants_theme_is_practised_on_its_own_mistakes_and_then_on_its_base_game():
    variant = "bristol.stock-hidden"
    mistake = slip_yesterday(browser := Browser(), variant)
    tab = browser.tab(game=variant, deal="1")
    for _ in ("due", "no longer due"):
        tab.do("puzzle", game=variant, theme=mistake.kind).think().press("Hint")
        assert tab.address == {"game": variant, "puzzle": f"own-{mistake.id}"}
    assert tab.do("newGame").screen["game"] == GAME and mistake.kind in on_table(tab).themes
    assert practice.everything(browser.store())[0].misses == 1
