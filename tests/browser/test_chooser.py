"""The game chooser: its order, its search, and its room for all the games."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from support.accessibility import check
from support.fitting import LEGIBILITY_FAULTS, OVERFLOWS
from support.player import after


def start(player, game):
    return player.deal(game, 1).drag(str(new_game(game, 1).legal_moves()[-1]))


def found(player, text):
    player.find("dialog input").fill(text)
    return player.find(".tile strong").all_inner_texts()


def test_the_chooser_switches_games_and_marks_those_in_progress(player):
    player.deal("bristol", 1).drag("deal").header("games")
    names = {game.family or game.name for game in GAMES.values()}
    assert sorted(player.find(".tile strong").all_inner_texts()) == sorted(names)
    expect(player.find(".tile:has(.badge:visible) strong")).to_have_text(["Bristol"])
    player.push(player.page.get_by_role("button", name="Two suits"))
    assert player.drag("deal").reload().session().game.id == "spider-2"
    player.push(player.header("games").find(".pick").first).shows(after("bristol", 1, ["deal"]))
    expect(player.header("games").find("dialog h3").nth(1)).to_have_text("You play")
    assert player.push(player.find(".pick").nth(2)).session().game.id == "spider-2"


def test_twenty_three_games_fit_a_small_phone_with_the_classics_near_the_top(phone):
    phone.resize(320, 568)
    for game in ("cruel", "scorpion", "yukon", "shamrocks"):
        start(phone, game)
    names = phone.header("games").find(".tile strong").all_inner_texts()
    assert len(set(names)) == len(names) == 23
    assert names[:5] == ["Bristol", "Ripple Fan", "Shamrocks", "Yukon", "Scorpion"]
    assert set(names[5:8]) == {"Klondike", "Spider", "FreeCell"}
    last = phone.find(".tile").nth(7).bounding_box()
    assert set(names[8:12]) == {"Pyramid", "TriPeaks", "Golf", "Black Hole"}
    assert last["y"] + last["height"] < 2 * 568 - 100, "One swipe brings all three into view."
    assert phone.once_settled(LEGIBILITY_FAULTS, OVERFLOWS) == [[], []]
    expect(phone.find("dialog input")).not_to_be_focused()
    check(phone)
    assert found(phone, "lovely lucy") == ["La Belle Lucie"]
    assert found(phone, "tri-peaks") == ["TriPeaks"]


SEARCHES = {
    "en": {
        "solitaire": ["Klondike"],
        " PATIENCE ": ["Klondike"],
        "spider solitaire": ["Spider"],
        "yukon patience": ["Yukon"],
        "free cell": ["FreeCell"],
        "bakers": ["Baker’s Dozen", "Baker’s Game"],
        "Baker's Game": ["Baker’s Game"],
        "baker´s dozen": ["Baker’s Dozen"],
        "three card fan": ["Shamrocks"],
        "castle": ["Beleaguered Castle"],
        "haven": ["Seahaven Towers"],
        "mahjong": [],
    },
    "de": {"Solitär": ["Klondike"], "solitar": ["Klondike"], "sea towers": ["Seahaven Towers"]},
    "es": {
        "solitario": ["Klondike"],
        "carta blanca": ["Carta Blanca"],
        "freecell": ["Carta Blanca"],
        "solitario arana": ["Spider"],
    },
}


@pytest.mark.parametrize("language", SEARCHES)
def test_a_game_is_found_by_any_of_its_names(player, language):
    player.open(f"?lang={language}").header("games")
    assert {text: found(player, text) for text in SEARCHES[language]} == SEARCHES[language]


def test_a_search_that_fails_says_what_to_do_and_enter_opens_a_single_match(player):
    player.deal("bristol", 1).page.keyboard.press("g")
    count = len(found(player.settle(), ""))
    assert found(player, "mahjong") == []
    expect(player.find("dialog [role=status]")).to_contain_text("No game here has that name")
    check(player)
    assert len(found(player, " ’ ")) == count
    player.page.keyboard.type("spider 4\n")
    assert player.settle().session().game.id == "spider-4"
