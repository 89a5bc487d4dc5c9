"""Every message is whole, and in the one catalogue."""

import ast
import re
from string import Formatter

import pytest

from fanfare import messages
from fanfare.messages import key_of, say, say_count, say_in
from tools import catalogue, rulebook
from tools.generate import GENERATED
from tools.languages import speaking, translations
from tools.setup import ROOT, WEB

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ruch"
msgstr[1] "{count} ruchy"
msgstr[2] "{count} ruchów"

msgid "Undo"
msgstr ""
"""


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_a_generated_file_is_current(path):
    assert path.read_text("utf-8") == GENERATED[path](), "Run: python3 build.py generate"


def test_a_translation_has_its_own_plural_forms_and_falls_back_to_english(tmp_path):
    path = tmp_path / "pl/messages.po"
    path.parent.mkdir()
    path.write_text(POLISH, "utf-8")
    counts = (1, 2, 12, 22, 301, 312, 322)
    with speaking(catalogue.compiled(path)):
        said = [say_count("{count} move", "{count} moves", n) for n in counts]
        assert say("Undo") == "Undo"
    assert [each.split()[1][4:] for each in said] == ["", "y", "ów", "y", "ów", "ów", "y"]


def test_a_context_gives_one_word_two_translations(monkeypatch):
    assert say_in("a position", "Play") == "Play"
    monkeypatch.setattr(
        messages, "_catalogue", catalogue.compiled(WEB / "languages/de/messages.po")
    )
    assert (say("Play"), say_in("a position", "Play")) == ("Abspielen", "Spielen")
    assert say_in("from the stock", "Deal {number}", number=2) == "Runde 2"


@pytest.mark.parametrize(
    ("folder", "plurals", "code", "name"),
    [
        ("ja", "nplurals=1; plural=0;", "ja", "日本語"),
        ("pt_BR", "nplurals=2; plural=(n > 1);", "pt-BR", "Português (Brasil)"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_recipe_for_a_new_language(tmp_path, folder, plurals, code, name, newline):
    text = catalogue.PATH.read_text("utf-8").replace(
        'UTF-8\\n"', f'UTF-8\\nPlural-Forms: {plurals}\\n"'
    )
    blank = '"{count} moves"\nmsgstr[0] ""\nmsgstr[1] ""'
    filled = blank.replace('""', '"{count}!"', 1 if folder == "ja" else 2)
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "messages.po").write_text(
        text.replace(blank, filled), "utf-8-sig", newline=newline
    )
    _, added = translations(tmp_path)
    assert (added.code, added.name, added.pages) == (code, name, f"rules/{code}")
    with speaking(added.catalogue):
        assert [say_count("{count} move", "{count} moves", n) for n in (1, 7)] == ["1!", "7!"]
    assert rulebook.pages(added)


def test_a_folder_that_names_no_language_stops_the_build(tmp_path):
    (tmp_path / "Polish").mkdir()
    (tmp_path / "Polish/messages.po").write_text(POLISH, "utf-8")
    with pytest.raises(SystemExit, match=r"Polish.* a folder named like de or pt_BR"):
        translations(tmp_path)


def test_a_value_stays_text():
    assert say("{text}", text="{0} {text}") == "{0} {text}"


def test_no_message_is_a_fragment():
    for message in list(catalogue.collect())[1:]:
        for text in [message.id] if isinstance(message.id, str) else message.id:
            assert text == text.strip()
            assert not re.match(r"[,.;:]|(and|or|but) ", text), text


def keys():
    return {
        key_of(each.id if isinstance(each.id, str) else each.id[0], each.context)
        for each in catalogue.collect()
    }


def test_the_engine_gives_each_message_whole_with_all_its_parameters():
    listed = keys()
    checked = 0
    for path in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if name not in ("say", "say_in", "say_count", "mark", "mark_count"):
                continue
            context = node.args.pop(0).value if name == "say_in" else None
            first, given = node.args[0], {keyword.arg for keyword in node.keywords}
            assert not isinstance(first, ast.JoinedStr | ast.BinOp), (path, node.lineno)
            if isinstance(first, ast.Constant):
                assert key_of(first.value, context) in listed, first.value
                wanted = {field for _, field, _, _ in Formatter().parse(first.value) if field}
                assert "mark" in name or None in given or wanted - {"count"} == given, first.value
                checked += 1
    assert checked > 200


def test_the_page_gives_each_message_whole():
    listed = keys()
    for path in WEB.glob("src/**/*.js"):
        if path.name != "say.js":
            calls = re.findall(r'\bsay(?:Count)?\(\s*("[^"]*"\s*.|.)', path.read_text("utf-8"))
            assert [call for call in calls if not re.fullmatch(r'(?s)".*[,)]', call)] == [], path
            assert {call.split('"')[1] for call in calls} <= listed, path
            pairs = re.findall(r'\bsayIn\(\s*(?:"(.*?)",\s*"(.*?)")?', path.read_text("utf-8"))
            assert {key_of(text, context) for context, text in pairs} <= listed - {""}, path
