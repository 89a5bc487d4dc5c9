#!/usr/bin/env python3
"""Build, play and check Fanfare. Whatever it needs is installed into this checkout."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Fanfare needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

from tools.setup import node, python, set_up

COMMANDS = {
    "build": "make the site in dist/ (the default)",
    "play": "build it, serve it and open it",
    "test": "run the linters, the type checks and the tests; other arguments go to pytest",
    "lint": "run only the linters and the type checks",
    "soak": "run the long tests too, with larger samples; other arguments go to pytest",
    "browsers": "play in Firefox and WebKit, and through an accessibility tree",
    "bench": "measure it all, or only the parts named; docs/figures.md lists them",
    "data": "generate the named games' winnable deals, daily deals, guide and win rate",
    "puzzles": "top up the named games' puzzles, or with --rate only theme and rate them again",
    "generate": "rewrite the page's types and the message catalogue from the source",
    "screenshot": "retake the README's picture",
}
DATA_COMMANDS = ("data", "puzzles", "generate")
"""They rewrite files of the source, and need no site."""
SIDE_BY_SIDE = ("--numprocesses=3", "--dist=loadgroup", "--no-loadscope-reorder")
"""One more than two cores can keep busy, since browser tests spend time waiting. Those go
first, so that the short files even out the end."""


def lint() -> None:
    python("ruff", "check")
    python("ruff", "format", "--check")
    python("mypy")
    node("@biomejs/biome/bin/biome", "ci", "--error-on-warnings", "--colors=off")
    for project in (".", "web/src/runtime/service"):
        node("typescript/bin/tsc", "--project", project)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="commands:\n" + "\n".join(f"  {name:12}{text}" for name, text in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", default="build", choices=COMMANDS, metavar="command")
    parser.add_argument("--contact", help="an email or https address for problem reports")
    parser.add_argument("--address", help="where the site will be, for its links and its sitemap")
    args, rest = parser.parse_known_args()
    command = args.command
    if rest and command in ("build", "play", "lint", "generate", "screenshot"):
        parser.error(f"{command} does not take {' '.join(rest)}")
    for name in ("contact", "address"):
        if value := getattr(args, name):
            os.environ[f"FANFARE_{name.upper()}"] = value

    only_builds = command in ("build", "play", *DATA_COMMANDS)
    set_up("build" if only_builds else "soak" if command == "soak" else "test")
    steps = [lint] if command in ("lint", "test") else []
    if command not in ("lint", *DATA_COMMANDS):
        steps.append(lambda: python("tools.site"))
    with ThreadPoolExecutor() as pool:
        for step in list(map(pool.submit, steps)):
            step.result()

    if command == "play":
        python("tools.serve")
    elif command == "test":
        python("pytest", *SIDE_BY_SIDE, *rest)
    elif command == "soak":
        python("pytest", "--soak", *SIDE_BY_SIDE, *rest)
    elif command == "browsers":
        python("pytest", "tests/webdriver", *rest)
    elif command in ("bench", "screenshot", *DATA_COMMANDS):
        python(f"tools.{command}", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
