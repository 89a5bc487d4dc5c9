"""What the build derives for a rules page is true of the game."""

import re

import pytest

from fanfare import GAMES, house_rules
from fanfare.coach.mistakes import KINDS, kinds_of
from fanfare.messages import say
from fanfare.play.autoplay import finish
from fanfare.text.boards import read_piles
from support.browsers import Browser
from tools import comparison, glossary, rates, rulebook
from tools.examples import Drawn, example
from tools.languages import speaking, translations


@pytest.fixture(scope="module")
def pages():
    return rulebook.pages()


def test_a_win_rate_names_what_the_solver_knows_and_a_player_does_not():
    assert "hidden cards" in rates.paragraph("golf")
    assert "how each shuffle will fall" in rates.paragraph("la-belle-lucie")


def test_an_example_draws_what_covers_a_card():
    drawn = example(GAMES["pyramid"], "no | t16: 8C; t23: 5D | t16-t23 |")
    assert (drawn.source, drawn.target) == (Drawn(["8C"], [None, "5D"]), Drawn(["5D"], []))
    assert drawn.sign == "plus" and drawn.refusal.startswith("The 8♣ is covered")
    assert example(GAMES["pyramid"], "yes | t16: KC | t16-f1 |").sign == "arrow"


@pytest.mark.parametrize(
    ("game_id", "line", "source", "target", "facts"),
    [
        ("canfield", "yes | t1: QS; f1: QH KH | t1-f2 |", ["QS"], [], ["Base rank: Q"]),
        ("golf", "yes | t1: 5D; f1: 2C; s: [9H] | deal |", [""], ["2C", "9H"], []),
        (
            "pyramid",
            "yes | t1: 5D; w: 3S JH; redeals: 1 | redeal |",
            ["3S", "JH"],
            ["", "3S"],
            ["Redeals left: 1"],
        ),
        ("la-belle-lucie", "no | t1: 5D; redeals: 0 | redeal |", ["5D"], [], ["Redeals left: 0"]),
    ],
)
def test_an_example_shows_an_action_and_what_a_move_rests_on(game_id, line, source, target, facts):
    drawn = example(GAMES[game_id], line)
    assert (drawn.source.cards, drawn.target.cards, drawn.facts) == (source, target, facts)


@pytest.mark.parametrize(
    ("game_id", "piles", "finishes", "words"),
    [
        ("pyramid", "t1: KS; t2: KH; s: [2C] 5D", False, "no automatic finish"),
        ("golf", "t1: 5H; f1: 4C", False, "no automatic finish"),
        ("tripeaks", "t1: 5H; f1: 4C", False, "no automatic finish"),
        ("black-hole", "t1: 2H; f1: AS", False, "no automatic finish"),
        ("canfield", "t1: 8H; r1: 9H; f1: 7H; s: [TH]", True, "reserve has no face-down card"),
        ("canfield", "t1: 8H; r1: [TH] 9H; f1: 7H", False, "reserve has no face-down card"),
        ("forty-thieves", "t1: 2H; s: [AH]", False, "Once the stock is empty"),
        ("forty-thieves", "t1: 2H; w: AH", True, "Once the stock is empty"),
    ],
)
def test_the_note_on_the_finish_is_what_happens(game_id, piles, finishes, words):
    game = GAMES[game_id]
    assert bool(finish(game, read_piles(game, piles.replace("; ", "\n")))) == finishes
    assert words in glossary.finish(game)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_page_names_each_house_rule(game, pages):
    line = glossary.house_rules([game])
    assert len(re.findall(r"whether|the number|which|what", line)) == len(house_rules(game.id))
    assert ("<h2>House rules</h2>" in pages[rulebook.page_name(game)].body) == bool(line)


@pytest.mark.parametrize("translation", translations(), ids=lambda each: each.code)
def test_a_page_has_the_lessons_of_its_games_mistakes_and_no_others(translation):
    with speaking(translation.catalogue):
        lessons = {name: say(kind.lesson) for name, kind in KINDS.items()}
    for page in rulebook.pages(translation).values():
        listed = {name for name, lesson in lessons.items() if lesson in page.body}
        assert listed == {name for game in page.games for name in kinds_of(game)}, page.name


def test_the_first_games_lessons_come_first_and_the_others_say_whose_they_are(pages):
    items = pages["ripple-fan"].body.partition('id="lessons"')[2].partition("</ul>")[0]
    marked = ["Only in Ripple Fan with redeals." in each for each in items.split("<li>")[1:]]
    assert marked == sorted(marked) and marked.count(False) == len(kinds_of(GAMES["ripple-fan"]))
    assert any(marked)


def test_a_variants_lessons_follow_its_own_rules():
    tab, lesson = Browser().tab(), KINDS["space"].lesson
    for game, listed in ("freecell.cells-2", True), ("freecell.spaces-none", False):
        lessons = tab.ask("getVariantRules", game=game)["sections"][-1]["rules"]
        assert any(lesson in each for each in lessons) == listed


@pytest.mark.parametrize(
    ("game_id", "column", "cell"),
    [
        ("pyramid", "Stock", "drawn 1 at a time, in 3 passes"),
        ("forty-thieves", "Stock", "drawn 1 at a time, in 1 pass"),
        ("canfield", "Stock", "drawn 3 at a time, round and round"),
        ("la-belle-lucie", "Stock", "none, but 2 shuffled redeals"),
        ("golf", "Stock", "turned onto the discard pile, in one pass"),
        ("golf", "Foundations", "one pile, up or down in any suit"),
        ("black-hole", "Foundations", "one pile, up or down in any suit; king and ace meet"),
        ("canfield", "Foundations", "up in suit, from a dealt rank"),
        ("forty-thieves", "Foundations", "up in suit; two decks"),
        ("canfield", "A space takes", "the reserve’s card; later, any card"),
    ],
)
def test_the_comparison_follows_the_parts(game_id, column, cell):
    assert comparison.facts(GAMES[game_id])[column] == cell
