"""A win says how it went and offers one next step. The clock and the cues are here too."""

import json

import pytest

from fanfare.bridge.cues import MOST_AUTOMATIC
from fanfare.text.dates import duration
from support.browsers import Browser
from support.engine import TESTS, short_win, winning_moves

GAME = "ripple-fan"
DEAL, WIN = short_win(GAME)


def dealt(clock=True):
    return Browser().tab(game=GAME, deal=str(DEAL)).do("setSetting", name="clock", value=clock)


def win_in(tab, seconds, hint=False):
    if tab.screen["won"]:
        tab.do("chooseDeal", number=str(DEAL))
    if hint:
        tab.do("ask", question="hint").think()
    return tab.play(WIN[0]).wait(seconds).play(*WIN[1:]).think()


def figures(tab):
    return {
        each["label"]: (each["value"], each["note"], each["feat"])
        for each in tab.screen["win"]["figures"]
    }


def best_time(tab):
    return dict(tab.ask("getStatistics", game=GAME)["figures"]).get("Best time")


def next_step(tab):
    [step] = [each for each in tab.screen["panel"]["buttons"] if each.get("primary")]
    return step["label"]


@pytest.mark.parametrize("longer_first", [False, True])
def test_of_two_wins_of_a_game_the_shorter_is_kept_and_the_second_says_it_is_not_counted(
    longer_first,
):
    deal, short = short_win("klondike-1")
    # Once round the stock changes nothing.
    lines = [short, ["deal"] * 24 + ["redeal", *short]][:: -1 if longer_first else 1]
    tab = Browser().tab(game="klondike-1", deal=str(deal)).play(*lines[0]).think()
    first, remark = tab.screen["moves"], tab.screen["win"]["remark"]
    second = tab.do("restart").play(*lines[1]).think().screen["moves"]
    assert (remark, abs(first - second)) == ("", 25)
    assert "counts once" in tab.screen["win"]["remark"]
    [kept] = [json.loads(text) for key, text in tab.browser.shared.items() if "won:" in key]
    assert kept["save"]["cursor"] == min(first, second)


def test_a_clean_win():
    tab = win_in(dealt(), 252)
    assert tab.screen["win"]["help"] == [["No hints", True], ["No undo", True]]
    assert figures(tab)["time"] == ("4:12", "New best", True)
    said = f"{tab.screen['moves']} moves in 4:12. A new best time! No hints, no undo. Par: "
    assert tab.panel.startswith(said)
    assert "No hints, no undo." in tab.ask("getLinks")["result"]["text"]


def test_a_win_with_help():
    tab = win_in(dealt().play(WIN[0]).do("undo"), 9, hint=True)
    assert tab.screen["win"]["help"] == [["With hints", False], ["With undo", False]]
    assert (figures(tab)["time"], best_time(tab)) == (("0:09", "", False), None)
    assert "No " not in tab.panel and "best" not in tab.panel


@pytest.mark.parametrize(("over", "note"), [(3, "Par {}"), (0, "Exactly par"), (-2, "2 under par")])
def test_moves_against_par(monkeypatch, over, note):
    def par(won):
        yield
        return [None] * (won.cursor - over)

    monkeypatch.setattr("fanfare.bridge.modes.playing.won.shortest_win", par)
    tab = win_in(dealt(), 9)
    moves = tab.screen["moves"]
    assert figures(tab)["moves"] == (str(moves), note.format(moves - over), over <= 0)


def test_only_pars_note_changes_once_a_win_is_shown():
    tab, shown = dealt().play(WIN[0]).wait(9).play(*WIN[1:]), []
    assert (tab.screen["win"], tab.screen["panel"]) == (None, None)
    while tab.reply["busy"]:
        screen = tab.send("think", seconds=0.02).screen
        shown.append((screen["win"], screen["panel"]))
    (first, early), (last, late) = shown[0], shown[-1]
    assert not first["figures"][0]["note"] and last["figures"][0]["note"]
    last["figures"][0] |= {"note": "", "feat": False}
    assert first == last
    assert late["text"].startswith(early["text"]) and late["buttons"][0] == early["buttons"][0]


def test_best_times():
    tab = win_in(dealt(), 100)
    assert figures(win_in(tab, 130))["time"] == ("2:10", "Best 1:40", False)
    assert figures(win_in(tab, 100))["time"] == ("1:40", "Best 1:40", False)
    assert figures(win_in(tab, 5, hint=True))["time"] == ("0:05", "Best 1:40", False)
    assert figures(win_in(tab, 99))["time"] == ("1:39", "New best", True)
    assert figures(tab)["wins in a row"][0] == "5"
    tab.do("undo").wait(1).play(WIN[-1]).think()
    assert (figures(tab)["time"], best_time(tab)) == (("1:40", "Best 1:39", False), "1:39")


def test_no_time_is_shown_until_the_clock_is_on():
    tab = win_in(dealt(clock=False), 100)
    assert (list(figures(tab)), best_time(tab), "1:40" in tab.panel) == (["moves"], None, False)
    tab.do("setSetting", name="clock", value=True).think()
    assert (figures(tab)["time"][0], best_time(tab)) == ("1:40", "1:40")


def test_a_win_from_an_older_release_claims_no_time_and_nothing_about_undo():
    tab = Browser(json.loads((TESTS / "fixtures/storage-2.json").read_text())).tab(game=GAME)
    tab.do("setSetting", name="clock", value=True).think()
    assert (tab.screen["win"]["help"], list(figures(tab))) == ([["No hints", True]], ["moves"])
    assert (tab.screen["clock"]["playedMs"], best_time(tab)) == (None, None)
    assert tab.panel.startswith("59 moves. No hints. Par")


def test_the_next_step_is_todays_deal_then_its_puzzle_then_a_new_game():
    tab = win_in(dealt(), 9)
    assert next_step(tab) == "Today’s deal"
    assert next_step(tab.press("Today’s deal").win()) == "Puzzle of the day"
    assert (tab.screen["win"]["day"], figures(tab)["day in a row"][0]) == ("15 January", "1")
    assert tab.press("Puzzle of the day").screen["subtitle"] == "Puzzle of the day"
    tab.do("ask", question="solution").think().do("dismiss")
    assert next_step(tab.reload().think()) == "New game"
    assert next_step(win_in(tab, 9)) == "New game"


def test_a_day_outside_the_current_streak_claims_none():
    tab = dealt().do("daily").win()
    assert figures(tab.do("daily", day="2027-01-14").win())["days in a row"][0] == "2"
    assert not any("day" in label for label in figures(tab.do("daily", day="2027-01-02").win()))


def test_the_win_stays_on_the_felt_until_the_cards_change():
    tab = win_in(dealt(), 9).do("dismiss")
    assert tab.screen["win"] and not tab.screen["panel"]
    assert not tab.do("review").screen["win"]
    assert tab.do("dismiss").think().screen["win"]
    assert not tab.do("undo").think().screen["win"]


def test_the_clock_runs_only_while_a_begun_game_is_in_play():
    def clock():
        return tab.screen["clock"] and (
            tab.screen["clock"]["running"],
            tab.screen["clock"]["playedMs"],
        )

    tab = dealt()
    assert clock() == (False, 0)
    assert tab.play(WIN[0]).wait(3).play(WIN[1]) and clock() == (True, 3000)
    for op, fields in [("review", {}), ("puzzle", {"game": GAME})]:
        assert tab.do(op, **fields) and clock() is None
        assert tab.do("dismiss") and clock() == (True, 3000)
    assert tab.play(*WIN[2:]) and clock() == (False, 3000)


def test_durations():
    assert [*map(duration, (0, 59, 600, 3599, 3604))] == [
        "0:00",
        "0:59",
        "10:00",
        "59:59",
        "1:00:04",
    ]


def cues(tab):
    return [(*each.values(),) for each in tab.reply.get("cues", [])]


def test_each_kind_of_move_has_its_cue():
    tab = Browser().tab(game="bristol", deal="1")
    assert cues(tab) == []
    assert cues(tab.play("t1-t8")) == [("card",)]
    assert cues(tab.play("t7-f1")) == [("foundation", 0)]
    assert cues(tab.play("deal")) == [("deal",)]
    assert cues(tab.do("undo")) == [("undo",)]
    assert cues(tab.do("redo")) == [("deal",)]
    assert cues(tab.send("move", source="t1", target="f3", cards=1)) == [("refusal",)]
    assert cues(tab.send("why", pile="t1", cards=2)) == [("refusal",)]
    assert cues(tab.send("chooseDeal", number="x")) == []
    assert cues(tab.do("ask", question="hint").think()) == []
    assert cues(tab.do("restart")) == [("undo",)]
    assert cues(tab.do("newGame")) == [("deal",)]
    assert cues(tab.do("refresh")) == []


@pytest.mark.parametrize("game", [GAME, "klondike-1", "spider-1"])
def test_a_finish_is_a_few_notes_that_end_on_a_king_and_then_the_fanfare(game):
    deal = short_win(game)[0]
    tab = Browser().tab(game=game, deal=str(deal)).play(*winning_moves(game, deal))
    assert cues(tab)[-2:] == [("foundation", 12), ("win",)]
    assert len(cues(tab)) <= MOST_AUTOMATIC + 2
    assert game == "spider-1" or len(tab.reply["trail"]) > MOST_AUTOMATIC
    assert ("win",) not in cues(tab.do("undo").do("redo"))
