"""What the chooser is told: the player's own games, and a word on each game."""

from dataclasses import replace

import pytest

from fanfare import GAMES, new_game
from support.browsers import Browser
from tools.bank import lengths
from tools.traits import traits


def start(tab, game):
    tab.do("switch", game=game)
    return tab.play(str(new_game(game, tab.screen["deal"]).legal_moves()[-1]))


def test_a_game_that_was_only_looked_at_has_not_been_played():
    tab = Browser().tab().do("switch", game="yukon").do("switch", game="cruel")
    assert tab.ask("getPlayed") == {"games": [], "yours": [], "begun": [], "variants": []}


def test_a_game_that_was_given_up_has_been_played_and_is_not_in_progress():
    tab = start(Browser().tab(), "freecell").do("newGame")
    assert tab.ask("getPlayed") == {
        "games": ["freecell"],
        "yours": ["freecell"],
        "begun": [],
        "variants": [],
    }


def test_the_latest_three_tiles_are_the_players_own_but_for_the_featured():
    tab = Browser().tab()
    order = ["cruel", "eight-off", "spider-1", "freecell", "spider-2", "bristol"]
    for game in order:
        start(tab, game)
    answer = tab.ask("getPlayed")
    assert answer["games"] == order[::-1]
    assert answer["yours"] == ["spider-2", "freecell", "eight-off"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("bristol", ["Little luck", "Thoughtful", "Short"]),
        ("klondike-1", ["Some luck", "Thoughtful", "Mid-length"]),
        ("klondike-3", ["Much luck", "Thoughtful", "Mid-length"]),
        ("spider-1", ["Some luck", "Relaxed", "Mid-length"]),
        ("spider-4", ["Some luck", "Demanding", "Long"]),
    ],
)
def test_the_words_follow_from_the_measurements(game, words):
    assert traits(GAMES[game]) == words


def test_each_has_three_words_and_none_is_given_without_a_measurement():
    assert {len(traits(game)) for game in GAMES.values()} == {3}
    assert traits(replace(GAMES["yukon"], id="unmeasured")) == []


def test_a_length_is_the_par_of_easy_deals(monkeypatch, tmp_path):
    monkeypatch.setattr(lengths, "FILE", tmp_path / "lengths.json")
    lengths.FILE.write_text("{}")
    lengths.measure(GAMES["bristol"])
    # Every card goes to a foundation, and the stock is dealt nine times.
    assert 52 + 9 <= lengths.recorded(GAMES["bristol"]) < 80


def test_a_tile_is_in_one_group():
    tiles = {(game.family or game.name, game.group) for game in GAMES.values()}
    assert len(tiles) == len(dict(tiles))
