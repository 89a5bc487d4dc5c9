"""The statistics in My games."""

import json

import pytest

from fanfare import new_game
from fanfare.coach.mistakes import KINDS
from fanfare.library import practice, puzzle_results
from fanfare.library.puzzle_results import PuzzleResult
from fanfare.library.store import Store
from support.browsers import Browser


def having(**games):
    """Each game's results, as letters for the outcome, the hint and the kind of deal."""
    entries = {}
    for game, results in games.items():
        lines = (f"g{i},{a},{b},50,{i},{c.strip()},{i + 1}" for i, (a, b, c) in enumerate(results))
        entries[f"results:{game}:a"] = json.dumps({"format": 2, "lines": " ".join(lines)})
    return Browser(entries).tab()


def cells(grid):
    return {row["cells"][0]: row["cells"][1:] for row in grid["rows"]}


def test_the_overview_has_only_the_games_played_and_their_total():
    assert cells(having(bristol=["w0e", "g0e", "w1h"], cruel=["g0m"]).ask("getOverview")) == {
        "All games": ["4", "2", "50%"],
        "Bristol": ["3", "2", "67%"],
        "Cruel": ["1", "0", "0%"],
    }
    assert list(cells(having(cruel=["g0m"]).ask("getOverview"))) == ["Cruel"]


@pytest.mark.parametrize(
    ("played", "first"),
    [
        ({}, None),
        ({"bristol": ["w0e"], "cruel": ["g0m"] * 2}, "bristol"),
        ({"cruel": ["g0m"], "yukon": ["g0m"] * 2}, "yukon"),
    ],
)
def test_the_game_on_the_table_is_shown_first_or_else_the_most_played(played, first):
    assert having(**played).ask("getOverview")["game"] == first


def test_a_lesser_figure_is_left_out_while_it_is_zero():
    tab = having(bristol=["w1e", "g0e"], cruel=["g0m"])
    assert dict(tab.ask("getStatistics", game="bristol")["figures"]) == {
        "Played": "2",
        "Won": "1",
        "Win rate": "50%",
        "Best streak": "1",
        "Fewest moves": "50",
    }
    assert len(tab.ask("getStatistics", game="cruel")["figures"]) == 3


def test_each_grade_has_its_record():
    answer = having(bristol=["w0e", "g0e", "w1h", "w0d", "g0 "]).ask(
        "getStatistics", game="bristol"
    )
    assert cells(answer["grades"]) == {
        "Easy": ["2", "1", "50%"],
        "Hard": ["1", "1", "100%"],
        "Deal of the day": ["1", "1", "100%"],
        "Not recorded": ["1", "0", "0%"],
    }
    assert answer["chart"] is None


def test_a_rate_is_never_rounded_to_all_or_nothing():
    rows = cells(
        having(bristol=["g0e"] + ["w0e"] * 249, cruel=["w0e"] + ["g0e"] * 249).ask("getOverview")
    )
    assert (rows["Bristol"][2], rows["Cruel"][2]) == ("99%", "1%")


def test_the_chart_shows_improvement_on_a_scale():
    tab = having(bristol=["g0e"] * 40 + ["w1e"] * 20 + ["w0e"] * 20)
    chart = tab.ask("getStatistics", game="bristol")["chart"]
    won, unaided = ([high for _, high in series["points"]] for series in chart["series"])
    assert won == sorted(won) and (won[0], won[-1], unaided[-1]) == (0, 1, 1)
    assert won.count(1) > unaided.count(1)
    assert chart["across"] == [[0, "Game 10"], [1, "Game 80"]]
    assert [label for _, label in chart["up"]] == ["0%", "25%", "50%", "75%", "100%"]
    assert chart["summary"] == "You won 0% of your first 10 games, and 100% of your last 10."


def progress_of(game, lines):
    """Each line is a result's outcome and hint, and then its fields from `tookBack` on."""
    texts = (f"g{i},{e[0]},{e[1]},50,{i},e,{i + 1},,{e[3:]}" for i, e in enumerate(lines))
    stored = {f"results:{game}:a": json.dumps({"format": 3, "lines": " ".join(texts)})}
    return Browser(stored).tab().ask("getStatistics", game=game)["progress"]


def reviewed(*counts):
    return progress_of("bristol", [f"w0 1,,{count}" for count in counts])


def test_a_win_is_clean_only_if_it_is_known_to_have_had_no_hint_or_undo():
    shown = progress_of("bristol", ["w0 0", "w1 0", "w0 1", "w0", "g0 0"])
    assert shown["figures"] == [["Clean win", "1", "no hint, undo or restart"]]
    assert (shown["trend"], shown["change"], shown["lesson"]) == (None, None, None)


@pytest.mark.parametrize(
    ("counts", "figure", "change"),
    [
        ([2], "2.0", None),
        ([3, 2] * 5 + [0, 1] * 5, "0.5", "Improving: it was 2.5"),
        ([0, 1] * 5 + [3, 2] * 5, "2.5", "Slipping: it was 0.5"),
        ([0, 4, 0, 4, 0, 0, 4, 0, 0, 0], "0.8", "No clear change from 1.6"),
        ([0] * 12, "0.0", "No clear change from 0.0"),
        ([2] * 950 + [1] * 50, "1.0", "Improving: it was 2.0"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_only_a_change_beyond_chance_is_claimed(counts, figure, change):
    shown = reviewed(*counts)
    assert (shown["headline"][1], shown["change"] and shown["change"]["text"]) == (figure, change)


def test_a_first_figure_says_that_it_had_hints_and_how_far_off_a_trend_is():
    shown = progress_of("bristol", ["w1 0,,0"])
    assert shown["headline"][1:] == ["0.0", "in 1 game (1 with hints)"]
    assert shown["about"].endswith("A trend needs 4 more games.")
    assert "trend" not in reviewed(*[0] * 5)["about"]


def test_the_bars_leave_out_games_with_no_figure_and_are_few_however_many_there_are():
    trend = progress_of("bristol", ["w0", *(f"g0 ,,{n}" for n in (4, 2, 1, 1, 0, 0)), "g0"])[
        "trend"
    ]
    assert (trend["bars"], trend["top"]) == ([1, 0.5, 0.25, 0.25, 0, 0], "4")
    assert trend["across"] == ["Game 2", "Game 7"]
    assert trend["summary"].endswith(
        "3.0 in the first third of your games, then 1.0, and then 0.0."
    )
    assert reviewed(*[2] * 5000, *[1] * 5000)["trend"]["bars"] == [1] * 15 + [0.5] * 15


def test_a_game_that_hides_cards_charts_its_clean_wins_since_those_were_known():
    shown = progress_of("golf", ["g0", "w0", "g0", "w1", "w0 1", "w0 0", "w0 0"])
    assert shown["headline"] == ["Won cleanly", "40%", "in the last 5 games (1 with hints)"]
    assert (shown["trend"]["bars"], "hidden cards" in shown["about"]) == ([0, 0, 0, 1, 1], True)


def test_the_commonest_mistake_is_of_the_recent_games_and_one_press_practises_it():
    lately = ["g0 ,,3,dealt+dealt+newer", "g0 ,,1,buried"] * 25
    lesson = progress_of("bristol", ["g0 ,,1,buried"] * 99 + lately)["lesson"]
    assert (lesson["name"], lesson["share"]) == (
        KINDS["dealt"].name,
        "50 of your last 100 losing moves",
    )
    assert lesson["practise"]["request"] == {"op": "puzzle", "game": "bristol", "theme": "dealt"}


def test_a_player_with_no_result_sees_their_rating_and_own_mistakes():
    browser, session = Browser(), new_game("bristol", 1)
    store = Store(["*"], browser.shared, 0)
    practice.remember(store, session, session.legal_moves()[0], "buried")
    puzzle_results.note(store, PuzzleResult("bristol", 1, "solved", 1, 1000, True))
    tab = browser.tab()
    shown = tab.ask("getStatistics", game=tab.ask("getOverview")["game"])["progress"]
    rating = f"{puzzle_results.rating(store, 'bristol'):,}"
    assert shown["figures"] == [["Puzzle rating", rating, "from 1 puzzle"]]
    assert shown["due"]["request"]["mistake"] == practice.everything(store)[0].id
    assert shown["lesson"]["title"] == "A recent mistake"
    assert shown["about"].startswith("A game counts here once you win it")
    assert tab.ask("getStatistics", game="bristol")["figures"] == []
