"""A variant's name is its own, and its reminder is true of its rules."""

from itertools import product
from random import Random

import pytest

from fanfare import GAMES, IllegalMove, new_game
from fanfare.bridge.facts import game_facts
from fanfare.games import find_game
from fanfare.rules.house_rules import options
from fanfare.text.game_words import game_name, game_reminder
from tools.languages import speaking, translations

LANGUAGES = {each.code: each.catalogue for each in translations()}


def variants(combinations):
    """Each game, each single change to it, and some random choices of all its options."""
    for game in GAMES.values():
        words = [[f"{name}-{value}" for value in each] for name, each in options(game).items()]
        every = list(product(*words))
        chosen = Random(game.id).sample(every, min(combinations, len(every)))
        singles = [(word,) for each in words for word in each]
        yield from {find_game(".".join([game.id, *each])) for each in [(), *singles, *chosen]}


@pytest.mark.parametrize("code", LANGUAGES)
def test_names_differ_and_reminders_fit(code, scale):
    games = list(variants(10 * scale))
    with speaking(LANGUAGES[code]):
        assert len({game_name(game) for game in games}) == len(games) > 300
        assert [each for each in map(game_reminder, games) if len(each) > 75] == []


@pytest.mark.parametrize(
    ("game_id", "name", "reminder"),
    [
        ("freecell", "FreeCell", "Piles down, red on black. A cell or a space takes any card."),
        (
            "freecell.spaces-kings.cells-0",
            "FreeCell · no cells · spaces for kings",
            "Build down, red on black. Only a king fills a space.",
        ),
        (
            "bristol.foundations-suit.build-suit",
            "Bristol · built in suit · foundations in suit",
            "Build down in suit. Foundations up in suit. No refills.",
        ),
        (
            "golf.wrap-yes",
            "Golf · wrapping",
            "Play one rank up or down, in any suit. King and ace are neighbours.",
        ),
        (
            "pyramid.redeals-1",
            "Pyramid · 1 redeal",
            "Pair free cards that add up to 13. 1 redeal in all. A king goes alone.",
        ),
    ],
)
def test_the_table_has_a_variants_own_words(game_id, name, reminder):
    facts = game_facts(find_game(game_id))
    assert (facts["name"], facts["reminder"]) == (name, reminder)


def test_a_refusal_names_the_variant():
    with pytest.raises(IllegalMove, match="Cruel · no redeal has no redeal"):
        new_game("cruel.redeals-0", 1).play("redeal")
