"""Positions from real deals in which one move keeps the win.

A game's file lists them from easy to hard, each as `"deal": "moves answers"`, both packed.
"""

from dataclasses import dataclass, field
from datetime import date

from ..core.moves import Move
from ..games import GAMES, find_game
from ..play.session import Session, new_game
from ..rules import Game
from ..text.packed import unpack
from .banks import data_file


@dataclass(frozen=True)
class Puzzle:
    """One move keeps the win. Any others in `solutions` come to the same thing."""

    game: str
    """The game's id."""
    deal: int
    """A deal has one puzzle at most, so this names it for good."""
    number: int
    """Its place from easy to hard, from 1. A later version may change it."""
    _packed: str = field(repr=False)

    @property
    def moves(self) -> list[Move]:
        """From the deal to the position."""
        return unpack(find_game(self.game), self._packed.partition(" ")[0])

    @property
    def solutions(self) -> list[Move]:
        """Every legal move that keeps the win."""
        return unpack(find_game(self.game), self._packed.partition(" ")[2])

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
    """They take turns by their deals' numbers, which mixes the easy with the hard. A game with
    none has the first game's."""
    puzzles = next(filter(None, map(puzzles_for, (game, *GAMES.values()))))
    return sorted(puzzles, key=lambda each: each.deal)[day.toordinal() % len(puzzles)]


def puzzles_for(game: Game) -> list[Puzzle]:
    """From easy to hard. Empty for a game that has none."""
    entries = enumerate(data_file(f"{game.id}-puzzles").items(), 1)
    return [Puzzle(game.id, int(deal), number, packed) for number, (deal, packed) in entries]
