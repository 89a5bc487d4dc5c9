"""One stored copy of a game, and how two copies of the same game compare."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypeAlias, get_args

from ..games import find_game
from ..messages import mark
from ..play.saves import SAVE_FORMAT, check_format, from_save, save_format
from ..play.session import Session
from .fields import Check, checked, is_count, is_day, is_flag, is_id, is_mapping, is_text
from .store import packed, unpacked
from .written_tree import WrittenLine, WrittenVariation, read_branches

RECORD_FORMAT = 3
RECORDS = "play:"
UNREADABLE = mark("A saved game can’t be opened. {cause}")

DealKind: TypeAlias = Literal[
    "easy", "medium", "hard", "winnable", "any", "daily", "number", "guide", "puzzle", "review"
]
KINDS: tuple[DealKind, ...] = get_args(DealKind)
STUDIES: tuple[DealKind, ...] = ("puzzle", "review")
"""Positions that the player has chosen to play on from."""


@dataclass(frozen=True)
class Record:
    """A stored text never changes. A change is a new record under a new key, so no tab and no
    import can write over what another has done."""

    id: str
    """Shared by every copy of the game, and by its result."""
    revision: str
    game: str
    start: int | str
    """The deal's number, or a board."""
    line: WrittenLine
    kind: DealKind
    updated: int
    """When the cards last moved. It only grows along a game, whatever the clocks say."""
    hinted: bool = False
    won: bool = False
    edits: Mapping[str, int] = field(default_factory=dict)
    """How many changes each `SavedGame` has made: a version vector, which shows descent."""
    tries: tuple[WrittenLine, ...] = ()
    """The lines that a restart or a rewind left, the latest first."""
    rewound_to: int | None = None
    """Where the last restart or rewind landed, for as long as it is fresh."""
    undone: tuple[WrittenVariation, ...] = ()
    day: str = ""
    """The date whose deal it is being played as."""
    took_back: bool | None = None
    """Whether a move was ever taken back: by undo, a restart or a rewind. None if nobody knows."""
    played_ms: int | None = None
    """The time from the first move to the last change. None unless all of it was measured."""
    solution: str = ""
    """The win that proved a variant's deal winnable, packed. It is replayed before use."""

    @property
    def deal(self) -> int | None:
        return self.start if isinstance(self.start, int) else None

    @property
    def plays_along(self) -> bool:
        """Whether its board has anything unknown."""
        return save_format(self.start) > 1

    @property
    def prefix(self) -> str:
        """What the keys of all the game's copies start with."""
        return f"{deal_prefix(self.game, self.deal)}{self.id}:"

    @property
    def key(self) -> str:
        return self.prefix + self.revision

    @property
    def begun(self) -> bool:
        """Whether a move has ever been made."""
        return bool(self.line.moves or self.tries)

    @property
    def in_progress(self) -> bool:
        """A position that was set up is the player's work, even before its first move."""
        set_up = self.deal is None and self.kind not in STUDIES
        return not self.won and (self.begun or set_up)

    @property
    def longest_try(self) -> int:
        """Its place in `tries`, which must not be empty."""
        return max(range(len(self.tries)), key=lambda index: self.tries[index].moves_made)

    def save(self) -> dict[str, object]:
        """The main line, as a save."""
        start = {"board" if self.deal is None else "deal": self.start}
        return {
            "format": save_format(self.start),
            "game": self.game,
            **start,
            **self.line._asdict(),
        }

    def replay(self) -> Session:
        """Load the game with its whole tree. Only the main line is checked against the rules."""
        session = from_save(self.save())
        read_branches(session, self.tries, self.undone)
        return session

    def data(self) -> dict[str, object]:
        return {
            "format": RECORD_FORMAT,
            "id": self.id,
            "revision": self.revision,
            "save": self.save(),
            "kind": self.kind,
            "updated": self.updated,
            "hinted": self.hinted,
            "won": self.won,
            "edits": self.edits,
            **({"tries": self.tries, "rewoundTo": self.rewound_to} if self.tries else {}),
            **({"undone": self.undone} if self.undone else {}),
            **({"day": self.day} if self.day else {}),
            **({} if self.took_back is None else {"tookBack": self.took_back}),
            **({} if self.played_ms is None else {"playedMs": self.played_ms}),
            **({"solution": self.solution} if self.solution else {}),
        }

    @cached_property
    def text(self) -> str:
        return packed(self.data())

    def absorbing(self, other: "Record") -> "Record":
        """This copy, in the place of another. That one's hints, undos and time still count."""
        played = self.played_ms
        return replace(
            self,
            hinted=self.hinted or other.hinted,
            solution=self.solution or other.solution,
            took_back=other.took_back or self.took_back,
            played_ms=None if played is None else max(played, other.played_ms or 0),
        )

    def descends_from(self, other: "Record") -> bool:
        return all(self.edits.get(writer, 0) >= count for writer, count in other.edits.items())

    def supersedes(self, other: "Record") -> bool:
        """Whether nothing is lost by keeping this copy alone."""
        if self.prefix != other.prefix or self.descends_from(other):
            return self.prefix == other.prefix
        if other.descends_from(self) or not self.line.covers(other.line):
            return False
        return all(
            any(own.covers(line) for own in (self.line, *self.tries)) for line in other.tries
        )


def game_prefix(game: str) -> str:
    return f"{RECORDS}{game}:"


def deal_prefix(game: str, deal: int | None) -> str:
    return f"{game_prefix(game)}{deal or 'board'}:"


def game_of(key: str) -> str:
    return key.removeprefix(RECORDS).partition(":")[0]


def _is_line(value: Any) -> bool:
    return type(value) is list and len(value) == 2 and is_text(value[0]) and is_count(value[1])


def _is_branch(value: Any) -> bool:
    return type(value) is list and _is_line(value[::-1])


def _none_or_all(check: Check) -> Check:
    return lambda value: value is None or (type(value) is list and all(map(check, value)))


_FIELDS: dict[str, Check] = {
    "id": is_id,
    "revision": is_id,
    "kind": lambda value: value in KINDS,
    "updated": is_count,
    "hinted": is_flag,
    "won": is_flag,
    "edits": lambda value: is_mapping(value) and all(map(is_count, value.values())),
    "tries": _none_or_all(_is_line),
    "undone": _none_or_all(_is_branch),
    "day": lambda value: value is None or is_day(value),
    "rewoundTo": lambda value: value is None or is_count(value),
    "tookBack": lambda value: value is None or is_flag(value),
    "solution": lambda value: value is None or is_text(value),
    "playedMs": lambda value: value is None or is_count(value),
}


def record_from(data: object) -> Record:
    """This checks the shape. Only `Record.replay` checks the moves."""
    fields = checked(check_format(data, RECORD_FORMAT), _FIELDS)
    save = check_format(fields.get("save"), SAVE_FORMAT)
    start = {"board": is_text} if is_text(save.get("board")) else {"deal": is_count}
    saved = checked(save, {"game": is_text, "moves": is_text, "cursor": is_count, **start})
    return Record(
        id=fields["id"],
        revision=fields["revision"],
        game=find_game(saved["game"]).id,
        start=saved[next(iter(start))],
        line=WrittenLine(saved["moves"], saved["cursor"]),
        kind=fields["kind"],
        updated=fields["updated"],
        hinted=fields["hinted"],
        won=fields["won"],
        edits=fields["edits"],
        tries=tuple(WrittenLine(*line) for line in fields.get("tries") or ()),
        rewound_to=fields.get("rewoundTo"),
        undone=tuple(WrittenVariation(*branch) for branch in fields.get("undone") or ()),
        day=fields.get("day") or "",
        took_back=fields.get("tookBack"),
        played_ms=fields.get("playedMs"),
        solution=fields.get("solution") or "",
    )


def read_record(text: str) -> Record:
    return record_from(unpacked(text, RECORD_FORMAT))
