"""Where the browser may not keep the games: what the player is told, and the way out."""

import pytest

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
