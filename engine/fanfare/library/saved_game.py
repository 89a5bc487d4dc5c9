"""A game that one tab is playing. Each change is stored, and gives a new `SavedGame`."""

from dataclasses import dataclass, replace
from typing import Any

from ..core.moves import Move
from ..errors import FanfareError
from ..messages import say
from ..play.autoplay import play_on
from ..play.saves import checked_line, written_start
from ..play.session import Session
from ..play.tree import TreePath
from . import clock, days, game_store, guides, results, seen_deals, unreviewed, wins
from .records import UNREADABLE, DealKind, Record
from .results import Event
from .store import Notice, Store, new_token
from .written_tree import write_line, write_tries, write_variations

MOVES_TO_GO_BACK = 3
"""For this many moves after a restart or a rewind, Redo brings the whole game back."""


@dataclass(frozen=True)
class SavedGame:
    session: Session
    """It is copied to be changed."""
    record: Record
    writer: str
    """This instance's id in the record's version vector, `edits`."""

    @staticmethod
    def begin(
        store: Store, session: Session, kind: DealKind, day: str = "", solution: str = ""
    ) -> "SavedGame":
        start = written_start(session)
        line = write_line(session)
        record = Record(
            new_token(),
            "0",
            session.game.id,
            start,
            line,
            kind,
            store.now,
            day=day,
            solution=solution,
        )
        store.set(record.key, record.text)
        seen_deals.note(store, session.game, [session.deal])
        return SavedGame(session, record, new_token(6))

    @staticmethod
    def resume(store: Store, record: Record) -> "SavedGame | None":
        """Replay a record. If that fails, report it as damaged and return None."""
        try:
            return SavedGame(record.replay(), record, new_token(6))
        except FanfareError as error:
            store.report_damage(record.key, say(UNREADABLE, cause=error))
            game_store.remove(store, record)
            return None

    def play(self, store: Store, move: Move, autoplay: bool) -> "SavedGame":
        """Make a move, and then any safe moves and the automatic finish."""
        session, landed = self.session.copy(), self.record.rewound_to
        session.play(move)
        guided = self.record.kind == "guide"
        play_on(session, autoplay and not guided)
        since = session.history[landed:] if landed is not None else []
        made = sum(not (entry.automatic or entry.is_naming) for entry in since)
        stale = session.won or made > MOVES_TO_GO_BACK
        after = self._moved(store, session, rewound_to=None if stale else landed)
        if guided and guides.has_ended(session):
            after = after.dealt_as(store, "easy")
        days.note(store, session.game.id, after.record.day, session.won)
        if session.won:
            count(store, after.record, results.WON, after.record.updated)
            wins.keep(store, after.record)
        return after

    @property
    def way_back(self) -> TreePath | None:
        """The try that a recent restart or rewind left, which one step can still bring back."""
        tries = self.session.tree.tries
        return tries[0] if tries and self.record.rewound_to is not None else None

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
        untouched = session.cursor == record.rewound_to and session.path.end == left.end
        return untouched or session.cursor == len(session.history)

    def undo(self, store: Store) -> "SavedGame":
        session = self.session.copy()
        return self._moved(store, session, took_back=True) if session.undo() else self

    def redo(self, store: Store) -> "SavedGame":
        session = self.session.copy()
        return self._moved(store, session) if session.redo() else self

    def rewind(self, store: Store, moves: int) -> "SavedGame":
        """Go back to that many moves, and keep the line that is left."""
        session = self.session.copy()
        session.rewind(moves)
        return self.branch(store, session)

    def branch(self, store: Store, line: Session) -> "SavedGame":
        """Continue from another line of the same deal, and keep the current one as a try."""
        if write_line(line) == self.record.line:
            return self
        session = self.session.copy()
        session.editable_tree().add_try(session.path)
        session.adopt(line)
        return self._moved(store, session, rewound_to=session.cursor, took_back=True)

    def revised(self, store: Store, line: Session) -> "SavedGame":
        """Continue from the same moves with other names. The old ones stay as an undone line."""
        session = self.session.copy()
        session.adopt(line)
        return self._moved(store, session, rewound_to=None)

    def go_back(self, store: Store, index: int = 0) -> "SavedGame":
        """Return to an earlier try, and keep the current line as a try in its place."""
        session = self.session.copy()
        tree = session.editable_tree()
        wanted = tree.tries[index]
        tree.tries = tree.tries[:index] + tree.tries[index + 1 :]
        if not tree.covers(wanted, session.path):
            tree.add_try(session.path)
        session.adopt(checked_line(session, wanted))
        return self._moved(store, session, rewound_to=None, took_back=True)

    def helped(self, store: Store) -> "SavedGame":
        """Record that the coach has shown the player a move."""
        return self if self.record.hinted else self._changed(store, self.session, hinted=True)

    def dealt_as(self, store: Store, kind: DealKind, day: str = "") -> "SavedGame":
        """The same game, which now counts as another kind of deal."""
        same = (self.record.kind, self.record.day) == (kind, day)
        return self if same else self._changed(store, self.session, kind=kind, day=day)

    def _moved(self, store: Store, session: Session, **changes: Any) -> "SavedGame":
        """Store a new place in the tree. Most moves leave its branches, and their text, as is."""
        line, old, new = write_line(session), self.session.tree, session.tree
        updated = max(store.now, self.record.updated + 1)
        if new.tries != old.tries:
            changes["tries"] = write_tries(new)
        if new.variations != old.variations or not _extends(session, self.session):
            changes["undone"] = write_variations(session)
        return self._changed(store, session, line=line, won=session.won, updated=updated, **changes)

    def _changed(self, store: Store, session: Session, **changes: Any) -> "SavedGame":
        old = self.record
        edit = old.edits.get(self.writer, 0) + 1
        edits = {**old.edits, self.writer: edit}
        changes.setdefault("played_ms", clock.played_ms(store, old))
        changes.setdefault("took_back", old.took_back if old.begun else False)
        record = replace(old, revision=f"{self.writer}-{edit}", edits=edits, **changes)
        changed_elsewhere = store.get(old.key) is None
        if not changed_elsewhere:
            store.set(old.key, None)
        if changed_elsewhere or record.won:
            record = _reconciled(store, record, tells=changed_elsewhere)
        store.set(record.key, record.text)
        return SavedGame(session, record, self.writer)


def count(store: Store, record: Record, outcome: str, at: int) -> None:
    """Add to the statistics, unless the game started from a position, and queue its review."""
    event = None
    if record.deal:
        moves, deal = record.line.cursor, str(record.deal)
        kind = record.kind[0]
        event = Event(record.id, outcome, record.hinted, moves, at, kind, deal, record.day)
        if outcome == results.WON:
            event = event._replace(took_back=record.took_back, seconds=clock.seconds(record))
        results.add(store, record.game, [event])
    if outcome != results.WENT_BACK:
        unreviewed.add(store, record, event)


def _extends(session: Session, before: Session) -> bool:
    """Whether a session's main line starts with the whole of an earlier one's."""
    moves = len(before.history)
    return len(session.history) >= moves and session.node_after(moves) == before.path.end


def _reconciled(store: Store, record: Record, tells: bool) -> Record:
    """Remove other tabs' copies of this game that this one holds in full, and keep the rest."""
    for other in game_store.records(store, record.prefix):
        if record.supersedes(other):
            record = record.absorbing(other)
            store.set(other.key, None)
        elif tells and not other.supersedes(record):
            text = say(
                "This game also went on in another tab. Both are kept: that one is in My games."
            )
            store.notices.append(Notice("tabs", text))
    return record
