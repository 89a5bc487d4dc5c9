"""The page draws a reply early only when the engine's own `Open` would give the same game."""

from copy import deepcopy
from itertools import product

import pytest

from fanfare import GAMES
from fanfare.bridge import first_look
from fanfare.bridge.engine import Engine
from fanfare.bridge.memory_tab import MemoryTab
from fanfare.library.pending import PENDING
from support.browsers import Browser, Tab, holds

ADDRESSES = [
    {},
    {"game": "bristol"},
    {"game": "cruel"},
    {"game": "chess"},
    {"embedded": True},
    {"guide": "1"},
    {"game": "cruel", "guide": "1"},
    {"deal": "3"},
    {"game": "cruel", "deal": "3"},
    {"game": "cruel", "review": "1"},
    {"game": "cruel", "preview": "1"},
    {"puzzle": "daily"},
    {"game": "cruel", "deal": "7", "replay": "t5-f3"},
]


def opened(tab, address):
    """What the engine opens at an address, in a copy of the tab and its browser."""
    copy = Tab(Browser(tab.browser.shared))
    copy.page.own = deepcopy(tab.page.own)
    return copy.open(**address)


def leave_a_move_unanswered(tab):
    move = '{"format":1,"source":"redeal","target":"","cards":1}'
    tab.browser.shared[PENDING + tab.screen["key"]] = move


CHANGES = {
    "nothing": lambda tab: None,
    "this tab plays on": lambda tab: tab.play("redeal"),
    "this tab deals again": lambda tab: tab.do("newGame"),
    "this tab changes game": lambda tab: tab.do("switch", game="bristol"),
    "another tab plays on": lambda tab: tab.browser.tab().play("redeal"),
    "another tab deals again": lambda tab: tab.browser.tab().do("newGame"),
    "another tab changes game": lambda tab: tab.browser.tab(game="bristol"),
    "a move is unanswered": leave_a_move_unanswered,
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_cached_screen_is_used_only_if_the_engine_would_open_its_game(change):
    tab = Browser().tab(game="cruel", deal="7").play("t5-f3")
    cached, entry = tab.screen, tab.entry
    CHANGES[change](tab)
    used = 0
    for where, address in product([tab, Tab(tab.browser)], [entry, *ADDRESSES]):
        if holds(cached["firstLook"]["when"], where, address):
            screen = opened(where, address).screen
            assert (screen["mode"], screen["key"]) == ("playing", cached["key"]), address
            used += 1
    stale = "plays on" in change or change in ("a move is unanswered", "this tab deals again")
    assert bool(used) != stale


@pytest.mark.parametrize("history", ["none", "another game", "a hard grade"])
def test_a_prepared_deal_is_used_only_if_the_engine_would_deal_its_kind(history):
    tab = Tab(Browser()) if history == "none" else Browser().tab(game="shamrocks")
    if history == "a hard grade":
        tab.browser.shared["settings"] = '{"format":2,"grades":{"cruel":"hard"}}'
    kinds = {
        "guide": first_look.for_guide,
        "welcome": first_look.for_newcomer,
        None: first_look.for_new_deal,
    }
    used = set()
    for game, address in product(GAMES, ADDRESSES):
        matching = [kind for kind, when in kinds.items() if holds(when(game), tab, address)]
        if matching:
            real = opened(tab, address)
            kind = (real.screen["panel"] or {}).get("kind")
            assert (real.screen["game"], real.screen["mode"], kind) == (
                game,
                "playing",
                matching[0],
            )
            assert real.record.kind in ("easy", "guide")
            assert holds(first_look.opens(game), tab, address)
            used.add(kind)
    assert used == {"guide", None} | ({"welcome"} if history == "none" else set())


def test_opening_a_game_does_not_wait_for_the_solvers_model(monkeypatch):
    built = []
    monkeypatch.setattr("fanfare.coach.proofs.model_for", lambda game, _: built.append(game))
    tab = MemoryTab(Engine().call)
    assert tab.send({"op": "open", "game": "bristol", "deal": "1"})["view"]
    assert built == []
