"""The manual's examples run, and its links and tables are current."""

import doctest
import json
import re

import pytest

from fanfare import GAMES
from fanfare.play.saves import from_save
from tools import examples, rates
from tools.setup import ROOT

DOCS = ROOT / "docs"


def test_the_python_examples():
    failed, tried = doctest.testfile(str(DOCS / "python.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_example_save_opens():
    example = re.search(r"```json\n(.*?)```", (DOCS / "storage.md").read_text("utf-8"), re.DOTALL)
    assert from_save(json.loads(example[1])).redo()


def test_the_win_rates_page_comes_from_the_data_file():
    assert list(rates.load())[: len(GAMES)] == list(GAMES)
    assert rates.PAGE.read_text("utf-8") == rates.page()


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda path: path.name
)
def test_links_lead_somewhere(path):
    prose = re.sub(r"````.*?````", "", path.read_text("utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_a_rules_example_that_is_wrong_stops_the_build():
    with pytest.raises(ValueError, match="disagree"):
        examples.example(GAMES["bristol"], "yes | t1: TH; t2: 9S | t1-t2 |")
