"""Writes a game's record as the text after `#resume=`, and reads it back.

The text is base 32, since a QR code packs capitals and digits more tightly than other characters.
Its bytes are a checksum, a version, and the record as one mixed-radix number. Every later version
must keep the first two, so that a newer link can be told from a damaged one.
"""

import re
from base64 import b32decode, b32encode
from datetime import date
from itertools import pairwise
from typing import NamedTuple, cast
from zlib import crc32

from ..core.position import Position
from ..errors import BadLink
from ..messages import mark, say
from ..play.links import MAX_LINK_MOVES, from_link_board, link_board, unpunctuated
from ..play.move_choices import read_moves, write_moves
from ..play.saves import written_start
from ..play.session import Session, from_board, new_game
from ..text.mixed_radix import Reader, Writer
from .records import DealKind, Record, read_record
from .store import new_token, packed
from .written_tree import Lines, WrittenLine, WrittenVariation, shared_moves

VERSION = 5
MAX_CHARACTERS = 50_000
MAX_BRANCHES = 2_000
"""Earlier tries and undone lines, together."""
_FLAG, _OPTIONAL_FLAG = (False, True), (False, True, None)
_BREAKS = re.compile(r"[\s\u00ad\u200b]")
"""What a mail or chat program may put into a long link, to wrap it."""

_DAMAGED = mark("The link is cut short or damaged, so nothing was changed. Copy all of it again.")
_NEWER = mark("The link is from a newer version of Fanfare. Update this one, and open it again.")
_TOO_LONG = mark("The link holds too long a game to open, so nothing was changed.")


class _OverLimit(Exception):
    """The link would expand to more than a link may hold."""


class _Branch(NamedTuple):
    """The size of a line, as its difference from the line before it."""

    shared: int
    own: int


class _Outline(NamedTuple):
    """The sizes of a game's lines. They come before any move, so a limit is checked at once.

    The main line comes before the first try, and before the first undone line.
    """

    main: int
    tries: list[_Branch]
    undone: list[_Branch]

    @property
    def is_too_large(self) -> bool:
        """A try counts in full, since that is how a record stores it."""
        moves = self.main + sum(map(sum, self.tries)) + sum(each.own for each in self.undone)
        return moves > MAX_LINK_MOVES or len(self.tries) + len(self.undone) > MAX_BRANCHES


def _checksum(game: str, data: bytes) -> bytes:
    """It covers the game's id, which is in the address's query."""
    return crc32(game.encode() + data).to_bytes(4)


def _fingerprint(record: Record) -> int:
    """A second checksum, of the moves as text. If a game's rules were ever corrected, the same
    choices would mean other moves, and the link must not open as some other game."""
    return crc32(packed([record.line, record.tries, record.undone]).encode()) % 256


# Writing


def write_link(record: Record) -> str | None:
    """The text for a record. None if it is over a limit, or has a line that is not legal."""
    writer = Writer()
    try:
        _write_identity(writer, record)
        _write_lines(writer, record, _write_start(writer, record))
    except ValueError:
        return None
    writer.choice(_fingerprint(record), range(256))
    data = bytes([VERSION]) + writer.to_bytes()
    text = b32encode(_checksum(record.game, data) + data).decode().rstrip("=")
    return text if len(text) <= MAX_CHARACTERS else None


def _write_identity(writer: Writer, record: Record) -> None:
    writer.text(record.id)
    writer.text(record.kind)
    writer.optional_number(date.fromisoformat(record.day).toordinal() if record.day else None)
    writer.number(record.updated)
    writer.choice(record.hinted, _FLAG)
    writer.choice(record.took_back, _OPTIONAL_FLAG)
    writer.optional_number(record.played_ms)
    writer.optional_number(record.rewound_to)
    writer.number(len(record.edits))
    for name, count in record.edits.items():
        writer.text(name)
        writer.number(count)


def _write_start(writer: Writer, record: Record) -> Session:
    writer.optional_number(record.deal)
    if record.deal:
        return new_game(record.game, record.deal)
    start = from_board(record.game, str(record.start))
    writer.text(link_board(start.game, start.start))
    return start


def _write_lines(writer: Writer, record: Record, start: Session) -> None:
    main = record.line.moves.split()
    whole = [main, *(line.moves.split() for line in record.tries)]
    tries = [(n := shared_moves(before, line), line[n:]) for before, line in pairwise(whole)]
    undone = [(shared, moves.split()) for shared, moves in record.undone]
    sizes = ([_Branch(shared, len(own)) for shared, own in lines] for lines in (tries, undone))
    outline = _Outline(len(main), *sizes)
    if outline.is_too_large:
        raise ValueError("The game is over a limit.")

    writer.number(outline.main)
    for branches in (outline.tries, outline.undone):
        writer.number(len(branches))
        for shared, size in branches:
            writer.number(shared)
            writer.number(size)
    for line, tokens in zip((record.line, *record.tries), whole, strict=True):
        writer.choice(line.cursor, range(len(tokens) + 1))
    along_main = [start.start]
    write_moves(writer, start.game, along_main, main)
    for lines in (tries, undone):
        positions = list(along_main)
        for shared, own in lines:
            write_moves(writer, start.game, _cut(positions, shared), own)


def _cut(positions: list[Position], moves: int) -> list[Position]:
    """Shorten a line's positions, in place, to those of its first moves."""
    if moves >= len(positions):
        raise ValueError("A line starts beyond the end of the one before it.")
    del positions[moves + 1 :]
    return positions


# Reading


def read_link(game: str, text: str) -> Record:
    """The unfinished game in a link, with every move legal. Raises `BadLink` with the cause."""
    reader = Reader(_contents(game, text))
    try:
        record = _read_record(reader, game)
        if reader.choice(range(256)) != _fingerprint(record) or not reader.at_end:
            raise ValueError("The choices do not add up to the game that was written.")
        read_record(record.text)
    except _OverLimit as error:
        raise BadLink(say(_TOO_LONG)) from error
    except (ValueError, OverflowError) as error:
        raise BadLink(say(_DAMAGED)) from error
    return record


def _contents(game: str, text: str) -> bytes:
    """Check the length, the checksum and the version, and return the bytes after them."""
    letters = _BREAKS.sub("", unpunctuated(text))
    if len(letters) > MAX_CHARACTERS:
        raise BadLink(say(_TOO_LONG))
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError as error:
        raise BadLink(say(_DAMAGED)) from error
    if len(data) < 5 or data[:4] != _checksum(game, data[4:]) or data[4] < VERSION:
        raise BadLink(say(_DAMAGED))
    if data[4] > VERSION:
        raise BadLink(say(_NEWER))
    return data[5:]


def _read_record(reader: Reader, game: str) -> Record:
    name, kind, day = reader.text(), cast(DealKind, reader.text()), reader.optional_number()
    updated, hinted, took_back = (
        reader.number(),
        reader.choice(_FLAG),
        reader.choice(_OPTIONAL_FLAG),
    )
    played_ms, rewound_to = reader.optional_number(), reader.optional_number()
    edits = {reader.text(): reader.number() for _ in range(reader.number())}
    deal = reader.optional_number()
    start = from_link_board(game, reader.text()) if deal is None else new_game(game, deal)
    line, tries, undone = _read_lines(reader, start)
    return Record(
        id=name,
        revision=new_token(),
        game=game,
        start=written_start(start),
        line=line,
        kind=kind,
        updated=updated,
        hinted=hinted,
        edits=edits,
        tries=tries,
        rewound_to=rewound_to,
        undone=undone,
        day="" if day is None else str(date.fromordinal(day)),
        took_back=took_back,
        played_ms=played_ms,
    )


def _read_outline(reader: Reader) -> _Outline:
    def branches() -> list[_Branch]:
        if (count := reader.number()) > MAX_BRANCHES:
            raise _OverLimit
        return [_Branch(reader.number(), reader.number()) for _ in range(count)]

    outline = _Outline(reader.number(), branches(), branches())
    if outline.is_too_large:
        raise _OverLimit
    return outline


def _read_lines(reader: Reader, start: Session) -> Lines:
    game, outline = start.game, _read_outline(reader)
    lengths = (outline.main, *map(sum, outline.tries))
    cursor, *cursors = (reader.choice(range(length + 1)) for length in lengths)
    along_main = [start.start]
    tokens = read_moves(reader, game, along_main, outline.main)
    if game.won(along_main[cursor]):
        raise ValueError("A link never brings a win.")
    main = WrittenLine(" ".join(tokens), cursor)

    tries, positions = [], list(along_main)
    for (shared, size), cursor in zip(outline.tries, cursors, strict=True):
        tokens[shared:] = read_moves(reader, game, _cut(positions, shared), size)
        tries.append(WrittenLine(" ".join(tokens), cursor))
    undone = []
    for shared, size in outline.undone:
        own = read_moves(reader, game, _cut(along_main, shared), size)
        undone.append(WrittenVariation(shared, " ".join(own)))
    return Lines(main, tuple(tries), tuple(undone))
