"""What the Statistics dialog is told."""

import json

from fanfare import GAMES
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


def test_the_overview_has_every_game_and_their_total():
    rows = cells(having(bristol=["w0e", "g0e", "w1h"], cruel=["g0m"]).ask("getOverview"))
    assert (rows["All games"], rows["Bristol"]) == (["4", "2", "50%"], ["3", "2", "67%"])
    assert (rows["Cruel"], rows["FreeCell"], len(rows)) == (
        ["1", "0", "0%"],
        ["0", "0", "–"],
        len(GAMES) + 1,
    )


def test_each_grade_has_its_record():
    answer = having(bristol=["w0e", "g0e", "w1h", "w0d", "g0 "]).ask(
        "getStatistics", game="bristol"
    )
    assert cells(answer["grades"]) == {
        "Easy": ["2", "1", "50%"],
        "Medium": ["0", "0", "–"],
        "Hard": ["1", "1", "100%"],
        "Deal of the day": ["1", "1", "100%"],
        "Not recorded": ["1", "0", "0%"],
    }
    assert (answer["chart"], "after 10 games" in answer["note"]) == (None, True)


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
