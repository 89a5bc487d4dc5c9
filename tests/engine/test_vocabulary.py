"""Each thing has one name in each language, and apostrophes and quotes are typographic."""

import re

import pytest

from tools import catalogue
from tools.languages import SOURCE, translations
from tools.setup import ROOT

LANGUAGES = {each.code: each for each in translations()}

# For each term, its other names, and a sentence that uses one.
SYNONYMS = {
    "en": {
        "foundation": (
            r"\b(go(es|ing|ne)?|went|sen[dt]s?( \w+){0,2}) up\b(?! or down)|\bhome\b(?! screen)",
            "Send a card up.",
        ),
        "space": (r"\bempty (pile|fan)s?\b(?! stay| that can be filled)", "Fill an empty pile."),
        "pile": (r"\bcolumns?\b(?! of overlapping)", "The column is empty."),
        "stock": (r"(?<!of a )\btalon\b", "Tap the talon."),
        "discard pile": (r"\bdiscard (heap|stack)\b|\bdiscards pile\b", "Onto the discard heap."),
        "base rank": (r"\b(base|starting) (card|value)\b|\bstarting rank\b", "The base card is 7."),
        "restart": (r"\bstart (afresh|over)\b", "Start afresh"),
        "play on": (r"\bcarry on\b", "Carry on"),
    },
    "de": {
        "Zielstapel": (
            r"\bab(ge|zu)?leg(en|t)\b|\bleg [^.]*\bab\b|\bins ziel\b|\bziel (aufwärts|farbgleich)",
            "Das Herz wird abgelegt.",
        ),
        "Lücke": (r"\bleere[nrm]? (stapel|fächer)\b(?! bleibt|, der sich)", "Ein leerer Stapel."),
        "Ablage": (r"\bablage(stapel|haufen)", "Auf den Ablagestapel."),
        "Startwert": (r"\b(basis|grund|anfangs)(wert|rang|karte)", "Der Grundwert ist 7."),
        "lösbar": (r"\bgewinnbar", "Das Spiel ist gewinnbar."),
        "Neustart": (r"\bneu anfangen\b", "Neu anfangen"),
        "weiterspielen": (r"\bweitermachen\b", "Weitermachen"),
    },
    "es": {
        # Foundations and fans still rise in rank.
        "base": (
            r"\bsub(ir|irá|ida|ido|a|an)\b|\b(que|cartas?|ases) suben?\b|\bsube (cada|la que|el) ",
            "Destapa 9♠, que puede subir.",
        ),
        "hueco": (r"\b(columna|abanico)s? vací[ao]s?\b(?! se queda| que se)", "Una columna vacía."),
        "pozo": (r"\b(pila|montón) de descartes?\b", "Al montón de descartes."),
        "valor inicial": (r"\b(valor|rango|carta) (de )?base\b", "El valor base es 7."),
        "reiniciar": (r"\bempezar de cero\b", "Empezar de cero"),
    },
}
TYPED_BOARD = re.compile(r" -[ .,]")
"""How to type a board is about piles of every kind, so an empty one need not be a space."""


def texts(language):
    """Every message of a language, and every line of its rules pages."""
    if language is SOURCE:
        found = [[each.id] if isinstance(each.id, str) else each.id for each in catalogue.collect()]
    else:
        found = list(language.catalogue["messages"].values())
    found += [path.read_text("utf-8").splitlines() for path in language.folder.glob("rules/*.md")]
    return [text for forms in found for text in forms]


def other_names(code, text):
    return [term for term, (names, _) in SYNONYMS[code].items() if re.search(names, text, re.I)]


@pytest.mark.parametrize("code", SYNONYMS)
def test_each_thing_has_one_name(code):
    for term, (_, sentence) in SYNONYMS[code].items():
        assert other_names(code, sentence) == [term]
    said = [text for text in texts(LANGUAGES[code]) if not TYPED_BOARD.search(text)]
    assert len(said) > 1500
    assert [(text, terms) for text in said if (terms := other_names(code, text))] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_apostrophes_and_quotes_are_typographic(code):
    assert [text for text in texts(LANGUAGES[code]) if re.search("['\"]", text)] == []


@pytest.mark.parametrize("name", ["README.md", "docs/playing.md", "docs/coach.md"])
def test_the_manual_calls_a_foundation_a_foundation(name):
    lines = (ROOT / name).read_text("utf-8").splitlines()
    assert [line for line in lines if "foundation" in other_names("en", line)] == []
