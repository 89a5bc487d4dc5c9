"""What released versions stored keeps opening. A fixture is never changed, only added."""

import json

from fanfare.library.backups import read_backup
from fanfare.play.saves import from_link, from_save
from support.engine import TESTS

FIXTURES = TESTS / "fixtures"


def test_saves_of_format_1():
    for case in json.loads((FIXTURES / "saves-1.json").read_text()):
        session = from_save(case["save"])
        assert session.board() == case["board"]
        assert session.redo()


def test_a_link():
    link = json.loads((FIXTURES / "link-1.json").read_text())
    query, moves = link["address"].split("#replay=")
    game, deal = (part.partition("=")[2] for part in query.split("&"))
    session = from_link(game, deal, moves)
    while session.redo():
        pass
    assert session.board() == link["board"]


def test_an_export_of_format_1():
    text = (FIXTURES / "export-1.json").read_text()
    written, read = json.loads(text), read_backup(text)
    assert [game["save"] for game in read["games"]] == [game["save"] for game in written["games"]]
    assert (read["results"], read["settings"]) == (written["results"], written["settings"])
