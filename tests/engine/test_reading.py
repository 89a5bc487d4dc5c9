"""Everything that reads text: boards as people type them, and any damage at all."""

import json
import re
from random import Random

import pytest

from fanfare import GAMES, BadBoard, FanfareError, from_board, new_game
from fanfare.errors import BadLink, BadSave, NewerSave
from fanfare.library.exports import read_export
from fanfare.play import links
from fanfare.play.links import from_link, link_moves
from fanfare.play.saves import from_save, to_save
from support.browsers import Browser, Tab
from support.engine import TESTS, shuttled, wander

BOARD = new_game("bristol", 1).board()
BACKUP, EXPORT = ((TESTS / f"fixtures/export-{n}.json").read_text() for n in (1, 2))
HABITS = {
    "lower case": str.lower,
    "10 for T": lambda text: re.sub(r"T(?=[CDHS])", "10", text),
    "suit symbols": lambda text: text.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "emoji suits": lambda text: text.replace("H", "♥\ufe0f"),
    "commas": lambda text: re.sub(r"(?<=\w) ", ", ", text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "a BOM": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n  "),
    "a title": lambda text: "Bristol: deal 1, Tuesday\n" + text,
    "a title like a pile": lambda text: "S is for stuck\n" + text,
    "titles like other programs' piles": lambda text: "617\nKS 4D 9C bad\n" + text,
    "suit first": lambda text: re.sub(r"(\w)([CDHS])", r"\2\1", text),
    "numbers with a stop": lambda text: re.sub(r"t(\d):", r"\1.", text),
    "worded labels": lambda text: (
        text.replace("t", "Column ").replace("r", "Reserve ").replace("s:", "stock:")
    ),
    "a fence, with talk around it": lambda text: f"KS is stuck:\n```text\n{text}\n```\nAS it is?",
    "a dash for an empty pile": lambda text: text.replace(":\n", ": -\n"),
    "empty piles left out": lambda text: re.sub(r"f\d:\n", "", text),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_typed_board_reads_the_same(habit):
    assert from_board("bristol", HABITS[habit](BOARD)).board() == BOARD


@pytest.mark.parametrize(
    ("game", "old", "new", "cause"),
    [
        ("bristol", "JD 2S", "JD JD", r"Duplicate or extra: J♦ \(JD\)\. Missing: 2♠"),
        ("bristol", " 2S", "", "Missing: 2♠"),
        ("bristol", "2S", "1S", "Line 1: “1S” is not a card"),
        ("bristol", "TS\nf1:", "\nf1: TS", "f1 is an impossible foundation: 10♠"),
        ("bristol", "JD", "[JD]", "can’t be face down"),
        ("bristol", "t2:", "t1:", "t1 is listed twice"),
        ("bristol", "t2:", "t9:", "no pile called t9"),
        ("bristol", "t2:", "second:", "Line 2"),
        ("bristol", "t2:", " " * 70_000 + "t2:", "over 64 KB"),
        ("shamrocks", "\nt2:", "", "holds 3 at most"),
        ("freecell", "6H\nt5", "6H\nt5: ,\nt5", "t5 is listed twice"),
        ("klondike-1", "[2D]", "?? ??", "It has 2 unknown cards, and should have 1."),
        ("freecell", "2D", "??", "1 card is not known, but FreeCell shows every card."),
        ("klondike-1", "[2D]", "", "Missing: 2♦.*Write [?][?] for each card that you can’t see"),
        ("klondike-1", "s:", "Talon:", "two ways: .* its first or its last"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_board_names_its_cause(game, old, new, cause):
    with pytest.raises(BadBoard, match=cause):
        from_board(game, new_game(game, 1).board().replace(old, new))


def test_limits_and_versions():
    with pytest.raises(BadLink, match="over 20,000 moves"):
        from_link("bristol", 1, ".".join(["deal"] * 20_001))
    with pytest.raises(BadSave, match="over 32 MB"):
        read_export(BACKUP + " " * 32 * 2**20)
    with pytest.raises(NewerSave):
        from_save({"format": 3})
    with pytest.raises(NewerSave):
        read_export('{"fanfare": "backup", "format": 4}')


def test_a_link_that_is_too_long_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr(links, "re", None)
    for address in {"board": "t1-ks." * 200_000}, {"board": "." * 10**6, "replay": "deal"}:
        assert "over 64 KB" in Browser().tab(game="klondike-1", **address).messages[0]["text"]


def test_the_players_own_save_opens_however_long_it_is():
    session = shuttled(30_000)
    assert from_save(to_save(session)).cursor > 30_000
    with pytest.raises(BadLink, match="Export the game instead"):
        link_moves(session)


JUNK = [None, True, -1, 2**80, 1.5, "", "x" * 99, [], {}, [[]], "<b>", "\ud800", float("nan")]


def garble(random, text):
    at = random.randrange(len(text) + 1)
    piece = random.choice(["", "\n", ":", "[", "\0", "٣", "²", "9" * 5000, text[:9], "\ud800", "ß"])
    return text[:at] + piece + text[at + random.choice([0, 1, 5, len(text)]) :]


def spoil(random, data):
    """The data, with junk in one place."""
    if isinstance(data, dict | list) and data and random.random() < 0.9:
        key = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data = data.copy()
        data[key] = spoil(random, data[key])
        return data
    if isinstance(data, str) and random.random() < 0.6:
        return garble(random, data)
    return random.choice(JUNK)


@pytest.mark.parametrize("parser", ["board", "move", "save", "link", "export", "export 2"])
def test_only_fanfare_errors_come_out(parser, scale):
    random, refused = Random(parser), 0
    sessions = [wander(game, random, 30) for game in GAMES]
    for _ in range(1500 * scale):
        session = random.choice(sessions)
        game = session.game.id
        try:
            if parser == "board":
                from_board(game, spoil(random, session.board())).legal_moves()
            elif parser == "move":
                new_game(game, 1).play(spoil(random, random.choice(["t3-t5:4", "deal", "r1-f1"])))
            elif parser == "save":
                from_save(spoil(random, to_save(session)))
            elif parser == "link":
                parts, at = [game, session.deal, link_moves(session)], random.randrange(3)
                parts[at] = spoil(random, parts[at])
                from_link(*parts)
            else:
                text = BACKUP if parser == "export" else EXPORT
                spoilt = [spoil(random, text), json.dumps(spoil(random, json.loads(text)))]
                read_export(random.choice(spoilt))
        except FanfareError as error:
            assert 0 < len(str(error)) < 500
            refused += 1
    assert refused > 500


@pytest.mark.parametrize("text", ["", " ", "\n", ":", "=", "play:", "play:bristol:", "²", "[]"])
def test_no_text_under_any_key_stops_the_page_starting(text):
    played = Browser().tab(game="bristol", deal="daily").play("deal").do("newGame")
    played.do("setUp", game="bristol", edit="show")
    entries = json.loads((TESTS / "fixtures/storage-2-days.json").read_text())
    entries |= played.browser.shared | {"finished:bristol": "", "told:week": ""}
    for key in [*entries, *played.page.own]:
        tab = Tab(Browser(entries))
        tab.page.own = dict(played.page.own)
        tab.page.write({key: text})
        tab.open().do("daily").play("deal").do("newGame").do("setUp", game="bristol", edit="show")
        assert tab.recent(), key


@pytest.mark.parametrize("version", [1, 2])
def test_any_damage_to_storage_still_gives_a_game_and_an_export(version, scale):
    random = Random(version)
    entries = json.loads((TESTS / f"fixtures/storage-{version}.json").read_text())
    for _ in range(60 * scale):
        key = random.choice(list(entries))
        text = garble(random, entries[key])
        if entries[key].startswith('{"') and random.random() < 0.8:
            text = json.dumps(spoil(random, json.loads(entries[key])))
        tab = Browser({**entries, key: text}).tab()
        for game in [*tab.recent(), {"open": {"op": "goBack"}}]:
            tab.send(**game["open"])
        assert len(tab.figures("cruel")) == 5
        assert "error" not in Browser().tab().send("import", text=tab.export).reply
