"""A game looked back on: where it was lost, the good finds, and the mistakes that were undone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work, within
from ..errors import IllegalMove
from ..play.safety import is_safe
from ..play.session import Session
from ..play.tree import ROOT, NodeId
from .detours import Detour, find_detours
from .fair import sensible
from .options import Options, reversible
from .par import shortest_win
from .prover import Prover
from .verdicts import ROUNDS, Verdicts

COUNT_SECONDS = 8.0
"""For counting the moves that would have kept the win."""
FIND_SECONDS = 0.2
"""For each other move at a possible find. One that is not proven lost by then counts against it."""
FEW, OF_AT_LEAST = 2, 3
"""A find is one of at most `FEW` moves that keep the win, and one in `OF_AT_LEAST` or rarer."""
MAIN: NodeId = ROOT
"""Names the moves in force. Any other line of the tree is named by its last node."""

Kind: TypeAlias = Literal["mistake", "unlucky", "find", "doubt", "badLuck", "goodLuck", "detour"]
"""Doubts and luck come only from a fair review."""


class Moment(NamedTuple):
    """A move that is worth a look. Moments sort in the order of the timeline."""

    place: int
    """On the timeline: the moves that came before it, or before the undone line that it is in."""
    line: NodeId
    at: int
    """How many moves of that line came before it."""
    kind: Kind

    @property
    def is_luck(self) -> bool:
        """Whether it is about the card that has just shown, and not the next move."""
        return self.kind in ("badLuck", "goodLuck")

    @property
    def order(self) -> tuple[int, NodeId, int, int]:
        """Of those at one place, luck comes before the next move, and a detour after it."""
        return self.place, self.line, self.at, (self.kind == "detour") - self.is_luck


def _undone(session: Session) -> list[Session]:
    """A session's undone lines. Damage to those is no reason not to review the game itself."""
    try:
        return session.undone_lines()
    except IllegalMove:
        return []


class Review:
    """It grows a step at a time, and is true at every step. A step may be dropped and redone."""

    def __init__(
        self,
        session: Session,
        prover: Prover,
        rounds: Sequence[float] = ROUNDS,
        first: int = 0,
    ) -> None:
        """It leaves alone whatever comes before the `first` place, or leaves the game before it."""
        self.prover = prover
        self.main = Verdicts(session, prover, rounds, first)
        self.lines = {MAIN: self.main}
        for each in _undone(session):
            since = first if self.fork(each.path.end) >= first else each.cursor + 1
            # There may be many undone lines, so they go without the longest searches.
            self.lines[each.path.end] = Verdicts(each, prover, rounds[:2], since)
        self.moments: list[Moment] = []
        self.options: dict[Position, Options] = {}
        """At each moment."""
        self.par: list[Move] | None = None
        self.detours: list[Detour] | None = None
        """Of a win, once they have been looked for."""
        self.hinted = False
        """The game had hints, so any of its moves may be the coach's."""
        self.steps = 0
        self._unsearched = list(self.lines)
        """The lines whose losing move is still to be looked for."""
        self._uncounted: list[Options] = []
        self._next_find = first

    def counting(self, position: Position) -> bool:
        return any(options.position == position for options in self._uncounted)

    @property
    def seeking(self) -> bool:
        """Whether the move that lost the game, if any did, is still to be found."""
        return MAIN in self._unsearched

    @property
    def awaits_par(self) -> bool:
        """A game that started with unknown cards has no par."""
        session = self.main.session
        return session.won and self.par is None and not session.plays_along

    @property
    def done(self) -> bool:
        return self._next_step() is None

    def step(self) -> Work[None]:
        if step := self._next_step():
            yield from step()
            self.steps += 1

    def complete(self) -> Work[None]:
        while not self.done:
            yield from self.step()

    def _next_step(self) -> Callable[[], Work[None]] | None:
        """What matters most comes first."""
        if self._uncounted:
            return self._count
        if self._unsearched:
            return partial(self._seek_loss, self._unsearched[0])
        if self.awaits_par:
            return self._set_par
        if self.par and self.detours is None:
            return self._set_detours
        return self._seek_finds if self._next_find < self.main.good else None

    def fork(self, line: NodeId) -> int:
        """How many moves a line shares with the moves in force."""
        session = self.main.session
        if line == MAIN:
            return session.cursor
        return session.tree.shared_moves(session.node_after(session.cursor), line)

    def _seek_loss(self, line: NodeId) -> Work[None]:
        verdicts, fork = self.lines[line], self.fork(line)
        # What is proven of the moves that it shares with the game holds here too.
        verdicts.good = max(verdicts.good, min(self.main.good, fork))
        if self.main.bad <= fork:
            verdicts.bad = min(verdicts.bad, self.main.bad)
        if not verdicts.settled:
            yield from verdicts.probe()
            return
        at, session = verdicts.losing_move, verdicts.session
        if at is not None and not self._is_marked(session, at):
            move, before = session.history[at].move, session.at(at)
            hidden = session.game.hides_cards and not verdicts.first
            unlucky = hidden and (yield from sensible(before, move))
            options = self.options.setdefault(
                before.position, Options(self.prover, before.position)
            )
            options.settle(move, "lost")
            self._uncounted.append(options)
            self._mark(Moment(min(at, fork), line, at, "unlucky" if unlucky else "mistake"))
        self._unsearched.remove(line)

    def _is_marked(self, session: Session, at: int) -> bool:
        """Whether the same move from the same position has been made in an earlier line."""

        def step(line: Session, at: int) -> tuple[Position, Position]:
            return line.position_after(at), line.position_after(at + 1)

        marked = (step(self.lines[each.line].session, each.at) for each in self.moments)
        return step(session, at) in marked

    def _mark(self, moment: Moment) -> None:
        self.moments = sorted([*self.moments, moment])

    def _count(self) -> Work[None]:
        options = self._uncounted[0]
        yield from options.infer("winnable")
        yield from within(options.prove(), COUNT_SECONDS)
        del self._uncounted[0]

    def _set_par(self) -> Work[None]:
        self.par = yield from shortest_win(self.main.session)

    def _set_detours(self) -> Work[None]:
        self.detours = yield from find_detours(self.main.session)

    def _seek_finds(self) -> Work[None]:
        """Up to the next find."""
        while (at := self._next_find) < self.main.good:
            options = yield from self._narrow_choice(at)
            self._next_find += 1
            if options:
                self.options.setdefault(options.position, options)
                self._mark(Moment(at, MAIN, at, "find"))
                return

    def _narrow_choice(self, at: int) -> Work[Options | None]:
        """The options after that many moves, if few kept the win and the player's took thought."""
        yield
        session, game = self.main.session, self.prover.proofs.game
        position, entry = session.position_after(at), session.history[at]
        move = entry.move
        safe = move.goes_home and is_safe(game, position, game.card_moved(position, move))
        if (
            entry.automatic
            or safe
            or reversible(self.prover.proofs.model, position, entry.position)
        ):
            return None
        options = self.options.get(position) or Options(self.prover, position)
        options.settle(move, "winnable")
        yield from options.infer("winnable")
        most = min(FEW, len(options.groups) // OF_AT_LEAST)
        return options if (yield from options.prove_few(most, FIND_SECONDS)) else None
