"""The interface of a note: what the panel has to say about the current position."""

from typing import TYPE_CHECKING, ClassVar

from ....core.moves import Move
from ....library.settings import Settings
from ....play.session import Session
from ....solver import Verdict
from ...jobs import Job
from ...protocol.replies import Highlight, Panel
from ...protocol.requests import Question
from ...protocol.table import Arrow
from ..base import Advice

if TYPE_CHECKING:
    from .state import Playing


class Note:
    """The state of the panel in a game in play. A move clears it, unless it follows a plan."""

    transient: ClassVar[bool] = False
    """It is also cleared when another mode covers the game."""
    hides_guide: ClassVar[bool] = False
    """Its panel is shown even where the guided opening has one."""
    gives_way: ClassVar[bool] = False
    """News of a dead end replaces it."""

    def panel(self, mode: "Playing") -> Panel | None:
        return mode.plain_panel()

    def search(self, mode: "Playing", settings: Settings) -> Job | None:
        """The job that this note is waiting for."""
        return None

    @property
    def about(self) -> Question | None:
        """The player's question, while it is being answered and afterwards."""
        return None

    @property
    def interrupts_plan(self) -> bool:
        """Whether the player is waiting for something other than the next fair plan."""
        return self.about not in (None, "hint")

    @property
    def advice(self) -> Advice | None:
        """The answer to that question, once there is one."""
        return None

    @property
    def offered(self) -> Move | None:
        """The move that Play it makes."""
        advice = self.advice
        return advice.answer["hint"]["move"] if advice and "hint" in advice.answer else None

    @property
    def tried(self) -> Move | None:
        """A move that the player has asked about and not made."""
        return None

    def cleared(self) -> "Note | None":
        """What is left of it after Undo, Redo or a refused move."""
        return None

    def played(self, mode: "Playing", after: Session) -> "Note | None":
        """The next state once a move has led from the mode's session to that one."""
        return None

    def highlights(self, mode: "Playing") -> list[Highlight]:
        """The cards to light, if they are not those of the advice."""
        return []

    def arrows(self, mode: "Playing") -> list[Arrow]:
        return []

    def asked(self, mode: "Playing", question: Question, peek: bool) -> "Note | None":
        """The next state if the player's question continues this note, or None to start anew."""
        return None

    def updated(self, mode: "Playing", verdict: Verdict) -> "Note":
        """The next state once the running verdict has been worked out."""
        return self
