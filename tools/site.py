"""Builds the site: the wheel, the runtime, the page in its two editions, and the service worker."""

import base64
import gzip
import hashlib
import json
import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from fanfare import __version__
from fanfare.messages import ENGLISH, say

from . import archives, facts, game_data, landing_pages, prepared, rulebook
from .facts import AssetName, Language, Site, SiteGame
from .languages import FOLDER, Translation, speaking, translations
from .setup import CACHE, DIST, MODULES, ROOT, WEB, digest, node, once

PARTS = CACHE / "parts"
STEPS = ROOT / "tools/node"
ICONS = """book-open calendar-days chart-column chevron-down chevron-left chevron-right circle-help
code external-link eye flag graduation-cap history info keyboard layout-grid lightbulb
menu pause pencil play plus puzzle redo-2 refresh-cw rotate-ccw search settings share-2
shield-check shield-x sliders-horizontal trash-2 undo-2 x check link monitor-smartphone
arrow-down-wide-narrow between-horizontal-start delete ellipsis"""
FAVICON = "data:image/svg+xml," + quote((WEB / "icon.svg").read_text())

Files = dict[str, bytes]


class Options(NamedTuple):
    contact: str = ""
    """For problem reports."""
    address: str = ""
    """Where the site will be, for its canonical links, its sitemap, and links shared from disk."""
    languages: Path = FOLDER


USUAL = Options()


def _make_parts() -> Path:
    """Fill `PARTS`, redoing the slow steps only when their inputs change. Returns the wheel."""
    PARTS.mkdir(parents=True, exist_ok=True)
    archives.build(PARTS)
    art = (STEPS / "art.js", WEB / "icon.svg", ROOT / "package-lock.json")
    once(PARTS, "art", list(map(Path.read_bytes, art)), lambda: node(STEPS / "art.js", PARTS))
    node(STEPS / "bundle.js", PARTS)
    return archives.build_wheel(PARTS)


def _part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8").strip()


def _icons() -> str:
    def symbol(name: str) -> str:
        svg = (MODULES / f"lucide-static/icons/{name}.svg").read_text()
        shapes = "".join(re.findall(r"<(?!svg|/|!)[^>]*>", svg))
        return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{shapes}</symbol>'

    return "".join(map(symbol, ICONS.split()))


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _policy(scripts: list[str], styles: list[str], single: bool) -> str:
    """The Content Security Policy: these hashes, the site's files, WebAssembly and a blob worker.

    The build can't name the site's origin, so `guard.js` adds a second policy that does.
    """
    own = "" if single else "'self' http: https: "

    def hashes(texts: list[str]) -> str:
        return " ".join(f"'{_integrity(text.encode())}'" for text in texts)

    rules = [
        "default-src 'none'",
        f"script-src {own}'wasm-unsafe-eval' {hashes(scripts)}",
        f"style-src {own}{hashes(styles)}",
        f"worker-src {own}blob:",
        f"img-src {own}data:",
        "font-src data:",
        *([] if single else [f"connect-src {own.strip()}", "manifest-src 'self'"]),
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(rules)


def _payload(assets: dict[AssetName, bytes], data: dict[str, str]) -> str:
    """Python and the games' data as a script, since a page on disk cannot `fetch`."""
    packed = {
        name: base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
        for name, data in assets.items()
        if name != "runtime"
    }
    inert = json.dumps(data).replace("<", r"\u003c")
    return f"globalThis.fanfareGameData={inert};globalThis.fanfarePayload={json.dumps(packed)}"


def _language_script(code: str, language: Language) -> bytes:
    """The script that `language.js` loads. `JSON.parse` is faster than an object literal."""
    text = json.dumps(language, separators=(",", ":"))
    return f"fanfareLanguages[{json.dumps(code)}]=JSON.parse({json.dumps(text)})".encode()


def _with_checksum(path: str, data: bytes) -> tuple[bytes, str]:
    """A file as it is published, and the checksum that the service worker verifies. For a page,
    whose links a host may rewrite, that is a stamp at its end. For any other file it is a hash."""
    if not path.endswith(".html"):
        return data, _integrity(data)
    stamp, end = digest(data), data.rindex(b"</body>")
    return data[:end] + f'<template data-stamp="{stamp}"></template>\n'.encode() + data[end:], stamp


def _pictures(games: list[SiteGame]) -> Files:
    """Draw a picture for each rules page, of the first game that it describes."""
    firsts = {game["rules"]: {**game, "scriptChanges": "", "starts": []} for game in games[::-1]}
    listed = json.dumps(list(firsts.values())).encode()
    (PARTS / "pictured.json").write_bytes(listed)
    sources = [STEPS / "pictures.js", PARTS / "courts.css", *sorted(WEB.glob("src/table/*.js"))]
    inputs = [listed, *map(Path.read_bytes, sources)]
    once(PARTS, "pictures", inputs, lambda: node(STEPS / "pictures.js", PARTS))
    return {f"pictures/{path.name}": path.read_bytes() for path in sorted(PARTS.glob("pictures/*"))}


def _notes(translation: Translation) -> dict[str, str]:
    """The messages for a browser that cannot run the page, and so cannot choose a language."""
    with speaking(translation.catalogue):
        return {
            "code": translation.code,
            "pages": translation.pages,
            "rules": say("Rules"),
            "no_script": say("Fanfare needs JavaScript, which is turned off in this browser."),
            "too_old": say(
                "This browser is too old for Fanfare, or has WebAssembly turned off. "
                "Fanfare needs Chrome 112, Firefox 113, Safari 16.4 or later."
            ),
        }


def _site_files(wheel: Path, options: Options) -> tuple[Files, Files]:
    """Build the files that the service worker precaches, and the rest."""
    precached: Files = {}

    def asset(name: str, data: bytes, into: Files = precached) -> str:
        path = f"assets/{digest(data)}-{name}"
        into[path] = data
        return path

    sources: dict[AssetName, Path] = {
        "runtime": PARTS / "runtime.js",
        "wasm": MODULES / "pyodide/pyodide.asm.wasm",
        "stdlib": PARTS / "stdlib.bin",
        "wheel": PARTS / "wheel.xz",
        "bytecode": PARTS / "bytecode.xz",
    }
    assets = {name: path.read_bytes() for name, path in sources.items()}
    rest: Files = {".nojekyll": b"", wheel.name: wheel.read_bytes()}
    guard, app, styles, runtime, courts = map(
        _part, ("guard.js", "app.js", "app.css", "runtime.js", "courts.css")
    )
    spoken, bundles = translations(options.languages), game_data.bundles()
    payload = _payload(assets, bundles)
    books = [(each, rulebook.pages(each)) for each in spoken]
    english = facts.first_deals(ENGLISH)
    scripts = {game: prepared.packed(each[0]) for game, each in english.items()}
    languages = {each.code: facts.language(each, pages, english) for each, pages in books}
    texts = (text.encode() for text in (app, styles, json.dumps([scripts, languages])))
    site: Site = {
        **facts.engine_facts(),
        "scripts": scripts,
        "languages": {each.code: each.name for each in spoken},
        "languageScripts": {
            code: asset(f"{code}.js", _language_script(code, language))
            for code, language in languages.items()
            if code != "en"
        },
        "gameData": {
            name: {
                "url": asset(f"{name}.json", text.encode()),
                "integrity": _integrity(text.encode()),
            }
            for name, text in bundles.items()
        },
        "single": False,
        "version": __version__,
        "build": digest(*texts, *assets.values()),
        "contact": options.contact,
        "address": options.address,
        "assets": {
            name: {"url": asset(sources[name].name, data), "size": len(data)}
            for name, data in assets.items()
        },
        "payload": asset("payload.js", payload.encode(), rest),
    }

    index = rulebook.TEMPLATES.get_template("index.html")
    shared = {
        "guard": guard,
        "app": app,
        "styles": styles,
        "notes": list(map(_notes, spoken)),
        "licences": rulebook.licence_page().body,
        "icons": _icons(),
        "favicon": FAVICON,
        "address": options.address,
        "pictured": next(iter(books[0][1])),
    }
    precached["index.html"] = index.render(
        shared,
        site=site,
        single=False,
        languages={"en": languages["en"]},
        courts=asset("courts.css", courts.encode()),
        policy=_policy([guard, app], [styles], single=False),
    ).encode()
    rest["fanfare.html"] = index.render(
        shared,
        site={**site, "single": True, "languageScripts": {}},
        single=True,
        languages=languages,
        courts=courts,
        runtime=runtime,
        payload=payload,
        policy=_policy([guard, app, runtime, payload], [styles, courts], single=True),
    ).encode()
    rest["embed-example.html"] = (ROOT / "docs/embed-example.html").read_bytes()

    reading = asset("reading.css", _part("reading.css").encode())
    landing = landing_pages.pages(books, options.address, reading, FAVICON)
    precached |= landing
    if options.address:
        rest["sitemap.xml"] = landing_pages.sitemap(options.address, ["", *landing])
        rest["robots.txt"] = f"Sitemap: {options.address}sitemap.xml\n".encode()
    for path, data in _pictures(languages["en"]["games"]).items():
        (precached if path.endswith(".svg") else rest)[path] = data
    for file in (WEB / "manifest.webmanifest", *sorted(PARTS.glob("icon-*.png"))):
        precached[file.name] = file.read_bytes()
    return precached, rest


def checked(options: Options) -> Options:
    """Validate the options, and end the address with a slash, since it names a folder."""
    contact, address = options.contact.strip(), options.address.strip()
    if contact and not re.fullmatch(r"https://\S+|[\w.+'-]+@[\w.-]+", contact):
        sys.exit(f"The contact must be an email or https address, not {contact!r}.")
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        sys.exit(f"The address must be like https://example.org/fanfare/, not {address!r}.")
    address = address and address.removesuffix("/index.html").rstrip("/") + "/"
    return options._replace(contact=contact, address=address)


def build(out: Path = DIST, options: Options = USUAL) -> None:
    options = checked(options)
    precached, rest = _site_files(_make_parts(), options)
    checksums = {}
    for path, data in precached.items():
        precached[path], checksums[path] = _with_checksum(path, data)
    release = {"build": digest(json.dumps(checksums).encode()), "files": checksums}
    rest["sw.js"] = f"const RELEASE={json.dumps(release)};{_part('sw.js')}".encode()
    shutil.rmtree(out, ignore_errors=True)
    for path, data in (precached | rest).items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(data)


if __name__ == "__main__":
    contact, address = (os.environ.get(f"FANFARE_{name}", "") for name in ("CONTACT", "ADDRESS"))
    build(options=Options(contact, address))
    print(f"Built {DIST}")
