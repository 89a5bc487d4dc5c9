"""The deal of the day, its calendar, and sharing a win."""

import json
from datetime import date

import pytest

from fanfare import daily
from fanfare.bridge.engine import Engine
from fanfare.library import days
from support.browsers import Browser
from support.player import after, stored

GAME, TODAY, DAY = "ripple-fan", date(2027, 1, 15), 86_400_000
"""The tests' clock starts at eight in the morning of that day."""


def figures(tab):
    return [int(value) for _, value in tab.ask("getCalendar")["figures"]]


def states(tab, **month):
    found = tab.ask("getCalendar", **month)["days"]
    return {day["number"]: day["state"] for day in found if day["state"] != "open"}


def test_it_is_one_press_away_and_marked_until_it_is_played():
    tab = Browser().tab(game="bristol", deal="1").play("deal")
    assert tab.screen["today"]["unplayed"]
    tab.do(**tab.screen["today"]["request"])
    assert (tab.screen["deal"], tab.screen["today"]["unplayed"]) == (daily("bristol", TODAY), True)
    assert (tab.screen["today"]["dialog"], tab.figures()[0]) == ("calendar", 0)
    assert not tab.play("deal").reload().screen["today"]["unplayed"]
    assert tab.do("switch", game="cruel").screen["today"]["unplayed"]
    today = tab.do("switch", game="bristol").do("newGame").screen["today"]
    assert (today["unplayed"], tab.do(**today["request"]).moves) == (False, ["deal"])


def test_the_header_names_the_date_as_the_days_go_by():
    tab = Browser().tab(deal="daily").play("deal")
    assert tab.screen["subtitle"] == "Deal of 15 January"
    tab.browser.clock_error = DAY
    assert (tab.reload().screen["subtitle"], tab.screen["today"]["unplayed"]) == (
        "Deal of 15 January",
        True,
    )
    tab.browser.clock_error = 365 * DAY
    assert tab.reload().screen["subtitle"] == "Deal of 15 January 2027"
    assert tab.open(deal="daily").screen["subtitle"] == "Deal of 15 January"


def test_a_deal_that_was_already_in_progress_becomes_the_days():
    tab = Browser().tab(deal=str(daily("bristol", TODAY))).play("deal").do("daily")
    assert (tab.screen["subtitle"], tab.moves) == ("Deal of 15 January", ["deal"])
    assert (states(tab), tab.screen["today"]["unplayed"]) == ({15: "begun"}, False)


def test_back_returns_to_a_days_deal_that_was_untouched():
    tab = Browser().tab(deal="2026-03-01")
    bookmark = tab.screen["bookmark"]
    assert tab.do("newGame").open(bookmark=bookmark).screen["subtitle"] == "Deal of 1 March 2026"


def test_the_first_releases_deal_of_the_day_gets_its_date():
    entries = stored(after("bristol", daily("bristol", date(2027, 1, 9)), ["deal"]))
    record = json.loads(entries["game:planted"]) | {"kind": "daily", "updated": 1_800_000_000_000}
    tab = Browser(entries | {"game:planted": json.dumps(record)}).tab()
    assert tab.screen["subtitle"] == "Deal of 9 January"


@pytest.mark.parametrize(("zone", "day"), [(-600, 14), (0, 15), (960, 16)])
def test_it_goes_by_the_local_date(zone, day):
    call = {"mode": None, "now": 1_800_000_000_000, "zone": zone, "loaded": ["*"], "texts": {}}
    reply = Engine().answer({"request": {"op": "open", "deal": "daily"}, **call})
    assert reply["screen"]["day"] == f"2027-01-{day}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-01-17", "17 January 2027 is not out yet"),
        ("2025-12-31", "begin on 1 January 2026"),
        ("2027-02-30", "is not a date"),
        ("2027-1-5", "is not a date"),
        ("dayly", "is not a deal number"),
    ],
)
def test_a_date_with_no_deal_says_why(text, cause):
    tab = Browser().tab(deal="1").play("deal").open(deal=text)
    assert (cause in tab.messages[-1]["text"], tab.moves) == (True, ["deal"])


@pytest.mark.parametrize("text", ["daily", "daily.", "Daily", "2027-01-15", "2027-01-15)."])
def test_a_link_as_people_paste_it(text):
    assert Browser().tab(deal=text).screen["day"] == "2027-01-15"


def test_catching_up_mends_the_streak_which_lasts_while_today_can_be_played():
    tab = Browser().tab(game=GAME, deal="2027-01-12").win()
    assert figures(tab) == [0, 1, 1]
    assert figures(tab.do("daily", day="2027-01-14").win()) == [1, 1, 2]
    assert "That is 3 days in a row." in tab.do("daily", day="2027-01-13").win().panel
    assert figures(tab.do("daily").win()) == [4, 4, 4]
    assert states(tab) == dict.fromkeys([12, 13, 14, 15], "won")
    assert tab.do("newGame").screen["today"]["dialog"] == "calendar"

    other = Browser().tab(game=GAME).take_in(tab.export)
    assert (figures(other), other.screen["today"]["unplayed"]) == ([4, 4, 4], False)
    tab.browser.clock_error = 2 * DAY
    assert figures(tab) == [0, 4, 4]


def test_the_calendar_reaches_from_the_first_day_to_today():
    tab = Browser().tab()
    month = tab.ask("getCalendar")
    assert (month["month"], month["blanks"], month["later"]) == ("January 2027", 4, None)
    assert [day["number"] for day in month["days"] if day["open"]] == list(range(1, 16))
    lengths = []
    while month["earlier"]:
        month = tab.ask("getCalendar", month=month["earlier"])
        lengths.append(sum(bool(day["open"]) for day in month["days"]))
    assert (month["month"], sum(lengths)) == ("January 2026", 365)


def test_streaks():
    won = {date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 3)}
    assert [days.current_streak(won, date(2027, 1, day)) for day in range(1, 6)] == [3, 3, 1, 1, 0]
    assert (days.best_streak(won), days.best_streak(set())) == (3, 0)


@pytest.mark.parametrize("game", ["cruel", "canfield"])
def test_there_is_a_puzzle_of_the_day_and_it_changes(game):
    tab = Browser().tab(game=game)
    request = tab.ask("getCalendar")["buttons"][1]["request"]
    linked = Browser().tab(game=game, puzzle="daily").screen
    assert linked["address"] == Browser().tab().do(**request).screen["address"]
    assert request["game"] == (game if game == "cruel" else "bristol")
    assert linked["subtitle"] == "Puzzle of the day"
    assert ("Bristol" in tab.ask("getCalendar")["buttons"][1]["label"]) == (game != "cruel")
    tab.browser.clock_error = DAY
    assert tab.do(**request).screen["address"] != linked["address"]


def test_a_win_gives_lines_to_share_with_no_move_in_them():
    tab = Browser().tab(game=GAME, deal="daily")
    assert tab.ask("getLinks")["result"] is None
    [result] = [b["result"] for b in tab.win().screen["panel"]["buttons"] if "result" in b]
    moves, par = tab.screen["moves"], tab.panel.split("Par: ")[1].rstrip(".")
    assert (
        result
        == tab.ask("getLinks")["result"]
        == {
            "text": "Fanfare · Ripple Fan · Deal of 15 January 2027\n"
            f"Won in {moves} moves. Par: {par}. No hints, no undo.",
            "query": {"game": GAME, "deal": "2027-01-15"},
        }
    )
    assert Browser(clock_error=9 * DAY).tab(**result["query"]).screen["deal"] == tab.screen["deal"]
    hinted = Browser().tab(game=GAME, deal="2217").do("ask", question="hint").think().win()
    assert hinted.ask("getLinks")["result"]["text"].endswith("With hints.")


def test_a_link_to_a_day_that_is_won_shows_the_win():
    tab = Browser().tab(game=GAME, deal="daily").win().open(game=GAME, deal="daily")
    assert "already won" in tab.panel
    assert tab.press("Play again").screen["subtitle"].endswith("Deal of 15 January")


@pytest.mark.parametrize("day", ["9999-12-31", "0001-01-01", "2027-02-30"])
def test_a_file_with_an_impossible_day_is_refused(day):
    begun, won = (
        Browser().tab(deal="daily").play("deal"),
        Browser().tab(game=GAME, deal="daily").win(),
    )
    for text in begun.export, won.export:
        reply = Browser().tab().send("import", text=text.replace(str(TODAY), day)).reply
        assert "It is damaged" in reply["error"]
