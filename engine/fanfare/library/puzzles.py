"""Looks up puzzles: positions from real deals in which only one move keeps the game winnable.

A game's file lists them from easy to hard, each as `"deal": "moves answers"`, both packed.
"""

from dataclasses import dataclass, field
from datetime import date

from ..coach.tasks import Task
from ..core.moves import Move
from ..games import GAMES, find_game
from ..play.session import Session, new_game
from ..rules import Game
from ..text.packed import unpack
from .data_files import data_file, has_entries


@dataclass(frozen=True)
class Puzzle:
    """A position with one winning move. Any others in `solutions` are equivalent to it."""

    game: str
    """The game's id."""
    deal: int
    """The puzzle's permanent id, since a deal has at most one puzzle."""
    number: int
    """Its place from easy to hard, from 1. A later version may change it."""
    _packed: str = field(repr=False)

    @property
    def moves(self) -> list[Move]:
        """The moves from the deal to the position."""
        return unpack(find_game(self.game), self._packed.partition(" ")[0])

    @property
    def solutions(self) -> list[Move]:
        """Every legal move that keeps the win."""
        return unpack(find_game(self.game), self._packed.partition(" ")[2])

    @property
    def line(self) -> list[Move]:
        """A whole solution."""
        return self.solutions[:1]

    @property
    def task(self) -> Task:
        return Task(1)

    @property
    def themes(self) -> list[str]:
        """The ids of the mistakes that its wrong moves make, the most tempting first."""
        return []

    @property
    def rating(self) -> int:
        return 800 + 10 * self.number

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


def puzzle_of_the_day(game: Game, day: date) -> Puzzle:
    """A day's puzzle. They rotate by deal number, which mixes easy with hard. A game with no
    puzzles uses those of the first game that has some."""
    puzzles = puzzles_for(next(filter(has_puzzles, (game, *GAMES.values()))))
    return sorted(puzzles, key=lambda each: each.deal)[day.toordinal() % len(puzzles)]


def has_puzzles(game: Game) -> bool:
    return has_entries(f"{game.id}-puzzles")


def puzzles_for(game: Game) -> list[Puzzle]:
    """A game's puzzles from easy to hard, if it has any."""
    entries = enumerate(data_file(f"{game.id}-puzzles").items(), 1)
    return [Puzzle(game.id, int(deal), number, packed) for number, (deal, packed) in entries]
