"""Looks up puzzles: positions from real deals, each with a tempting move that loses, and a task.

A game's file lists them from easy to hard, each as `"deal": "moves solutions line goal card limit
rating themes"`. The moves are packed. A last field, `daily`, marks those that the puzzle of the day
rotates through, so that more can be added without changing any day's.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import cast

from ..coach.proofs import Proofs
from ..coach.prover import Prover
from ..coach.tasks import State, Task, judged
from ..coach.tasks.task import GoalKind
from ..core.moves import Move
from ..core.work import finished
from ..errors import IllegalMove, quote
from ..games import GAMES, find_game
from ..messages import say
from ..play.session import Session, new_game
from ..rules import Game
from ..text.notation import parse_card
from ..text.packed import unpack
from .data_files import data_file, has_entries


@dataclass(frozen=True)
class Puzzle:
    """A position and a task. Every card counts as known, even one that lies face down."""

    game: str
    """The game's id."""
    deal: int
    """The puzzle's permanent id, since a deal has at most one puzzle."""
    number: int
    """Its place from easy to hard, from 1. A later version may change it."""
    _packed: str = field(repr=False)

    @property
    def _fields(self) -> list[str]:
        return self._packed.split(" ")

    @property
    def moves(self) -> list[Move]:
        """The moves from the deal to the position."""
        return unpack(find_game(self.game), self._fields[0])

    @property
    def solutions(self) -> list[Move]:
        """Every legal first move that keeps the win, whether or not it helps with the task."""
        return unpack(find_game(self.game), self._fields[1])

    @property
    def line(self) -> list[Move]:
        """A whole solution, and a shortest one."""
        return unpack(find_game(self.game), self._fields[2])

    @property
    def task(self) -> Task:
        goal, card, limit = self._fields[3:6]
        return Task(int(limit), cast(GoalKind, goal), parse_card(card) if card else None)

    @property
    def rating(self) -> int:
        return int(self._fields[6])

    @property
    def themes(self) -> list[str]:
        """The ids of the mistakes that its wrong moves make, the most tempting first."""
        return self._fields[7].split(",")

    @property
    def is_daily(self) -> bool:
        return self._fields[-1] == "daily"

    @property
    def board(self) -> str:
        """The position, in the board notation."""
        return self.session().board()

    def session(self) -> Session:
        """A new session of the deal, played up to the position."""
        session = new_game(self.game, self.deal)
        for move in self.moves:
            session.play(move)
        return session

    def judge(self, moves: Iterable[Move | str]) -> State:
        """Whether moves from the position have "solved" or "failed" it, or it is still "open".

        They fail once they are proven to lose the game, or run out. Each counts, and none is
        made automatically. One that is illegal raises `IllegalMove`.
        """
        if isinstance(moves, str | bytes | Move) or not isinstance(moves, Iterable):
            raise IllegalMove(say("{text} is not a list of moves.", text=quote(moves)))
        base, prover = _opened(self)
        session = base.copy()
        for move in moves:
            session.play(move)
        made = [entry.move for entry in session.history[base.cursor :]]
        return finished(judged(prover, base.position, self.task, made)).state


@lru_cache(maxsize=2)
def _opened(puzzle: Puzzle) -> tuple[Session, Prover]:
    """Kept, since a program judges line after line of one puzzle."""
    session = puzzle.session()
    return session, Prover(Proofs(session.game, session.position))


def puzzle_of_the_day(game: Game, day: date) -> Puzzle:
    """A day's puzzle. They rotate by deal number, which mixes easy with hard. A game with no
    puzzles uses those of the first game that has some."""
    puzzles = puzzles_for(next(filter(has_puzzles, (game, *GAMES.values()))))
    rotation = [each for each in puzzles if each.is_daily] or puzzles
    return sorted(rotation, key=lambda each: each.deal)[day.toordinal() % len(rotation)]


def has_puzzles(game: Game) -> bool:
    return has_entries(f"{game.id}-puzzles")


def puzzles_for(game: Game) -> list[Puzzle]:
    """A game's puzzles from easy to hard, if it has any."""
    entries = enumerate(data_file(f"{game.id}-puzzles").items(), 1)
    return [Puzzle(game.id, int(deal), number, packed) for number, (deal, packed) in entries]
