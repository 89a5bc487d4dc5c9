"""The coach, taps and announcements read effects, and never ask which game or option is on.

A fair player or a cause of loss may state what it needs of the rules, in `covers` or `holds`. Any
game that has those rules then gets it, and every other gets the general one.
"""

import ast
from dataclasses import fields, is_dataclass

import pytest

from fanfare import rules
from tools.setup import ROOT

ENGINE = ROOT / "engine/fanfare"
FILES = [*sorted(ENGINE.glob("coach/**/*.py")), ENGINE / "play/taps.py", ENGINE / "text/wording.py"]
PARTS = set(rules.__all__) - {"Game", "Layout", "Role"}
OPTIONS = {
    field.name
    for name in PARTS
    if is_dataclass(part := getattr(rules, name))
    for field in fields(part)
} - {"count", "noun"}
GAME_PARTS = {"tableau", "foundations", "stock", "actions", "dealing", "piles", "ranking", "goal"}


def is_game(node):
    return ast.unparse(node).rpartition(".")[2] == "game"


def is_part(node):
    if isinstance(node, ast.Attribute):
        return is_game(node.value) and node.attr in GAME_PARTS
    return isinstance(node, ast.Name) and node.id in {"action", *GAME_PARTS}


def questions(node):
    """The lines that name a kind of part, or read a game's id or a part's option."""
    match node:
        case ast.FunctionDef(name="covers" | "holds"):
            return set()
        case ast.Name(id=name) if name in PARTS | {"made_of", "kind_for"}:
            return {node.lineno}
        case ast.Attribute(value=owner, attr="id" | "family" | "option" | "part") if is_game(owner):
            return {node.lineno}
        case ast.Attribute(value=owner, attr=name) if name in OPTIONS and is_part(owner):
            return {node.lineno}
    return set().union(*map(questions, ast.iter_child_nodes(node)))


def test_no_line_asks_which_game_or_option_is_on():
    found = {path: questions(ast.parse(path.read_text(encoding="utf-8"))) for path in FILES}
    assert [f"{path.name}:{line}" for path in FILES for line in sorted(found[path])] == []


@pytest.mark.parametrize(
    "source",
    [
        "session.game.id == wanted",
        "game.foundations.same_suit",
        "self.game.tableau.spaces",
        "game.part(kind)",
        "isinstance(kind, Cells)",
        "lifts is Lifts.SUIT_RUN",
        "action.no_spaces",
    ],
)
def test_each_way_of_asking_is_caught(source):
    assert questions(ast.parse(source)) == {1}
