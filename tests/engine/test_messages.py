"""Every message is whole, and in the one catalogue."""

import ast
import re
from string import Formatter

import pytest

from fanfare import messages
from fanfare.messages import say, say_count
from tools import catalogue
from tools.generate import GENERATED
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


def test_a_translation_has_its_own_plural_forms_and_falls_back_to_english(tmp_path, monkeypatch):
    path = tmp_path / "pl/messages.po"
    path.parent.mkdir()
    path.write_text(POLISH, "utf-8")
    monkeypatch.setattr(messages, "_catalogue", catalogue.compiled(path))
    said = [say_count("{count} move", "{count} moves", n) for n in (1, 2, 12, 22, 301, 312, 322)]
    assert [each.split()[1][4:] for each in said] == ["", "y", "ów", "y", "ów", "ów", "y"]
    assert say("Undo") == "Undo"


def test_a_value_stays_text():
    assert say("{text}", text="{0} {text}") == "{0} {text}"


def test_no_message_is_a_fragment():
    for message in list(catalogue.collect())[1:]:
        for text in [message.id] if isinstance(message.id, str) else message.id:
            assert text == text.strip()
            assert not re.match(r"[,.;:]|(and|or|but) ", text), text


def test_the_engine_gives_each_message_whole_with_all_its_parameters():
    listed = {each.id if isinstance(each.id, str) else each.id[0] for each in catalogue.collect()}
    checked = 0
    for path in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if name not in ("say", "say_count", "mark", "mark_count"):
                continue
            first, given = node.args[0], {keyword.arg for keyword in node.keywords}
            assert not isinstance(first, ast.JoinedStr | ast.BinOp), (path, node.lineno)
            if isinstance(first, ast.Constant):
                assert first.value in listed, first.value
                wanted = {field for _, field, _, _ in Formatter().parse(first.value) if field}
                assert "mark" in name or None in given or wanted - {"count"} == given, first.value
                checked += 1
    assert checked > 200


def test_the_page_gives_each_message_whole():
    listed = {each.id if isinstance(each.id, str) else each.id[0] for each in catalogue.collect()}
    for path in WEB.glob("src/**/*.js"):
        if path.name != "say.js":
            calls = re.findall(r'\bsay(?:Count)?\(\s*("[^"]*"\s*.|.)', path.read_text("utf-8"))
            assert [call for call in calls if not re.fullmatch(r'(?s)".*[,)]', call)] == [], path
            assert {call.split('"')[1] for call in calls} <= listed, path
