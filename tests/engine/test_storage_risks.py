"""Where the browser may not keep the games: what the player is told, and the way out."""

from urllib.parse import parse_qsl

import pytest

from fanfare import GAMES, new_game
from fanfare.play.links import link_board
from support.browsers import Browser, Tab
from support.player import winning_moves

GAME, DEAL = "ripple-fan", "2217"
WIN = winning_moves(GAME, int(DEAL))


def at_risk(risk, browser=None, **address):
    tab = Tab(browser or Browser())
    tab.page.risk = risk
    return tab.do("open", **address)


def offers(tab):
    return [each["button"]["dialog"] for each in tab.messages if each.get("topic") == "keeping"]


@pytest.mark.parametrize(
    ("risk", "moves", "way"), [("eviction", 10, "data"), ("frame", 1, "fullSite")]
)
def test_the_offer_is_made_once_there_is_something_to_lose_and_only_once(risk, moves, way):
    tab = at_risk(risk, game=GAME, deal=DEAL)
    assert offers(tab.play(*WIN[: moves - 1]).think()) == []
    assert offers(tab.play(WIN[moves - 1])) == [way]
    assert offers(tab.play(*WIN[moves:]).think()) == [way]
    assert offers(at_risk(risk, tab.browser)) == []
    assert offers(Browser().tab(game=GAME, deal=DEAL).play(*WIN)) == []


def test_the_offer_does_not_come_under_a_finger_that_is_dealing():
    tab = at_risk("frame", game="bristol", deal="1")
    assert offers(tab.play("deal", "deal").think()) == []
    assert offers(tab.play("t7-f1")) == ["fullSite"]


def test_an_installed_copy_points_to_import_for_as_long_as_it_is_empty():
    tab = at_risk("installed")
    assert tab.screen["panel"] is None
    assert offers(tab.do("newGame")) == offers(at_risk("installed", tab.browser)) == ["data"]
    tab.take_in(Browser().tab(game=GAME, deal=DEAL).play(*WIN).export)
    assert offers(at_risk("installed", tab.browser)) == []


def continued(frame, browser):
    link = frame.ask("getOwnLink")
    return browser.tab(**link["query"], **dict(parse_qsl(link["fragment"])))


START = link_board(GAMES[GAME], new_game(GAME, DEAL).position)


@pytest.mark.parametrize("start", [{"deal": DEAL}, {"board": START}], ids=["deal", "position"])
@pytest.mark.parametrize("moves", [0, 5])
def test_a_game_goes_on_at_the_full_site(start, moves):
    frame = Browser().tab(game=GAME, **start).play(*WIN[:moves])
    tab = continued(frame, Browser())
    assert (tab.screen["mode"], tab.reload().moves) == ("playing", WIN[:moves])
    counted = "deal" in start
    assert tab.play(*WIN[moves:]).figures()[:3] == [counted, counted, counted and not moves]


def test_a_carried_game_loses_no_move_that_the_full_site_had():
    frame, site = (Browser().tab(game=GAME, deal=DEAL).play(*WIN[:n]) for n in (3, 6))
    further = continued(frame, site.browser)
    assert (further.moves, further.record.hinted) == (WIN[:6], False)
    other = str(next(m for m in frame.record.replay().legal_moves() if str(m) != WIN[3]))
    tab = continued(frame.play(other), site.browser)
    assert tab.moves == [*WIN[:3], other]
    assert tab.press("Bring it all back").moves == WIN[:6]


def test_a_link_cannot_bring_a_win_and_a_damaged_one_says_so():
    session = Browser().tab(game=GAME, deal=DEAL).play(*WIN).record.replay()
    tab = Browser().tab(game=GAME, deal=DEAL, moves=".".join(str(e.move) for e in session.history))
    assert (tab.screen["mode"], tab.figures()[0]) == ("watching", 0)
    assert "damaged" in Browser().tab(game=GAME, deal=DEAL, moves="t1-t1").messages[0]["text"]
