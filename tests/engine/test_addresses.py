"""Every mode has an address that opens it again, in the same place."""

import pytest

from fanfare import puzzles
from support.browsers import Browser

GAME = "ripple-fan"
LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13", "t4-t1"]


def lost():
    return Browser().tab(game=GAME, deal="2997").play(*LOSING)


def won():
    return Browser().tab(game=GAME, deal="2217").win()


def shared():
    return Browser().tab(game=GAME, deal="2997", replay=".".join(LOSING))


def stored_game():
    tab = lost().do("switch", game="cruel")
    return tab.do(**tab.recent()[0]["review"])


def kept_win():
    tab = won().do("newGame")
    return tab.do(**tab.ask("getWins")["games"][0]["open"])


def undone_line():
    tab = lost().do("undo").do("undo").do("undo")
    other = next(move for move in tab.record.replay().legal_moves() if str(move) != LOSING[3])
    tab.play(str(other)).do("review").think()
    [mark] = [m for m in tab.screen["panel"]["timeline"]["marks"] if m["kind"] == "undone"]
    return tab.do(**mark["request"])


def solution():
    return Browser().tab(deal="1").play("deal").do("ask", question="solution").think()


MODES = {
    "playing": (lost, 0),
    "a preview": (lambda: Browser().tab(game="cruel", deal="7").play("t5-f3").do("preview"), 1),
    "a review": (lambda: lost().do("review").do("seek", to=2), 1),
    "an undone line": (undone_line, 1),
    "a stored game's review": (lambda: stored_game().do("seek", to=2), 1),
    "a kept win's review": (lambda: kept_win().do("seek", to=2), 1),
    "a shared game's review": (lambda: shared().do("review").do("seek", to=2), 1),
    "a puzzle": (lambda: lost().do("puzzle", game="bristol"), 1),
    "a running playback": (lambda: shared().do("tick").do("tick"), 1),
    "a solution": (lambda: solution().do("redo"), 1),
    "a par": (lambda: won().do("review").think().do("watchPar").do("redo"), 2),
}


def place(tab):
    fields = ("mode", "depth", "subtitle", "moves", "address", "bookmark")
    return [tab.screen[name] for name in fields], tab.view["piles"]


@pytest.mark.parametrize("name", MODES)
def test_a_reload_stays_in_the_mode_and_closing_it_leads_to_the_same_game(name):
    reach, depth = MODES[name]
    tab = reach()
    before = place(tab)
    assert tab.screen["depth"] == depth
    assert (place(tab.reload().think()), tab.reply.get("error")) == (before, None)
    bookmark = tab.screen["bookmark"]
    for left in reversed(range(depth)):
        assert tab.do("dismiss").screen["depth"] == left
    assert tab.screen["mode"] == "playing"
    assert bookmark in (None, tab.screen["bookmark"])


def test_a_review_offers_its_win_again_after_that_was_reloaded_and_closed():
    tab = won().do("review").think().press("Watch par").reload().do("dismiss").think()
    assert tab.press("Watch par").screen["depth"] == 2


@pytest.mark.parametrize(
    ("address", "mode", "complaint"),
    [
        ({"review": "1", "move": "two"}, "reviewing", "is not a number of moves"),
        ({"review": "1", "move": "999"}, "reviewing", ""),
        ({"review": "7.gone.gone-1"}, "playing", "no longer"),
        ({"review": "1", "move": "2", "undone": "9"}, "reviewing", ""),
        ({"review": "../"}, "playing", "no longer"),
        ({"review": "1", "solution": "t9-t1"}, "reviewing", ""),
        ({"review": "1", "solution": "t1-t1"}, "reviewing", "link"),
        ({"deal": "2997", "solution": "t9-t1"}, "watching", ""),
        ({"puzzle": str(puzzles(GAME)[0].deal + 10**9)}, "playing", "has no puzzle"),
    ],
)
def test_a_faulty_address_opens_what_it_can_and_loses_nothing(address, mode, complaint):
    tab = lost().open(game=GAME, **address)
    told = " ".join(message["text"] for message in tab.messages)
    assert (tab.screen["mode"], bool(told), complaint in told) == (mode, bool(complaint), True)
    assert "Solution" not in tab.screen["subtitle"]
    assert tab.moves == LOSING
