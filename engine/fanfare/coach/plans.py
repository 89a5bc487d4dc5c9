"""Plans, which are the winning lines that hints follow, and plan repair.

A repair adapts a plan to a nearby position by replaying its moves, which costs no search.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..core.cards import DOWN
from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Game
from ..solver.models import Key, Model

_MOST_FAILURES = 6
"""How many of a line's moves may prove impossible before its repair is given up."""


class Trajectory(NamedTuple):
    """Legal moves, with the position and its exact key before each and after the last."""

    moves: list[Move]
    positions: list[Position]
    keys: list[Key]

    def rest(self) -> "Trajectory":
        return Trajectory(self.moves[1:], self.positions[1:], self.keys[1:])

    def add(self, model: Model, move: Move) -> None:
        """Make a legal move at the end."""
        after = model.game.apply(self.positions[-1], move)
        key = model.exact_key(after)
        self.moves.append(move)
        self.positions.append(after)
        self.keys.append(key)


class Plan(NamedTuple):
    """A hint that was given: the first move of a line to the win that repeats no position."""

    line: Trajectory
    spare: int
    """How many moves longer the game may yet grow, for the sake of natural moves."""
    trap: Move | None = None


def trajectory_of(model: Model, start: Position, moves: Iterable[Move] = ()) -> Trajectory:
    line = Trajectory([], [start], [model.exact_key(start)])
    for move in moves:
        line.add(model, move)
    return line


def rejoin(model: Model, line: Trajectory, old: Trajectory) -> Work[None]:
    """Carry a line on to the end of an old one, whose keys it has reached."""
    game, index = model.game, old.keys.index(line.keys[-1])
    while line.positions[-1] != old.positions[index] and index < len(old.moves):
        # The same cards lie on other piles.
        yield
        here, usual = line.positions[-1], old.moves[index]
        index += 1
        for move in chain(() if game.refusal(here, usual) else [usual], game.moves(here)):
            if model.exact_key(game.apply(here, move)) == old.keys[index]:
                line.add(model, move)
                break
        else:
            raise AssertionError("Positions with one exact key have different moves.")
    line.moves.extend(old.moves[index:])
    line.positions.extend(old.positions[index + 1 :])
    line.keys.extend(old.keys[index + 1 :])


def repair(model: Model, line: Trajectory, old: Trajectory) -> Work[bool]:
    """Carry a line on by playing an old one's cards, wherever they now lie. True if that wins.

    Moves that have been made already, or can't be, are left out.
    """
    game, ahead, failures = model.game, set(old.keys[1:]), 0
    for count, (before, planned) in enumerate(zip(old.positions, old.moves, strict=False), 1):
        if line.keys[-1] in ahead or failures > _MOST_FAILURES:
            break
        here = line.positions[-1]
        moves = list(_counterparts(game, before, planned, here))
        if move := next((move for move in moves if not game.refusal(here, move)), None):
            line.add(model, move)
        failures += not move and (bool(moves) or not planned.goes_home)
        if not count % 16:
            yield
    if line.keys[-1] in old.keys:
        yield from rejoin(model, line, old)
    return game.won(line.positions[-1]) and len(set(line.keys)) == len(line.keys)


def _counterparts(game: Game, before: Position, move: Move, here: Position) -> Iterator[Move]:
    """Moves in `here` that might do what `move` did in `before`."""
    if not move.target:
        yield move
        return
    layout = game.layout
    source, target = layout.index[move.source], layout.index[move.target]
    card, onto = game.card_moved(before, move), before[target][-1:]
    if game.one_deck and not game.takes_back(move):
        source = next(i for i, pile in enumerate(here) if card in pile or card | DOWN in pile)
        if source in layout.foundations or card not in here[source]:
            return
        count = len(here[source]) - here[source].index(card)
    elif here[source].endswith(before[source][-move.cards :]):
        count = move.cards
    else:
        return
    places = layout.places[layout.role(move.target)]
    alike = (place for place in (target, *places) if here[place][-1:] == onto)
    for place in (*alike, *(places if move.goes_home else [target])):
        yield Move(layout.names[source], layout.names[place], count)
