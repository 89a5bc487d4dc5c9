"""New games, from their files to a win in the page, with no JavaScript."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import more_games
from support.player import PHONE
from tools.setup import MICROPIP, MODULES, ROOT

pytestmark = pytest.mark.pyodide


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A built copy with the worked example of `docs/adding-a-game.md`, and the tests' own games."""
    tmp_path = tmp_path_factory.mktemp("checkout")
    for name in ("engine", "web", "tools", "docs", MICROPIP.relative_to(ROOT)):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("pyproject.toml", "package.json", "package-lock.json", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(MODULES, target_is_directory=True)
    manual = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    files = re.findall(r"^`([\w/.]+)`[^\n]*:\n\n(`{3,})\w+\n(.*?)^\2$", manual, re.S | re.M)
    assert len(files) == 2
    for name, _, text in files:
        (tmp_path / name).write_text(text, "utf-8")
    shutil.rmtree(tmp_path / "web/languages")
    shutil.copy(more_games.__file__, tmp_path / "engine/fanfare/games")
    for game in more_games.GAMES:
        (tmp_path / f"web/rules/{game.id}.md").write_text("To come.\n", "utf-8")
    run(tmp_path, "tools.site")
    return tmp_path


def run(checkout, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(checkout / "engine")}
    command = [sys.executable, "-m", *arguments]
    return subprocess.check_output(command, cwd=checkout, env=environment, text=True)


def win(player, checkout, game, deal):
    _, *moves = run(checkout, "fanfare", "solve", game, str(deal), "--seconds", "120").split()
    for move in moves:
        if player.find("[data-in^=f]").count() < 52:
            player.drag(move)
    expect(player.find("#panel h2")).to_have_text("You won!")


def test_two_files_make_a_game(visit, hosts, checkout):
    player = visit(url=hosts({"/": checkout / "dist"}).url).deal("dozen", 2)
    expect(player.menu("Switch game").find(".tile.current strong")).to_have_text("Dozen")
    expect(player.press("Close").press("Rules").find("figure")).to_have_count(4)
    win(player.press("Close"), checkout, "dozen", 2)


@pytest.mark.parametrize(
    ("game", "deal"), [("belvedere", 8), ("beleaguered-castle", 2), ("yukon", 5)]
)
@pytest.mark.soak
def test_a_game_of_other_parts_is_won_in_the_page(visit, hosts, checkout, game, deal):
    player = visit(PHONE, url=hosts({"/": checkout / "dist"}).url)
    win(player.deal(game, deal), checkout, game, deal)
