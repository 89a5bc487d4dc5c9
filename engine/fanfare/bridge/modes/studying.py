"""The two modes in which the player studies a position, and tries moves that cost nothing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...coach.analysis import Analysis
from ...coach.answers import Answer
from ...coach.review import Moment, Review
from ...core.moves import Move
from ...library.puzzles import Puzzle
from ...play.session import Session
from ...solver import Verdict
from ..protocol.requests import ModeName
from .playing import Playing


@dataclass(frozen=True, kw_only=True)
class Study(ABC):
    own: Playing | None
    """The player's game, which waits untouched."""
    analysis: Analysis
    base: Session
    """The position that is being studied."""
    session: Session
    """On the table: that position, or one move on."""
    tried: Move | None = None
    peeking: bool = False
    """The move on is a redeal that is only being previewed."""
    asked: bool = False
    """The player wants a hint..."""
    whole: bool = False
    """...with the whole move, and not only the card."""
    remark: Answer | None = None
    """About the try, the answer, or why the position is lost. None until it is worked out."""

    def at(self, base: Session) -> Self:
        unasked = replace(self, asked=False, whole=False, remark=None)
        return replace(unasked, base=base, session=base, tried=None, peeking=False)

    def one_on(self, move: Move, peeking: bool = False) -> Self:
        """Raises `IllegalMove`, as a move in play would."""
        session = self.base.copy()
        session.play(move)
        tried = None if peeking else move
        return replace(self.at(self.base), session=session, tried=tried, peeking=peeking)

    @abstractmethod
    def known(self) -> Verdict:
        """The verdict of the cards on the table, before any remark."""

    @property
    def verdict(self) -> Verdict:
        known = self.known()
        return self.remark["verdict"] if self.remark and known == "unknown" else known

    @property
    def wants_remark(self) -> bool:
        due = self.tried or self.asked or (self.verdict == "lost" and not self.peeking)
        return bool(due) and not self.remark

    @property
    def live(self) -> bool:
        """Whether a move means anything: a try, or playing on after a try that was not wrong."""
        return not (self.peeking or self.session.won or (self.tried and self.verdict == "lost"))


@dataclass(frozen=True, kw_only=True)
class Reviewing(Study):
    review: Review
    key: str | None
    """The stored game that play would go on in. None for a shared or a finished one."""
    line: int = 0
    led: bool = True
    """The review goes to the losing move once it is found, unless the player has gone elsewhere."""

    name: ClassVar[ModeName] = "reviewing"

    @property
    def place(self) -> int:
        """On the timeline."""
        return min(self.base.cursor, self.review.fork(self.line)) if self.line else self.base.cursor

    @property
    def moment(self) -> Moment | None:
        return self.review.moment(self.line, self.base.cursor)

    @property
    def played(self) -> Move | None:
        """The move that the game had from here."""
        history, at = self.base.history, self.base.cursor
        return history[at].move if at < len(history) else None

    @property
    def is_own(self) -> bool:
        return bool(self.own and self.key and self.key.startswith(self.own.saved.record.prefix))

    def seek(self, moves: int, line: int = 0) -> "Reviewing":
        verdicts = self.review.lines[line]
        base = verdicts.session.at(min(max(moves, 0), verdicts.length))
        return replace(self.at(base), line=line, led=False)

    def known(self) -> Verdict:
        before = self.review.lines[self.line].after(self.base.cursor)
        if not self.tried or before == "lost":
            return before
        options = self.review.options.get(self.base.position)
        return options.verdicts[self.tried] if options else "unknown"


@dataclass(frozen=True, kw_only=True)
class Puzzling(Study):
    puzzle: Puzzle
    shown: bool = False
    """The player has seen the answer."""

    name: ClassVar[ModeName] = "puzzling"

    def known(self) -> Verdict:
        return "lost" if self.tried and self.tried not in self.puzzle.solutions else "winnable"
