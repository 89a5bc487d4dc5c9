"""The engine is in one mode at a time. The header, the toolbar, the keys and the address follow it.

A mode is a value: a request that changes anything puts another in its place.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, TypeAlias

from ..coach.advice import Answer
from ..coach.proofs import Proofs
from ..core.position import Position
from ..library.banks import carried_line
from ..library.sitting import Sitting
from ..play.session import Session
from .protocol.requests import ModeName, Question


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
class Circling:
    """It is proven that the moves left lead nowhere."""


@dataclass(frozen=True)
class Familiar:
    """A link or a number has led to a deal that the player has begun or won."""


@dataclass(frozen=True)
class Streak:
    wins: int


@dataclass(frozen=True)
class Dismissed:
    """The player wants no panel about this position."""


Note: TypeAlias = Thinking | Advised | Circling | Familiar | Streak | Dismissed


def proofs_for(session: Session) -> Proofs:
    return Proofs(session.game, session.start, partial(carried_line, session.game, session.deal))


@dataclass(frozen=True)
class Playing:
    sitting: Sitting
    proofs: Proofs
    note: Note | None = None
    """What there is to say about this position. A move clears it."""
    offers_way_back: bool = True

    name: ClassVar[ModeName] = "playing"

    @staticmethod
    def of(sitting: Sitting, note: Note | None = None) -> "Playing":
        return Playing(sitting, proofs_for(sitting.session), note)

    @property
    def session(self) -> Session:
        return self.sitting.session

    @property
    def own(self) -> "Playing":
        return self

    def noting(self, note: Note | None) -> "Playing":
        return replace(self, note=note)

    def after(self, sitting: Sitting) -> "Playing":
        return replace(self, sitting=sitting, note=None)


@dataclass(frozen=True)
class Previewing:
    own: Playing
    session: Session
    """The player's game, one redeal on."""

    name: ClassVar[ModeName] = "previewing"

    @property
    def proofs(self) -> Proofs:
        return self.own.proofs


@dataclass(frozen=True)
class Watching:
    """A solution or a shared game is played back, and the player's own waits untouched."""

    own: Playing | None
    """None if the page was opened at a shared game, and has not needed the player's own."""
    session: Session
    proofs: Proofs
    shared: bool
    first: int = 0
    """Where the playback starts. A solution follows the player's own moves."""
    running: bool = True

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
        session = self.session.copy()
        session.cursor = min(max(cursor, self.first), len(session.history))
        return replace(
            self, session=session, running=running and session.cursor < len(session.history)
        )


Mode: TypeAlias = Playing | Previewing | Watching


def in_view(mode: Mode) -> dict[Proofs, list[Position]]:
    """The positions that the player can still ask about: on the table, and in their own game."""
    found = {mode.proofs: [mode.session.position]}
    if mode.own:
        found.setdefault(mode.own.proofs, []).append(mode.own.session.position)
    return found
