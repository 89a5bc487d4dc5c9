"""Follows `docs/adding-a-game.md` to the letter, in a copy of the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.setup import MICROPIP, MODULES, ROOT

pytestmark = pytest.mark.pyodide

MANUAL = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
FILES = re.findall(r"^(Write|Add to) `(\S+)`:\n\n(`{3,})\w+\n(.*?)^\3$", MANUAL, re.S | re.M)
COMMANDS = re.findall(r"^python3 build\.py (.*)", MANUAL, re.M)


def run(checkout, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(checkout / "engine")}
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=checkout, env=environment, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(checkout, command, *arguments):
    """Do as `build.py` does, with the tools already installed, but lint only the games."""
    if command != "test":
        return run(checkout, f"tools.{command}", *arguments)
    run(checkout, "ruff", "check", "engine/fanfare/games")
    run(checkout, "ruff", "format", "--check", "engine/fanfare/games")
    run(checkout, "tools.site")
    return run(checkout, "pytest", "--verbose", *arguments)


@pytest.fixture
def checkout(tmp_path):
    for name in ("engine", "web", "tools", "docs", "tests", MICROPIP.relative_to(ROOT)):
        shutil.copytree(ROOT / name, tmp_path / name)
    for path in filter(os.path.isfile, ROOT.iterdir()):
        if path.name != ".git":
            shutil.copy(path, tmp_path)
    (tmp_path / "node_modules").symlink_to(MODULES, target_is_directory=True)
    return tmp_path


def test_the_manuals_example_passes_its_tests_and_can_be_played(visit, hosts, checkout):
    assert len(FILES) == MANUAL.count("`:\n")
    for verb, name, _, text in FILES:
        with (checkout / name).open("x" if verb == "Write" else "a", encoding="utf-8") as file:
            file.write(text if verb == "Write" else f"\n{text}")
    *_, report = (build(checkout, *shlex.split(command)) for command in COMMANDS)
    for folder in ("engine", "browser"):
        assert re.search(rf"tests/{folder}/.*open-dozen.* PASSED", report)

    player = visit(url=hosts({"/": checkout / "dist"}).url).deal("open-dozen", 2)
    group = player.header("games").find("dialog section").filter(has_text="Fan games")
    expect(group.locator(".tile.current strong")).to_have_text("Open Dozen")
    player.page.get_by_label("Find a game").fill("free dozen")
    expect(player.find(".tile strong")).to_have_text(["Open Dozen"])
    expect(player.press("Close").menu("Rules").find("figure")).to_have_count(2)
