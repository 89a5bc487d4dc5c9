"""The text of a link that resumes a game: what it holds, how much, and what is refused."""

from base64 import b32decode, b32encode
from dataclasses import replace
from random import Random
from zlib import crc32

import pytest

from fanfare import GAMES
from fanfare.bridge.handlers.resuming import CODE_CHARACTERS
from fanfare.errors import BadLink
from fanfare.library import resume_links
from fanfare.library.resume_links import read_link, write_link
from fanfare.library.saved_game import SavedGame
from fanfare.library.store import Store
from fanfare.library.written_tree import WrittenLine, WrittenVariation
from fanfare.play.autoplay import play_on
from fanfare.play.session import Session, new_game
from fanfare.text.mixed_radix import Reader, Writer
from support.engine import short_win, shuttled, wander
from support.player import after


def saved(session):
    return SavedGame.begin(Store(["*"], {}, 1_800_000_000_000), session, "number")


def played(session, random, steps):
    """A record after random moves, with autoplay, undos and restarts."""
    store, game = Store(["*"], {}, 1_800_000_000_000), saved(session)
    for _ in range(steps):
        legal, luck = game.session.legal_moves(), random.random()
        if luck < 0.03:
            game = game.rewind(store, random.randint(0, game.session.cursor))
        elif luck < 0.2 or not legal:
            game = game.undo(store)
        elif luck < 0.25:
            game = SavedGame.resume(store, game.record)
        else:
            game = game.play(store, random.choice(legal), autoplay=True)
    return game.record


RECORD = played(new_game("klondike-1", 7), Random(1), 40)
TEXT = write_link(RECORD)


def read_back(record, text=None):
    return replace(read_link(record.game, text or write_link(record)), revision=record.revision)


def contents(text):
    return b32decode(text + "=" * (-len(text) % 8))[4:]


def sealed(data, game=RECORD.game):
    """A text whose checksum is right, whatever it holds."""
    return b32encode(crc32(game.encode() + data).to_bytes(4) + data).decode().rstrip("=")


@pytest.mark.parametrize("game", GAMES)
def test_any_record_comes_back_whole(game, scale):
    for seed in range(2 * scale):
        random = Random(seed)
        start = wander(game, random, 6 * (seed % 2))
        start = Session(start.game, start.position) if start.cursor else start
        record = played(start, random, 120)
        assert record.won or read_back(record) == record


def test_odd_but_valid_fields_come_back():
    odd = {"id": "A_z-9" * 12, "edits": {"é 😀": 2**53 - 1, "": 0}, "day": "2026-12-29"}
    record = replace(RECORD, **odd, took_back=None, played_ms=None, updated=0)
    assert read_back(record) == record


def test_the_worked_example_of_the_packing():
    writer = Writer()
    writer.choice(2, range(3))
    writer.choice(4, range(5))
    assert writer.to_bytes() == bytes([29])
    reader = Reader(bytes([29]))
    assert (reader.choice(range(3)), reader.choice(range(5)), reader.at_end) == (2, 4, True)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.lower(),
        f"{TEXT}).",
        f"{TEXT}>\r\n",
        f" {TEXT[:30]}\r\n {TEXT[30:]}",
        "\u200b".join(TEXT),
    ],
    ids=["lower case", "punctuation", "brackets", "wrapped", "invisible breaks"],
)
def test_what_chat_and_mail_programs_add_is_ignored(text):
    assert read_back(RECORD, text) == RECORD


def test_every_cut_and_every_changed_character_is_refused():
    cuts = [TEXT[:at] for at in range(len(TEXT))] + [TEXT[:at] + "…" for at in range(len(TEXT))]
    gaps = [TEXT[:at] + TEXT[at + 1 :] for at in range(len(TEXT))]
    slips = [
        f"{TEXT[:i]}{'A7'[c < 'Q' and c.isalpha()]}{TEXT[i + 1 :]}" for i, c in enumerate(TEXT)
    ]
    for text in (*cuts, *gaps, *slips, TEXT * 2, f"{TEXT}thanks", "é", "\ud800", "<b>"):
        with pytest.raises(BadLink, match="cut short or damaged"):
            read_link(RECORD.game, text)
    with pytest.raises(BadLink, match="cut short or damaged"):
        read_link("klondike-3", TEXT)


def test_a_newer_link_is_told_from_a_damaged_one():
    newer = sealed(bytes([resume_links.VERSION + 1]) + b"whatever it may hold")
    with pytest.raises(BadLink, match="newer version"):
        read_link(RECORD.game, newer)
    with pytest.raises(BadLink, match="damaged"):
        read_link(RECORD.game, newer[:-2])


def test_nonsense_with_a_right_checksum_is_refused_or_is_a_legal_game(scale):
    random, refused = Random(1), 0
    for _ in range(300 * scale):
        data = bytearray(contents(TEXT))
        data[random.randrange(1, len(data))] = random.randrange(256)
        try:
            read_link(RECORD.game, sealed(bytes(data))).replay().undone_lines()
        except BadLink:
            refused += 1
    assert refused > 200 * scale


@pytest.mark.parametrize("field", [{"id": "a:b"}, {"kind": "odd"}, {"day": "1800-01-01"}])
def test_a_field_that_no_record_may_have_is_refused(field):
    with pytest.raises(BadLink, match="damaged"):
        read_back(replace(RECORD, **field))


def test_a_link_cannot_bring_a_win():
    won = after("ripple-fan", *short_win("ripple-fan"))
    play_on(won, safe_moves=False)
    assert won.won
    with pytest.raises(BadLink, match="damaged"):
        read_back(saved(won).record)


def test_a_line_that_is_not_legal_is_not_written():
    assert write_link(replace(RECORD, tries=(WrittenLine("t1-t1", 1),))) is None


LONG = saved(shuttled(2000)).record
TOO_LARGE = {
    "moves": saved(shuttled(20_000)).record,
    "tries that repeat a line": replace(LONG, tries=(LONG.line,) * 10),
    "branches": replace(LONG, undone=(WrittenVariation(0, "deal"),) * 2001),
}


@pytest.mark.parametrize("record", TOO_LARGE.values(), ids=TOO_LARGE)
def test_what_would_expand_beyond_a_limit_is_refused_before_any_move_is_read(record, monkeypatch):
    assert write_link(record) is None
    with monkeypatch.context() as lax:
        lax.setattr(resume_links, "MAX_LINK_MOVES", 10**6)
        lax.setattr(resume_links, "MAX_BRANCHES", 10**6)
        text = write_link(record)
    monkeypatch.delattr(resume_links, "read_moves")
    with pytest.raises(BadLink, match="too long"):
        read_link(record.game, text)


def test_too_long_a_text_is_refused():
    with pytest.raises(BadLink, match="too long"):
        read_link(RECORD.game, "A" * 50_001)


def test_the_longest_game_comes_back():
    record = saved(shuttled(19_998)).record
    assert read_back(record) == record


@pytest.mark.parametrize("game", ["bristol", "klondike-1", "spider-4"])
def test_a_code_holds_nearly_a_thousand_moves(game):
    walks = (wander(game, Random(seed), 950) for seed in range(60))
    session = next(each for each in walks if each.cursor == 950)
    record = replace(saved(session).record, edits={f"visit{i}": 160 for i in range(5)})
    assert len(write_link(record)) <= CODE_CHARACTERS
