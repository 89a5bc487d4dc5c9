"""The rules pages as files of their own, for people and search engines to find, and the sitemap."""

from html import escape
from typing import TypeAlias

from fanfare.library.banks import has_calendar
from fanfare.library.guides import guide_for

from .languages import SOURCE, Translation, speaking
from .rulebook import TEMPLATES, Page, licence_page

Book: TypeAlias = tuple[Translation, dict[str, Page]]
"""A language, and its pages by name."""


def pages(books: list[Book], address: str, styles: str, favicon: str) -> dict[str, bytes]:
    """By path. `address` is the site's, or empty if that is not known."""
    template, usual = TEMPLATES.get_template("page.html"), next(iter(books[0][1]))
    shared = {"address": address, "styles": styles, "favicon": favicon}

    def render(own: Translation, name: str, page: Page, others: list[Translation]) -> bytes:
        with speaking(own.catalogue):
            return template.render(
                shared,
                own=own,
                others=others,
                name=name,
                page=page,
                path=f"{own.pages}/{name}.html",
                root="../" * (own.pages.count("/") + 1),
                pictured=name if page.games else usual,
                language={} if own is SOURCE else {"lang": own.code},
                guide_for=guide_for,
                has_calendar=has_calendar,
            ).encode()

    everyone = [translation for translation, _ in books]
    files = {
        f"{own.pages}/{name}.html": render(own, name, page, everyone)
        for own, book in books
        for name, page in book.items()
    }
    return files | {"rules/licences.html": render(SOURCE, "licences", licence_page(), [])}


def sitemap(address: str, paths: list[str]) -> bytes:
    entries = "".join(f"<url><loc>{escape(address + path)}</loc></url>\n" for path in paths)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
