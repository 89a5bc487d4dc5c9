"""What released versions stored keeps opening. A fixture is never changed, only added."""

import json
from urllib.parse import parse_qsl

import pytest

from fanfare import GAMES, new_game
from fanfare.bridge.engine import FIRST_READS, Engine
from fanfare.core.moves import DEAL
from fanfare.library import practice, settings
from fanfare.play.links import from_link
from fanfare.play.saves import from_save
from support.browsers import Browser
from support.engine import TESTS
from support.player import after, stored

FIXTURES = TESTS / "fixtures"


def test_saves_of_format_1():
    for case in json.loads((FIXTURES / "saves-1.json").read_text()):
        session = from_save(case["save"])
        assert session.board() == case["board"]
        assert session.redo()


def test_a_link():
    link = json.loads((FIXTURES / "link-1.json").read_text())
    query, moves = link["address"].split("#replay=")
    game, deal = (part.partition("=")[2] for part in query.split("&"))
    session = from_link(game, deal, moves)
    while session.redo():
        pass
    assert session.board() == link["board"]


def test_a_link_to_a_position():
    link = json.loads((FIXTURES / "link-2.json").read_text())
    tab = Browser().tab(**dict(parse_qsl(link["address"][1:].replace("#", "&"))))
    while tab.screen["ticking"]:
        tab.do("tick")
    assert tab.ask("getLinks")["board"] == link["board"]


def test_a_link_that_resumes_a_game():
    for link in json.loads((FIXTURES / "link-5.json").read_text()):
        tab = Browser().tab(**dict(parse_qsl(link["address"][1:].replace("#", "&"))))
        assert (tab.screen["mode"], tab.ask("getLinks")["board"]) == ("playing", link["board"])
        assert link["record"].items() <= json.loads(tab.record.text).items()


def test_a_link_to_a_place_in_a_review():
    link = json.loads((FIXTURES / "link-4.json").read_text())
    tab = Browser().tab(**dict(parse_qsl(link["address"][1:].replace("#", "&")))).think()
    assert (tab.screen["mode"], tab.ask("getLinks")["board"]) == ("reviewing", link["board"])


def opened(name):
    text = (FIXTURES / name).read_text()
    return Browser(json.loads(text)).tab() if "storage" in name else Browser().tab().take_in(text)


@pytest.mark.parametrize("name", ["storage-1.json", "export-1.json"])
def test_format_1_opens_whole(name):
    tab, written = opened(name), json.loads((FIXTURES / "export-1.json").read_text())
    assert tab.messages == []
    here = {record.id: record for record in tab.browser.records()}
    for game in written["games"]:
        record = here[game["result"]]
        assert record.save() == game["save"]
        assert (record.kind, record.hinted, record.updated) == (
            game["kind"],
            game["hinted"],
            game["updated"],
        )
        assert (tab.do("switch", game=record.game).record == record) == game["current"]
    for line in written["results"]:
        [result] = tab.browser.results(line["game"])
        assert (result.id, result.outcome == "w", result.hinted, result.moves, result.at) == tuple(
            line[field] for field in ("id", "won", "hinted", "moves", "at")
        )
    assert {**tab.screen["settings"], "grade": tab.screen["grade"]} == {
        **settings.valid({}),
        **written["settings"],
    }
    assert not [key for key in tab.browser.shared if key.startswith(("game:", "result:"))]


@pytest.mark.parametrize("name", ["storage-1.json", "export-1.json", "storage-2.json"])
def test_a_win_from_before_wins_were_kept_is_listed(name):
    tab = opened(name)
    before = dict(tab.browser.shared)
    assert [game["title"] for game in tab.ask("getWins")["games"]] == ["Ripple Fan, deal 2217"]
    assert tab.browser.shared == before


def test_only_the_first_start_reads_the_whole_library():
    tab = opened("storage-2.json")
    call = {
        "request": {"op": "open"},
        "mode": None,
        "now": 0,
        "loaded": [*FIRST_READS, "play:bristol:*"],
    }
    texts = tab.browser.shared
    assert "play:*" not in Engine().answer({**call, "texts": dict(texts)}).get("needs", [])
    del texts["migrated"]
    assert "play:*" in Engine().answer({**call, "texts": dict(texts)})["needs"]


def test_an_old_export_of_the_same_storage_adds_nothing():
    tab = opened("storage-1.json").play("t6-f2")
    tab.take_in((FIXTURES / "export-1.json").read_text())
    assert (tab.moves, len(tab.recent())) == (["t7-f1", "deal", "t6-f2"], 1)
    assert [tab.figures(game)[0] for game in ("cruel", "ripple-fan")] == [1, 1]


@pytest.mark.parametrize("name", ["storage-2.json", "export-2.json"])
def test_format_2_opens_whole(name):
    tab = opened(name)
    assert (tab.moves, tab.screen["grade"], tab.screen["settings"]["theme"]) == (
        ["t1-t8"],
        "hard",
        "dark",
    )
    assert tab.press("Bring it back").moves == ["t7-f1", "deal", "deal"]
    assert [game["title"] for game in tab.recent()][1:] == ["Cruel, deal 7"]
    assert (tab.figures("ripple-fan"), tab.figures("cruel")) == ([1, 1, 1, 1, 1], [1, 0, 0, 0, 0])
    assert list(tab.ask("getAside")["texts"].values()) == ["{cut sh"]


def changed(entries, name, **fields):
    return {
        **entries,
        f"game:{name}": json.dumps({**json.loads(entries[f"game:{name}"]), **fields}),
    }


def test_format_1s_unanswered_move_and_forks():
    first = changed(stored(after("bristol", 1, ["deal"]), "a"), "a", pending="t7-f1")
    fork = changed(stored(after("bristol", 1, ["t1-t8"]), "b"), "b", result="a", hinted=True)
    browser = Browser(fork | first)
    assert browser.tab().moves == ["deal", "t7-f1"]
    tab = browser.tab()
    assert (tab.do(**tab.recent()[0]["open"]).moves, tab.record.hinted) == (["t1-t8"], True)


@pytest.mark.parametrize(("grade", "others"), [("hard", "hard"), ("any", "easy")])
def test_format_1s_one_grade(grade, others):
    entries = stored(after("bristol", 1, ["deal"]))
    tab = Browser({**entries, "settings": json.dumps({"format": 1, "grade": grade})}).tab()
    grades = {game: tab.do("switch", game=game).screen["grade"] for game in GAMES}
    assert grades == {**dict.fromkeys(GAMES, others), "bristol": grade}


@pytest.mark.parametrize("name", ["storage-2-studies.json", "export-2-studies.json"])
def test_format_2s_wins_undone_moves_and_puzzles_open_whole(name):
    tab = opened(name).do("switch", game="ripple-fan")
    assert (tab.messages, tab.screen["settings"]) == ([], Browser().tab().screen["settings"])
    assert tab.record.undone == ((4, "t4-t13 t4-t1"),)
    assert [game["title"] for game in tab.ask("getWins")["games"]] == ["Ripple Fan, deal 2217"]
    outcomes = [tile["outcome"] for tile in tab.ask("getPuzzles", game="bristol")["tiles"]]
    assert (outcomes.count("solved"), outcomes.count("shown")) == (1, 1)


def test_a_link_to_a_puzzle():
    link = json.loads((FIXTURES / "link-2-puzzle.json").read_text())
    tab = Browser().tab(**dict(parse_qsl(link["address"][1:])))
    assert (tab.screen["mode"], tab.ask("getLinks")["board"]) == ("puzzling", link["board"])


@pytest.mark.parametrize("name", ["storage-2-days.json", "export-2-days.json"])
def test_format_2s_days_guide_and_language_open_whole(name):
    tab = opened(name).do("switch", game="ripple-fan")
    assert (tab.messages, tab.screen["settings"]["language"]) == ([], "es")
    days = tab.ask("getCalendar", month="2027-01-01")["days"]
    assert [days[12]["state"], days[13]["state"], tab.screen["day"]] == [
        "won",
        "begun",
        "2027-01-14",
    ]
    assert (tab.do("switch", game="cruel").record.kind, len(tab.moves)) == ("guide", 1)


@pytest.mark.parametrize(
    "name", ["storage-1.json", "export-1.json", "storage-2.json", "export-2.json"]
)
def test_formats_1_and_2_say_nothing_of_undo_or_time(name):
    tab = opened(name)
    [win] = tab.browser.results("ripple-fan")
    assert (win.outcome, win.took_back, win.seconds) == ("w", None, None)
    record = tab.wait(5).play("deal").record
    assert (record.took_back, record.played_ms, json.loads(record.text)["format"]) == (
        None,
        None,
        3,
    )


def test_a_deal_that_format_2_left_untouched_is_timed():
    tab = opened("storage-2.json").do("switch", game="cruel")
    record = tab.play(tab.record.replay().legal_moves()[0]).record
    assert (record.id, record.took_back, record.played_ms) == ("f5uco0co7q", False, 0)


@pytest.mark.parametrize("name", ["storage-3.json", "export-3.json"])
def test_format_3_opens_whole(name):
    tab = opened(name).do("switch", game="bristol")
    assert (tab.messages, tab.moves, tab.screen["settings"]["clock"]) == ([], ["t7-f1"], True)
    assert (tab.record.took_back, tab.record.played_ms) == (True, 12_500)
    wins = [(bool(w.day), w.took_back, w.seconds) for w in tab.browser.results("ripple-fan")]
    assert wins == [(False, False, 95), (True, True, 200), (False, None, None)]


@pytest.mark.parametrize("name", ["storage-3-progress.json", "export-3-progress.json"])
def test_format_3s_reviews_and_mistakes_open_whole(name):
    """In the storage, the second game still waits for its review."""
    tab = opened(name).think()
    won, given_up = tab.browser.results("ripple-fan")
    assert (tab.messages, won.losing, won.kinds, given_up.losing) == ([], 1, "blocked", 1)
    store = tab.browser.store()
    kept = {each.game: each for each in practice.everything(store)}
    assert (kept["ripple-fan"].played, kept["freecell.cells-2"].misses) == ("t4-t13", 1)
    assert kept["ripple-fan"].win
    practice.remember(store, new_game("bristol", 1), DEAL, "")
    assert store.writes.keys() <= {practice.NEXT_DUE}


def test_a_link_to_a_day():
    link = json.loads((FIXTURES / "link-2-day.json").read_text())
    tab = Browser().tab(**dict(parse_qsl(link["address"][1:])))
    assert (tab.screen["day"], tab.ask("getLinks")["board"]) == ("2026-12-29", link["board"])
