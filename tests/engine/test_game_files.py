"""Each game has all that `docs/adding-a-game.md` asks for: its texts, its pages and its data."""

import pytest
from babel.messages.pofile import read_po

from fanfare import GAMES
from fanfare.library.banks import bank, calendar
from fanfare.library.guides import guide_for
from tools import catalogue, rates, rulebook
from tools.languages import translations

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
TRANSLATIONS = translations()[1:]
with catalogue.PATH.open("rb") as file:
    LISTED = {message.id for message in read_po(file)}


@each_game
def test_its_texts_and_rules_page_are_in_every_language(game):
    texts = {game.name, game.tagline, game.reminder, game.family, game.option}
    texts = {*texts, game.other_names} - {""}
    assert texts <= LISTED
    for language in TRANSLATIONS:
        assert texts <= set(language.catalogue["messages"]), language.code
        assert (language.folder / f"rules/{rulebook.page_name(game)}.md").is_file()


@each_game
def test_its_data_has_been_generated(game):
    assert guide_for(game).deal in bank(game)["easy"]
    assert calendar(game)
    assert rates.load()[game.id]["winnable"]
    assert f"| {game.name} |" in rates.PAGE.read_text("utf-8")
