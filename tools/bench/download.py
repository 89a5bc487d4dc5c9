"""Measures what a static host sends for a first visit, at the server, while a browser makes one."""

import gzip
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright

from fanfare import GAMES

from .. import chromium, game_data
from ..languages import translations
from ..serve import Handler
from ..setup import DIST
from .browser import new_profile, serving, until
from .page import bare_site

COMPRESSED = {".html", ".txt", ".css", ".js", ".mjs", ".json", ".webmanifest", ".svg", ".wasm"}
"""Hosts compress text and WebAssembly. Archives and pictures go as they are."""
KEPT_OFFLINE = "navigator.serviceWorker.ready.then(() => {})"
READY_LIMIT, OFFLINE_LIMIT = 6_000_000, 9_000_000
"""Bytes until Python is ready, and for the whole offline copy."""
_READY = "python-is-ready"
_REPORT_READY = f"""new MutationObserver(() => {{
  if (document.documentElement.dataset.state === "ready") fetch("{_READY}");
}}).observe(document, {{ subtree: true, attributeFilter: ["data-state"] }});"""

Sent = list[tuple[str, int]]
"""Each response's file and the size of its body. A file that is sent twice is here twice."""


class Visit(NamedTuple):
    until_ready: Sent
    whole: Sent


def first_visit(
    playwright: Playwright, folder: Path, query: str = "", finish: str = KEPT_OFFLINE
) -> Visit:
    """Count a visit in a new profile, until Python is ready and the script `finish` has settled."""
    sent: Sent = []
    until_ready: Sent = []

    class Counting(Handler):
        def do_GET(self) -> None:
            file = Path(self.translate_path(self.path))
            if file.name == _READY:
                until_ready[:] = sent
                self.send_response(204)
                self.end_headers()
                return
            file = file / "index.html" if file.is_dir() else file
            body = file.read_bytes()
            self.send_response(200)
            if file.suffix in COMPRESSED:
                body = gzip.compress(body, 6)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            sent.append((file.name, len(body)))
            self.wfile.write(body)

    with serving(folder, Counting) as url, new_profile(playwright) as context:
        page = context.new_page()
        page.add_init_script(_REPORT_READY)
        page.goto(url + query)
        until(page, "ready")
        page.evaluate(finish)
    return Visit(until_ready, sent)


def total(sent: Sent) -> int:
    return sum(size for _, size in sent)


def heaviest_query() -> str:
    """The address with the most to download: the largest game's data, in the largest language."""
    bundles = game_data.bundles()
    game = max(GAMES, key=lambda game: len(gzip.compress(bundles.get(game, "").encode())))
    language = max(translations(), key=lambda each: len(str(each.catalogue)))
    return f"?game={game}&lang={language.code}"


def table() -> None:
    playwright, query = chromium.start(), heaviest_query()
    usual, heaviest = first_visit(playwright, DIST), first_visit(playwright, DIST, query)
    with bare_site() as folder:
        stock = first_visit(playwright, folder, finish="null").whole
    playwright.stop()
    large = sorted((each for each in usual.until_ready if each[1] >= 50_000), key=lambda e: -e[1])
    ready_limit, offline_limit = (f"{n / 1e6:.1f} MB" for n in (READY_LIMIT, OFFLINE_LIMIT))
    print("| what | sent | limit |\n|---|---|---|")
    for name, size, limit in (
        *((name, size, "") for name, size in large),
        ("smaller files", total(usual.until_ready) - total(large), ""),
        ("until Python is ready", total(usual.until_ready), ready_limit),
        (f"the same for `{query}`", total(heaviest.until_ready), ready_limit),
        ("the whole offline copy", total(usual.whole), offline_limit),
        ("the stock runtime alone", total(stock), ""),
    ):
        print(f"| {name} | {size / 1e6:.2f} MB | {limit} |")
