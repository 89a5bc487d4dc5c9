"""A variant is kept, linked, counted and exported like any game, and so is every counter."""

import json
from random import Random

import pytest

from fanfare import GAMES, from_board, new_game
from fanfare.bridge import first_look
from fanfare.bridge.engine import Engine
from fanfare.bridge.facts import game_facts
from fanfare.bridge.memory_tab import MemoryTab
from fanfare.games import find_game
from fanfare.library import settings
from fanfare.play.links import from_link_board, link_board
from fanfare.rules import house_rules
from support.browsers import Browser, Tab, holds
from support.engine import wander

VARIANT, RESPELT = "bristol.reserves-4.stock-hidden", "bristol.stock-hidden.kings-tucked.reserves-4"
COUNTED = ["la-belle-lucie", "la-belle-lucie.redeals-0", "pyramid", "cruel.redeals-3"]


def begun(game=VARIANT, deal="1", tab=None):
    tab = tab.open(game=game, deal=deal) if tab else Browser().tab(game=game, deal=deal)
    return tab.play(str(new_game(game, deal).legal_moves()[0]))


def one_option_variants():
    return [
        f"{game.id}.{name}-{value}"
        for game in GAMES.values()
        for name, values in house_rules.options(game).items()
        for value in values
        if value != house_rules.values(game)[name]
    ]


def test_any_spelling_opens_the_one_variant_and_the_address_gets_the_proper_id():
    tab = begun(RESPELT)
    assert tab.address == {"game": VARIANT, "deal": "1"}
    assert tab.screen["title"].startswith("Bristol · 4 reserves · stock face down")
    assert (
        tab.screen["variant"].items()
        >= json.loads(json.dumps({**game_facts(find_game(VARIANT)), "base": "bristol"})).items()
    )
    key = tab.screen["key"]
    for reopened in (Tab.reload, Tab.open, lambda tab: tab.open(game=f"{RESPELT}.")):
        assert reopened(tab).screen["key"] == key
    assert tab.do("switch", game="bristol").screen["variant"] is None
    assert tab.do("switch", game=RESPELT).screen["key"] == key
    assert tab.do("start", game=RESPELT, deal=1).screen["key"] == key
    assert tab.open(game="bristol.reserves-3").screen["game"] == "bristol"


def test_random_variants_wait_for_a_deal_and_survive_a_reload(scale):
    for game in Random(1).sample(one_option_variants(), 15 * scale):
        assert not any(Browser().tab(game=game).view["piles"].values()), game
        tab = Browser().tab(game=game, deal="3")
        session = new_game(game, 3)
        tab.play(*map(str, session.legal_moves()[:1]))
        view = tab.view
        assert tab.reload().view == view, game


def test_back_returns_to_a_variants_untouched_deal():
    tab = Browser().tab(game=VARIANT, deal="5")
    entry = {"bookmark": tab.screen["bookmark"]}
    assert tab.do("chooseDeal", number="6").open(**entry).screen["deal"] == 5


@pytest.mark.parametrize(
    ("asked", "lacks"),
    [
        ({"deal": "daily"}, "deal of the day"),
        ({"deal": "2026-12-29"}, "deal of the day"),
        ({"guide": "1"}, "guided opening"),
        ({"puzzle": "daily"}, "puzzles"),
        ({"puzzle": "617"}, "puzzles"),
    ],
)
def test_an_address_that_asks_for_what_a_variant_lacks_says_so(asked, lacks):
    tab = begun()
    key = tab.screen["key"]
    assert tab.open(game=VARIANT, **asked).screen["key"] == key
    assert tab.messages[-1]["text"] == f"A game with house rules has no {lacks}."
    assert (tab.screen["today"], tab.address) == (None, {"game": VARIANT})
    assert Browser().tab(game=VARIANT, **asked).screen["mode"] == "dealing"


@pytest.mark.parametrize("rest", [{}, {"deal": "3"}, {"resume": "AAAA"}, {"board": "t1-KS"}])
def test_an_invalid_id_in_an_address_names_the_option_and_changes_nothing(rest):
    tab = begun()
    stored = dict(tab.browser.shared)
    tab.open(game="freecell.spaces-queens", **rest)
    assert (
        "“spaces” can’t be “queens”. Its values are none, kings, any." in tab.messages[-1]["text"]
    )
    assert (tab.screen["game"], tab.browser.shared) == (VARIANT, stored)


@pytest.mark.parametrize("op", ["start", "switch", "guide", "puzzle", "getStatistics"])
def test_an_invalid_id_in_a_request_is_refused(op):
    assert "none, kings, any" in begun().send(op, game="freecell.spaces-queens").reply["error"]


@pytest.fixture(scope="module")
def library():
    """A win, a loss and a game in progress in a variant, and a game of its base."""
    tab = Browser().tab(game=VARIANT, deal="1").win()
    begun(deal="2", tab=tab).do("chooseDeal", number="3").play("deal")
    return begun("bristol", tab=tab).do("chooseDeal", number="4")


def test_a_variant_has_its_own_statistics_and_counts_in_the_total(library):
    rows = [
        (*row["cells"][:3], row.get("houseRules")) for row in library.ask("getOverview")["rows"]
    ]
    rules = "4 reserves · stock face down"
    assert rows == [
        ("All games", "3", "1", None),
        ("Bristol", "1", "0", None),
        ("Bristol", "2", "1", rules),
    ]
    assert library.figures(RESPELT)[:2] == [2, 1]
    assert ("Bristol, deal 3", rules) in [
        (each["title"], each["houseRules"]) for each in library.recent()
    ]
    [win] = library.ask("getWins")["games"]
    assert Browser(library.browser.shared).tab().do(**win["open"]).reload().screen["won"]


@pytest.mark.parametrize("spelling", [VARIANT, RESPELT])
def test_an_export_brings_a_variant_whole_and_merges_with_itself(library, spelling):
    text = library.export.replace(VARIANT, spelling)
    other = Browser().tab().take_in(text).take_in(text).take_in(library.export)
    assert other.ask("getOverview")["rows"] == library.ask("getOverview")["rows"]
    assert other.recent() == library.recent()
    assert other.ask("getWins") == library.ask("getWins")
    assert other.do("switch", game=VARIANT).moves == ["deal"]


@pytest.mark.parametrize("part", ["games", "results", "wins"])
def test_a_file_with_an_invalid_id_is_refused_by_name(library, part):
    data = json.loads(library.export)
    data[part] = json.loads(json.dumps(data[part]).replace("reserves-4", "reserves-7"))
    tab = begun()
    stored = dict(tab.browser.shared)
    error = tab.send("import", text=json.dumps(data)).reply["error"]
    assert "“reserves” can’t be “7”. Its values are 1, 2, 3, 4." in error
    assert tab.browser.shared == stored


def test_results_under_an_unknown_id_are_exported_as_they_are():
    tab = Browser({"results:bristol.jokers-2:open:a": "from a later release"}).tab()
    assert [each["text"] for each in json.loads(tab.export)["aside"]] == ["from a later release"]


def test_a_variants_game_can_be_deleted():
    tab = begun("bristol", tab=begun())
    [game] = tab.recent()
    tab.do("deleteGame", key=game["key"])
    assert VARIANT not in tab.export
    assert tab.do("switch", game=VARIANT).screen["mode"] == "dealing"


def test_a_variant_goes_on_on_another_device_and_keeps_its_solution_when_it_is_back():
    here = Browser().tab(game=VARIANT).think().play("deal")
    solution = here.record.solution

    def link(tab):
        return tab.ask("sendGame")["link"]["fragment"].removeprefix("resume=")

    there = Browser().tab(game=RESPELT, resume=link(here)).play("deal")
    assert (there.record.id, there.record.kind) == (here.record.id, "winnable")
    here.open(game=VARIANT, resume=link(there))
    assert (here.moves, here.record.solution) == (["deal", "deal"], solution)
    assert "damaged" in Browser().tab(game="bristol", resume=link(here)).messages[0]["text"]


def test_start_up_and_a_move_read_no_more_after_many_variants():
    def read(variants):
        tab, engine, keys = Tab(Browser()), Engine(), set()
        for game in [*variants, VARIANT]:
            tab.open(game=game, deal="1")

        def call(text):
            keys.update(json.loads(text)["texts"])
            return engine.call(text)

        own, tab.page = tab.page.own, MemoryTab(call, tab.browser.shared)
        tab.page.own = own
        tab.do("open").play("deal")
        return len(keys)

    assert read(Random(2).sample(one_option_variants(), 10)) == read([])


def test_only_the_latest_variants_keep_their_choice_of_any_shuffle():
    store, games = Browser().store(), one_option_variants()[:50]
    settings.set_grade(store, "cruel", "hard")
    for game in games:
        settings.set_grade(store, game, "any")
    assert list(settings.load(store)["grades"]) == ["cruel", *games[-settings.MAX_VARIANT_GRADES :]]


@pytest.mark.parametrize("address", [{}, {"game": VARIANT}, {"game": RESPELT, "deal": "1"}])
def test_no_other_game_is_drawn_early_for_a_variant(address):
    tab = Browser().tab(game="bristol")
    bristol = tab.screen["firstLook"]["when"]
    own = begun(tab=tab).screen["firstLook"]["when"]
    ways = (first_look.opens, first_look.for_new_deal, first_look.for_newcomer)
    for where in (tab, Tab(tab.browser)):
        assert not any(holds(way(game), where, address) for way in ways for game in GAMES)
        assert not holds(bristol, where, address)
        assert holds(own, where, address) == ("deal" not in address)


@pytest.mark.parametrize("game", [*GAMES, *COUNTED[1::2], "klondike-3.redeals-2"])
def test_a_board_link_has_the_whole_position(game):
    session = wander(game, Random(game), 40)
    linked = from_link_board(game, link_board(session.game, session.position))
    assert linked.position == session.position


@pytest.mark.parametrize("game", COUNTED)
@pytest.mark.parametrize("way", ["reload", "replay", "resume", "export"])
def test_a_set_up_positions_counters_survive(game, way):
    def round_the_stock(session):
        """Play up to a redeal and through it, where the game has one."""
        for move in ["deal"] * 24 + ["redeal"]:
            if move in map(str, session.legal_moves()):
                session.play(move)
        return session

    start = round_the_stock(new_game(game, 617))
    session = from_board(game, start.board())
    session.play(session.legal_moves()[0])
    round_the_stock(session)
    tab = Browser().tab(game=game, board=link_board(start.game, start.position))
    tab.play(*(entry.token for entry in session.history))
    if way == "reload":
        tab.reload()
    elif way == "export":
        tab = Browser().tab().take_in(tab.export).do("switch", game=game)
    else:
        link = tab.ask("getLinks")["links"][-1] if way == "replay" else tab.ask("sendGame")["link"]
        parts = dict(part.split("=") for part in link["fragment"].split("&"))
        tab = Browser().tab(**link["query"], **parts).do("seek", to=session.cursor)
    assert tab.ask("getLinks")["board"] == session.board()
    assert ("seed: 617" in session.board()) == game.startswith("la-belle-lucie")
