"""The site's languages. English is the source, and each other is a folder of `web/languages/`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from babel import Locale

from fanfare import messages
from fanfare.messages import ENGLISH, Catalogue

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
        """In the language itself."""
        return str(Locale.parse(self.code, sep="-").display_name).title()

    @property
    def pages(self) -> str:
        """Where the site has its rules pages."""
        return "rules" if self is SOURCE else f"rules/{self.code}"

    def rules(self, name: str) -> str:
        """A rules page's Markdown, or the English if it has not been translated."""
        paths = (folder / f"rules/{name}.md" for folder in (self.folder, WEB))
        return next(filter(Path.exists, paths)).read_text(encoding="utf-8-sig")


SOURCE = Translation(ENGLISH, WEB)


def translations(folder: Path = FOLDER) -> list[Translation]:
    files = sorted(folder.glob("*/messages.po"))
    return [SOURCE, *(Translation(compiled(path), path.parent) for path in files)]


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    messages.use(catalogue)
    try:
        yield
    finally:
        messages.use(ENGLISH)
