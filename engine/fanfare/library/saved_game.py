"""A game that one tab is playing. Each change is stored, and gives a new `SavedGame`."""

from dataclasses import dataclass, replace
from typing import Any

from ..core.moves import Move
from ..errors import FanfareError
from ..messages import say
from ..play.autoplay import play_on
from ..play.saves import written_moves, written_start
from ..play.session import Session
from . import days, game_store, guides, results, seen_deals, undone, wins
from .records import DealKind, Line, Record
from .results import Event
from .store import Notice, Store, new_token

FRESH_MOVES = 3
"""For this many moves after a restart or a rewind, Redo brings the whole game back."""


@dataclass(frozen=True)
class SavedGame:
    session: Session
    """It is copied to be changed."""
    record: Record
    writer: str
    """Names this sitting in the record's edits."""

    @staticmethod
    def begin(store: Store, session: Session, kind: DealKind, day: str = "") -> "SavedGame":
        start = written_start(session)
        line = Line(written_moves(session), session.cursor)
        record = Record(new_token(), "0", session.game.id, start, line, kind, store.now, day=day)
        store.set(record.key, record.text)
        seen_deals.note(store, session.game, [session.deal])
        return SavedGame(session, record, new_token(6))

    @staticmethod
    def resume(store: Store, record: Record) -> "SavedGame | None":
        """None if its moves do not replay, in which case it is put aside."""
        try:
            return SavedGame(record.replay(), record, new_token(6))
        except FanfareError as error:
            game_store.put_aside(store, record, error)
            return None

    def play(self, store: Store, move: Move, autoplay: bool) -> "SavedGame":
        """The player's move, then the safe moves and the finish that it sets off."""
        session, landed = self.session.copy(), self.record.rewound_to
        session.play(move)
        guided = self.record.kind == "guide"
        play_on(session, autoplay and not guided)
        since = session.history[landed:] if landed is not None else []
        stale = session.won or sum(not entry.automatic for entry in since) > FRESH_MOVES
        after = self._moved(store, session, rewound_to=None if stale else landed)
        if guided and guides.has_ended(session):
            after = after.dealt_as(store, "easy")
        days.note(store, session.game.id, after.record.day, session.won)
        if session.won:
            count(store, after.record, results.WON, after.record.updated)
            wins.keep(store, after.record)
        return after

    @property
    def way_back(self) -> Line | None:
        """What a restart or a rewind has just left."""
        record = self.record
        return record.tries[0] if record.tries and record.rewound_to is not None else None

    @property
    def can_undo(self) -> bool:
        return self.session.cursor > 0 or self.undo_goes_back

    @property
    def undo_goes_back(self) -> bool:
        return bool(self.way_back) and self.session.cursor == self.record.rewound_to == 0

    @property
    def can_redo(self) -> bool:
        return self.session.cursor < len(self.session.history) or bool(self.way_back)

    @property
    def redo_goes_back(self) -> bool:
        """Straight after the rewind, or when there is no single move to redo."""
        session, record, left = self.session, self.record, self.way_back
        if not left:
            return False
        untouched = session.cursor == record.rewound_to and record.line.moves == left.moves
        return untouched or session.cursor == len(session.history)

    def undo(self, store: Store) -> "SavedGame":
        session = self.session.copy()
        return self._moved(store, session) if session.undo() else self

    def redo(self, store: Store) -> "SavedGame":
        session = self.session.copy()
        return self._moved(store, session) if session.redo() else self

    def rewind(self, store: Store, moves: int) -> "SavedGame":
        """Go back to that many moves, and keep the line that is left."""
        session = self.session.copy()
        session.rewind(moves)
        return self.branch(store, session)

    def branch(self, store: Store, session: Session) -> "SavedGame":
        """Go on from another line of the same deal, and keep the one that is left."""
        if Line(written_moves(session), session.cursor) == self.record.line:
            return self
        tries = _with_line(self.record.line, self.record.tries)
        return self._moved(store, session, tries=tries, rewound_to=session.cursor)

    def go_back(self, store: Store, index: int = 0) -> "SavedGame":
        """Change places with an earlier try."""
        record = self.record
        line, others = record.tries[index], record.tries[:index] + record.tries[index + 1 :]
        tries = others if line.holds(record.line) else _with_line(record.line, others)
        return self._moved(store, record.replay(line), tries=tries, rewound_to=None)

    def helped(self, store: Store) -> "SavedGame":
        """The coach has shown the player a move."""
        return self if self.record.hinted else self._changed(store, self.session, hinted=True)

    def dealt_as(self, store: Store, kind: DealKind, day: str = "") -> "SavedGame":
        """The same game, which now counts as another kind of deal."""
        same = (self.record.kind, self.record.day) == (kind, day)
        return self if same else self._changed(store, self.session, kind=kind, day=day)

    def _moved(self, store: Store, session: Session, **changes: Any) -> "SavedGame":
        line = Line(written_moves(session), session.cursor)
        updated = max(store.now, self.record.updated + 1)
        old = self.record
        changes["undone"] = undone.after_change(old.undone, old.line.moves, line.moves)
        return self._changed(store, session, line=line, won=session.won, updated=updated, **changes)

    def _changed(self, store: Store, session: Session, **changes: Any) -> "SavedGame":
        old = self.record
        edit = old.edits.get(self.writer, 0) + 1
        edits = {**old.edits, self.writer: edit}
        record = replace(old, revision=f"{self.writer}-{edit}", edits=edits, **changes)
        changed_elsewhere = store.get(old.key) is None
        if not changed_elsewhere:
            store.set(old.key, None)
        if changed_elsewhere or record.won:
            record = _rejoined(store, record, tells=changed_elsewhere)
        store.set(record.key, record.text)
        return SavedGame(session, record, self.writer)


def count(store: Store, record: Record, outcome: str, at: int) -> None:
    """Add to the statistics, unless the game started from a position."""
    if record.deal:
        moves, deal = record.line.cursor, str(record.deal)
        kind = record.kind[0]
        event = Event(record.id, outcome, record.hinted, moves, at, kind, deal, record.day)
        results.add(store, record.game, [event])


def _with_line(line: Line, tries: tuple[Line, ...]) -> tuple[Line, ...]:
    """The line comes first, and none is kept that another holds."""
    first = next((each for each in tries if each.holds(line)), line)
    return (first, *(each for each in tries if not first.holds(each)))


def _rejoined(store: Store, record: Record, tells: bool) -> Record:
    """Another tab's copy of this game is kept too, unless this one holds it all."""
    for other in game_store.records(store, record.family):
        if record.supersedes(other):
            record = replace(record, hinted=record.hinted or other.hinted)
            store.set(other.key, None)
        elif tells and not other.supersedes(record):
            text = say("This game also went on in another tab. Both are kept, in Recent games.")
            store.notices.append(Notice("tabs", text))
    return record
