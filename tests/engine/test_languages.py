"""Each language is whole: every message, with its parameters, and every rules page."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from fanfare import new_game
from fanfare.coach.reasons import goals
from fanfare.coach.reasons.fair import goals as fair_goals
from fanfare.messages import ENGLISH, key_of, number, percent
from support.browsers import Browser
from tools import catalogue, rulebook
from tools.languages import SOURCE, Translation, speaking, translations
from tools.setup import WEB

OTHERS = {each.code: each for each in translations()[1:]}
each_language = pytest.mark.parametrize("language", OTHERS.values(), ids=OTHERS)


def faults(messages):
    """What is wrong with a translation's messages."""
    with catalogue.PATH.open("rb") as file:
        wanted = [
            key_of(each.id if isinstance(each.id, str) else each.id[0], each.context)
            for each in read_po(file)
        ][1:]

    def fields(text):
        return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}

    found = [f"unused: {text}" for text in messages.keys() - set(wanted)]
    for english in wanted:
        if english not in messages:
            found.append(f"missing: {english}")
        elif any(fields(form) != fields(english) for form in messages[english]):
            found.append(f"parameters: {english}")
    return found


def test_german_and_spanish_ship():
    assert (OTHERS["de"].name, OTHERS["es"].name) == ("Deutsch", "Español")


@each_language
def test_no_message_is_missing_or_has_the_wrong_parameters(language):
    assert faults(language.catalogue["messages"]) == []


def test_such_faults_are_found():
    messages = {**OTHERS["de"].catalogue["messages"], "Old": ["Alt"], "Deal {number}": ["{nummer}"]}
    del messages["Undo"]
    assert sorted(faults(messages)) == ["missing: Undo", "parameters: Deal {number}", "unused: Old"]


@pytest.mark.parametrize("language", [SOURCE, *OTHERS.values()], ids=["en", *OTHERS])
def test_a_goals_only_colon_is_the_one_before_its_counts(language):
    """A hint that is short of room cuts its goal there."""

    def forms(english):
        return language.catalogue["messages"].get(english, [english])

    aims = {*goals._AIMS.values(), *fair_goals._AIMS.values(), "Clear {count} card in one run"}
    assert [form for aim in aims for form in forms(aim) if ":" in form] == []
    for counted in ("{goal}: {moves}", "{goal}: {moves}, {cells}"):
        assert all(re.fullmatch(r"\{goal\}\s?:[^:]+", form) for form in forms(counted))


def skeleton(markdown):
    """What a translated page shares with the English one."""
    examples = re.findall(r"^((?:yes|no) \|.*\|)( .)?", markdown, re.M)
    return [
        re.findall(r"<!--.*?-->|\(\S+\.html\)|^## |^- |\b\d{3,}\b(?![.,]\d)", markdown, re.M),
        [(position, bool(caption)) for position, caption in examples],
    ]


@each_language
def test_each_rules_page_has_all_that_the_english_has(language):
    for path in WEB.glob("rules/*.md"):
        text = (language.folder / "rules" / path.name).read_text("utf-8")
        assert skeleton(text) == skeleton(path.read_text("utf-8")), path.name
    for page in rulebook.pages(language).values():
        words = re.sub("<[^>]*>", " ", f"{page.title} {page.description} {page.body}")
        assert not re.findall(r"\b(?:the|and|card|with)\b|[{}]", words), page.name


def test_a_page_that_is_not_translated_is_the_english_one(tmp_path):
    assert Translation(ENGLISH, tmp_path).rules("cruel") == SOURCE.rules("cruel")


@pytest.mark.parametrize(
    ("code", "refusal", "pile", "day"),
    [
        (
            "de",
            "In Fächern geht es um eins abwärts: D♥ passt nicht auf 2♠. "
            "Hier passt: Ass, Farbe egal.",
            "Reserve 1: Kreuz 4",
            "Spiel vom 15. Januar",
        ),
        (
            "es",
            "Los abanicos bajan de uno en uno: Q♥ no puede ir sobre 2♠. Ahí va cualquier as.",
            "Reserva 1: 4 de tréboles",
            "Reparto del 15 de enero",
        ),
    ],
)
def test_the_engine_speaks_it_with_the_languages_own_cards(code, refusal, pile, day):
    english = Browser().tab(deal="1").view["labels"]["r1"]
    with speaking(OTHERS[code].catalogue):
        tab = Browser().tab(deal="1")
        assert tab.view["labels"]["r1"] == pile != english
        assert (
            tab.play("deal").send("move", source="r1", target="t1", cards=1).reply["error"]
            == refusal
        )
        assert tab.do("daily").screen["subtitle"] == day
        assert (number(12345), percent(0.5, 1)) == ("12.345", "50,0\xa0%")
    with pytest.raises(Exception, match="Fans build down"):
        new_game("bristol", 1).play("t1-t3")


@pytest.mark.parametrize("code", ["de", "es"])
def test_a_deal_number_reads_as_the_language_writes_it(code):
    with speaking(OTHERS[code].catalogue):
        tab = Browser().tab(game="freecell")
        for typed in (number(11982), "11,982", "11 982", "#11982"):
            assert tab.do("newGame").do("chooseDeal", number=typed).screen["deal"] == 11982
        assert "11.98" in tab.send("chooseDeal", number="11.98").reply["error"]
    assert "error" in tab.send("chooseDeal", number="11.982").reply


def test_a_figure_of_one_has_its_label_in_the_singular():
    with speaking(OTHERS["de"].catalogue):
        tab = Browser().tab(game="ripple-fan", deal="daily").win()
        figures = tab.ask("getCalendar")["figures"]
        figures += tab.ask("getStatistics", game="ripple-fan")["figures"]
    assert {"Tag in Folge", "Tag gelöst", "Sieg"} <= {
        name for name, value in figures if value == "1"
    }
