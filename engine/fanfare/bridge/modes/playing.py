"""The modes of a game that is played, previewed or played back."""

from dataclasses import dataclass, replace
from typing import ClassVar, TypeAlias

from ...coach.analysis import Analysis
from ...coach.answers import Answer
from ...coach.dead_ends import DeadEnd
from ...core.moves import Move
from ...library.banks import analysis_for
from ...library.saved_game import SavedGame
from ...play.session import Session
from ..protocol.requests import ModeName, Question


@dataclass(frozen=True)
class Thinking:
    question: Question
    whole: bool = False
    """The player has asked twice for a hint, so it comes with the move."""


@dataclass(frozen=True)
class Advised:
    question: Question
    answer: Answer
    whole: bool = False
    """The hint shows the move, and not only the card."""


@dataclass(frozen=True)
class Stuck:
    """It is proven that the moves left lead nowhere."""

    how: DeadEnd


@dataclass(frozen=True)
class Familiar:
    """A link or a number has led to a deal that the player has begun or won."""


@dataclass(frozen=True)
class Welcome:
    """A newcomer is offered the guided opening."""


@dataclass(frozen=True)
class Streak:
    wins: int
    days: int = 0
    """In a row, after a deal of the day."""


@dataclass(frozen=True)
class Dismissed:
    """The player wants no panel about this position."""


Note: TypeAlias = Thinking | Advised | Stuck | Familiar | Welcome | Streak | Dismissed


@dataclass(frozen=True)
class Playing:
    saved: SavedGame
    analysis: Analysis
    note: Note | None = None
    """What there is to say about this position. A move clears it."""
    offers_way_back: bool = True
    par: list[Move] | None = None
    """Worked out after a win."""

    name: ClassVar[ModeName] = "playing"

    @staticmethod
    def of(saved: SavedGame, note: Note | None = None) -> "Playing":
        return Playing(saved, analysis_for(saved.session), note)

    @property
    def session(self) -> Session:
        return self.saved.session

    @property
    def own(self) -> "Playing":
        return self

    def noting(self, note: Note | None) -> "Playing":
        return replace(self, note=note)

    def after(self, saved: SavedGame) -> "Playing":
        return replace(self, saved=saved, note=None)


@dataclass(frozen=True)
class Previewing:
    own: Playing
    session: Session
    """The player's game, one redeal on."""

    name: ClassVar[ModeName] = "previewing"

    @property
    def analysis(self) -> Analysis:
        return self.own.analysis


@dataclass(frozen=True)
class Watching:
    """A solution or a shared game is played back, and the player's own waits untouched."""

    own: Playing | None
    """None if the page was opened at a shared game, and has not needed the player's own."""
    session: Session
    analysis: Analysis
    shared: bool
    first: int = 0
    """Where the playback starts. A solution follows the player's own moves."""
    running: bool = True
    is_par: bool = False
    """It is the coach's shortest win, which plays back from the deal as a shared game does."""

    name: ClassVar[ModeName] = "watching"

    @property
    def at_start(self) -> bool:
        return self.session.cursor == self.first

    @property
    def at_end(self) -> bool:
        return self.session.cursor == len(self.session.history)

    @property
    def whole(self) -> Session:
        return self.at(len(self.session.history), running=False).session

    def at(self, cursor: int, running: bool) -> "Watching":
        session = self.session.at(min(max(cursor, self.first), len(self.session.history)))
        return replace(
            self, session=session, running=running and session.cursor < len(session.history)
        )
