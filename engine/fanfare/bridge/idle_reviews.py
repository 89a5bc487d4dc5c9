"""Reviews finished games for the player's progress, when the engine has nothing else to do."""

from functools import partial

from ..coach.losing_moves import Findings, losing_moves
from ..core.work import Work
from ..errors import FanfareError
from ..library import banks, data_files, practice, unreviewed
from ..library.records import Record
from ..library.store import Store
from ..library.unreviewed import Waiting
from .context import RequestContext
from .jobs import Job, Jobs, no_work


class IdleReviews:
    """Works through the stored queue, one game at a time. It only writes, and shows nothing."""

    def __init__(self) -> None:
        self.jobs = Jobs()

    def wake(self, store: Store) -> None:
        """Begin, if a game is waiting and none is under review."""
        if not self.jobs.busy:
            self._go_on(store)

    def _go_on(self, store: Store) -> None:
        self.jobs = Jobs()
        if _next(store):
            self.jobs.want([Job("start", None, no_work, self._start)])

    def _start(self, context: RequestContext, result: None) -> None:
        entry = _next(context.store)
        if entry and (record := unreviewed.start(context.store, entry)):
            finish = partial(self._finish, entry, record.won)
            self.jobs.want([Job("review", None, partial(_review, record), finish)])
        else:
            self._go_on(context.store)

    def _finish(self, entry: Waiting, won: bool, context: RequestContext, found: Findings) -> None:
        moves, complete = found
        for each in moves:
            practice.remember(context.store, each.before, each.move, each.kind, each.win)
        # A game that could never be won, or was left while it still could be, tests nobody.
        counts = complete and (won or moves)
        unreviewed.finish(context.store, entry, [each.kind for each in moves] if counts else None)
        self._go_on(context.store)


def _next(store: Store) -> Waiting | None:
    """A job can't ask for a download, so a game waits until the page has its data."""
    return next((e for e in unreviewed.waiting(store) if _has_data(e.game)), None)


def _has_data(game: str) -> bool:
    try:
        data_files.require(game)
    except data_files.DataNotLoaded:
        return False
    return True


def _review(record: Record) -> Work[Findings]:
    yield
    try:
        session = record.replay()
        stored = banks.solution_for(session, record.solution)
        return (yield from losing_moves(session, stored))
    except FanfareError:
        return Findings([], False)
