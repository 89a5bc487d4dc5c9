"""Collects the gettext template from the sources, and compiles its translations."""

import re
import sys
from gettext import c2py
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from fanfare.messages import Catalogue, key_of

from .setup import ROOT

PATH = ROOT / "engine/fanfare/text/fanfare.pot"
_IN_CONTEXT = ((1, "c"), 2)
_PYTHON = {
    "say": (1,),
    "say_in": _IN_CONTEXT,
    "say_count": (1, 2),
    "mark": (1,),
    "mark_count": (1, 2),
}
_UNUSED_FORM = re.compile(r'^msgstr\[[1-9]\] "" *\n(?!")', re.MULTILINE)
"""The template has two plural forms, which is one too many for some languages."""
_SOURCES: list[tuple[str, str, dict[str, Any]]] = [
    ("engine/fanfare/**/*.py", "python", _PYTHON),
    ("tools/*.py", "python", _PYTHON),
    ("web/src/**/*.js", "javascript", {"say": (1,), "sayIn": _IN_CONTEXT, "sayCount": (1, 2)}),
    ("web/pages/*.html", "jinja2.ext:babel_extract", {"say": (1,)}),
]


def collect() -> Catalog:
    catalog = Catalog(charset="utf-8")
    for pattern, method, keywords in _SOURCES:
        for path in sorted(ROOT.glob(pattern)):
            for _, message, _, context in extract_from_file(method, path, keywords):
                place = (path.relative_to(ROOT).as_posix(), 0)
                catalog.add(
                    message, locations=[place], flags=["python-brace-format"], context=context
                )
    return catalog


def template() -> str:
    """The text of `fanfare.pot`. It has no dates or line numbers, so only messages change it."""
    out = BytesIO()
    write_po(out, collect(), width=100, omit_header=True, include_lineno=False)
    head = (
        "# Every message of the engine and the page. Made by `python3 build.py generate`.\n"
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    )
    return head + out.getvalue().decode().rstrip() + "\n"


def compiled(path: Path) -> Catalogue:
    """Compile a `.po` file for the page and the engine. Its folder's name is the language's code.

    Messages that it leaves out stay in English.
    """
    code = path.parent.name.replace("_", "-")
    try:
        text = _UNUSED_FORM.sub("\n", path.read_text("utf-8-sig") + "\n")
        catalog = read_po(StringIO(text), abort_invalid=True)
        locale = Locale.parse(code, sep="-")
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        sys.exit(f"{path} is not a translation in a folder named like de or pt_BR: {error}")
    messages = {}
    for message in catalog:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if english and forms and all(forms) and not message.fuzzy:
            messages[key_of(english, message.context)] = forms
    # gettext numbers the plural forms, and `Intl` names them. The smallest count links the two.
    form_of = c2py(catalog.plural_expr)
    counts = (1_000_000, *range(200, -1, -1))
    return {
        "language": code,
        "separators": get_group_symbol(locale) + get_decimal_symbol(locale),
        "messages": messages,
        "plurals": {locale.plural_form(count): form_of(count) for count in counts},
    }
