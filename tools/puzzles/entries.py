"""A puzzle as the generator holds it, and the file that a game's are written to."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce

from fanfare.coach.tasks import Task
from fanfare.core.cards import code
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.library import data_files
from fanfare.library.puzzles import puzzles_for
from fanfare.rules import Game
from fanfare.text.packed import pack

from ..data_writing import replace_text


@dataclass(frozen=True)
class Entry:
    """The fields are those of a `Puzzle`."""

    game: Game
    deal: int
    moves: list[Move]
    solutions: list[Move]
    line: list[Move]
    task: Task
    rating: int = 0
    themes: tuple[str, ...] = ()
    is_daily: bool = False

    @cached_property
    def position(self) -> Position:
        return reduce(self.game.apply, self.moves, self.game.deal(self.deal))

    @property
    def text(self) -> str:
        limit, goal, card = self.task
        fields = [pack(self.game, each) for each in (self.moves, self.solutions, self.line)]
        fields += [goal, "" if card is None else code(card), str(limit), str(self.rating)]
        return " ".join([*fields, ",".join(self.themes), *["daily"] * self.is_daily])


def read(game: Game) -> list[Entry]:
    data_files.data_file.cache_clear()
    return [
        Entry(
            game, p.deal, p.moves, p.solutions, p.line, p.task, p.rating, (*p.themes,), p.is_daily
        )
        for p in puzzles_for(game)
    ]


def write(game: Game, entries: Iterable[Entry]) -> None:
    texts = {each.deal: each.text for each in sorted(entries, key=lambda e: (e.rating, e.deal))}
    replace_text(data_files.DATA / f"{game.id}-puzzles.json", json.dumps(texts, indent=0) + "\n")
    data_files.data_file.cache_clear()
