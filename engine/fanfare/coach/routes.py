"""Winning lines that hints follow, and cheap ways to bend one through another position."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..play.autoplay import move_home
from ..rules import Game
from ..solver.models import Key, Model

_PATIENCE = 6
"""How many of a line's moves may prove impossible before bending it is given up."""


class Line(NamedTuple):
    """Legal moves, with the position and its exact key before each and after the last."""

    moves: list[Move]
    positions: list[Position]
    keys: list[Key]

    def since(self, index: int) -> "Line":
        return Line(self.moves[index:], self.positions[index:], self.keys[index:])

    def add(self, model: Model, move: Move) -> None:
        """Make a legal move at the end."""
        after = model.game.apply(self.positions[-1], move)
        key = model.exact_key(after)
        self.moves.append(move)
        self.positions.append(after)
        self.keys.append(key)


class Route(NamedTuple):
    """A line to the win, with what the hints have settled about it."""

    line: Line
    spare: int
    """How many moves longer it may yet grow, for the sake of natural moves."""
    traps: dict[Key, Move | None]
    """For each position whose hint is settled, the natural move if that loses."""


def line_of(model: Model, start: Position, moves: Iterable[Move] = ()) -> Line:
    line = Line([], [start], [model.exact_key(start)])
    for move in moves:
        line.add(model, move)
    return line


def rejoin(model: Model, line: Line, old: Line) -> Work[None]:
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
    line.moves.extend(old.moves[index:])
    line.positions.extend(old.positions[index + 1 :])
    line.keys.extend(old.keys[index + 1 :])


def bend(model: Model, line: Line, old: Line) -> Work[bool]:
    """Carry a line on by playing an old one's cards, wherever they now lie. True if that wins."""
    game, ahead, failures = model.game, set(old.keys[1:]), 0
    for before, planned in zip(old.positions, old.moves, strict=False):
        if line.keys[-1] in ahead or failures > _PATIENCE:
            break
        here = line.positions[-1]
        moves = _likenesses(game, before, planned, here)
        if move := next((move for move in moves if not game.refusal(here, move)), None):
            line.add(model, move)
        failures += not move
        if not len(line.moves) % 16:
            yield
    if line.keys[-1] not in ahead:
        return game.won(line.positions[-1])
    yield from rejoin(model, line, old)
    return True


def _likenesses(game: Game, before: Position, move: Move, here: Position) -> Iterator[Move]:
    """Moves in `here` that might do what `move` did in `before`."""
    if not move.target:
        yield move
        return
    layout = game.layout
    source, target = layout.index[move.source], layout.index[move.target]
    cards, onto = before[source][-move.cards :], before[target][-1:]
    others = [i for i in range(len(here)) if game.one_deck and i not in layout.foundations]
    for place in (source, *others):
        if here[place].endswith(cards):
            name = layout.names[place]
            if move.goes_home:
                yield move_home(game, here, name) or move
                return
            kin = layout.places[layout.role(move.target)]
            for seat in (target, *kin):
                if here[seat][-1:] == onto:
                    yield Move(name, layout.names[seat], move.cards)
            yield Move(name, move.target, move.cards)
            return
