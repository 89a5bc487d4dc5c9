"""The statistics in My games."""

import json

import pytest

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
