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
from urllib.parse import quote

from hatchling.builders.wheel import WheelBuilder

from fanfare import __version__, messages
from fanfare.messages import ENGLISH, Catalogue, say

from . import rulebook
from .facts import AssetName, Site, engine_facts
from .setup import CACHE, DIST, MICROPIP, MICROPIP_VERSION, MODULES, ROOT, WEB, digest, node, once

PARTS = CACHE / "parts"
STEPS = ROOT / "tools/node"
ICONS = """book-open chart-column chevron-down chevron-left chevron-right circle-help code
download eye flag graduation-cap hash history info keyboard layout-grid lightbulb menu pause pencil
play plus puzzle redo-2 refresh-cw rotate-ccw search settings share-2 trash-2 undo-2 x"""
FAVICON = "data:image/svg+xml," + quote((WEB / "icon.svg").read_text())

Files = dict[str, bytes]


def _make_parts() -> Path:
    """Fill `PARTS`, redoing the slow steps only when their inputs change. Returns the wheel."""
    PARTS.mkdir(parents=True, exist_ok=True)
    wheel = Path(
        next(iter(WheelBuilder(str(ROOT)).build(directory=str(PARTS), versions=["standard"])))
    )

    def inputs(*paths: Path) -> list[bytes]:
        return [path.read_bytes() for path in (*paths, ROOT / "package-lock.json")]

    precompiled = inputs(wheel, WEB / "src/runtime/install.py", *sorted(STEPS.glob("precompile.*")))
    once(
        PARTS,
        "precompile",
        [*precompiled, MICROPIP_VERSION.encode()],
        lambda: node(STEPS / "precompile.js", wheel, MICROPIP, PARTS),
    )
    once(
        PARTS,
        "art",
        inputs(STEPS / "art.js", WEB / "icon.svg"),
        lambda: node(STEPS / "art.js", PARTS),
    )
    node(STEPS / "bundle.js", PARTS)
    return wheel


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
    """Nothing runs or loads but these, the site's own files, WebAssembly and the worker's blob."""
    own = "" if single else "'self' "

    def hashes(texts: list[str]) -> str:
        return " ".join(f"'{_integrity(text.encode())}'" for text in texts)

    rules = [
        "default-src 'none'",
        f"script-src {own}'wasm-unsafe-eval' {hashes(scripts)}",
        f"style-src {own}{hashes(styles)}",
        f"worker-src {own}blob:",
        f"img-src {own}data:",
        "font-src data:",
        *([] if single else ["connect-src 'self'", "manifest-src 'self'"]),
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(rules)


def _payload(assets: dict[AssetName, bytes]) -> str:
    """The runtime as a script, which is the only way that a page on disk can get at it."""
    packed = {
        name: base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
        for name, data in assets.items()
    }
    return f"globalThis.fanfarePayload={json.dumps(packed)}"


def _mark(path: str, data: bytes) -> tuple[bytes, str]:
    """The file as it is published, and what the service worker knows it by. For a page, whose links
    a host may rewrite, that is a stamp at its end. For any other file it is a hash."""
    if not path.endswith(".html"):
        return data, _integrity(data)
    stamp, end = digest(data), data.rindex(b"</body>")
    return data[:end] + f'<template data-stamp="{stamp}"></template>\n'.encode() + data[end:], stamp


def _site_files(wheel: Path, contact: str, catalogue: Catalogue) -> tuple[Files, Files]:
    """The files that a hosted copy keeps for offline use, and the rest."""
    kept: Files = {}

    def asset(name: str, data: bytes, into: Files = kept) -> str:
        path = f"assets/{digest(data)}-{name}"
        into[path] = data
        return path

    sources: dict[AssetName, Path] = {
        "wasm": MODULES / "pyodide/pyodide.asm.wasm",
        "stdlib": PARTS / "stdlib.zip",
        "wheel": wheel,
        "bytecode": PARTS / "bytecode.zip",
    }
    assets = {name: path.read_bytes() for name, path in sources.items()}
    rest: Files = {".nojekyll": b"", wheel.name: assets["wheel"]}
    guard, app, styles, runtime, courts = map(
        _part, ("guard.js", "app.js", "app.css", "runtime.js", "courts.css")
    )
    payload, pages = _payload(assets), rulebook.pages()
    site: Site = {
        **engine_facts(catalogue),
        "single": False,
        "version": __version__,
        "build": digest(app.encode(), styles.encode(), runtime.encode(), *assets.values()),
        "contact": contact,
        "wheelName": wheel.name,
        "assets": {
            name: {"url": asset(sources[name].name, data), "size": len(data)}
            for name, data in assets.items()
        },
        "runtime": asset("runtime.js", runtime.encode()),
        "payload": asset("payload.js", payload.encode(), rest),
    }

    index = rulebook.TEMPLATES.get_template("index.html")
    shared = {
        "guard": guard,
        "app": app,
        "styles": styles,
        "pages": pages,
        "icons": _icons(),
        "favicon": FAVICON,
        "say": say,
    }
    kept["index.html"] = index.render(
        shared,
        site=site,
        single=False,
        courts=asset("courts.css", courts.encode()),
        policy=_policy([guard, app], [styles], single=False),
    ).encode()
    rest["fanfare.html"] = index.render(
        shared,
        site={**site, "single": True},
        single=True,
        courts=courts,
        runtime=runtime,
        payload=payload,
        policy=_policy([guard, app, runtime, payload], [styles, courts], single=True),
    ).encode()
    rest["embed-example.html"] = (ROOT / "docs/embed-example.html").read_bytes()

    reading = asset("reading.css", _part("reading.css").encode())
    for name, page in pages.items():
        template = rulebook.TEMPLATES.get_template("page.html")
        kept[f"rules/{name}.html"] = template.render(
            page=page, styles=reading, favicon=FAVICON
        ).encode()
    for path in (WEB / "manifest.webmanifest", *sorted(PARTS.glob("icon-*.png"))):
        kept[path.name] = path.read_bytes()
    return kept, rest


def build(out: Path = DIST, contact: str = "", catalogue: Catalogue = ENGLISH) -> None:
    if contact and not re.fullmatch(r"https://\S+|[\w.+'-]+@[\w.-]+", contact):
        sys.exit(f"The contact must be an email or https address, not {contact!r}.")
    messages.use(catalogue)
    try:
        kept, rest = _site_files(_make_parts(), contact, catalogue)
    finally:
        messages.use(ENGLISH)
    marks = {}
    for path, data in kept.items():
        kept[path], marks[path] = _mark(path, data)
    release = {"build": digest(json.dumps(marks).encode()), "files": marks}
    rest["sw.js"] = f"const RELEASE={json.dumps(release)};{_part('sw.js')}".encode()
    shutil.rmtree(out, ignore_errors=True)
    for path, data in (kept | rest).items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(data)


if __name__ == "__main__":
    build(contact=os.environ.get("FANFARE_CONTACT", ""))
    print(f"Built {DIST}")
