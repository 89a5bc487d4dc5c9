"""Lists the site's languages: English, which is the source, and the folders of `web/languages/`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.dates import format_date, format_skeleton

from fanfare import messages
from fanfare.messages import ENGLISH, Catalogue
from fanfare.text import dates

from .catalogue import compiled
from .setup import WEB

FOLDER = WEB / "languages"


class Translation(NamedTuple):
    catalogue: Catalogue
    folder: Path

    @property
    def code(self) -> str:
        return self.catalogue["language"]

    @property
    def name(self) -> str:
        """The language's own name for itself."""
        return str(Locale.parse(self.code, sep="-").display_name).title()

    @property
    def pages(self) -> str:
        """The site's folder for this language's rules pages."""
        return "rules" if self is SOURCE else f"rules/{self.code}"

    def rules(self, name: str) -> str:
        """A rules page's Markdown, or the English if it has not been translated."""
        paths = (folder / f"rules/{name}.md" for folder in (self.folder, WEB))
        if not (path := next(filter(Path.exists, paths), None)):
            sys.exit(f"A game has no rules page. Write web/rules/{name}.md.")
        return path.read_text(encoding="utf-8-sig")


SOURCE = Translation(ENGLISH, WEB)


def translations(folder: Path = FOLDER) -> list[Translation]:
    files = sorted(folder.glob("*/messages.po"))
    return [SOURCE, *(Translation(compiled(path), path.parent) for path in files)]


def _locale(code: str) -> Locale:
    return Locale.parse("en-GB" if code == "en" else code, sep="-")


def _plural(code: str, count: int) -> str:
    return _locale(code).plural_form(count)


def _date(code: str, iso: str, style: dates.DateStyle) -> str:
    day, locale = date.fromisoformat(iso), _locale(code)
    if style in ("date", "weekday"):
        return format_date(day, "long" if style == "date" else "ccc", locale)
    return format_skeleton("MMMMd" if style == "day" else "yMMMM", day, locale=locale)


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """Run the engine in a language outside the page. Babel gives the CLDR data that `Intl` does."""
    messages.use(catalogue)
    messages.use_plural_rules(_plural)
    dates.use_formatter(_date)
    try:
        yield
    finally:
        messages.use(ENGLISH)
        messages.use_plural_rules(messages.english_plural)
        dates.use_formatter(dates.english_date)
