"""Plans, with the winning lines that they are cut from, and plan repair.

A repair adapts a plan to a nearby position by replaying its moves, which costs no search.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, TypeAlias

from ..core.cards import DOWN
from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Game
from ..solver.models import Key, Model
from .reasons.goals import PlanGoal

_MOST_FAILURES = 6
"""How many of a line's moves may prove impossible before its repair is given up."""


Temptation: TypeAlias = tuple[str, int]
"""What a warning is about: a pile and its card, or a deal and the size of the stock."""


class Trajectory(NamedTuple):
    """Legal moves, with the position and its exact key before each and after the last."""

    moves: list[Move]
    positions: list[Position]
    keys: list[Key]

    def since(self, count: int) -> "Trajectory":
        return Trajectory(self.moves[count:], self.positions[count:], self.keys[count:])

    def until(self, count: int) -> "Trajectory":
        return Trajectory(self.moves[:count], self.positions[: count + 1], self.keys[: count + 1])

    def then(self, rest: "Trajectory") -> "Trajectory":
        """This line, and one that starts where it ends."""
        positions, keys = self.positions[:-1] + rest.positions, self.keys[:-1] + rest.keys
        return Trajectory(self.moves + rest.moves, positions, keys)

    def add(self, model: Model, move: Move) -> None:
        """Make a legal move at the end."""
        after = model.game.apply(self.positions[-1], move)
        key = model.exact_key(after)
        self.moves.append(move)
        self.positions.append(after)
        self.keys.append(key)


class Plan(NamedTuple):
    """A hint that was given: the first move of a line that repeats no position."""

    line: Trajectory
    """It ends in the win, unless the hint is a guess."""
    goal: PlanGoal
    announced: Trajectory
    """The moves to the goal, from where the plan began."""
    left: int
    """How many of the line's moves it still takes to meet the goal."""
    spare: int
    """How many moves longer the game may yet grow, for the sake of natural moves."""
    trap: Move | None = None
    """The most natural move, if it is proven to lose and no earlier hint has said so."""
    warned: frozenset[Temptation] = frozenset()


def temptation(game: Game, position: Position, move: Move) -> Temptation:
    what = game.card_moved(position, move) if move.target else len(game.layout.stock(position))
    return move.source, what


def trajectory_of(model: Model, start: Position, moves: Iterable[Move] = ()) -> Trajectory:
    line = Trajectory([], [start], [model.exact_key(start)])
    for move in moves:
        line.add(model, move)
    return line


def resumed(model: Model, plan: Plan, position: Position) -> Work[Plan | None]:
    """What is left of a plan, if the position is on it. The cards may lie on other piles."""
    line, ahead = trajectory_of(model, position), plan.line.keys[: plan.left]
    if line.keys[0] not in ahead:
        return None
    yield from rejoin(model, line, plan.line)
    return plan._replace(line=line, left=plan.left - ahead.index(line.keys[0]))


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
        moves = list(counterparts(game, before, planned, here))
        if move := next((move for move in moves if not game.refusal(here, move)), None):
            line.add(model, move)
        failures += not move and (bool(moves) or not planned.goes_home)
        if not count % 16:
            yield
    if line.keys[-1] in old.keys:
        yield from rejoin(model, line, old)
    return game.won(line.positions[-1]) and len(set(line.keys)) == len(line.keys)


def counterparts(game: Game, before: Position, move: Move, here: Position) -> Iterator[Move]:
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
