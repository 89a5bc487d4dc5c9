"""The shape of the project: its layers, its package and its set-up."""

import ast
import os
import re
import shutil
import subprocess
import sys

import pytest
from hatchling.builders.wheel import WheelBuilder

from fanfare import GAMES
from tools.setup import ROOT, WEB

ENGINE = ROOT / "engine/fanfare"
LAYERS = """messages errors core rules games text play solver coach library api surveys bridge
__init__ cli __main__"""


def test_imports_point_up_the_list_and_stay_in_the_standard_library():
    order = LAYERS.split()
    for path in ENGINE.rglob("*.py"):
        parts = path.relative_to(ENGINE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == len(parts):
                name = (node.module or node.names[0].name).split(".")[0]
                layer = "__init__" if name == "__version__" else name
                assert order.index(layer) < order.index(parts[0]), f"{path} imports {name}"
            elif isinstance(node, ast.Import) or (
                isinstance(node, ast.ImportFrom) and not node.level
            ):
                name = getattr(node, "module", node.names[0].name)
                assert name.split(".")[0] in sys.stdlib_module_names


PAGE_LAYERS = ["protocol", "base", "runtime", "storage", "table", "ui", "app"]


def test_the_pages_imports_point_up_its_list():
    source, checked = WEB / "src", 0
    for path in source.glob("*/**/*.[jt]s"):
        own = path.relative_to(source).parts
        for name in re.findall(r'from "(\.[^"]*)"', path.read_text(encoding="utf-8")):
            other = (path.parent / name).resolve().relative_to(source).parts
            assert PAGE_LAYERS.index(other[0]) <= PAGE_LAYERS.index(own[0]), f"{path}: {name}"
            assert own[0] != "table" or other[0] in ("protocol", "base", "table"), f"{path}: {name}"
            assert "dialogs" not in other or own[0] == "app" or "dialogs" in own, f"{path}: {name}"
            checked += 1
    assert checked > 100


def test_the_page_reads_no_meaning_from_a_piles_name():
    telling = (
        r"""["'`]([trcf][0-9]+|[stf]|redeal)["'`]|data-(pile|in)[~^$*|]?=|\b(id|pile)\[0\]|\.s\b"""
    )
    for path in [*WEB.glob("src/**/*.js"), *WEB.glob("styles/*.css")]:
        assert not re.search(telling, path.read_text(encoding="utf-8")), path


def test_no_code_but_its_own_file_names_a_game():
    sources = [path for path in ENGINE.rglob("*.py") if path.parent.name != "games"]
    for path in [*sources, *WEB.glob("src/**/*.js"), *WEB.glob("styles/*.css")]:
        text = path.read_text(encoding="utf-8")
        assert [game for game in GAMES if f'"{game}"' in text] == [], path


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_install_works_outside_the_checkout(source, tmp_path):
    if source == "wheel":
        [target] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    else:
        copy = tmp_path / "copy"
        shutil.copytree(ROOT / "engine", copy / "engine")
        for name in ("pyproject.toml", "LICENSE", ".gitignore"):
            shutil.copy(ROOT / name, copy)
        git = ["git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
            subprocess.run([*git, *step], check=True, capture_output=True)
        target = f"git+{copy.as_uri()}"
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    place = tmp_path / "installed"
    install = [
        "install",
        "--quiet",
        "--no-index",
        "--no-build-isolation",
        "--target",
        place,
        target,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, env=plain)

    def output(*command):
        environment = {**plain, "PYTHONPATH": str(place)}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    code = "import fanfare.library.banks as b, fanfare.library.data_files as d, fanfare as f\n"
    code += "print(d.DATA, *b.bank(f.GAMES['cruel']))"
    data = place / "fanfare/games/data"
    assert output(sys.executable, "-c", code) == f"{data} easy medium hard\n"
    command = shutil.which("fanfare", path=place / "bin")
    assert output(command, "solve", "ripple-fan", "2217").startswith("winnable")


def test_a_missing_prerequisite_gets_one_line(tmp_path):
    environment = {**os.environ, "PATH": str(tmp_path)}
    done = subprocess.run([sys.executable, ROOT / "build.py"], env=environment, capture_output=True)
    assert done.returncode == 1
    assert done.stderr.strip() == b"Fanfare needs Node 20 or later, and node is not on the PATH."


def test_no_style_makes_a_move_restyle_the_whole_page():
    """With `:has` on an ancestor of the cards, a move took half as long again."""
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "web/styles").glob("*.css"))
    assert re.findall(r"(?:html|:root|body|main|#table)\S*:has\(.*", styles) == []
