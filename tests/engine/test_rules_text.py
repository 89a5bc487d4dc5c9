"""A variant's rules text says what its rules do."""

from random import Random

import pytest

from fanfare import GAMES, Move, house_rules
from fanfare.core.cards import CARDS, code
from fanfare.games import find_game
from fanfare.rules import Lifts
from fanfare.text import rules_text
from fanfare.text.game_words import game_reminder
from support.browsers import Browser
from tools.languages import speaking, translations

CARD = {code(card): card for card in CARDS}


def text_of(game):
    return dict(rules_text.set_up(game)) | dict(rules_text.play(game))


def random_variants(count):
    for game in GAMES:
        chance, options = Random(game), house_rules(game).items()
        for _ in range(count if options else 1):
            changes = (f"{name}-{chance.choice(values)}" for name, values in options)
            yield find_game(".".join([game, *changes]))


def allows(game, move, **piles):
    """Whether a move is legal with those piles, and a card on every other pile of the tableau."""
    position = list(game.deal(1))
    for name, place in game.layout.index.items():
        cards = piles.get(name, "2C" if place in game.layout.tableau else "")
        position[place] = bytes(map(CARD.get, cards.split()))
    if game.ranking.base_is_dealt:
        position[game.layout.index["f1"]] = bytes([CARD["AD"]])
    return not game.refusal(tuple(position), Move(*move))


def test_what_it_says_of_a_move_is_what_the_rules_allow(scale):
    checked = set()
    for game in random_variants(8 * scale):
        text = " ".join([*text_of(game).values(), game_reminder(game)])
        claims = {}
        if game.tableau.build:
            fits = [allows(game, ("t1", "t2"), t1=f"8{suit}", t2="9S") for suit in "SCH"]
            fills = [allows(game, ("t1", "t2"), t1=card, t2="") for card in ("KS", "5S")]
            claims = {
                ("higher, in any suit", "lower, in any suit"): fits == [True] * 3,
                ("in the same suit",): fits == [True, False, False],
                ("in the other colour",): fits == [False, False, True],
                ("higher or lower",): any(
                    allows(game, ("t1", "t2"), t1=card, t2="9S") for card in ("TS", "TH")
                ),
                ("A space takes any card",): fills == [True, True],
                ("Only a king fills",): fills == [True, False],
                ("takes no card", "No refills"): fills == [False, False],
            }
        if game.tableau.build and game.foundations.ever_takes:
            claims["can come back",] = any(
                allows(game, ("f2", "t2"), f2="AS", t2=card) for card in ("2S", "2H")
            )
            claims["rises in any suit", "up in any suit."] = allows(
                game, ("t1", "f2"), t1="2H", f2="AS"
            )
        if game.tableau.lifts is Lifts.BUILT_RUN:
            runs = [("8S 7S", "9S"), ("8H 7S", "9S")]
            plain, helped = (
                any(allows(game, ("t1", "t2", 2), t1=a, t2=b, **more) for a, b in runs)
                for more in ({}, {"t3": ""})
            )
            claims["can move together",] = helped
            claims["if there is another space",] = helped and not plain
        if "wrap" in house_rules(game.id):
            target = "t2" if game.tableau.build else "f1"
            source = game.layout.names[game.layout.tableau[-1]]
            claims["are neighbours",] = any(
                allows(game, (source, target), **{source: card, target: "KS"})
                for card in ("AS", "AH")
            )
        for words, true in claims.items():
            assert any(each in text for each in words) == true, (game.id, words, text)
            checked.add((words, true))
    assert len(checked) == 2 * 12


@pytest.mark.parametrize("language", translations(), ids=lambda each: each.code)
def test_each_value_of_an_option_reads_differently(language):
    with speaking(language.catalogue):
        for game in GAMES:
            for name, values in house_rules(game).items():
                texts = {text_of(find_game(f"{game}.{name}-{value}"))[name] for value in values}
                assert len(texts) == len(values), (game, name)


def test_the_differences_are_set_beside_the_usual_rules():
    rules = Browser().tab().ask("getVariantRules", game="forty-thieves.redeals-1")
    assert rules["goal"] == "Get all 104 cards onto the foundations."
    assert rules["differences"] == [
        {"rule": "You have 1 redeal.", "usually": "Usually: There is no redeal."},
        {
            "rule": "Once the stock is empty, a redeal turns the waste over, unshuffled.",
            "usually": "",
        },
    ]
    assert rules["sections"][0]["rules"] == [
        "40 cards are dealt to 10 piles.",
        "The cards that are left are the stock, which lies face down.",
    ]
