"""The licences of everything that the site ships."""

from .setup import MICROPIP, MODULES, ROOT, WEB


def markdown() -> str:
    vendored = MICROPIP / "micropip/_vendored/packaging"
    parts = {
        "Fanfare": ROOT / "LICENSE",
        "Pyodide and micropip, whose source is at github.com/pyodide": WEB / "licences/MPL-2.0.txt",
        "Python and its standard library": WEB / "licences/Python.txt",
        "Standard modules with notices of their own": WEB / "licences/stdlib.txt",
        "Libraries compiled into Pyodide": WEB / "licences/runtime.txt",
        "error-stack-parser and stackframe, inside Pyodide": WEB / "licences/stacktrace.txt",
        "packaging, inside micropip": vendored / "LICENSE.BSD",
        "mousebender, inside micropip": WEB / "licences/mousebender.txt",
        "The Fraunces typeface": MODULES / "@fontsource/fraunces/LICENSE",
        "Lucide icons": MODULES / "lucide-static/LICENSE",
        "lean-qr, which draws the QR code": MODULES / "lean-qr/LICENSE",
        "Court cards by Adrian Kennard, packaged by Letele Motebang": MODULES
        / "@letele/playing-cards/LICENSE",
    }
    return "\n".join(
        f"<details><summary>{title}</summary>\n\n~~~~~~~~\n{path.read_text(encoding='utf-8')}\n~~~~~~~~\n\n</details>\n"
        for title, path in parts.items()
    )
