"""The state of a puzzle that is being solved."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import ClassVar, Literal, Self, TypeAlias

from ....coach.analysis import Analysis
from ....coach.mistakes import Mistake
from ....coach.tasks import Judgement, Task
from ....core.moves import Move
from ....library.puzzles import Puzzle
from ....library.settings import Settings
from ....messages import mark, number, say
from ....play.session import Session
from ....text.dates import day_name
from ... import addresses
from ...jobs import Job
from ...mistakes import mistake_lights
from ...protocol.replies import Command, Highlight, Links, Panel, Pointer
from ...protocol.requests import ModeName
from ...protocol.table import Arrow
from ..base import Mode, all_but
from ..playing import Playing
from ..previewing import preview_panel
from .answer_arrows import answer_arrows
from .choosing import AnyPuzzle, name_of
from .judging import OPEN, job_for
from .panel import puzzle_panel

Moves: TypeAlias = tuple[Move, ...]
Help: TypeAlias = Literal["", "card", "move", "answer"]
"""The player has asked for the card to move, for the move, or for every move that is left."""


@dataclass(frozen=True, kw_only=True)
class Puzzling(Mode):
    """The player makes moves towards a task, and they are judged in the background."""

    own: Playing | None
    analysis: Analysis
    puzzle: AnyPuzzle
    start: Session
    """The puzzle's position, with no history."""
    line: Session
    """The player's moves from there."""
    session: Session
    """On the table: that line, or a redeal that is previewed."""
    task: Task | None
    """None while a mistake of the player's is being made into a puzzle."""
    way: Moves = ()
    """A solution from the start. After a hint, it begins with the player's moves."""

    checked: int = 0
    """How many of the moves are judged. Any after the one that solves the puzzle never are."""
    judgement: Judgement = OPEN
    withdrawn: tuple[Moves, ...] = ()
    """Lines of a first try that were taken back before they were judged."""
    explained: bool = False
    mistake: Mistake | None = None
    trap: tuple[Move, str] | None = None
    """Once it is solved: the tempting first move that loses, and its kind."""
    help: Help = ""

    recorded: bool = False
    """The try has ended once since the puzzle was opened, so a solution now is no first try."""
    answer_seen: bool = False
    news: str = ""
    """What the first try did to the player's rating, or to their mistake's return. It is on
    show until the player's next step."""
    daily: bool = False
    theme: str = ""
    """The theme that Next keeps to."""
    passed: tuple[str, ...] = ()
    """The puzzles that Next has left behind, by name."""

    name: ClassVar[ModeName] = "puzzling"
    not_in_play = mark("This is a puzzle, and not your own game.")
    shows_verdict = False

    @cached_property
    def moves(self) -> Moves:
        return tuple(entry.move for entry in self.line.history[: self.line.cursor])

    @property
    def previewing(self) -> bool:
        return self.session is not self.line

    @property
    def over(self) -> bool:
        return self.judgement.state != "open"

    @property
    def rest(self) -> Moves:
        """Moves that are known to finish the task from here."""
        made = len(self.moves)
        return self.way[made:] if self.way[:made] == self.moves else ()

    def after(self, move: Move) -> Self:
        """Make a move. Raises `IllegalMove`, as a move in play would."""
        line = self.line.copy()
        line.play(move)
        follows = self.help == "answer" and self.rest[:1] == (move,)
        return replace(self, line=line, session=line, help="answer" if follows else "", news="")

    def back_to(self, moves: int) -> Self:
        """Take back all but that many moves."""
        line = self.line.at(moves)
        mode = replace(self, line=line, session=line, help="")
        if moves >= self.checked:
            return mode
        return replace(mode, checked=moves, judgement=OPEN, explained=False, mistake=None)

    @property
    def live(self) -> bool:
        return not (self.previewing or self.session.won or self.judgement.state == "failed")

    def search(self, settings: Settings) -> Job | None:
        return job_for(self)

    def panel(self) -> Panel:
        return preview_panel() if self.previewing else puzzle_panel(self)

    def pointer(self) -> Pointer | None:
        if self.help and self.rest and not self.previewing:
            return self.point_at(self.rest[0], self.help != "card")
        return None

    @property
    def shows_all(self) -> bool:
        return True

    def arrows(self) -> list[Arrow]:
        if self.help != "answer" or len(self.way) == 1 or self.previewing:
            return []
        return answer_arrows(self.line.game, self.line.position, self.rest, len(self.moves) + 1)

    def highlights(self) -> list[Highlight]:
        game, start = self.start.game, self.start.position
        if self.mistake:
            before = self.line.position_after(self.checked - 1)
            return mistake_lights(game, before, self.mistake, self.moves[-1:])
        if not self.task or self.previewing:
            return []
        return [
            {"pile": game.layout.names[place], "index": index, "kind": "goal"}
            for place, index in self.task.spots(game, start, self.session.position)
        ]

    def disabled(self) -> list[Command]:
        moved = self.session.cursor
        return [*all_but({"undo": moved, "restart": moved}), "redo", "coach"]

    def subtitle(self, deal: str, today: date) -> list[str]:
        puzzle = self.puzzle
        if not isinstance(puzzle, Puzzle):
            made = day_name(date.fromisoformat(puzzle.made), today.year)
            return [say("Your mistake of {date}", date=made)]
        if self.daily:
            return [say("Puzzle of the day")]
        rated = say("Rated {rating}", rating=number(puzzle.rating)).replace(" ", "\xa0")
        return [say("Puzzle {number}", number=puzzle.number), rated]

    @property
    def parameters(self) -> dict[str, str]:
        return {"game": self.puzzle.game, "puzzle": name_of(self.puzzle)}

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        return self.parameters

    def links(self) -> Links:
        """A mistake of the player's is kept only here, so it is shared as its position."""
        link = (
            addresses.link(say("This puzzle"), self.parameters)
            if isinstance(self.puzzle, Puzzle)
            else addresses.link(say("This position"), addresses.of_start(self.start))
        )
        board = self.start.board()
        return Links(
            resumable=False, result=None, links=[link], problem="", board=board, warning=""
        )
